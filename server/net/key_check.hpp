// Tries a stored key as a server would, with no server.
#pragma once

#include <string_view>

#include "shared/base/result.hpp"

namespace seedstakes {

// The error is a bare cause.
[[nodiscard]] Result<> check_private_key(std::string_view private_key);

}  // namespace seedstakes
