// From bytes as editors, spreadsheets and chat programs leave them, to clean text.
#pragma once

#include <string>
#include <string_view>

#include "shared/base/result.hpp"

namespace seedstakes {

// Reads UTF-8 and UTF-16. The result has no byte-order mark, code fence or no-break space, and its lines end in \n
// and keep their numbers. Binary data is refused, by name if we know it.
[[nodiscard]] Result<std::string> decode_pattern_text(std::string_view bytes);

}  // namespace seedstakes
