// Seeds in a table: one to a row or to a block of seven rows, below any headings and beside any names and figures.
#pragma once

#include <string_view>

#include "rulesearch/sample_file/seed_list.hpp"

namespace seedstakes::rulesearch {

[[nodiscard]] Result<SeedList> read_table(std::string_view text);

}  // namespace seedstakes::rulesearch
