// The brightness of each cell of a board that is being played back. Whatever boards it is given and however fast, no
// cell flashes more than three times a second, which is the limit in WCAG 2.3.1.
#pragma once

#include <array>

#include "shared/automaton/board.hpp"
#include "shared/base/seconds.hpp"

namespace seedstakes {

// From 0 to 1, row by row.
using Levels = std::array<float, Board::area>;

// 1 where a cell is alive.
[[nodiscard]] Levels levels_of(const Board& board);

class FadingBoard {
public:
    explicit FadingBoard(const Levels& start);
    explicit FadingBoard(const Board& start = {}) : FadingBoard(levels_of(start)) {}

    // Moves towards `target` for the time since the last frame.
    void follow(const Levels& target, Seconds elapsed);
    void follow(const Board& target, Seconds elapsed) { follow(levels_of(target), elapsed); }

    // From 0, dead, to 1, alive.
    [[nodiscard]] float level(Cell cell) const { return cells_[cell.y * Board::side + cell.x].shown; }

    // Whether every cell has reached the last target, so that no more frames are needed.
    [[nodiscard]] bool at_rest() const { return at_rest_; }

private:
    struct FadingCell {
        float blurred = 0;  // The target, averaged over the last moment.
        float shown = 0;
        bool rising = false;
        Seconds until_turn{0};
    };

    std::array<FadingCell, Board::area> cells_;
    bool at_rest_ = true;
};

}  // namespace seedstakes
