#include "shared/automaton/board.hpp"

namespace seedstakes {
namespace {

// The row with the cell beyond each end added, so that column x has its neighbours in bits x to x + 2.
std::uint32_t wrapped(std::uint32_t row) {
    return row >> (Board::side - 1) | row << 1 | (row & 1) << (Board::side + 1);
}

}  // namespace

Board::Board(Seed seed) {
    constexpr std::uint64_t seed_row = (1 << Seed::side) - 1;
    for (int y = 0; y < Seed::side; ++y) rows_[margin + y] = (seed.bits() >> (Seed::side * y) & seed_row) << margin;
}

int Board::population() const {
    int live = 0;
    for (const std::uint32_t row : rows_) live += std::popcount(row);
    return live;
}

Board Board::inverted() const {
    Board opposite = *this;
    for (std::uint32_t& row : opposite.rows_) row ^= (1 << side) - 1;
    return opposite;
}

Board Board::flipped(Cell cell) const {
    Board other = *this;
    other.rows_[cell.y] ^= 1U << cell.x;
    return other;
}

Board Board::with_neighbours() const {
    Board near;
    for (int y = 0; y < side; ++y) {
        const std::uint32_t row = wrapped(rows_[(y + side - 1) % side] | rows_[y] | rows_[(y + 1) % side]);
        near.rows_[y] = (row | row >> 1 | row >> 2) & ((1U << side) - 1);
    }
    return near;
}

Board Board::stepped(const Rule& rule) const {
    Board next;
    for (int y = 0; y < side; ++y) {
        const std::uint32_t above = wrapped(rows_[(y + side - 1) % side]);
        const std::uint32_t here = wrapped(rows_[y]);
        const std::uint32_t below = wrapped(rows_[(y + 1) % side]);
        if ((above | here | below) == 0 && !rule.fills_empty_space()) continue;
        for (int x = 0; x < side; ++x) {
            const Neighbourhood cells = (above >> x & 7) | (here >> x & 7) << 3 | (below >> x & 7) << 6;
            next.rows_[y] |= static_cast<std::uint32_t>(rule.next(cells)) << x;
        }
    }
    return next;
}

}  // namespace seedstakes
