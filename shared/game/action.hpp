// Everything that a seat can do.
#pragma once

#include <variant>

#include "shared/automaton/seed.hpp"
#include "shared/game/chips.hpp"

namespace seedstakes {

// On one screen: the seat has taken the screen over, and its clock starts.
struct BeginDrawing {};

struct Trial {
    Seed seed;
};

struct LockIn {
    Seed seed;
};

struct Check {};
struct Call {};
struct Fold {};

// A bet or a raise.
struct RaiseTo {
    Chips total;  // The seat's whole stake in this betting round, not the increase.
};

struct FinishWatching {};
struct Resign {};

// Takes the match from a player who has been gone too long.
struct Claim {};

// A new match starts once both seats have asked.
struct Rematch {};

using Action =
    std::variant<BeginDrawing, Trial, LockIn, Check, Call, RaiseTo, Fold, FinishWatching, Resign, Claim, Rematch>;

}  // namespace seedstakes
