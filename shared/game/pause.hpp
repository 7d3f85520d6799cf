// A pause in a race with sparks: what the players decided, and where the sparks then fell.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "shared/automaton/sparks.hpp"
#include "shared/game/seat.hpp"

namespace seedstakes {

enum class Reply : std::uint8_t { pass, doubled, take, drop };

struct Decision {
    Seat seat = Seat::first;
    Reply reply = Reply::pass;
    bool late = false;  // The clock ran out, and the referee acted.

    bool operator==(const Decision&) const = default;
};

struct Pause {
    int generation = 0;
    std::vector<Decision> decisions;  // Of those who might double, the first seat's first; then any take or drop.
    PerSeat<std::optional<Cell>> sparks;

    // Until its sparks have fallen.
    [[nodiscard]] bool is_open() const { return !sparks.first && !sparks.second; }

    bool operator==(const Pause&) const = default;
};

[[nodiscard]] std::vector<Spark> sparks_of(std::span<const Pause> pauses, Seat seat);
[[nodiscard]] int decisions_in(std::span<const Pause> pauses);

}  // namespace seedstakes
