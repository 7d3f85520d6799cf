// Seeds in RLE, one after another. Each is placed as the game places a pasted one.
#pragma once

#include <string_view>

#include "rulesearch/sample_file/seed_list.hpp"

namespace seedstakes::rulesearch {

[[nodiscard]] Result<SeedList> read_rle_list(std::string_view text);

}  // namespace seedstakes::rulesearch
