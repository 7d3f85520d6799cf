// From UTF-8 as editors, spreadsheets and chat programs leave it, to clean text.
#pragma once

#include <string>
#include <string_view>

#include "shared/base/result.hpp"

namespace seedstakes {

// The result has no byte-order mark, code fence or no-break space, and its lines end in \n
// and keep their numbers. Binary data is refused, by name if we know it.
[[nodiscard]] Result<std::string> tidy_pattern_text(std::string_view saved);

}  // namespace seedstakes
