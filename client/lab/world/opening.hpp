// Finds a world for any pattern that can be read. Where `simulate` refuses, the Lab makes do and says so.
#pragma once

#include <string>
#include <vector>

#include "client/lab/world/simulation.hpp"
#include "shared/pattern/pattern.hpp"

namespace seedstakes::lab {

// What an empty Lab starts with: large enough for a gun, and small enough to draw on.
inline constexpr Topology first_board{Edges::wrap, 96, 64};

struct Opening {
    Scene scene;
    std::vector<std::string> notes;  // Each says how the scene may differ from the file, and why.
};

// `rule` and `topology` stand in for those that the file names and we lack.
[[nodiscard]] Result<Opening> opening_for(const Pattern& pattern, const Rule& rule, const Topology& topology,
                                          Convention convention = Convention::true_cells);

// A torus with room around cells of this extent, for a rule that cannot run on the plane.
[[nodiscard]] Topology torus_around(CellBox bounds);

// "96×64, wrapping", "Infinite plane".
[[nodiscard]] std::string describe(const Topology& topology);

}  // namespace seedstakes::lab
