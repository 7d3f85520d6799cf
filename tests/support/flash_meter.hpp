// Measures frames against WCAG 2.3.1. A flash is a pair of opposing changes of 10% or more in relative luminance. No
// area of 341×256 pixels may have over a quarter of it flashing more than three times in a second.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "shared/animation/colour.hpp"

namespace seedstakes::testing {

inline constexpr double most_flashing_share = 0.25;

class FlashMeter {
public:
    // Looks at every `stride`th pixel, across and down.
    FlashMeter(int width, int height, int frames_a_second, int stride = 3);

    void add_frame(std::span<const Colour> pixels);

    // The largest share of any such area that has been flashing too often at one moment.
    [[nodiscard]] double worst_share() const { return worst_share_; }

private:
    struct Pixel {
        float low = 1;  // The extremes of luminance since the last change.
        float high = 0;
        int direction = 0;
        std::array<int, 7> changes{};  // The frames of the latest seven, newest first: more than three flashes.
        int change_count = 0;
    };

    [[nodiscard]] bool flashing(Pixel& pixel, float luminance) const;

    int width_;
    int frames_a_second_;
    int stride_;
    int columns_;
    int rows_;
    int frame_ = 0;
    std::vector<Pixel> pixels_;
    double worst_share_ = 0;
};

}  // namespace seedstakes::testing
