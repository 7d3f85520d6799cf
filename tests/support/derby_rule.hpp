// For tests of what Derby starts on, whichever rule that is. A test that needs particular boards names its rule.
#pragma once

#include <string>

#include "shared/automaton/offered_rules.hpp"

namespace seedstakes::testing {

inline std::string derby_rule_name(ScoreKind score = ScoreKind::lifetime) {
    return std::string(first_derby_offer(score).name);
}

}  // namespace seedstakes::testing
