#include "shared/pattern/tidying.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "shared/base/saved_text.hpp"
#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

using TextPair = std::pair<std::string_view, std::string_view>;

constexpr std::array<TextPair, 3> foreign_formats{{
    {"\x1f\x8b", "it is still compressed with gzip; unpack it first"},
    {"PK\x03\x04", "it is a zip archive or a workbook; unpack it, or save the sheet as CSV"},
    {"#MCell", "it is in MCell's format, which is not supported; save it as RLE"},
}};

// An opening fence becomes a bare comment, which every format passes over.
void remove_fence(std::string& text) {
    const std::string_view body = trimmed(text);
    for (const auto& [opening, closing] : {TextPair{"```", "```"}, TextPair{"`", "`"}, TextPair{"[code]", "[/code]"}}) {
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

Result<std::string> tidy_pattern_text(std::string_view saved) {
    for (const auto& [signature, advice] : foreign_formats) {
        if (saved.starts_with(signature)) return fail("{}", advice);
    }
    constexpr std::size_t telling_start = 4096;  // Bytes.
    if (std::ranges::any_of(saved.substr(0, telling_start), [](unsigned char byte) { return byte < '\a'; })) {
        return fail("it is binary data, not a pattern");
    }
    std::string text = tidy_saved_text(saved);
    replace_all(text, "\u2212", "-");
    replace_all(text, "\u3000", " ");
    replace_all(text, "\u2026", "...");  // Word processors join three dead cells into an ellipsis.
    remove_fence(text);
    return text;
}

}  // namespace seedstakes
