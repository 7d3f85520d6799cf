// The three circuits of rule_circuit.hpp, each of which steps one column of a batch.
// batch_kernel.cpp includes this once for each instruction set.
#if defined(SEEDSTAKES_BATCH_CIRCUITS) == defined(HWY_TARGET_TOGGLE)
#ifdef SEEDSTAKES_BATCH_CIRCUITS
#undef SEEDSTAKES_BATCH_CIRCUITS
#else
#define SEEDSTAKES_BATCH_CIRCUITS
#endif

#include <hwy/highway.h>

#include <array>
#include <bit>

#include "shared/kernels/batch.hpp"
#include "shared/kernels/rule_circuit.hpp"

HWY_BEFORE_NAMESPACE();
namespace seedstakes::batch::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::ScalableTag<Word>;
using Plane = hn::Vec<Tag>;

inline constexpr int side = Board::side;

HWY_INLINE Plane none() {
    return hn::Zero(Tag());
}

HWY_INLINE Plane all() {
    return hn::Set(Tag(), ~Word{0});
}

HWY_INLINE bool is_full(Plane plane) {
    return hn::AllTrue(Tag(), hn::Eq(plane, all()));
}

HWY_INLINE bool is_empty(Plane plane) {
    return hn::AllTrue(Tag(), hn::Eq(plane, none()));
}

struct TwoBits {
    Plane low;
    Plane high;
};

HWY_INLINE TwoBits add(Plane one, Plane other) {
    return {one ^ other, one & other};
}

// `pair` is a sum of two bits.
HWY_INLINE TwoBits add(TwoBits pair, Plane third) {
    return {pair.low ^ third, pair.high | (pair.low & third)};
}

HWY_INLINE TwoBits add(Plane first, Plane second, Plane third) {
    return add(add(first, second), third);
}

struct Columns {
    const Plane* west;
    const Plane* middle;
    const Plane* east;
};

// What a step changed in the column that it overwrote.
struct Change {
    Plane lanes;
    Rows rows;
};

// Every function of the selectors, by its truth table. The circuits rewrite it for each cell.
using Functions = std::array<Plane, 16>;

template <int Count>
class Coefficients {
public:
    HWY_INLINE Coefficients(const RuleCircuit& circuit, Functions& functions) {
        for (int term = 0; term < Count; ++term) chosen_[term] = &functions[circuit.coefficients[term]];
    }

    HWY_INLINE Plane operator[](int term) const { return *chosen_[term]; }

private:
    std::array<const Plane*, Count> chosen_;
};

// The binary digits of a 3×3 sum.
struct Sum {
    Plane ones, twos, fours, eights;
};

struct TotalisticTerms {
    static constexpr int count = 5;

    static HWY_INLINE Plane selector(const Sum& sum, Plane /*centre*/) { return sum.ones; }
    static HWY_INLINE Plane of_half(const Coefficients<count>& coefficients, const Sum& /*sum*/, int term) {
        return coefficients[term];
    }
};

struct LifelikeTerms {
    static constexpr int count = 10;

    static HWY_INLINE Plane selector(const Sum& /*sum*/, Plane centre) { return centre; }
    static HWY_INLINE Plane of_half(const Coefficients<count>& coefficients, const Sum& sum, int term) {
        return coefficients[2 * term] ^ (sum.ones & coefficients[2 * term + 1]);
    }
};

template <typename Terms>
class SumCircuit {
public:
    HWY_INLINE SumCircuit(const RuleCircuit& circuit, Functions& functions)
        : functions_(functions.data()), coefficients_(circuit, functions) {
        functions[0b00] = none();
        functions[0b11] = all();
    }

    // Rows share their sums, so all of them are stepped.
    HWY_NOINLINE Change step_column(Columns columns, Plane* next, Rows /*wanted*/) const {
        Plane lanes = none();
        walk(columns, [&](int y, Plane state) HWY_ATTR {
            lanes = lanes | (next[y] ^ state);
            next[y] = state;
        });
        return {lanes, is_empty(lanes) ? 0 : all_rows};
    }

    HWY_NOINLINE void step_column_blindly(Columns columns, Plane* next) const {
        walk(columns, [&](int y, Plane state) HWY_ATTR { next[y] = state; });
    }

private:
    template <typename Write>
    HWY_INLINE void walk(Columns columns, Write write) const {
        const SumCircuit local = *this;  // No store can alias a copy, so it stays in registers.
        TwoBits above = row_sum(columns, side - 1);
        TwoBits here = row_sum(columns, 0);
#pragma GCC unroll 11
        for (int y = 0; y < side; y += 2) {
            // Two cells share the sum of the two rows that both of them see.
            const TwoBits below = row_sum(columns, (y + 1) % side);
            const TwoBits lows = add(here.low, below.low);
            const TwoBits highs = add(here.high, below.high);
            write(y, local.next_state(add(lows, above.low), add(highs, above.high), columns.middle[y]));
            if (y + 1 == side) break;
            above = below;
            here = row_sum(columns, y + 2);
            write(y + 1, local.next_state(add(lows, here.low), add(highs, here.high), columns.middle[y + 1]));
        }
    }

