#include "shared/pattern_files/pattern_files.hpp"

#include <string>

#include "shared/base/text.hpp"
#include "shared/system/files.hpp"
#include "shared/system/given_file.hpp"

namespace seedstakes {
namespace {

template <typename Value>
Result<Value> load_given(const std::filesystem::path& file, std::size_t most_bytes,
                         Result<Value> (*parse)(std::string_view)) {
    return read_given_file(file, most_bytes).and_then([&](const std::string& text) {
        return parse(text).map_error([&](const Error& cause) { return cannot_read(file, cause); });
    });
}

}  // namespace

PatternFormat format_for_file(const std::filesystem::path& file) {
    const std::string extension = lowercase(file.extension().string());
    for (const PatternFormatName& each : pattern_formats) {
        if (extension == each.extension) return each.format;
    }
    return extension == ".txt" ? PatternFormat::plaintext : PatternFormat::rle;
}

Result<Pattern> read_pattern_file(const std::filesystem::path& file) {
    return load_given(file, most_pattern_bytes, read_pattern);
}

Result<SeedReading> read_seed_file(const std::filesystem::path& file) {
    return load_given(file, most_seed_bytes, read_seed);
}

Result<> save_pattern_file(const std::filesystem::path& file, const Pattern& pattern, PatternFormat format) {
    const auto text = write_pattern(pattern, format);
    if (!text) return fail("cannot write {}: {}", in_quotes(file.string()), text.error().message);
    return save_file(file, *text);
}

}  // namespace seedstakes
