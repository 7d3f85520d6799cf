// Steps of a match that several window tests take.
#pragma once

#include "tests/support/window_driver.hpp"

namespace seedstakes::testing {

// The middle of a cell of the named seed grid.
[[nodiscard]] Point cell_of(WindowDriver& window, std::string_view grid, int x, int y);

void lock_in_a_random_seed(WindowDriver& window);

// Checks or calls whenever it is asked, until the race begins.
void stay_in(WindowDriver& window);

void skip_the_race(WindowDriver& window);

}  // namespace seedstakes::testing
