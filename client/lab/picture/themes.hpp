// The Lab's colours. A pixel is a level, which is its luminance, and a tint, which is its hue, so that flashing can be
// measured and limited on the level alone.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "shared/animation/colour.hpp"

namespace seedstakes::lab {

// The lowest levels are dark scenery. Each level above `ground` adds 1/255 to the relative luminance.
namespace level {
inline constexpr std::uint8_t surround = 0;
inline constexpr std::uint8_t grid = 1;
inline constexpr std::uint8_t bold_grid = 2;
inline constexpr std::uint8_t ground = 3;
}  // namespace level

// Those between are blends.
namespace tint {
inline constexpr std::uint8_t born = 4;
inline constexpr std::uint8_t alive = 124;
inline constexpr std::uint8_t dying = 244;
}  // namespace tint

enum class CellShape { square, rounded, base };

struct Theme {
    std::string_view name;
    std::array<Colour, level::ground + 1> scenery;  // By level.
    Colour born;
    Colour alive;
    Colour dying;
    CellShape shape = CellShape::square;
    bool always_shows_births = false;
    bool has_stars = false;
};

[[nodiscard]] std::span<const Theme> themes();

class Palette {
public:
    explicit Palette(const Theme& theme);

    [[nodiscard]] Colour at(std::uint8_t level, std::uint8_t tint) const { return colours_[tint / tint_step][level]; }

    // The level at which a tint is the theme's own colour.
    [[nodiscard]] std::uint8_t full_level(std::uint8_t tint) const { return full_levels_[tint / tint_step]; }

private:
    static constexpr int tint_step = 8;
    static constexpr int tint_count = 256 / tint_step;

    std::array<std::array<Colour, 256>, tint_count> colours_;
    std::array<std::uint8_t, tint_count> full_levels_{};
};

}  // namespace seedstakes::lab
