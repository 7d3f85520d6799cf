// What lies behind standard error.
#pragma once

#include <optional>
#include <string_view>

#include "shared/system/descriptor.hpp"

namespace seedstakes {

// In columns. Nothing unless standard error is a terminal.
[[nodiscard]] std::optional<int> error_terminal_width();

// Prints a line with no control characters, in place of any progress that a terminal shows.
void print_error_line(std::string_view line);

// Discards whatever the process writes to standard error while it lives.
class MutedErrors {
public:
    MutedErrors();
    ~MutedErrors();

private:
    Descriptor original_;
};

}  // namespace seedstakes
