#include "shared/kernels/packed_board.hpp"

#include <bit>

namespace seedstakes {
namespace {

constexpr std::uint32_t whole_column = (1U << Board::side) - 1;

std::uint32_t column_of(const PackedBoard& board, int x) {
    const int word = x * Board::side / 64;
    const int shift = x * Board::side % 64;
    std::uint64_t bits = board.words[word] >> shift;
    if (shift + Board::side > 64) bits |= board.words[word + 1] << (64 - shift);
    return static_cast<std::uint32_t>(bits) & whole_column;
}

}  // namespace

void PackedBoard::flip(Cell cell) {
    const int bit = cell.x * Board::side + cell.y;
    words[bit / 64] ^= std::uint64_t{1} << bit % 64;
}

int PackedBoard::population() const {
    int count = 0;
    for (const std::uint64_t word : words) count += std::popcount(word);
    return count;
}

PackedBoard packed(const Board& board) {
    PackedBoard result;
    for (int x = 0; x < Board::side; ++x) {
        for (int y = 0; y < Board::side; ++y) {
            if (board.at({x, y})) result.flip({x, y});
        }
    }
    return result;
}

PackedBoard packed(Seed seed) {
    PackedBoard result;
    for (std::uint64_t bits = seed.bits(); bits != 0; bits &= bits - 1) {
        const int bit = std::countr_zero(bits);
        result.flip({Board::margin + bit % Seed::side, Board::margin + bit / Seed::side});
    }
    return result;
}

Board unpacked(const PackedBoard& board) {
    Board result;
    for (int x = 0; x < Board::side; ++x) {
        for (std::uint32_t rows = column_of(board, x); rows != 0; rows &= rows - 1) {
            result = result.flipped({x, std::countr_zero(rows)});
        }
    }
    return result;
}

Cell draw_spark(const PackedBoard& board, Random& random) {
    constexpr int last = Board::side - 1;
    std::array<std::uint32_t, Board::side + 2> columns{};  // With the one beyond each edge.
#pragma GCC unroll 21
    for (int x = 0; x <= last; ++x) columns[x + 1] = column_of(board, x);
    columns.front() = columns[Board::side];
    columns.back() = columns[1];

    std::array<std::uint32_t, Board::side> near{};
    std::array<int, Board::side> counts{};
    int total = 0;
    for (int x = 0; x <= last; ++x) {
        const std::uint32_t rows = columns[x] | columns[x + 1] | columns[x + 2];
        near[x] = (rows | rows << 1 | rows >> 1 | rows << last | rows >> last) & whole_column;
        counts[x] = std::popcount(near[x]);
        total += counts[x];
    }

    int x = 0;
    int left = random.below(total);
    while (left >= counts[x]) left -= counts[x++];
    for (; left > 0; --left) near[x] &= near[x] - 1;
    return {x, std::countr_zero(near[x])};
}

}  // namespace seedstakes
