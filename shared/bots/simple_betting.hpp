// Betting by rule of thumb. It is the seat's turn to bet.
#pragma once

#include "shared/base/random.hpp"
#include "shared/game/action.hpp"
#include "shared/game/seat_view.hpp"

namespace seedstakes {

// Hardly looks at its seed, and hates to fold.
[[nodiscard]] Action bet_naively(const SeatView& view, Random& random);

// Bets more the stronger its seed, calls when the pot is worth it, and never bluffs.
[[nodiscard]] Action bet_by_strength(const SeatView& view);

}  // namespace seedstakes
