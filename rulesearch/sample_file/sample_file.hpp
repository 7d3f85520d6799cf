// A sample of the user's own: lines of 49 binary digits, a list of RLEs, a table, or blocks of 7×7 cells.
#pragma once

#include <string_view>

#include "rulesearch/sample_file/seed_list.hpp"

namespace seedstakes::rulesearch {

// The form comes from the content. What could be read in two ways is refused. Errors give the line.
[[nodiscard]] Result<SeedList> parse_seeds(std::string_view saved);

}  // namespace seedstakes::rulesearch
