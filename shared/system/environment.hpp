// Environment variables, and the XDG folders that they name. The folders may not exist yet.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace seedstakes {

// Nothing when the variable is unset or empty.
[[nodiscard]] std::optional<std::string> environment_variable(const char* name);

// HOME, or else the home of this user's account.
[[nodiscard]] std::filesystem::path home_folder();

[[nodiscard]] std::filesystem::path config_folder();  // By default ~/.config/seedstakes.
[[nodiscard]] std::filesystem::path data_folder();    // By default ~/.local/share/seedstakes.
[[nodiscard]] std::filesystem::path cache_folder();   // By default ~/.cache/seedstakes.

}  // namespace seedstakes
