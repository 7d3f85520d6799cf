#include "shared/game/showdown.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace seedstakes {
namespace {

constexpr std::array full_antes{Chips{5}, Chips{5}, Chips{10}, Chips{15}, Chips{25}, Chips{40}};
constexpr std::array quick_antes{Chips{10}, Chips{20}, Chips{40}};
constexpr std::array classic_antes{Chips{0}};

template <typename Value>
std::optional<Seat> seat_with_more(Value first, Value second) {
    if (first == second) return std::nullopt;
    return first > second ? Seat::first : Seat::second;
}

std::pair<std::optional<Seat>, Reason> verdict(Mode mode, const PerSeat<SeedResult>& seeds, const Betting& betting) {
    if (const auto folded = betting.folded()) return {other(*folded), Reason::fold};
    if (const auto winner = seat_with_more(seeds.first.score, seeds.second.score)) return {winner, Reason::score};
    const auto more_complex = seat_with_more(seeds.first.complexity, seeds.second.complexity);
    if (mode == Mode::wager && more_complex) return {more_complex, Reason::complexity};
    return {std::nullopt, Reason::tie};
}

}  // namespace

SeedResult best_of(std::span<const SeedResult> trials) {
    ensure(!trials.empty(), "there is a trial to choose");
    return std::ranges::max(trials, {}, standing_of);
}

std::span<const Chips> antes_of(const MatchSettings& settings) {
    if (settings.mode == Mode::classic) return classic_antes;
    if (settings.length == Length::quick) return quick_antes;
    return full_antes;
}

PerSeat<Chips> stacks_after(Mode mode, std::span<const RoundRecord> races) {
    if (mode == Mode::classic) return {};
    return races.empty() ? PerSeat<Chips>{starting_stack, starting_stack} : races.back().stacks;
}

RoundRecord settle(RoundRecord round, Mode mode, const Betting& betting, PerSeat<Chips> stacks) {
    round.ante = betting.ante;
    round.bets = betting.bets;
    round.paid = betting.paid();
    std::tie(round.winner, round.reason) = verdict(mode, round.seeds, betting);
    round.stacks = stacks;
    if (round.winner) {
        const Seat loser = other(*round.winner);
        round.stacks[*round.winner] += round.paid[loser];
        round.stacks[loser] -= round.paid[loser];
    }
    return round;
}

std::optional<Outcome> outcome_after(const MatchSettings& settings, std::span<const RoundRecord> races) {
    if (races.empty()) return std::nullopt;
    if (settings.mode == Mode::classic) return Outcome{races.back().winner, Ending::played_out};

    const PerSeat<Chips> stacks = races.back().stacks;
    const auto leader = seat_with_more(stacks.first, stacks.second);
    const auto antes = antes_of(settings);
    if (races.size() >= antes.size()) return Outcome{leader, Ending::played_out};
    if (!leader) return std::nullopt;
    if (stacks[other(*leader)] == Chips{}) return Outcome{leader, Ending::no_chips};
    const auto remaining = antes.subspan(races.size());
    const Chips after_folding_all = stacks[*leader] - std::accumulate(remaining.begin(), remaining.end(), Chips{});
    if (after_folding_all > starting_stack) return Outcome{leader, Ending::out_of_reach};
    return std::nullopt;
}

}  // namespace seedstakes
