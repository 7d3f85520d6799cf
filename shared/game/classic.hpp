// Classic: one round with no chips, pins or trials. Equal scores draw, and a rematch carries the tally on.
#pragma once

#include "shared/game/mode.hpp"

namespace seedstakes {

extern const ModeRules classic_rules;

}  // namespace seedstakes
