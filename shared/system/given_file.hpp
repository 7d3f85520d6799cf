// A file that a person hands to a command.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "shared/base/result.hpp"

namespace seedstakes {

inline constexpr const char* standard_input_name = "-";

// As UTF-8. Gzip is unpacked as it is read, and no further than `most_bytes`. Errors name the file.
[[nodiscard]] Result<std::string> read_given_file(const std::filesystem::path& file, std::size_t most_bytes);

}  // namespace seedstakes
