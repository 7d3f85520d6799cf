#include "shared/base/saved_text.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

namespace seedstakes {

std::string tidy_saved_text(std::string_view saved) {
    std::string text(saved);
    for (const char* line_end : {"\r\r\n", "\r\n", "\r"}) replace_all(text, line_end, "\n");
    for (const char* unseen : {"\ufeff", "\u200b", "\x1a"}) replace_all(text, unseen, "");
    replace_all(text, "\u00a0", " ");
    return text;
}

void replace_all(std::string& text, std::string_view old, std::string_view replacement) {
    // Most text holds none, and find() learns that many times faster.
    if (text.find(old) != std::string::npos) text = boost::algorithm::replace_all_copy(text, old, replacement);
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

}  // namespace seedstakes
