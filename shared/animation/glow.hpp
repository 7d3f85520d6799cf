// What makes a board look alive: births flare, cells cool with age, and the dead leave a fading trace. All of it is one
// level a cell, which only ever brightens the colour, so a FadingBoard's flash limit covers it.
#pragma once

#include "shared/animation/colour.hpp"
#include "shared/animation/fading_board.hpp"
#include "shared/animation/run.hpp"

namespace seedstakes {

// It looks only at this generation and earlier ones.
[[nodiscard]] Levels glow_of(const Run& run, int generation);

[[nodiscard]] Colour glowing(Colour colour, float level);

// The same level with no flare, cooling or trace.
[[nodiscard]] Colour unlit(Colour colour, float level);

}  // namespace seedstakes
