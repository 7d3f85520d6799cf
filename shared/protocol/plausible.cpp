#include "shared/protocol/plausible.hpp"

#include <algorithm>

#include "shared/automaton/board.hpp"
#include "shared/automaton/complexity.hpp"

namespace seedstakes {
namespace {

constexpr int most_rounds = 6;
constexpr int most_score = Board::area * (last_generation + 1);
constexpr int most_matches = 1'000'000;
constexpr std::size_t most_bets = 16;

template <typename Value>
bool within(Value value, Value least, Value most) {
    return value >= least && value <= most;
}

bool possible(Chips chips) {
    return within(chips, Chips{}, 2 * starting_stack);
}

bool possible(std::chrono::milliseconds time) {
    return within<std::chrono::milliseconds>(time, {}, longest_clock);
}

bool possible(const Bet& bet) {
    return possible(bet.total);
}

bool possible(const RaiseRange& range) {
    return possible(range.least) && possible(range.most) && range.least <= range.most;
}

bool possible(const Pins& pins) {
    return (pins.alive & pins.dead) == Seed() && pins.cells().population() <= 2 * pins_of_each_state;
}

bool possible(const SeedResult& result) {
    return within(result.score, 0, most_score) && within(result.complexity, 0, most_complexity) &&
           within(result.strength.points, 0, 2 * practice_opponents);
}

template <typename Value>
bool possible(const PerSeat<Value>& values) {
    return possible(values.first) && possible(values.second);
}

template <typename Value>
bool possible(const std::optional<Value>& value) {
    return !value || possible(*value);
}

template <typename Value>
bool possible(const std::vector<Value>& values, std::size_t most) {
    return values.size() <= most && std::ranges::all_of(values, [](const Value& value) { return possible(value); });
}

bool possible_race(const RoundRecord& race) {
    return possible(race.pins) && possible(race.ante) && possible(race.seeds) && possible(race.bets, most_bets) &&
           possible(race.paid) && possible(race.stacks) && race.winner.has_value() == (race.reason != Reason::tie);
}

bool possible(const MatchSettings& settings) {
    return within<std::size_t>(settings.rules.size(), 1, most_rules_in_set) &&
           within(settings.clocks.drawing, {}, longest_clock) && within(settings.clocks.betting, {}, longest_clock);
}

bool possible_counts(const SeatView& view) {
    return within(view.match_number, 1, most_matches) && within(view.tally.draws, 0, most_matches) &&
           within(view.tally.wins.first, 0, most_matches) && within(view.tally.wins.second, 0, most_matches) &&
           within(view.round_count, 1, most_rounds) && within(view.round, 1, view.round_count) &&
           within(view.least_cells, 0, least_wager_cells) && std::ssize(view.races) <= view.round;
}

bool possible(const SeatView& view) {
    return possible(view.settings) && possible_counts(view) && possible(view.pins) && possible(view.ante) &&
           possible(view.stacks) && possible(view.pot) && possible(view.bets, most_bets) &&
           possible(view.trials, trials_each_round) && possible(view.locked) && possible(view.legal.call) &&
           possible(view.legal.raise) && std::ranges::all_of(view.races, possible_race) &&
           view.outcome.has_value() == (view.phase == Phase::finished) &&
           (view.phase != Phase::watching || !view.races.empty());
}

}  // namespace

bool is_plausible(const TableView& view) {
    return view.spectators >= 0 && possible(view.clock) && possible(view.claim) &&
           (!view.match || possible(*view.match));
}

}  // namespace seedstakes
