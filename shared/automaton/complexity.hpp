// How intricate a seed is: high when it is about half full and holds few simple shapes.
#pragma once

#include "shared/automaton/seed.hpp"

namespace seedstakes {

inline constexpr int most_complexity = 1000;

// Placements, among the cells of the minority colour, of three in a line, a 2×2 square or a ring.
[[nodiscard]] int count_shapes(Seed seed);

// The cells that belong to any of those placements.
[[nodiscard]] Seed cells_in_shapes(Seed seed);

// From 0 to most_complexity.
[[nodiscard]] int complexity(Seed seed);

}  // namespace seedstakes
