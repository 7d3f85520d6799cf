// Everything that a seat can do.
#pragma once

#include <variant>

#include "shared/automaton/seed.hpp"
#include "shared/game/chips.hpp"
#include "shared/game/pause.hpp"

namespace seedstakes {

// On one screen: the seat has taken the screen over, and its clock starts. Over a network: it is ready for the match.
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

// At a pause: a pass, a double, a take or a drop.
struct Decide {
    Reply reply = Reply::pass;
};

struct FinishWatching {};
struct Resign {};

// Takes the match from a player who has been gone too long.
struct Claim {};

// A new match starts once both seats have asked.
struct Rematch {};

using Action = std::variant<BeginDrawing, Trial, LockIn, Check, Call, RaiseTo, Fold, Decide, FinishWatching, Resign,
                            Claim, Rematch>;

}  // namespace seedstakes
