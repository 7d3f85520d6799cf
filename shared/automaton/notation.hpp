// Rules to and from text.
#pragma once

#include <string>
#include <string_view>

#include "shared/automaton/rule.hpp"
#include "shared/base/result.hpp"

namespace seedstakes {

// B/S, S/B and Hensel notation only, in either case: B3/S23, s23b3, 23/3, B2-a/S12. What is stored is read with this.
[[nodiscard]] Result<Rule> parse_notation(std::string_view text);

// Whatever a person may type: notation, a Wolfram code, or a name.
[[nodiscard]] Result<Rule> parse_rule(std::string_view text);

// B/S, with Hensel letters where they are needed. Equal rules give equal text.
[[nodiscard]] std::string to_notation(const Rule& rule);

// What a player calls it: its name, else "Rule 175", else its notation.
[[nodiscard]] std::string rule_title(const Rule& rule);

}  // namespace seedstakes
