// The two sides of a table.
#pragma once

#include <array>
#include <cstdint>

namespace seedstakes {

enum class Seat : std::uint8_t { first, second };

inline constexpr std::array both_seats{Seat::first, Seat::second};

[[nodiscard]] constexpr Seat other(Seat seat) {
    return seat == Seat::first ? Seat::second : Seat::first;
}

template <typename Value>
struct PerSeat {
    Value first{};
    Value second{};

    constexpr Value& operator[](Seat seat) { return seat == Seat::first ? first : second; }
    constexpr const Value& operator[](Seat seat) const { return seat == Seat::first ? first : second; }
    bool operator==(const PerSeat&) const = default;
};

}  // namespace seedstakes
