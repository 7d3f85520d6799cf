// The one way by which anything leaves a match.
#pragma once

#include <optional>

#include "shared/referee/match.hpp"

namespace seedstakes {

// With no seat, what a spectator sees.
[[nodiscard]] SeatView observe(const Match& match, std::optional<Seat> seat);

}  // namespace seedstakes
