// The space that cells live in: a board with wrapping or dead edges, or the infinite plane.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "shared/automaton/board.hpp"
#include "shared/automaton/rule.hpp"
#include "shared/base/result.hpp"
#include "shared/pattern/cell_set.hpp"

namespace seedstakes {

enum class Edges : std::uint8_t { wrap, dead, infinite };

// A board's cells count from (0, 0) at its top left, and the plane's from its centre.
struct Topology {
    static constexpr int least_side = 3;
    static constexpr int most_side = 8192;
    static constexpr int plane_reach = 500'000'000;  // From the centre, each way.

    Edges edges = Edges::infinite;
    int width = 0;  // 0 on the plane.
    int height = 0;

    [[nodiscard]] bool bounded() const { return edges != Edges::infinite; }
    [[nodiscard]] Cell centre() const { return {width / 2, height / 2}; }

    // Every cell there is.
    [[nodiscard]] CellBox box() const {
        return bounded() ? CellBox{0, 0, width, height}
                         : CellBox{-plane_reach, -plane_reach, 2 * plane_reach, 2 * plane_reach};
    }

    bool operator==(const Topology&) const = default;
};

inline constexpr Topology game_board{Edges::wrap, Board::side, Board::side};

// "wrap", "dead" or "infinite".
[[nodiscard]] Result<Edges> parse_edges(std::string_view keyword);

// A size such as "64x48", or "64" for a square.
[[nodiscard]] Result<Topology> parse_board_size(std::string_view text, Edges edges);

// A position such as "10,-4".
[[nodiscard]] Result<Cell> parse_position(std::string_view text);

// Golly's suffix to a rule, without its colon: "T21,21" wraps and "P21,21" has dead edges.
[[nodiscard]] Result<Topology> parse_grid_suffix(std::string_view text);

struct RuleAndGrid {
    Rule rule;
    std::optional<Topology> topology;
};

// A rule as typed, with any grid after a colon: "B3/S23:T64,48".
[[nodiscard]] Result<RuleAndGrid> parse_rule_and_grid(std::string_view text);

// With its colon; empty for the plane.
[[nodiscard]] std::string to_grid_suffix(const Topology& topology);

}  // namespace seedstakes
