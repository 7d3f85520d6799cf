#include "client/lab/picture/stamps.hpp"

#include <algorithm>
#include <cmath>

namespace seedstakes::lab {
namespace {

constexpr int least_rounded_cell = 8;
constexpr int least_detailed_base = 11;

// How far outside a shape a point is. Both are measured from the cell's middle, with its sides at 1.
double outside_rounded_square(double x, double y) {
    constexpr double radius = 0.36;
    const double across = std::abs(x) - 1 + radius;
    const double down = std::abs(y) - 1 + radius;
    const double corner = across > 0 && down > 0 ? std::sqrt(across * across + down * down) : std::max(across, down);
    return corner - radius;
}

// A wheel in orbit: a rim, a hub and four spokes.
double outside_base(double x, double y, int size) {
    const double from_hub = std::sqrt(x * x + y * y);
    if (size < least_detailed_base) return from_hub - 0.95;
    const double rim = std::abs(from_hub - 0.8) - 0.13;
    const double spokes = std::max(std::min(std::abs(x - y), std::abs(x + y)) / 2 - 0.045, from_hub - 0.8);
    return std::min({rim, from_hub - 0.33, spokes});
}

double coverage(CellShape shape, int size, int x, int y) {
    if (shape == CellShape::square || (shape == CellShape::rounded && size < least_rounded_cell)) return 1;
    const double half = size / 2.0;
    const double across = (x + 0.5) / half - 1;
    const double down = (y + 0.5) / half - 1;
    const double outside =
        shape == CellShape::rounded ? outside_rounded_square(across, down) : outside_base(across, down, size);
    return std::clamp(0.5 - outside * half, 0.0, 1.0);
}

}  // namespace

std::vector<std::uint8_t> cell_stamp(CellShape shape, int size, bool grid, std::uint8_t cell_level) {
    const int line = grid ? 1 : 0;
    std::vector<std::uint8_t> levels(static_cast<std::size_t>(size) * size, level::grid);
    for (int y = line; y < size; ++y) {
        for (int x = line; x < size; ++x) {
            // Squared, since edges look smooth when they are blended as the eye sees them, not as light adds.
            const double share = coverage(shape, size - line, x - line, y - line);
            levels[y * size + x] =
                static_cast<std::uint8_t>(level::ground + (cell_level - level::ground) * share * share);
        }
    }
    return levels;
}

}  // namespace seedstakes::lab
