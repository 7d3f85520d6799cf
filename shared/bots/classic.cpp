// The computer in Classic.
#include "shared/bots/drawing.hpp"
#include "shared/bots/mode_bot.hpp"

namespace seedstakes {

constexpr ModeBot classic_bot{
    .descriptions = {"Draws casually and tries nothing.", "Simulates three seeds, and plays the best.",
                     "Simulates six seeds, and plays the best."},
    .draw = draw_by_trials,
};

}  // namespace seedstakes
