// Joins the shards of a search into one search, as if it had run in one place.
#pragma once

#include <filesystem>
#include <vector>

#include "shared/base/result.hpp"

namespace seedstakes::rulesearch {

// Every shard must be there once and, in a listed space, finished. `out` must hold no search. The shards are only read.
[[nodiscard]] Result<> merge_shards(const std::vector<std::filesystem::path>& folders,
                                    const std::filesystem::path& out);

}  // namespace seedstakes::rulesearch
