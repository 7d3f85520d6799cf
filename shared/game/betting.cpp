#include "shared/game/betting.hpp"

#include <algorithm>

namespace seedstakes {
namespace {

Result<Bet, Refusal> raise_to(const Betting& betting, Seat seat, Chips total) {
    const auto range = betting.raise_range();
    if (!range) return tl::unexpected(Refusal::cannot_raise);
    if (total < range->least) return tl::unexpected(Refusal::bet_too_small);
    if (total > range->most) return tl::unexpected(Refusal::bet_too_large);
    return Bet{seat, betting.owed() > Chips{} ? BetKind::raise : BetKind::bet, total};
}

Result<Bet, Refusal> bet_of(const Betting& betting, Seat seat, BetKind kind, Chips total) {
    if (kind == BetKind::bet || kind == BetKind::raise) return raise_to(betting, seat, total);
    const bool faces_bet = betting.owed() > Chips{};
    if (kind == BetKind::check && faces_bet) return tl::unexpected(Refusal::must_answer_bet);
    if (kind != BetKind::check && !faces_bet) return tl::unexpected(Refusal::no_bet_to_answer);
    return Bet{seat, kind, betting.stake(kind == BetKind::call ? other(seat) : seat)};
}

}  // namespace

Chips Betting::stake(Seat seat) const {
    Chips total;
    for (const Bet& bet : bets) {
        if (bet.seat == seat) total = bet.total;
    }
    return total;
}

std::optional<Seat> Betting::to_act() const {
    if (most == Chips{}) return std::nullopt;
    if (bets.empty()) return opener;
    const Bet& last = bets.back();
    const bool second_check = last.kind == BetKind::check && bets.size() > 1;
    if (second_check || last.kind == BetKind::call || last.kind == BetKind::fold) return std::nullopt;
    return other(last.seat);
}

std::optional<Seat> Betting::folded() const {
    if (bets.empty() || bets.back().kind != BetKind::fold) return std::nullopt;
    return bets.back().seat;
}

Chips Betting::owed() const {
    const auto seat = to_act();
    return seat ? stake(other(*seat)) - stake(*seat) : Chips{};
}

std::optional<RaiseRange> Betting::raise_range() const {
    const auto seat = to_act();
    if (!seat || stake(other(*seat)) == most) return std::nullopt;
    // With two players, what is owed is just what the last bet or raise added.
    const Chips least = stake(other(*seat)) + std::max(owed(), ante);
    return RaiseRange{std::min(least, most), most};
}

Betting open_betting(Chips full_ante, PerSeat<Chips> stacks, Seat opener) {
    const Chips smaller = std::min(stacks.first, stacks.second);
    const Chips ante = std::min(full_ante, smaller);
    return {.ante = ante, .most = std::min(antes_in_largest_bet * ante, smaller - ante), .opener = opener};
}

Result<Betting, Refusal> place_bet(Betting betting, Seat seat, BetKind kind, Chips total) {
    if (!betting.to_act()) return tl::unexpected(Refusal::not_betting);
    if (betting.to_act() != seat) return tl::unexpected(Refusal::not_your_turn);
    const auto bet = bet_of(betting, seat, kind, total);
    if (!bet) return failure_of(bet);
    betting.bets.push_back(*bet);
    return betting;
}

}  // namespace seedstakes
