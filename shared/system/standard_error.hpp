// What lies behind standard error.
#pragma once

#include <optional>

#include "shared/system/descriptor.hpp"

namespace seedstakes {

// In columns. Nothing unless standard error is a terminal.
[[nodiscard]] std::optional<int> error_terminal_width();

// Discards whatever the process writes to standard error while it lives.
class MutedErrors {
public:
    MutedErrors();
    ~MutedErrors();

private:
    Descriptor original_;
};

}  // namespace seedstakes
