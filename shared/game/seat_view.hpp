// All that one seat, or a spectator, may know of a match.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "shared/game/match_settings.hpp"
#include "shared/game/round_record.hpp"

namespace seedstakes {

inline constexpr int trials_each_round = 3;

// The pot is paid as the race is revealed. The last race comes with Phase::finished, so nobody waits for the other.
enum class Phase : std::uint8_t { drawing, betting, watching, finished };

struct RaiseRange {
    Chips least;
    Chips most;

    bool operator==(const RaiseRange&) const = default;
};

// What the seat may do now. A claim depends on the clock, so it is in TableView.
struct LegalActions {
    bool begin_drawing = false;
    bool trial = false;
    bool lock_in = false;
    bool check = false;
    std::optional<Chips> call;  // The chips that it would add. A seat that may call may also fold.
    std::optional<RaiseRange> raise;
    bool finish_watching = false;
    bool resign = false;
    bool rematch = false;

    [[nodiscard]] bool may_bet() const { return check || call; }

    bool operator==(const LegalActions&) const = default;
};

// Finished matches at this table, the present one included once it ends.
struct Tally {
    PerSeat<int> wins;
    int draws = 0;

    bool operator==(const Tally&) const = default;
};

struct SeatView {
    std::optional<Seat> seat;  // Nothing for a spectator.
    MatchSettings settings;
    int match_number = 1;  // Each rematch adds one.
    Tally tally;
    Phase phase = Phase::drawing;

    int round = 1;
    int round_count = 1;
    Rule rule;
    Pins pins;
    int least_cells = 0;  // In a legal seed.
    Chips ante;           // As paid by each.
    Seat opener = Seat::first;

    PerSeat<Chips> stacks;
    Chips pot;  // Antes and bets.
    std::vector<Bet> bets;
    std::optional<Seat> to_act;  // Whose bet it is, or on one screen whose turn to draw.
    PerSeat<bool> ready;         // By phase: has locked in, has finished watching, or has asked for a rematch.

    std::vector<SeedResult> trials;  // This seat's, this round.
    std::optional<SeedResult> locked;

    std::vector<RoundRecord> races;  // Every round of this match that has been revealed.
    std::optional<Outcome> outcome;
    LegalActions legal;

    // How many public moves this round has had.
    [[nodiscard]] int moves() const { return static_cast<int>(bets.size()); }

    bool operator==(const SeatView&) const = default;
};

}  // namespace seedstakes
