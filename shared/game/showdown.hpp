// Who takes a round, what it pays, and when a match is over.
#pragma once

#include <compare>
#include <optional>
#include <span>

#include "shared/game/betting.hpp"
#include "shared/game/match_settings.hpp"
#include "shared/game/round_record.hpp"

namespace seedstakes {

// What decides a Wager race. The greater wins.
struct Standing {
    int score = 0;
    int complexity = 0;

    auto operator<=>(const Standing&) const = default;
};

[[nodiscard]] constexpr Standing standing_of(const SeedResult& result) {
    return {result.score, result.complexity};
}

// The trial that would win a race against the others. There is at least one.
[[nodiscard]] SeedResult best_of(std::span<const SeedResult> trials);

// The full ante of each round. Classic has one round, for nothing.
[[nodiscard]] std::span<const Chips> antes_of(const MatchSettings& settings);

// What the seats hold after these rounds. Classic has no chips.
[[nodiscard]] PerSeat<Chips> stacks_after(Mode mode, std::span<const RoundRecord> races);

// Completes a record that has its rule, pins and seeds. The betting is over, and `stacks` are from before the ante.
[[nodiscard]] RoundRecord settle(RoundRecord round, Mode mode, const Betting& betting, PerSeat<Chips> stacks);

// Nothing if another round is to come.
[[nodiscard]] std::optional<Outcome> outcome_after(const MatchSettings& settings, std::span<const RoundRecord> races);

}  // namespace seedstakes
