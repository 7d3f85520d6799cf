// The tie-break, as a chance counts it.
#pragma once

#include "shared/automaton/complexity.hpp"

namespace seedstakes {

// What equal scores give the first seed: 1, 0.5 or 0.
[[nodiscard]] inline double tie_share(Seed own, Seed others) {
    const int lead = complexity(own) - complexity(others);
    return lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
}

}  // namespace seedstakes
