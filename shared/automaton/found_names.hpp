// Names for rules that have none. They come from the rule alone, so every report and every player's game agree.
#pragma once

#include <cstddef>
#include <string>

#include "shared/automaton/rule.hpp"

namespace seedstakes {

inline constexpr std::size_t longest_found_name = 17;

// Two words, such as "Amber Heron", which no release may change. There are some 70,000 pairs and far more rules, so a
// name does not identify a rule. Offered rules have one-word names, and no well-known name is such a pair.
[[nodiscard]] std::string found_name(const Rule& rule);

// Its name, else "Rule 175", else its found name.
[[nodiscard]] std::string readable_name(const Rule& rule);

}  // namespace seedstakes
