// A cell with its eight neighbours, and Hensel's classes of the neighbours' arrangements.
#pragma once

#include <array>
#include <cstdint>

namespace seedstakes {

// Nine bits, row by row: bit 0 is north-west, bit 4 the cell itself, bit 8 south-east.
using Neighbourhood = std::uint16_t;
inline constexpr int neighbourhood_count = 512;
inline constexpr Neighbourhood centre_bit = 1 << 4;

namespace compass {
inline constexpr Neighbourhood nw = 1, n = 2, ne = 4, w = 8, e = 32, sw = 64, s = 128, se = 256;
}

// The arrangements of live neighbours that are rotations and reflections of each other.
struct HenselClass {
    int neighbours;
    char letter;  // '\0' for the one class of 0 neighbours, and that of 8.
    Neighbourhood example;
};

inline constexpr int hensel_class_count = 51;

// Ordered by the number of neighbours, then by letter.
[[nodiscard]] const std::array<HenselClass, hensel_class_count>& hensel_classes();

// An index into hensel_classes(). The centre cell is ignored.
[[nodiscard]] int hensel_class_of(Neighbourhood cells);

}  // namespace seedstakes
