// The release that all three programs print for --version.
#pragma once

#include <string_view>

namespace seedstakes {

[[nodiscard]] std::string_view version();

}  // namespace seedstakes
