#include "shared/automaton/complexity.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <string_view>

namespace seedstakes {
namespace {

// The mean and deviation of count_shapes over uniformly random seeds.
constexpr double usual_shapes = 11.63;
constexpr double shapes_deviation = 5.19;

struct Shape {
    std::uint64_t same = 0;     // Cells of the minority colour, with the shape at the top left.
    std::uint64_t other = 0;    // Cells of the other colour.
    std::uint64_t corners = 0;  // Where its top left corner can be.
};

// In the picture, 'o' is the minority colour, 'x' the other, and '.' either.
constexpr Shape shape(int width, std::string_view picture) {
    const int height = static_cast<int>(picture.size()) / width;
    Shape made;
    for (int index = 0; index < width * height; ++index) {
        const std::uint64_t bit = Seed().with({index % width, index / width}, true).bits();
        if (picture[index] == 'o') made.same |= bit;
        if (picture[index] == 'x') made.other |= bit;
    }
    for (int y = 0; y + height <= Seed::side; ++y) {
        for (int x = 0; x + width <= Seed::side; ++x) made.corners |= Seed().with({x, y}, true).bits();
    }
    return made;
}

constexpr std::array shapes{shape(3, "ooo"),       shape(1, "ooo"),  shape(3, "o...o...o"),
                            shape(3, "..o.o.o.."), shape(2, "oooo"), shape(3, ".o.oxo.o.")};

// The top left corners of the shape's placements.
std::uint64_t placements(const Shape& wanted, Seed seed) {
    const std::uint64_t minority = (seed.population() <= Seed::area / 2 ? seed : ~seed).bits();
    std::uint64_t found = wanted.corners;
    for (auto left = wanted.same; left != 0; left &= left - 1) found &= minority >> std::countr_zero(left);
    for (auto left = wanted.other; left != 0; left &= left - 1) found &= ~minority >> std::countr_zero(left);
    return found;
}

}  // namespace

int count_shapes(Seed seed) {
    int count = 0;
    for (const Shape& each : shapes) count += std::popcount(placements(each, seed));
    return count;
}

Seed cells_in_shapes(Seed seed) {
    std::uint64_t cells = 0;
    for (const Shape& each : shapes) {
        for (auto left = placements(each, seed); left != 0; left &= left - 1) {
            cells |= each.same << std::countr_zero(left);
        }
    }
    return Seed(cells);
}

int complexity(Seed seed) {
    const int live = seed.population();
    const double fill = 4.0 * live * (Seed::area - live) / (Seed::area * Seed::area);
    const double deviations = (count_shapes(seed) - usual_shapes) / shapes_deviation;
    const double share_with_more_shapes = std::erfc(deviations / std::numbers::sqrt2) / 2;
    return static_cast<int>(std::lround(most_complexity * fill * share_with_more_shapes));
}

}  // namespace seedstakes
