// sRGB colours, and those that the window and exported animations share.
#pragma once

#include <cstdint>

namespace seedstakes {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    // From 0xRRGGBB.
    [[nodiscard]] static constexpr Colour hex(std::uint32_t digits) {
        return {static_cast<std::uint8_t>(digits >> 16), static_cast<std::uint8_t>(digits >> 8),
                static_cast<std::uint8_t>(digits)};
    }

    [[nodiscard]] constexpr Colour faded(float opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * opacity)};
    }

    bool operator==(const Colour&) const = default;
};

// `share` runs from 0, all `from`, to 1, all `to`.
[[nodiscard]] constexpr Colour mix(Colour from, Colour to, float share) {
    const auto channel = [&](int start, int end) {
        return static_cast<std::uint8_t>(start + static_cast<int>(static_cast<float>(end - start) * share));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

namespace palette {
inline constexpr Colour backdrop = Colour::hex(0x10141f);
inline constexpr Colour panel = Colour::hex(0x1a2132);
inline constexpr Colour empty_cell = Colour::hex(0x242e47);
inline constexpr Colour blue = Colour::hex(0x4cc2ff);
inline constexpr Colour orange = Colour::hex(0xffa24c);
}  // namespace palette

}  // namespace seedstakes