    static HWY_INLINE TwoBits row_sum(Columns columns, int y) {
        return add(columns.west[y], columns.middle[y], columns.east[y]);
    }

    HWY_INLINE Plane next_state(TwoBits lows, TwoBits highs, Plane centre) const {
        const TwoBits twos = add(lows.high, highs.low);
        const TwoBits fours = add(twos.high, highs.high);
        const Sum sum{lows.low, twos.low, fours.low, fours.high};
        const Plane selector = Terms::selector(sum, centre);
        functions_[0b10] = selector;
        functions_[0b01] = hn::Not(selector);
        const Plane below_four = term(sum, 0) ^ (sum.twos & term(sum, 1));
        const Plane from_four = term(sum, 2) ^ (sum.twos & term(sum, 3));
        return below_four ^ (sum.fours & from_four) ^ (sum.eights & term(sum, 4));
    }

    HWY_INLINE Plane term(const Sum& sum, int index) const {
        return Terms::of_half(coefficients_, sum, index);
    }

    Plane* functions_;
    Coefficients<Terms::count> coefficients_;
};

class IsotropicCircuit {
public:
    HWY_INLINE IsotropicCircuit(const RuleCircuit& circuit, Functions& functions)
        : functions_(functions.data()), coefficients_(circuit, functions) {
        functions[0b0000] = none();
        functions[0b1111] = all();
    }

    HWY_NOINLINE Change step_column(Columns columns, Plane* next, Rows wanted) const {
        Change change{none(), 0};
        for (; wanted != 0; wanted &= wanted - 1) {
            const int y = std::countr_zero(wanted);
            const int up = y == 0 ? side - 1 : y - 1;
            const int down = y == side - 1 ? 0 : y + 1;
            Ring ring{columns.west[up], columns.middle[up], columns.east[up],     columns.west[y],
                      columns.east[y],  columns.west[down], columns.middle[down], columns.east[down]};
            turn(ring);
            tabulate(columns.middle[y], ring.nw);
            const Plane state = by_two_corners(ring, 0) ^ (ring.se & by_two_corners(ring, 4));
            const Plane lanes = next[y] ^ state;
            next[y] = state;
            change = {change.lanes | lanes, change.rows | static_cast<Rows>(!is_empty(lanes)) << y};
        }
        return change;
    }

private:
    struct Ring {
        Plane nw, n, ne, w, e, sw, s, se;
    };

    static HWY_INLINE void swap_where(Plane lanes, Plane& one, Plane& other) {
        const Plane change = (one ^ other) & lanes;
        one = one ^ change;
        other = other ^ change;
    }

    // Moves a live cell to `first`, and gives the lanes where that was a swap.
    static HWY_INLINE Plane sort(Plane& first, Plane& second) {
        const Plane swapped = hn::AndNot(first, second);
        first = first ^ swapped;
        second = second ^ swapped;
        return swapped;
    }

    // Reflects until north ≥ south, west ≥ east, and north and south hold at least as much as west and east.
    static HWY_INLINE void turn(Ring& ring) {
        const Plane down = sort(ring.n, ring.s);
        swap_where(down, ring.nw, ring.sw);
        swap_where(down, ring.ne, ring.se);
        const Plane across = sort(ring.w, ring.e);
        swap_where(across, ring.nw, ring.ne);
        swap_where(across, ring.sw, ring.se);
        swap_where(sort(ring.n, ring.w) | sort(ring.s, ring.e), ring.ne, ring.sw);
    }

    HWY_INLINE void tabulate(Plane low, Plane high) const {
        Plane* const functions = functions_;
        set(functions, 0b1010, low);
        set(functions, 0b1100, high);
        set(functions, 0b1000, low & high);
        set(functions, 0b1110, low | high);
        set(functions, 0b0110, low ^ high);
        set(functions, 0b0010, hn::AndNot(high, low));
        set(functions, 0b0100, hn::AndNot(low, high));
    }

    static HWY_INLINE void set(Plane* functions, int truth_table, Plane value) {
        functions[truth_table] = value;
        functions[0b1111 ^ truth_table] = hn::Not(value);
    }

    HWY_INLINE Plane by_edges(const Ring& ring, int corners) const {
        const int first = 6 * corners;
        const Plane from_opposite = coefficients_[first + 3] ^ (ring.w & coefficients_[first + 4]);
        return coefficients_[first] ^ (ring.n & coefficients_[first + 1]) ^ (ring.w & coefficients_[first + 2]) ^
               (ring.s & from_opposite) ^ (ring.e & coefficients_[first + 5]);
    }

    HWY_INLINE Plane by_two_corners(const Ring& ring, int corners) const {
        const Plane without = by_edges(ring, corners) ^ (ring.ne & by_edges(ring, corners + 1));
        return without ^ (ring.sw & (by_edges(ring, corners + 2) ^ (ring.ne & by_edges(ring, corners + 3))));
    }

    Plane* functions_;
    Coefficients<RuleCircuit::most_terms> coefficients_;
};

}  // namespace seedstakes::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
