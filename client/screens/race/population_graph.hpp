// The populations so far, on a timeline that can be dragged to scrub.
#pragma once

#include "client/session/playback.hpp"
#include "client/ui/ui.hpp"

namespace seedstakes {

// Draws generations up to `known`, and scales to those alone, so that it gives nothing away.
void show_population_graph(Ui& ui, Rect rect, Playback& playback, int known);

}  // namespace seedstakes
