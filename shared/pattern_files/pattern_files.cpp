#include "shared/pattern_files/pattern_files.hpp"

#include <string>

#include "shared/base/text.hpp"
#include "shared/system/files.hpp"

namespace seedstakes {

PatternFormat format_for_file(const std::filesystem::path& file) {
    const std::string extension = lowercase(file.extension().string());
    for (const PatternFormatName& each : pattern_formats) {
        if (extension == each.extension) return each.format;
    }
    return extension == ".txt" ? PatternFormat::plaintext : PatternFormat::rle;
}

Result<Pattern> read_pattern_file(const std::filesystem::path& file) {
    return load_file(file, most_pattern_bytes, read_pattern);
}

Result<SeedReading> read_seed_file(const std::filesystem::path& file) {
    return load_file(file, most_seed_bytes, read_seed);
}

Result<> save_pattern_file(const std::filesystem::path& file, const Pattern& pattern, PatternFormat format) {
    const auto text = write_pattern(pattern, format);
    if (!text) return fail("cannot write {}: {}", in_quotes(file.string()), text.error().message);
    return save_file(file, *text);
}

}  // namespace seedstakes
