// The buttons beside the Lab's picture, which edit the cells and choose how they look.
#pragma once

#include "client/lab/screens/workbench.hpp"

namespace seedstakes::lab {

inline constexpr float tools_height = 12 * (row_height + row_gap) - row_gap;

void show_tools(Ui& ui, Rect rect, Workbench& bench);

}  // namespace seedstakes::lab
