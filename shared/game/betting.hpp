// One round of betting. It is all public, so the referee, the bots and the transcript's reader share these rules.
#pragma once

#include <optional>
#include <vector>

#include "shared/base/result.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/seat_view.hpp"

namespace seedstakes {

inline constexpr int antes_in_largest_bet = 3;

struct Betting {
    Chips ante;  // As paid by each.
    Chips most;  // The largest stake. Zero skips the betting.
    Seat opener = Seat::first;
    std::vector<Bet> bets;

    // What the seat has bet so far, without its ante.
    [[nodiscard]] Chips stake(Seat seat) const;

    // What each has put in the pot, with the ante.
    [[nodiscard]] PerSeat<Chips> paid() const { return {ante + stake(Seat::first), ante + stake(Seat::second)}; }

    // Nothing once the betting is over.
    [[nodiscard]] std::optional<Seat> to_act() const;
    [[nodiscard]] std::optional<Seat> folded() const;

    // These are for the seat to act. `owed` is zero when it faces no bet.
    [[nodiscard]] Chips owed() const;
    [[nodiscard]] std::optional<RaiseRange> raise_range() const;

    bool operator==(const Betting&) const = default;
};

// `stacks` are from before the ante, which is cut to the smaller of them.
[[nodiscard]] Betting open_betting(Chips full_ante, PerSeat<Chips> stacks, Seat opener);

// Adds a move by the seat to act. Bet and raise are the same move, and only they look at `total`.
[[nodiscard]] Result<Betting, Refusal> place_bet(Betting betting, Seat seat, BetKind kind, Chips total = {});

}  // namespace seedstakes
