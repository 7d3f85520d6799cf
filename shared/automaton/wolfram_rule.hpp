// Rules as the Wolfram Language writes them.
#pragma once

#include <cstdint>
#include <string_view>

#include "shared/automaton/rule.hpp"
#include "shared/base/result.hpp"

namespace seedstakes {

// The next state is bit s of the code, where s is twice the live neighbours, and one more if the cell is alive.
[[nodiscard]] Result<Rule> outer_totalistic(std::uint64_t code);

// {175, {2, 1}, {1, 1}}, or with a weight for each of the nine cells: {224, {2, {{2, 2, 2}, {2, 1, 2}, …}}, {1, 1}}.
[[nodiscard]] Result<Rule> parse_wolfram_rule(std::string_view text);

}  // namespace seedstakes
