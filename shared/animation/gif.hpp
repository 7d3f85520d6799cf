// Steady animations as GIF files.
#pragma once

#include <span>
#include <string>

#include "shared/animation/run.hpp"

namespace seedstakes {

struct GifStyle {
    int cell_pixels = 14;      // The gap between cells included.
    int frame_hundredths = 5;  // Of a second.
};

// The runs side by side, blue and orange in turn, at the pace of a race and above a bar that shows its progress.
[[nodiscard]] std::string encode_gif(std::span<const Run> runs, ScoreKind score, GifStyle style = {});

}  // namespace seedstakes
