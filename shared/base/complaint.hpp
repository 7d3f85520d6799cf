// How a program ends when it cannot do as it was asked: with one plain line on standard error.
#pragma once

#include <fmt/core.h>

#include <cstdio>

#include "shared/base/text.hpp"

namespace seedstakes {

inline constexpr int failure_status = 1;
inline constexpr int usage_status = 2;

// Gives `status`, for main to return.
inline int complain(std::string_view program, std::string_view message, int status = failure_status) {
    constexpr std::size_t longest_message = 2000;
    std::fputs(fmt::format("{}: {}\n", program, plain_line(message, longest_message)).c_str(), stderr);
    return status;
}

}  // namespace seedstakes
