// Copies of a server's database. A copy is one whole file that only its owner can read, and it is checked before it
// replaces anything.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>

#include "shared/base/result.hpp"

namespace seedstakes {

// Gives a bare cause if a server could not use this private key.
using KeyCheck = std::function<Result<>(std::string_view private_key)>;

// Safe while a server runs in the folder.
[[nodiscard]] Result<> back_up(const std::filesystem::path& folder, const std::filesystem::path& copy,
                               const KeyCheck& check_key);

// Refused while a server runs in the folder. Gives the name under which the folder's own database is kept, if it had
// one.
[[nodiscard]] Result<std::optional<std::filesystem::path>> restore(const std::filesystem::path& folder,
                                                                   const std::filesystem::path& copy,
                                                                   const KeyCheck& check_key);

}  // namespace seedstakes
