// Golly never holds a full background. Where a rule with B0 would give one, it keeps the opposite of every cell.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "shared/pattern/formats.hpp"

namespace seedstakes {

// Under B0: always with S8, and otherwise at odd generations.
[[nodiscard]] bool golly_inverts(const Rule& rule, std::int64_t generation);

[[nodiscard]] CellSet opposite_cells(const CellSet& cells, const Topology& board);

// That Golly's files differ from ours here, if they do.
[[nodiscard]] std::optional<std::string> golly_note(const Rule& rule, std::int64_t generation);

// That the format drops the odd generation which alone tells that the pattern's cells are inverted, if it does.
[[nodiscard]] std::optional<std::string> lost_parity_note(const Pattern& pattern, PatternFormat format);

}  // namespace seedstakes
