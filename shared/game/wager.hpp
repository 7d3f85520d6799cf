// Wager: pins, trials, and one round of betting on seeds that are still hidden.
#pragma once

#include "shared/game/betting.hpp"
#include "shared/game/mode.hpp"

namespace seedstakes {

extern const ModeRules wager_rules;

// Completes a record that has its rule, pins and seeds. The betting is over, and `stacks` are from before the ante.
[[nodiscard]] RoundRecord settle(RoundRecord round, const Betting& betting, PerSeat<Chips> stacks);

}  // namespace seedstakes
