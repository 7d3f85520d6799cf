// For a case that this machine cannot run: `return skip("why");`. Give the case a tag of its own, and add that to
// `skippable` in tests/CMakeLists.txt. CTest then runs it alone, and reports it as skipped.
#pragma once

#include <fmt/core.h>

#include <string_view>

namespace seedstakes::testing {

inline void skip(std::string_view reason) {
    fmt::print("skipped: {}\n", reason);
}

}  // namespace seedstakes::testing
