// Time for animation: a span, or a moment counted from the start of the program.
#pragma once

#include <chrono>

namespace seedstakes {

using Seconds = std::chrono::duration<double>;

}  // namespace seedstakes
