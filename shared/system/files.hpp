// Whole files in and out. Errors name the file and the cause.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "shared/base/result.hpp"

namespace seedstakes {

// Refuses a file of more than `most_bytes` without holding more than that. Pipes work too.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& file, std::size_t most_bytes);

enum class Readers { anyone, owner };

// Replaces the file in one step, and flushes it to disk. After a failure or a crash the old file is whole.
[[nodiscard]] Result<> save_file(const std::filesystem::path& file, std::string_view bytes,
                                 Readers readers = Readers::anyone);

// Makes the folder and its parents, where they are missing.
[[nodiscard]] Result<> make_folder(const std::filesystem::path& folder);

}  // namespace seedstakes
