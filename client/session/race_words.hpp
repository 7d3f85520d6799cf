// The words over a race while it runs, and at a pause that waits for somebody.
#pragma once

#include "client/session/race_telling.hpp"

namespace seedstakes {

// Gives nothing away that the viewer has not reached.
[[nodiscard]] Headline running_headline(const RaceTelling& telling);

// "All in", "Match point" or nothing, for a round in which these have been paid.
[[nodiscard]] std::string_view drama_of(const SeatView& view, PerSeat<Chips> paid);

// The question that this view's seat is asked, or whom it waits for. With `together`, both players share the screen.
[[nodiscard]] Headline pause_headline(const SeatView& view, const Names& names, bool together);

}  // namespace seedstakes
