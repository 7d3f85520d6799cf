#include "shared/game/json_outline.hpp"

#include <cereal/archives/json.hpp>

#include <algorithm>
#include <vector>

#include "shared/base/random.hpp"
#include "shared/base/saved_text.hpp"
#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

// cereal's reader recurses once for each level.
constexpr std::size_t deepest_nesting = 16;

// FNV-1a, then mixed so that sums of these do not cancel. Stored files depend on it.
std::uint64_t hashed(std::uint64_t start, std::string_view text) {
    for (const char byte : text) start = (start ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return Random(start).bits();
}

// NOLINTBEGIN(readability-identifier-naming): RapidJSON names a handler's functions.
class Surveyor : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Surveyor> {
public:
    std::string format;
    std::string version;
    std::string stated_checksum;
    std::string odd_number;
    std::uint64_t sum = 0;
    std::size_t values = 0;

    bool StartObject() { return open(false); }
    bool StartArray() { return open(true); }
    bool EndObject(std::size_t /*members*/) { return close(); }
    bool EndArray(std::size_t /*elements*/) { return close(); }
    bool Null() { return add("null"); }
    bool Bool(bool value) { return add(value ? "true" : "false"); }

    // Our files hold only small whole numbers. Any other must not reach cereal, as RapidJSON 1.1.0 mishandles some.
    bool RawNumber(const char* text, std::size_t length, bool /*copy*/) {
        constexpr std::size_t longest_number = 18;
        const std::string_view number(text, length);
        if (length > longest_number || number.find_first_of(".eE") != std::string_view::npos) odd_number = number;
        return add(number);
    }
    bool String(const char* text, std::size_t length, bool /*copy*/) { return add({text, length}); }

    bool Key(const char* text, std::size_t length, bool /*copy*/) {
        key_.assign(text, length);
        return true;
    }

private:
    struct Level {
        std::uint64_t path = 0;
        bool is_array = false;
        int elements = 0;
    };

    std::uint64_t next_path() {
        if (levels_.empty()) return 0;
        Level& level = levels_.back();
        return hashed(level.path, level.is_array ? std::to_string(level.elements++) : key_);
    }

    bool open(bool is_array) {
        levels_.push_back({next_path(), is_array});
        return levels_.size() <= deepest_nesting;
    }

    bool close() {
        levels_.pop_back();
        return true;
    }

    bool add(std::string_view text) {
        ++values;
        const auto is_top = [&](std::string_view key) { return levels_.size() == 1 && key_ == key; };
        if (is_top("format")) format = text;
        if (is_top("version")) version = text;
        if (is_top("checksum")) {
            stated_checksum = text;
        } else {
            sum += hashed(next_path(), text);
        }
        return true;
    }

    std::vector<Level> levels_;
    std::string key_;
};
// NOLINTEND(readability-identifier-naming)

Result<> survey(const std::string& text, Surveyor& surveyor) {
    constexpr unsigned flags = rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseValidateEncodingFlag;
    // The padding lets the reader look past a character that the end of the file cuts short.
    const std::string padded = text + std::string(4, '\0');
    rapidjson::StringStream stream(padded.c_str());
    const rapidjson::ParseResult parsed = rapidjson::Reader().Parse<flags>(stream, surveyor);
    const std::size_t stop = parsed.IsError() ? parsed.Offset() : stream.Tell();
    if (!parsed.IsError() && stop == text.size()) return {};
    if (stop >= text.size()) return fail("it is damaged: it is cut short");
    const auto line = std::ranges::count(std::string_view(text).substr(0, stop), '\n') + 1;
    return fail("it is damaged: line {} is not valid JSON", line);
}

Result<> check_version(const std::string& stated, JsonFormat format) {
    const bool is_number = !stated.empty() && stated.find_first_not_of("0123456789") == std::string::npos;
    if (!is_number || stated.starts_with('0')) return fail("it is damaged: it states no version");
    const std::string newest = std::to_string(format.version);
    if (std::pair(stated.size(), stated) <= std::pair(newest.size(), newest)) return {};
    return fail("it is from a newer Seedstakes: its version is {}, and this release reads up to {}",
                plain_line(stated, 20), newest);
}

}  // namespace

Result<JsonOutline> outline_json(std::string_view bytes, JsonFormat format) {
    JsonOutline outline{.text = as_utf8(bytes)};
    if (trimmed(outline.text).empty()) return fail("it is empty");
    Surveyor surveyor;
    const auto surveyed = survey(outline.text, surveyor);
    const bool is_ours = surveyor.format == format.name;
    if (!is_ours && (surveyed || !trimmed(outline.text).starts_with('{')))
        return fail("it is not a {} file", format.name);
    if (!surveyed) return failure_of(surveyed);
    if (const auto known = check_version(surveyor.version, format); !known) return failure_of(known);
    if (!surveyor.odd_number.empty()) {
        return fail("it is damaged or edited: {} is not a small whole number", in_quotes(surveyor.odd_number));
    }
    outline.stated_checksum = surveyor.stated_checksum;
    outline.checksum = fmt::format("{:016x}", surveyor.sum);
    outline.values = surveyor.values;
    return outline;
}

}  // namespace seedstakes
