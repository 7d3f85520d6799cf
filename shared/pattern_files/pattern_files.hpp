// Patterns and seeds to and from files. Errors name the file.
#pragma once

#include <filesystem>

#include "shared/pattern/formats.hpp"
#include "shared/pattern/seed_text.hpp"

namespace seedstakes {

// By the extension; RLE if that names no other.
[[nodiscard]] PatternFormat format_for_file(const std::filesystem::path& file);

// Either may be compressed with gzip, and "-" is standard input.
[[nodiscard]] Result<Pattern> read_pattern_file(const std::filesystem::path& file);
[[nodiscard]] Result<SeedReading> read_seed_file(const std::filesystem::path& file);

[[nodiscard]] Result<> save_pattern_file(const std::filesystem::path& file, const Pattern& pattern,
                                         PatternFormat format);

}  // namespace seedstakes
