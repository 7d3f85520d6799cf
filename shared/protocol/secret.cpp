#include "shared/protocol/secret.hpp"

#include <fmt/format.h>

#include <charconv>

namespace seedstakes {

bool same_secret(const Secret& one, const Secret& other) {
    volatile std::uint8_t difference = 0;
    for (std::size_t index = 0; index < one.size(); ++index) difference = difference | (one[index] ^ other[index]);
    return difference == 0;
}

std::string to_hex(std::span<const std::uint8_t> bytes) {
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

bool read_hex(std::string_view digits, std::span<std::uint8_t> bytes) {
    constexpr int base = 16;
    if (digits.size() != 2 * bytes.size()) return false;
    const char* pair = digits.data();
    for (std::uint8_t& byte : bytes) {
        if (std::from_chars(pair, pair + 2, byte, base).ptr != pair + 2) return false;
        pair += 2;
    }
    return true;
}

}  // namespace seedstakes
