#include "shared/system/entropy.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>

#include "shared/base/result.hpp"

namespace seedstakes {

void fill_with_system_random(std::span<std::uint8_t> bytes) {
    constexpr std::size_t most_at_once = 256;
    while (!bytes.empty()) {
        const std::size_t count = std::min(bytes.size(), most_at_once);
        ensure(::getentropy(bytes.data(), count) == 0, "the system has a source of randomness");
        bytes = bytes.subspan(count);
    }
}

std::uint64_t system_random() {
    std::array<std::uint8_t, sizeof(std::uint64_t)> bytes{};
    fill_with_system_random(bytes);
    return std::bit_cast<std::uint64_t>(bytes);
}

}  // namespace seedstakes
