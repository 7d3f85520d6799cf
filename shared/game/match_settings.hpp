// What set-up chooses for a match.
#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include "shared/automaton/rule.hpp"
#include "shared/automaton/scores.hpp"

namespace seedstakes {

inline constexpr std::size_t most_rules_in_set = 16;
inline constexpr std::size_t longest_name = 24;  // Code points.
inline constexpr std::chrono::seconds longest_clock{3600};

// What each means is in mode.hpp.
enum class Mode : std::uint8_t { wager, classic, derby };

enum class Length : std::uint8_t { full, quick };

// On one screen, players draw in turn if their seeds are secret, and bet with no clock. Apart, they draw at once.
enum class Seating : std::uint8_t { apart, one_screen };

// Zero turns a clock off.
struct Clocks {
    std::chrono::seconds drawing{90};
    std::chrono::seconds betting{30};

    bool operator==(const Clocks&) const = default;
};

struct MatchSettings {
    Mode mode = Mode::wager;
    ScoreKind score = ScoreKind::lifetime;
    std::vector<Rule> rules{default_rule()};  // One rule, or a set that is dealt without repeats until it runs out.
    Length length = Length::full;
    Clocks clocks;
    Seating seating = Seating::apart;

    bool operator==(const MatchSettings&) const = default;
};

}  // namespace seedstakes
