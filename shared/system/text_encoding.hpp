// A text file's bytes as UTF-8.
#pragma once

#include <string>

#include "shared/base/result.hpp"

namespace seedstakes {

// iconv converts a file that says by its byte-order mark that it is UTF-16. Any other is UTF-8 already, and whether a
// stray byte matters is for its reader to say: in a pattern's comment it does not. A message reads "it is …".
[[nodiscard]] Result<std::string> as_utf8(std::string bytes);

}  // namespace seedstakes
