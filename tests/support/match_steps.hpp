// Steps of a match that several tests take, with or without a window.
#pragma once

#include <string_view>

#include "tests/support/driver.hpp"

namespace seedstakes::testing {

// The middle of a cell of the named seed grid.
[[nodiscard]] Point cell_of(Driver& window, std::string_view grid, int x, int y);

// Answers "Pass to" or "I am ready", if either comes before the drawing.
void begin_drawing(Driver& window);

// Keeps to the drawing, even if a trial did better.
void lock_in(Driver& window);

void lock_in_a_random_seed(Driver& window);

// For two people on one screen.
void draw_both_seeds(Driver& window);

// Checks or calls whenever it is asked, until the race begins.
void stay_in(Driver& window);

void skip_the_race(Driver& window);

// Through a race with pauses: it never doubles, and always takes.
void race_to_the_result(Driver& window);

// From the first screen: three rounds of Wager against the hard computer.
void start_quick_match(Driver& window);

}  // namespace seedstakes::testing
