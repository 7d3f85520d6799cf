// Any set of live cells, dense or scattered, at a cost of 16 bytes for each strip of 64 that holds one.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "shared/automaton/seed.hpp"

namespace seedstakes {

// A rectangle of cells.
struct CellBox {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] int right() const { return x + width; }  // One past the last column.
    [[nodiscard]] int bottom() const { return y + height; }
    [[nodiscard]] bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= x && cell.x < right() && cell.y >= y && cell.y < bottom();
    }
    bool operator==(const CellBox&) const = default;
};

[[nodiscard]] CellBox overlap(CellBox one, CellBox other);

// Bit b is the cell at x = 64 × column + b.
struct CellStrip {
    static constexpr int width = 64;
    static constexpr int shift = 6;  // x >> shift is the column of x, also below zero.

    int y = 0;
    int column = 0;
    std::uint64_t bits = 0;

    bool operator==(const CellStrip&) const = default;
};

// The bits of a column's strip whose x is from `left` up to, but not including, `right`.
[[nodiscard]] std::uint64_t strip_mask(int column, int left, int right);

// Adds a horizontal run of live cells to strips that will become a CellSet.
void append_run(std::vector<CellStrip>& strips, Cell first, int length = 1);

class CellSet {
public:
    CellSet() = default;
    explicit CellSet(std::vector<CellStrip> strips);  // In any order; they may repeat or be empty.

    // Row by row, from the left; none is empty.
    [[nodiscard]] std::span<const CellStrip> strips() const { return strips_; }

    [[nodiscard]] bool empty() const { return strips_.empty(); }
    [[nodiscard]] std::int64_t population() const;
    [[nodiscard]] CellBox bounds() const;  // All zero when empty.
    [[nodiscard]] bool at(Cell cell) const;

    [[nodiscard]] CellSet moved(int right, int down) const;
    [[nodiscard]] CellSet clipped(CellBox box) const;
    [[nodiscard]] CellSet joined(const CellSet& other) const;
    [[nodiscard]] CellSet without(const CellSet& other) const;

    // Row by row, from the left.
    template <typename Visitor>
    void for_each(Visitor visit) const {
        for (const CellStrip& strip : strips_) {
            for (std::uint64_t bits = strip.bits; bits != 0; bits &= bits - 1) {
                visit(Cell{strip.column * CellStrip::width + std::countr_zero(bits), strip.y});
            }
        }
    }

    bool operator==(const CellSet&) const = default;

private:
    std::vector<CellStrip> strips_;
};

// With no gaps, and both ends included.
[[nodiscard]] CellSet line_between(Cell from, Cell to);

[[nodiscard]] CellSet cells_of(Seed seed);

// The cells from (0, 0) to (6, 6).
[[nodiscard]] Seed seed_of(const CellSet& cells);

}  // namespace seedstakes
