// Run-length encoding, with Golly's grid suffix and #CXRLE line.
#pragma once

#include <string>
#include <string_view>

#include "shared/pattern/pattern.hpp"

namespace seedstakes {

[[nodiscard]] bool looks_like_rle(std::string_view text);
[[nodiscard]] Result<Pattern> read_rle(std::string_view text);
[[nodiscard]] std::string write_rle(const Pattern& pattern);

}  // namespace seedstakes
