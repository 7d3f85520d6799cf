#include "shared/automaton/found_names.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

#include "shared/automaton/notation.hpp"
#include "shared/base/random.hpp"
#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

// Adding, removing or moving a word would rename every rule.
constexpr std::string_view first_words =
    "Agile Airy Alpine Amber Ample Arctic Ashen Astral Auburn Autumn Azure Balmy Beaming Blithe Blue Bold Bonny Brave "
    "Breezy Bright Brisk Bronze Bubbly Busy Calm Candid Cedar Cheery Cherry Citrus Clear Clever Cloudy Coastal Cobalt "
    "Copper Cosmic Cosy Crafty Crimson Crisp Crystal Curious Curly Dainty Dancing Dapper Dappled Daring Dashing Dawn "
    "Deep Deft Desert Dewy Distant Dreamy Drifting Dusky Dusty Eager Early Earnest Eastern Ebony Elder Electric "
    "Emerald Evening Fabled Fancy Festive Fiery Fleet Floral Flying Foggy Forest Free Fresh Friendly Frosty Gallant "
    "Garnet Gentle Giddy Gilded Ginger Glad Glassy Gleaming Glossy Glowing Golden Graceful Grand Granite Green Happy "
    "Hardy Hazel Hazy Hearty Hidden Honest Honey Humble Hushed Icy Indigo Inky Iron Island Ivory Jade Jaunty Jolly "
    "Jovial Keen Kind Lavender Leafy Leaping Lemon Light Lilac Little Lofty Lone Loyal Lucid Lucky Lunar Lush Maple "
    "Marble Mellow Merry Midnight Mighty Mild Minty Misty Modest Moonlit Morning Mossy Mystic Neat Neon Nimble Noble "
    "Northern Oaken Ochre Olive Onyx Opal Orange Pale Patient Peachy Pearl Pewter Placid Playful Plucky Plum Polar "
    "Prairie Proud Purple Quaint Quick Quiet Radiant Rainy Rapid Rare Regal Restless Rising River Roaming Rocky "
    "Rolling Rosy Roving Royal Ruby Rugged Russet Rustic Sable Saffron Sage Sandy Sapphire Satin Scarlet Secret "
    "Serene Shady Shining Shy Silent Silken Silver Sleek Sleepy Smoky Snowy Snug Soaring Soft Solar Southern Speckled "
    "Spiral Spring Spry Starry Stately Steady Stellar Stormy Striped Sturdy Subtle Summer Sunlit Sunny Sweet Swift "
    "Tawny Teal Tender Tidal Tidy Topaz Tranquil Trusty Twilight Umber Upland Valiant Velvet Verdant Violet Vivid "
    "Warm Wary Wavy Western Wild Willow Windy Winged Winter Wise Witty Woodland Woolly Woven Young Zesty";

constexpr std::string_view second_words =
    "Acorn Alder Almond Alpaca Anchor Antler Anvil Apple Arbour Arch Arrow Aspen Aster Aurora Badger Bamboo Banjo "
    "Banner Barley Basil Bay Beacon Beech Beetle Bell Berry Birch Bison Blossom Bobcat Boulder Bramble Breeze Briar "
    "Bridge Brook Bugle Cabin Cactus Cairn Camel Candle Canoe Canyon Caravan Cascade Castle Cavern Cello Cheetah "
    "Chestnut Chime Cicada Cinder Cliff Cloud Clover Comet Compass Condor Cove Coyote Crane Creek Crest Cricket "
    "Crocus Crown Curlew Cypress Dahlia Daisy Dale Delta Dolphin Dove Dragon Drum Dune Eagle Echo Eddy Egret Elk Elm "
    "Ermine Fable Falcon Fawn Feather Fennel Fern Ferry Fiddle Finch Firefly Fjord Flame Flint Flute Fountain Fox "
    "Galaxy Gale Garden Gazelle Gecko Geyser Glacier Glade Glen Gorge Grotto Grove Gull Harbour Hare Harp Harvest "
    "Haven Hawk Heath Hedge Heron Holly Horizon Ibex Ibis Inlet Iris Isle Ivy Jackdaw Jaguar Jasmine Jay Juniper "
    "Kayak Kelp Kestrel Kettle Kite Koala Lagoon Lake Lantern Larch Lark Laurel Leaf Lemur Leopard Lichen Lily Linden "
    "Linnet Lion Llama Lotus Lupin Lute Lynx Magpie Mallow Mango Marlin Marmot Marten Meadow Melody Merlin Mesa "
    "Meteor Minnow Mirage Moon Moor Moose Mosaic Moth Myrtle Nebula Nectar Newt Nova Nutmeg Oasis Ocean Ocelot Orbit "
    "Orca Orchard Orchid Oriole Osprey Otter Owl Palm Panda Panther Parrot Peak Pebble Pelican Penguin Peony Pepper "
    "Petal Petrel Phoenix Pine Planet Plover Plume Pond Pony Poplar Poppy Prism Puffin Puma Quail Quartz Quill Quince "
    "Rabbit Raven Reed Reef Ribbon Ridge Ripple Robin Rocket Rook Rowan Sail Salmon Seal Shell Shore Sorrel Sparrow "
    "Spindle Spire Spruce Squirrel Starling Stork Stream Summit Swallow Swan Tern Thicket Thistle Thrush Thyme Tiger "
    "Torch Toucan Tower Trail Trellis Trout Tulip Tundra Turtle Valley Vine Viola Voyage Walnut Walrus Wave Whale "
    "Wolf Wren Yarrow Zebra Zephyr";

// Rules that differ in one class get unrelated numbers.
std::uint64_t fingerprint_of(const Rule& rule) {
    std::uint64_t fingerprint = 0;
    for (const char letter : to_notation(rule))
        fingerprint = Random(fingerprint ^ static_cast<std::uint64_t>(letter)).bits();
    return fingerprint;
}

}  // namespace

std::string found_name(const Rule& rule) {
    static const std::vector<std::string_view> firsts = split(first_words, ' ');
    static const std::vector<std::string_view> seconds = split(second_words, ' ');
    Random random(fingerprint_of(rule));
    const std::string_view first = firsts[random.below(static_cast<int>(firsts.size()))];
    return fmt::format("{} {}", first, seconds[random.below(static_cast<int>(seconds.size()))]);
}

std::string readable_name(const Rule& rule) {
    const std::string title = rule_title(rule);
    return title == to_notation(rule) ? found_name(rule) : title;
}

}  // namespace seedstakes
