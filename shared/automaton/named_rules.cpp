#include "shared/automaton/named_rules.hpp"

#include <vector>

#include "shared/automaton/notation.hpp"
#include "shared/automaton/offered_rules.hpp"
#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

NamedRule named(std::string_view name, std::string_view notation) {
    return {name, parse_notation(notation).value()};
}

// A rule's first entry is the name that it is shown under.
const std::vector<NamedRule>& all_names() {
    static const auto names = [] {
        std::vector<NamedRule> all(well_known_rules().begin(), well_known_rules().end());
        for (const OfferedRule& offer : offered_rules()) all.push_back({offer.name, offer.rule});
        for (const char* alias : {"Conway", "Conway's Life", "Game of Life", "Conway's Game of Life"}) {
            all.push_back({alias, conways_life()});
        }
        all.push_back(named("Day and Night", "B3678/S34678"));
        all.push_back(named("Move", "B368/S245"));
        return all;
    }();
    return names;
}

std::string bare(std::string_view name) {
    std::string letters = lowercase(name);
    std::erase_if(letters, [](char each) { return std::string_view(" _-'&").find(each) != std::string_view::npos; });
    return letters;
}

}  // namespace

std::span<const NamedRule> well_known_rules() {
    static const std::vector<NamedRule> rules{
        named("Life", "B3/S23"),
        named("HighLife", "B36/S23"),
        named("Day & Night", "B3678/S34678"),
        named("Seeds", "B2/S"),
        named("Maze", "B3/S12345"),
        named("Mazectric", "B3/S1234"),
        named("Coral", "B3/S45678"),
        named("Diamoeba", "B35678/S5678"),
        named("Anneal", "B4678/S35678"),
        named("Morley", "B368/S245"),
        named("Replicator", "B1357/S1357"),
        named("2x2", "B36/S125"),
        named("34 Life", "B34/S34"),
        named("DryLife", "B37/S23"),
        named("Pedestrian Life", "B38/S23"),
        named("Life without Death", "B3/S012345678"),
    };
    return rules;
}

std::optional<Rule> find_named_rule(std::string_view name) {
    const std::string wanted = bare(name);
    for (const NamedRule& each : all_names()) {
        if (bare(each.name) == wanted) return each.rule;
    }
    return std::nullopt;
}

std::optional<std::string_view> name_of(const Rule& rule) {
    for (const NamedRule& each : all_names()) {
        if (each.rule == rule) return each.name;
    }
    return std::nullopt;
}

}  // namespace seedstakes
