// The Lab's buttons, each with its key.
#pragma once

#include "client/screens/lab/workbench.hpp"

namespace seedstakes::lab {

inline constexpr float tools_height = 12 * (row_height + row_gap) - row_gap;

void show_transport(Ui& ui, Rect row, Workbench& bench);

// Takes its room from the right of the row.
void show_zoom(Ui& ui, Rect& row, Workbench& bench);

void show_tools(Ui& ui, Rect rect, Workbench& bench);

}  // namespace seedstakes::lab
