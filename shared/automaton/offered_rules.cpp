#include "shared/automaton/offered_rules.hpp"

#include <vector>

namespace seedstakes {

std::span<const OfferedRule> offered_rules() {
    static const std::vector<OfferedRule> rules{
        {"Rule 175", default_rule(), ScoreKind::lifetime, 0.532, "The original: small, restless colonies", false},
        {"Rule 996", Rule::totalistic(996), ScoreKind::cells, 0.691, "Sparks that condense into solid ground", false},
    };
    return rules;
}

}  // namespace seedstakes
