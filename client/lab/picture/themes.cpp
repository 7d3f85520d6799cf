#include "client/lab/picture/themes.hpp"

#include <algorithm>
#include <cmath>

namespace seedstakes::lab {
namespace {

// Red, green and blue as amounts of light, from 0 to 1.
using Light = std::array<double, 3>;

Light light_of(Colour colour) {
    const auto linear = [](int channel) {
        const double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return {linear(colour.red), linear(colour.green), linear(colour.blue)};
}

Colour colour_of(const Light& light) {
    const auto encoded = [](double amount) {
        const double share = amount <= 0.0031308 ? amount * 12.92 : 1.055 * std::pow(amount, 1 / 2.4) - 0.055;
        return static_cast<std::uint8_t>(std::lround(255 * share));
    };
    return {encoded(light[0]), encoded(light[1]), encoded(light[2])};
}

double luminance_of(const Light& light) {
    return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2];
}

Light blend(const Light& from, const Light& to, double share) {
    Light light;
    std::ranges::transform(from, to, light.begin(), [&](double start, double end) {
        return std::lerp(start, end, std::clamp(share, 0.0, 1.0));
    });
    return light;
}

constexpr auto hex = Colour::hex;

}  // namespace

std::span<const Theme> themes() {
    static constexpr auto all = std::to_array<Theme>({
        {.name = "Seedstakes",
         .scenery = {palette::backdrop, palette::panel, hex(0x141a29), palette::empty_cell},
         .born = hex(0x6fdc9c),
         .alive = palette::blue,
         .dying = hex(0xff7d85),
         .shape = CellShape::rounded},
        {.name = "Green on black",
         .scenery = {palette::backdrop, hex(0x0c1e10), hex(0x14341b), hex(0x000000)},
         .born = hex(0xeaffea),
         .alive = hex(0x2ee64f),
         .dying = hex(0xffa53d)},
        {.name = "Green and orange",
         .scenery = {palette::backdrop, hex(0x1b1b1b), hex(0x2e2e2e), hex(0x000000)},
         .born = hex(0x3ddc5a),
         .alive = hex(0xff9a2e),
         .dying = hex(0xb48cff),
         .always_shows_births = true},
        {.name = "Space",
         .scenery = {palette::backdrop, hex(0x0c1028), hex(0x171d42), hex(0x03040f)},
         .born = hex(0xffe08a),
         .alive = hex(0xbfe6ff),
         .dying = hex(0xff8a7a),
         .shape = CellShape::base,
         .has_stars = true},
    });
    return all;
}

Palette::Palette(const Theme& theme) {
    const Light ground = light_of(theme.scenery[level::ground]);
    for (int row = 0; row < tint_count; ++row) {
        const int from_alive = row - tint::alive / tint_step;
        const Light hue = blend(light_of(theme.alive), light_of(from_alive < 0 ? theme.born : theme.dying),
                                std::abs(from_alive) * double{tint_step} / (tint::alive - tint::born));
        const double full = luminance_of(hue) - luminance_of(ground);
        full_levels_[row] = static_cast<std::uint8_t>(std::min(255L, level::ground + std::lround(255 * full)));
        std::ranges::copy(theme.scenery, colours_[row].begin());
        for (int step = level::ground + 1; step < 256; ++step) {
            const double gain = (step - level::ground) / 255.0;
            colours_[row][step] =
                colour_of(gain <= full ? blend(ground, hue, gain / full)
                                       : blend(hue, {1, 1, 1}, (gain - full) / (1 - luminance_of(hue))));
        }
    }
}

}  // namespace seedstakes::lab
