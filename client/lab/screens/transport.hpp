// The buttons below the Lab's picture: running, speed and zoom.
#pragma once

#include "client/lab/screens/workbench.hpp"

namespace seedstakes::lab {

void show_transport(Ui& ui, Rect row, Workbench& bench);

// Takes its room from the right of the row.
void show_zoom(Ui& ui, Rect& row, Workbench& bench);

}  // namespace seedstakes::lab
