// The operating system's randomness, fit for secrets.
#pragma once

#include <cstdint>
#include <span>

namespace seedstakes {

void fill_with_system_random(std::span<std::uint8_t> bytes);
[[nodiscard]] std::uint64_t system_random();

}  // namespace seedstakes
