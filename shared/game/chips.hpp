// Play money.
#pragma once

#include <compare>

namespace seedstakes {

struct Chips {
    int count = 0;

    constexpr Chips& operator+=(Chips more) { return *this = {count + more.count}; }
    constexpr Chips& operator-=(Chips fewer) { return *this = {count - fewer.count}; }
    friend constexpr Chips operator+(Chips one, Chips other) { return one += other; }
    friend constexpr Chips operator-(Chips one, Chips other) { return one -= other; }
    friend constexpr Chips operator*(int times, Chips chips) { return {times * chips.count}; }
    auto operator<=>(const Chips&) const = default;
};

inline constexpr Chips starting_stack{100};

}  // namespace seedstakes
