#include "shared/pattern/decoding.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

using TextPair = std::pair<std::string_view, std::string_view>;

constexpr std::array<TextPair, 4> foreign_formats{{
    {"\x1f\x8b", "it is compressed with gzip; unpack it first"},
    {"PK\x03\x04", "it is a zip archive or a workbook; unpack it, or save the sheet as CSV"},
    {"[M2]", "it is in Golly's macrocell format, which is not supported; save it as RLE"},
    {"#MCell", "it is in MCell's format, which is not supported; save it as RLE"},
}};

constexpr std::array<TextPair, 9> replacements{{
    {"\r\r\n", "\n"},
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\x1a", ""},  // DOS's end of file.
    {"\ufeff", ""},
    {"\u200b", ""},
    {"\u00a0", " "},
    {"\u2212", "-"},
    {"\u2026", "..."},  // Word processors join three dead cells into an ellipsis.
}};

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::u32string code_points;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto byte = [&](bool second) { return static_cast<unsigned char>(bytes[at + (second ? 1 : 0)]); };
        const auto unit = static_cast<char32_t>(byte(!big_endian) << 8 | byte(big_endian));
        if (unit >> 10 == 0x37 && !code_points.empty() && code_points.back() >> 10 == 0x36) {
            code_points.back() = 0x10000 + ((code_points.back() & 0x3ff) << 10 | (unit & 0x3ff));
        } else {
            code_points += unit;
        }
    }
    return to_utf8(code_points);
}

Result<std::string> normalised(std::string_view text) {
    std::string clean;
    clean.reserve(text.size());
    while (!text.empty()) {
        const auto plain =
            std::ranges::find_if(
                text, [](unsigned char byte) { return (byte < ' ' || byte > '~') && byte != '\n' && byte != '\t'; }) -
            text.begin();
        clean += text.substr(0, plain);
        text.remove_prefix(plain);
        if (text.empty()) break;
        if (static_cast<unsigned char>(text[0]) < '\a') return fail("it is binary data, not a pattern");
        const auto* known =
            std::ranges::find_if(replacements, [&](const TextPair& each) { return text.starts_with(each.first); });
        clean += known != replacements.end() ? known->second : text.substr(0, 1);
        text.remove_prefix(known != replacements.end() ? known->first.size() : 1);
    }
    return clean;
}

// An opening fence becomes a bare comment, which every format passes over.
void remove_fence(std::string& text) {
    const std::string_view body = trimmed(text);
    for (const auto& [opening, closing] : {TextPair{"```", "```"}, TextPair{"[code]", "[/code]"}}) {
        if (!body.starts_with(opening) || !body.substr(opening.size()).ends_with(closing)) continue;
        const auto start = static_cast<std::size_t>(body.data() - text.data());
        text.resize(start + body.size() - closing.size());
        const auto line_end = text.find('\n', start);
        const bool own_line = line_end != std::string::npos && line_end - start < 16 && opening == "```";
        text.replace(start, own_line ? line_end - start : opening.size(), own_line ? "#C" : "");
        return;
    }
}

}  // namespace

Result<std::string> decode_pattern_text(std::string_view bytes) {
    for (const auto& [signature, advice] : foreign_formats) {
        if (bytes.starts_with(signature)) return fail("{}", advice);
    }
    const bool big_endian = bytes.starts_with("\xfe\xff");
    auto text =
        big_endian || bytes.starts_with("\xff\xfe") ? normalised(from_utf16(bytes, big_endian)) : normalised(bytes);
    if (text) remove_fence(*text);
    return text;
}

}  // namespace seedstakes
