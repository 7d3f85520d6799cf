// What the client's stores have in common.
#pragma once

#include <chrono>
#include <filesystem>
#include <string_view>
#include <vector>

#include "shared/base/result.hpp"
#include "shared/system/files.hpp"

namespace seedstakes {

// A path for a new JSON file, named after the time in UTC so that names sort by age.
[[nodiscard]] std::filesystem::path new_dated_file(const std::filesystem::path& folder,
                                                   std::chrono::system_clock::time_point now);

// The JSON files, newest first by name. A folder that does not exist has none.
[[nodiscard]] Result<std::vector<std::filesystem::path>> dated_files(const std::filesystem::path& folder);

// Makes the folder if it is missing.
[[nodiscard]] Result<> save_with_folder(const std::filesystem::path& file, std::string_view bytes);

// Puts the file's name before a message such as "it is empty".
[[nodiscard]] Error cannot_open(const std::filesystem::path& file, const Error& cause);

// Reads a file of at most `most_bytes`, and gives it to `parse`.
template <typename Parse>
[[nodiscard]] auto load_file(const std::filesystem::path& file, std::size_t most_bytes, Parse parse) {
    return read_file(file, most_bytes).and_then([&](const std::string& bytes) {
        return parse(bytes).map_error([&](const Error& cause) { return cannot_open(file, cause); });
    });
}

}  // namespace seedstakes
