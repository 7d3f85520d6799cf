// How the client's files hold a computer's level.
#pragma once

#include "shared/bots/level.hpp"
#include "shared/game/serialize.hpp"

namespace seedstakes {

SEEDSTAKES_KEYWORDS(BotLevel, "easy", "medium", "hard")

}  // namespace seedstakes
