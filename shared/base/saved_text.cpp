#include "shared/base/saved_text.hpp"

#include <utf8.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "shared/base/text.hpp"

namespace seedstakes {

std::string as_utf8(std::string_view bytes) {
    const bool big_endian = bytes.starts_with("\xfe\xff");
    if (!big_endian && !bytes.starts_with("\xff\xfe"))
        return std::string(bytes.substr(bytes.starts_with("\ufeff") ? 3 : 0));

    const int high = big_endian ? 0 : 1;
    std::u16string units;
    for (bytes.remove_prefix(2); bytes.size() >= 2; bytes.remove_prefix(2)) {
        units += static_cast<char16_t>(std::uint8_t(bytes[high]) << 8 | std::uint8_t(bytes[1 - high]));
    }
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        return to_utf8(std::u32string(units.begin(), units.end()));
    }
}

std::string decode_saved_text(std::string_view bytes) {
    std::string text = as_utf8(bytes);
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
