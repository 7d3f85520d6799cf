// The picture of one cell that is large enough to have a shape.
#pragma once

#include <cstdint>
#include <vector>

#include "client/lab/picture/themes.hpp"

namespace seedstakes::lab {

// The levels of size × size pixels, row by row. Grid lines run along the top and the left.
[[nodiscard]] std::vector<std::uint8_t> cell_stamp(CellShape shape, int size, bool grid, std::uint8_t cell_level);

}  // namespace seedstakes::lab
