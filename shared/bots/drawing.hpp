// How the computer draws. The seat may lock in, and each function gives a Trial or a LockIn.
#pragma once

#include "shared/base/random.hpp"
#include "shared/bots/level.hpp"
#include "shared/game/action.hpp"
#include "shared/game/seat_view.hpp"

namespace seedstakes {

// Locks in a seed that it has not tried.
[[nodiscard]] Action draw_casually(const SeatView& view, Random& random);

// Locks in the best of `trials` seeds. Those that the referee does not run, it simulates itself.
[[nodiscard]] Action draw_best_of(int trials, const SeatView& view, Random& random);

// Easy draws casually, medium takes three trials, and hard six.
[[nodiscard]] Action draw_by_trials(BotLevel level, const SeatView& view, Random& random);

}  // namespace seedstakes
