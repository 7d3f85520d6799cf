// Play, step and speed.
#pragma once

#include "client/session/playback.hpp"
#include "client/ui/ui.hpp"

namespace seedstakes {

// Takes its buttons off the left of the row.
void show_transport(Ui& ui, Rect& row, Playback& playback);

}  // namespace seedstakes
