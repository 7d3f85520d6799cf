// Each benchmark defines this function, and throws if a result is wrong or a program fails.
#pragma once

namespace seedstakes::testing {

void run_benchmark();

}  // namespace seedstakes::testing
