// From a pattern file to a world and back, as `seedstakes simulate` and the Lab both need.
#pragma once

#include <optional>
#include <string>

#include "client/lab/world/world.hpp"
#include "shared/pattern/pattern.hpp"

namespace seedstakes::lab {

inline constexpr std::int64_t most_text_cells = std::int64_t{Topology::most_side} * Topology::most_side;

// What the command line asks for, as typed. Whatever is left out comes from the file.
struct SimulationFlags {
    std::optional<std::string> rule;
    std::optional<std::string> edges;
    std::optional<std::string> size;
    std::optional<std::string> at;
};

// Whose cells a file holds, where the two differ: see golly_inverts.
enum class Convention : bool { true_cells, like_golly };

// From true cells to those of the convention, or back.
[[nodiscard]] Scene swapped(Scene scene, Convention convention);

// At the file's own generation.
[[nodiscard]] Result<Scene> scene_for(const Pattern& pattern, const SimulationFlags& flags);

// The live cells, with the rule, edges, position and generation that bring them back as they are.
[[nodiscard]] Pattern pattern_of(const Scene& scene, Convention convention = Convention::true_cells);

// A line a row, in '*' and '-': the whole of a board, or the live cells' bounding box on the plane.
[[nodiscard]] Result<std::string> as_text(const Scene& scene, std::int64_t step);

}  // namespace seedstakes::lab
