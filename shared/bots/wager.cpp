// The computer in Wager.
#include "shared/bots/bot.hpp"
#include "shared/bots/drawing.hpp"
#include "shared/bots/mode_bot.hpp"
#include "shared/bots/simple_betting.hpp"
#include "shared/bots/solved_betting.hpp"

namespace seedstakes {

constexpr ModeBot wager_bot{
    .descriptions = {"Draws casually, tries nothing and bets on a whim.",
                     "Uses its three trials and bets by its seed's strength.",
                     "Takes six trials, simulating three of them itself, and bluffs."},
    .draw = draw_by_trials,
    .bet =
        [](BotLevel level, const SeatView& view, Random& random) {
            if (level == BotLevel::easy) return bet_naively(view, random);
            return level == BotLevel::hard ? bet_as_solved(view, hard_trials, random) : bet_by_strength(view);
        },
};

}  // namespace seedstakes
