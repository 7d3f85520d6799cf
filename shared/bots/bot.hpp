// The computer as a player: a seat's view in, an action out. It keeps no memory, so it can take a seat over at any
// point, and it may think on any thread.
#pragma once

#include <cstdint>
#include <optional>

#include "shared/base/random.hpp"
#include "shared/bots/level.hpp"
#include "shared/game/action.hpp"
#include "shared/game/seat_view.hpp"

namespace seedstakes {

inline constexpr int hard_trials = 2 * trials_each_round;

// Finishing a race first starts the other seat's clock. A patient bot leaves that to the other seat, so two of them
// would wait for ever.
enum class Pace : std::uint8_t { eager, patient };

// One line for a player who is choosing a level.
[[nodiscard]] std::string_view describe(BotLevel level, Mode mode);

// A legal action, or nothing if there is nothing to do. It never resigns, and it accepts a rematch but never offers
// one.
[[nodiscard]] std::optional<Action> choose_action(BotLevel level, const SeatView& view, Random& random,
                                                  Pace pace = Pace::eager);

}  // namespace seedstakes
