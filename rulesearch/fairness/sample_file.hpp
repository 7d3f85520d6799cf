// A sample of the user's own: a seed to a line, as 49 binary digits.
#pragma once

#include <string_view>
#include <vector>

#include "shared/automaton/seed.hpp"
#include "shared/base/result.hpp"

namespace seedstakes::rulesearch {

// Blank lines and comments after # are skipped. Errors give the line.
[[nodiscard]] Result<std::vector<Seed>> parse_seeds(std::string_view bytes);

}  // namespace seedstakes::rulesearch
