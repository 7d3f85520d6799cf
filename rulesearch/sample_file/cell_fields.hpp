// The cells in one field of a table: a single cell, a row of 7, or a whole seed as 49 marks or as RLE.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "shared/automaton/seed.hpp"
#include "shared/base/result.hpp"

namespace seedstakes::rulesearch {

// 1, 7 or 49; or 0 for a blank or anything else.
[[nodiscard]] int cells_held(std::string_view field);

// Holds a table to one mark for alive and one for dead. A blank among 0s may be a lost value, and of x and o
// either may be the live one.
class CellReader {
public:
    // The field's `count` cells, the first in bit 0.
    [[nodiscard]] Result<std::uint64_t> read(std::string_view field, int count);

    // For a seed that was read from its digits elsewhere.
    [[nodiscard]] Result<> note_digits(Seed seed);

private:
    [[nodiscard]] Result<std::uint64_t> read_one(std::string_view mark);

    std::array<std::optional<std::string_view>, 2> marks_;  // For dead and alive, as last seen in the table's text.
};

}  // namespace seedstakes::rulesearch
