// A rule as the settings of a fixed circuit, so that one compiled kernel serves every rule of a family.
//
// The next state is an exclusive-or of terms. Each term is a fixed product of signals from the neighbourhood, times a
// coefficient: a function of one or two further signals, the selectors. The kernel works out every function of the
// selectors and each term loads its own, which spends two operations on two or four entries of the rule's table.
#pragma once

#include <array>
#include <cstdint>

#include "shared/automaton/rule.hpp"

namespace seedstakes {

// In order of cost.
enum class RuleFamily : std::uint8_t {
    totalistic,  // 5 terms: products of the bits of half the 3×3 sum. The selector is the sum's lowest bit.
    lifelike,    // 10 terms: products of the bits of the 3×3 sum. The selector is the centre.
    isotropic,   // 48 terms: 6 arrangements of the edges by 8 products of corners. The centre and a corner select.
};

struct RuleCircuit {
    static constexpr int most_terms = 48;

    RuleFamily family = RuleFamily::totalistic;

    // Truth tables: bit s is the coefficient's value when the selectors, as a binary number, are s.
    std::array<std::uint8_t, most_terms> coefficients{};
};

// In the cheapest family that holds the rule.
[[nodiscard]] RuleCircuit circuit_for(const Rule& rule);

}  // namespace seedstakes
