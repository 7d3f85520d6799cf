// Finds the columns of a table that hold its seeds, by what most of its first rows hold.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "shared/automaton/seed.hpp"
#include "shared/base/result.hpp"

namespace seedstakes::rulesearch {

// Neighbouring columns, from 0, that each hold as many cells.
struct CellColumns {
    std::size_t first = 0;
    std::size_t count = 0;
    int cells_each = 0;

    [[nodiscard]] std::size_t end() const { return first + count; }
    [[nodiscard]] int cells() const { return static_cast<int>(count) * cells_each; }
};

// "column 2", "columns 2–50".
[[nodiscard]] std::string describe(const CellColumns& columns);

struct TableLayout {
    char separator = ',';
    CellColumns columns;    // 49 cells if a row is a seed, or 7 if seven rows are.
    std::size_t width = 0;  // The columns that most rows fill, those of names and figures included.
    bool blank_is_dead = false;

    [[nodiscard]] bool has_blocks() const { return columns.cells() == Seed::side; }
    [[nodiscard]] bool has_labels() const { return columns.count < width; }
};

// Refuses a table in which no columns make a seed, or in which several do.
[[nodiscard]] Result<TableLayout> find_layout(std::string_view text);

}  // namespace seedstakes::rulesearch
