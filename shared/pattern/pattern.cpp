#include "shared/pattern/pattern.hpp"

#include <algorithm>

#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

std::string size_text(CellBox box) {
    return fmt::format("{}×{}", box.width, box.height);
}

// The pieces that hang over the edges come in on the other side.
CellSet wrapped(const CellSet& cells, CellBox board) {
    const CellBox bounds = cells.bounds();
    const CellSet near = cells.moved(bounds.x % board.width - bounds.x, bounds.y % board.height - bounds.y);
    CellSet result;
    for (const int down : {0, -board.height}) {
        for (const int right : {0, -board.width}) result = result.joined(near.moved(right, down).clipped(board));
    }
    return result;
}

Result<CellSet> place_at(const CellSet& cells, const Topology& topology, Cell corner) {
    const CellBox space = topology.box();
    if (!space.contains(corner)) {
        return fail("the position {},{} is outside the {} board", corner.x, corner.y, size_text(space));
    }
    CellSet placed = cells.moved(corner.x, corner.y);
    const CellBox live = placed.bounds();
    if (overlap(live, space) == live) return placed;
    if (topology.edges == Edges::wrap) return wrapped(placed, space);
    return fail("the pattern's live cells span {}, which does not fit in {} at {},{}", size_text(live),
                size_text(space), corner.x, corner.y);
}

}  // namespace

Pattern framed_pattern(const CellSet& cells, CellBox frame, const Topology& topology) {
    const Cell centre = frame.empty() ? Cell{} : topology.centre();
    return {.cells = cells.moved(-frame.x, -frame.y),
            .width = frame.width,
            .height = frame.height,
            .position = Cell{frame.x - centre.x, frame.y - centre.y}};
}

Result<CellSet> place_pattern(const Pattern& pattern, const Topology& topology, std::optional<Cell> corner) {
    const CellBox space = topology.box();
    const CellBox live = pattern.cells.bounds();
    if (live.width > space.width || live.height > space.height) {
        return fail("the pattern is too large: its live cells span {}, which does not fit in {}", size_text(live),
                    size_text(space));
    }
    if (corner) return place_at(pattern.cells, topology, *corner);

    const bool own_grid = pattern.topology.value_or(Topology{}).box() == space;
    const Cell offset =
        own_grid && pattern.position ? *pattern.position : Cell{-(pattern.width / 2), -(pattern.height / 2)};
    // Dead margins, or a header that is wrong, never push a live cell off the board.
    const int x = std::clamp(topology.centre().x + offset.x + live.x, space.x, space.right() - live.width);
    const int y = std::clamp(topology.centre().y + offset.y + live.y, space.y, space.bottom() - live.height);
    return pattern.cells.moved(x - live.x, y - live.y);
}

}  // namespace seedstakes
