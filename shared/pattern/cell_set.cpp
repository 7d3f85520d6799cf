#include "shared/pattern/cell_set.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace seedstakes {
namespace {

constexpr auto comes_before = [](const CellStrip& one, const CellStrip& other) {
    return one.y != other.y ? one.y < other.y : one.column < other.column;
};

void append(std::vector<CellStrip>& strips, CellStrip strip) {
    if (strip.bits == 0) return;
    if (!strips.empty() && strips.back().y == strip.y && strips.back().column == strip.column) {
        strips.back().bits |= strip.bits;
    } else {
        strips.push_back(strip);
    }
}

}  // namespace

CellBox overlap(CellBox one, CellBox other) {
    const int x = std::max(one.x, other.x);
    const int y = std::max(one.y, other.y);
    const int right = std::min(one.right(), other.right());
    const int bottom = std::min(one.bottom(), other.bottom());
    return right > x && bottom > y ? CellBox{x, y, right - x, bottom - y} : CellBox{};
}

std::uint64_t strip_mask(int column, int left, int right) {
    const auto below = [&](int x) {
        const std::int64_t count = x - std::int64_t{column} * CellStrip::width;
        if (count <= 0) return std::uint64_t{0};
        return count >= CellStrip::width ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
    };
    return below(right) & ~below(left);
}

void append_run(std::vector<CellStrip>& strips, Cell first, int length) {
    const int end = first.x + length;
    for (int column = first.x >> CellStrip::shift; column <= (end - 1) >> CellStrip::shift; ++column) {
        append(strips, {first.y, column, strip_mask(column, first.x, end)});
    }
}

CellSet::CellSet(std::vector<CellStrip> strips) : strips_(std::move(strips)) {
    if (!std::ranges::is_sorted(strips_, comes_before)) {
        std::ranges::sort(strips_, comes_before);
    }
    std::size_t kept = 0;
    for (const CellStrip& strip : strips_) {
        if (kept > 0 && !comes_before(strips_[kept - 1], strip)) {
            strips_[kept - 1].bits |= strip.bits;
        } else if (strip.bits != 0) {
            strips_[kept++] = strip;
        }
    }
    strips_.resize(kept);
}

std::int64_t CellSet::population() const {
    std::int64_t total = 0;
    for (const CellStrip& strip : strips_) total += std::popcount(strip.bits);
    return total;
}

CellBox CellSet::bounds() const {
    if (empty()) return {};
    int left = std::numeric_limits<int>::max();
    int right = std::numeric_limits<int>::min();
    for (const CellStrip& strip : strips_) {
        left = std::min(left, strip.column * CellStrip::width + std::countr_zero(strip.bits));
        right = std::max(right, (strip.column + 1) * CellStrip::width - std::countl_zero(strip.bits));
    }
    return {left, strips_.front().y, right - left, strips_.back().y - strips_.front().y + 1};
}

bool CellSet::at(Cell cell) const {
    const CellStrip sought{cell.y, cell.x >> CellStrip::shift};
    const auto found = std::ranges::lower_bound(strips_, sought, comes_before);
    return found != strips_.end() && !comes_before(sought, *found) &&
           (found->bits >> (cell.x & (CellStrip::width - 1)) & 1) != 0;
}

CellSet CellSet::moved(int right, int down) const {
    const int columns = right >> CellStrip::shift;
    const int bits = right & (CellStrip::width - 1);
    CellSet result;
    result.strips_.reserve(strips_.size());
    for (const CellStrip& strip : strips_) {
        const int column = strip.column + columns;
        append(result.strips_, {strip.y + down, column, strip.bits << bits});
        if (bits != 0) append(result.strips_, {strip.y + down, column + 1, strip.bits >> (CellStrip::width - bits)});
    }
    return result;
}

CellSet CellSet::clipped(CellBox box) const {
    CellSet result;
    for (const CellStrip& strip : strips_) {
        if (strip.y < box.y || strip.y >= box.bottom()) continue;
        append(result.strips_, {strip.y, strip.column, strip.bits & strip_mask(strip.column, box.x, box.right())});
    }
    return result;
}

CellSet CellSet::joined(const CellSet& other) const {
    std::vector<CellStrip> both(strips_.size() + other.strips_.size());
    std::ranges::merge(strips_, other.strips_, both.begin(), comes_before);
    return CellSet(std::move(both));
}

CellSet CellSet::without(const CellSet& other) const {
    CellSet result;
    auto taken = other.strips_.begin();
    for (CellStrip strip : strips_) {
        while (taken != other.strips_.end() && comes_before(*taken, strip)) ++taken;
        if (taken != other.strips_.end() && !comes_before(strip, *taken)) strip.bits &= ~taken->bits;
        append(result.strips_, strip);
    }
    return result;
}

CellSet line_between(Cell from, Cell to) {
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    std::vector<CellStrip> strips;
    for (int step = 0; step <= steps; ++step) {
        const auto along = [&](int start, int end) {
            return start + static_cast<int>(std::lround(static_cast<double>(end - start) * step / std::max(steps, 1)));
        };
        append_run(strips, {along(from.x, to.x), along(from.y, to.y)});
    }
    return CellSet(std::move(strips));
}

CellSet cells_of(Seed seed) {
    std::vector<CellStrip> rows;
    rows.reserve(Seed::side);
    for (int y = 0; y < Seed::side; ++y) {
        rows.push_back({y, 0, seed.bits() >> (Seed::side * y) & strip_mask(0, 0, Seed::side)});
    }
    return CellSet(std::move(rows));
}

Seed seed_of(const CellSet& cells) {
    Seed seed;
    cells.clipped({0, 0, Seed::side, Seed::side}).for_each([&](Cell cell) { seed = seed.with(cell, true); });
    return seed;
}

}  // namespace seedstakes
