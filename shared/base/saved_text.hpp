// Text files as editors and spreadsheets save them.
#pragma once

#include <string>
#include <string_view>

namespace seedstakes {

// From UTF-8, or UTF-16 with its byte-order mark, to UTF-8 with no such mark. Nothing else changes.
[[nodiscard]] std::string as_utf8(std::string_view bytes);

// As as_utf8. The result also has no no-break space or DOS end of file, and its lines end in \n and keep their numbers.
[[nodiscard]] std::string decode_saved_text(std::string_view bytes);

void replace_all(std::string& text, std::string_view old, std::string_view replacement);

// Removes the first line from `text` and gives it, without its \n.
[[nodiscard]] std::string_view take_line(std::string_view& text);

}  // namespace seedstakes
