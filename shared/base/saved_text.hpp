// UTF-8 text as editors and spreadsheets save them.
#pragma once

#include <string>
#include <string_view>

namespace seedstakes {

// The result has no byte-order mark, no-break space or DOS end of file, and its lines end in \n and keep their numbers.
[[nodiscard]] std::string tidy_saved_text(std::string_view saved);

void replace_all(std::string& text, std::string_view old, std::string_view replacement);

// Removes the first line from `text` and gives it, without its \n.
[[nodiscard]] std::string_view take_line(std::string_view& text);

}  // namespace seedstakes
