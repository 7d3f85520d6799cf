// How the computer plays one mode.
#pragma once

#include "shared/base/random.hpp"
#include "shared/bots/level.hpp"
#include "shared/game/action.hpp"
#include "shared/game/seat_view.hpp"

namespace seedstakes {

struct ModeBot {
    std::array<std::string_view, bot_levels.size()> descriptions;
    // A Trial or a LockIn. The seat may lock in.
    Action (*draw)(BotLevel level, const SeatView& view, Random& random) = nullptr;
    // The seat may bet.
    Action (*bet)(BotLevel level, const SeatView& view, Random& random) = nullptr;
};

extern const ModeBot classic_bot;
extern const ModeBot derby_bot;
extern const ModeBot wager_bot;

}  // namespace seedstakes
