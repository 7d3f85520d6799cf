#include "shared/animation/glow.hpp"

#include <algorithm>

namespace seedstakes {
namespace {

// By the number of earlier generations for which a cell has been as it is.
constexpr std::array living_levels{1.0F, 0.84F, 0.74F, 0.67F, 0.62F};
constexpr std::array trace_levels{0.13F, 0.08F, 0.04F, 0.02F, 0.0F};

// Here a cell has its player's own colour.
constexpr float true_level = 0.8F;
constexpr float whitest = 0.5F;

}  // namespace

Levels glow_of(const Run& run, int generation) {
    std::array<Board, living_levels.size()> boards;
    for (int back = 0; back < std::ssize(boards); ++back)
        boards[back] = run.steady_cells(std::max(0, generation - back));
    Levels levels{};
    if (boards.front() == Board()) return levels;
    for (int index = 0; index < Board::area; ++index) {
        const Cell cell{index % Board::side, index / Board::side};
        const bool alive = boards.front().at(cell);
        std::size_t age = 0;
        while (age + 1 < boards.size() && boards[age + 1].at(cell) == alive) ++age;
        levels[index] = !alive ? trace_levels[age] : generation == 0 ? true_level : living_levels[age];
    }
    return levels;
}

Colour glowing(Colour colour, float level) {
    if (level <= true_level) return mix(palette::empty_cell, colour, level / true_level);
    return mix(colour, Colour::hex(0xffffff), whitest * (level - true_level) / (1 - true_level));
}

Colour unlit(Colour colour, float level) {
    const float share = (level - trace_levels.front()) / (living_levels.back() - trace_levels.front());
    return mix(palette::empty_cell, colour, std::clamp(share, 0.0F, 1.0F));
}

}  // namespace seedstakes
