// Each benchmark defines this function, and throws if a result is wrong or a program fails.
#pragma once

#include <string_view>
#include <vector>

namespace seedstakes::testing {

void run_benchmark();

// What followed its name on the command line.
[[nodiscard]] std::vector<std::string_view>& benchmark_arguments();

}  // namespace seedstakes::testing
