// What follows from the facts in a view. The referee fills a view in with these, and a client holds a server to them.
#pragma once

#include "shared/base/result.hpp"
#include "shared/game/table_view.hpp"

namespace seedstakes {

// Whose turn it is to draw, where two take turns on one screen. The opener draws second.
[[nodiscard]] std::optional<Seat> drawer_among(const MatchSettings& settings, Seat opener, PerSeat<bool> locked_in);

// Works out the count of rounds, the least size, the chips, whose turn it is and what is legal. `has_screen` says that
// the seat has begun to draw. Fails on bets that the rules do not allow.
[[nodiscard]] Result<SeatView> completed(SeatView view, bool has_screen);

// Names the first thing in the view that no match could give.
[[nodiscard]] Result<> check_view(const TableView& view);

}  // namespace seedstakes
