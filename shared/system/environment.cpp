#include "shared/system/environment.hpp"

#include <cstdlib>

namespace seedstakes {
namespace {

std::filesystem::path xdg_folder(const char* variable, const char* within_home) {
    const std::filesystem::path named = environment_variable(variable).value_or("");
    return (named.is_absolute() ? named : home_folder() / within_home) / "seedstakes";
}

}  // namespace

std::optional<std::string> environment_variable(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): no thread of ours sets a variable.
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

std::filesystem::path home_folder() {
    return environment_variable("HOME").value_or(".");
}

std::filesystem::path config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path cache_folder() {
    return xdg_folder("XDG_CACHE_HOME", ".cache");
}

}  // namespace seedstakes
