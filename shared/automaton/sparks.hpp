// Sparks: single cells that flip at set generations, after those generations have been counted.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "shared/automaton/board.hpp"
#include "shared/base/random.hpp"

namespace seedstakes {

inline constexpr std::array spark_generations{8, 16, 32, 64, 128, 256};

struct Spark {
    int generation = 0;
    Cell cell;

    bool operator==(const Spark&) const = default;
};

// Whether the cell is on the board, and is alive or touches a live cell.
[[nodiscard]] bool could_strike(const Board& board, Cell cell);

// Evenly among the cells that it could strike. Nothing for an empty board.
[[nodiscard]] std::optional<Cell> draw_spark(const Board& board, Random& random);

// The board once any of the sparks that belongs to this generation has fallen.
[[nodiscard]] Board struck(Board board, int generation, std::span<const Spark> sparks);

}  // namespace seedstakes
