#include "shared/automaton/seed.hpp"

namespace seedstakes {

std::string to_digits(Seed seed) {
    std::string digits;
    for (int bit = 0; bit < Seed::area; ++bit) digits += (seed.bits() >> bit & 1) != 0 ? '1' : '0';
    return digits;
}

std::optional<Seed> seed_from_digits(std::string_view digits) {
    if (digits.size() != Seed::area || digits.find_first_not_of("01") != std::string_view::npos) return std::nullopt;
    std::uint64_t bits = 0;
    for (int bit = 0; bit < Seed::area; ++bit) bits |= static_cast<std::uint64_t>(digits[bit] == '1') << bit;
    return Seed(bits);
}

}  // namespace seedstakes
