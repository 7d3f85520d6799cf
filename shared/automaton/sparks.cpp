#include "shared/automaton/sparks.hpp"

namespace seedstakes {

bool could_strike(const Board& board, Cell cell) {
    const auto is_within = [](int place) { return place >= 0 && place < Board::side; };
    return is_within(cell.x) && is_within(cell.y) && board.with_neighbours().at(cell);
}

std::optional<Cell> draw_spark(const Board& board, Random& random) {
    const Board near = board.with_neighbours();
    if (near == Board()) return std::nullopt;
    for (int index = 0, left = random.below(near.population());; ++index) {
        const Cell cell{index % Board::side, index / Board::side};
        if (near.at(cell) && left-- == 0) return cell;
    }
}

Board struck(Board board, int generation, std::span<const Spark> sparks) {
    for (const Spark& spark : sparks) {
        if (spark.generation == generation) board = board.flipped(spark.cell);
    }
    return board;
}

}  // namespace seedstakes
