// The cells that a deal fixes, and what makes a Wager seed legal.
#pragma once

#include "shared/automaton/seed.hpp"
#include "shared/base/random.hpp"

namespace seedstakes {

inline constexpr int pins_of_each_state = 6;
inline constexpr int least_wager_cells = 16;

struct Pins {
    Seed alive;
    Seed dead;

    [[nodiscard]] constexpr Seed cells() const { return alive | dead; }
    [[nodiscard]] constexpr Seed applied_to(Seed seed) const { return (seed | alive) & ~dead; }
    bool operator==(const Pins&) const = default;
};

[[nodiscard]] Pins deal_pins(Random& random);

// Whether deal_pins could have given these.
[[nodiscard]] constexpr bool is_whole_deal(Pins pins) {
    return pins.alive.population() == pins_of_each_state && pins.dead.population() == pins_of_each_state &&
           (pins.alive & pins.dead) == Seed();
}

// Uniform over the seeds that keep the pins and have at least least_wager_cells.
[[nodiscard]] Seed random_legal_seed(Pins pins, Random& random);

}  // namespace seedstakes
