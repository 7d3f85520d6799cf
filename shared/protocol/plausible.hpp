// Keeps a faulty or hostile server from handing a client numbers that its screens and bots do not expect.
#pragma once

#include "shared/game/table_view.hpp"

namespace seedstakes {

// Whether each number is within the range that the game's rules give it, and each phase has what it needs.
[[nodiscard]] bool is_plausible(const TableView& view);

}  // namespace seedstakes
