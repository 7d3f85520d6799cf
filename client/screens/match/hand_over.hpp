// The blank screen between two private turns.
#pragma once

#include "client/session/narration.hpp"
#include "client/ui/ui.hpp"

namespace seedstakes {

// Gives true when the next player has taken over.
bool show_hand_over(Ui& ui, Rect room, const Names& names, Seat next);

}  // namespace seedstakes
