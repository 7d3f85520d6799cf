// Text files as editors and spreadsheets save them.
#pragma once

#include <string>
#include <string_view>

namespace seedstakes {

// From UTF-8, or UTF-16 with its byte-order mark. The result has no such mark, no-break space or DOS end of file, and
// its lines end in \n and keep their numbers.
[[nodiscard]] std::string decode_saved_text(std::string_view bytes);

// Removes the first line from `text` and gives it, without its \n.
[[nodiscard]] std::string_view take_line(std::string_view& text);

}  // namespace seedstakes
