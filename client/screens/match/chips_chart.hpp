// Who had the chips, round by round.
#pragma once

#include <span>

#include "client/session/narration.hpp"
#include "client/ui/ui.hpp"

namespace seedstakes {

void draw_chips_chart(Ui& ui, Rect room, std::span<const RevealedRound> rounds, std::optional<std::size_t> marked);

}  // namespace seedstakes
