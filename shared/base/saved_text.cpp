#include "shared/base/saved_text.hpp"

#include <utf8.h>

#include <algorithm>

#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

std::string narrowed(std::string_view bytes) {
    const int high = bytes.starts_with("\xfe\xff") ? 0 : 1;
    std::u16string units;
    for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
        units += static_cast<char16_t>(std::uint8_t(bytes[high]) << 8 | std::uint8_t(bytes[1 - high]));
    }
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        return to_utf8(std::u32string(units.begin(), units.end()));
    }
}

void replace_all(std::string& text, std::string_view old, std::string_view shorter) {
    std::size_t kept = text.find(old);
    if (kept == std::string::npos) return;
    for (std::size_t read = kept; read < text.size();) {
        if (std::string_view(text).substr(read).starts_with(old)) {
            kept += shorter.copy(&text[kept], shorter.size());
            read += old.size();
        } else {
            text[kept++] = text[read++];
        }
    }
    text.resize(kept);
}

}  // namespace

std::string decode_saved_text(std::string_view bytes) {
    const bool wide = bytes.starts_with("\xfe\xff") || bytes.starts_with("\xff\xfe");
    std::string text = wide ? narrowed(bytes) : std::string(bytes);
    for (const char* line_end : {"\r\r\n", "\r\n", "\r"}) replace_all(text, line_end, "\n");
    for (const char* unseen : {"\ufeff", "\u200b", "\x1a"}) replace_all(text, unseen, "");
    replace_all(text, "\u00a0", " ");
    return text;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

}  // namespace seedstakes
