// Bad input is a value, a Result; a broken invariant is a crash.
#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace seedstakes {

// One line for a person to read, which names the file or value and the cause.
struct Error {
    std::string message;
};

template <typename Value = void, typename Failure = Error>
using Result = tl::expected<Value, Failure>;

template <typename... Arguments>
[[nodiscard]] tl::unexpected<Error> fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    return tl::unexpected(Error{fmt::format(format, std::forward<Arguments>(arguments)...)});
}

// Passes on the failure of another Result.
template <typename Value, typename Failure>
[[nodiscard]] tl::unexpected<Failure> failure_of(const Result<Value, Failure>& result) {
    return tl::unexpected(result.error());
}

[[noreturn]] void broken_invariant(std::string_view invariant);

// Checked in every build.
constexpr void ensure(bool holds, std::string_view invariant) {
    if (!holds) broken_invariant(invariant);
}

}  // namespace seedstakes
