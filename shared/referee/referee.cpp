#include "shared/referee/referee.hpp"

#include <algorithm>

#include "shared/base/overloaded.hpp"

namespace seedstakes {
namespace {

// A step may leave the match half changed when it refuses: apply_entry() then drops its copy.
using Step = Result<void, Refusal>;

Step refuse(Refusal refusal) {
    return tl::unexpected(refusal);
}

void enter(Match& match, Phase phase) {
    match.phase = phase;
    match.ready = {};
    match.round.opponents.reset();
}

void finish(Match& match, Outcome outcome) {
    enter(match, Phase::finished);
    match.outcome = outcome;
    ++(outcome.winner ? match.tally.wins[*outcome.winner] : match.tally.draws);
    // Classic has one round a match, so its set runs on through the rematches.
    if (match.settings.mode == Mode::wager) match.undealt_rules.clear();
}

void race(Match& match) {
    const Round& round = match.round;
    const Mode mode = match.settings.mode;
    const RoundRecord revealed{
        .rule = round.rule, .pins = round.pins, .seeds = {*round.hands.first.locked, *round.hands.second.locked}};
    match.races.push_back(settle(revealed, mode, round.betting, stacks_after(mode, match.races)));
    enter(match, Phase::watching);
    if (const auto outcome = outcome_after(match.settings, match.races)) finish(match, *outcome);
}

Step check_seed(const Match& match, Seat seat, Seed seed) {
    if (const auto bar = bar_to_drawing(match, seat)) return refuse(*bar);
    if (match.round.pins.applied_to(seed) != seed) return refuse(Refusal::pins_broken);
    if (seed.population() < least_cells(match)) return refuse(Refusal::too_few_cells);
    return {};
}

Step begin_drawing(Match& match, Seat seat) {
    const auto bar = bar_to_drawing(match, seat);
    if (bar != Refusal::screen_not_taken) return refuse(bar.value_or(Refusal::already_done));
    match.round.hands[seat].has_screen = true;
    return {};
}

Step try_seed(Match& match, Seat seat, const SeedResult& result) {
    if (auto legal = check_seed(match, seat, result.seed); !legal) return legal;
    if (trials_left(match, seat) == 0) return refuse(Refusal::no_trials_left);
    match.round.hands[seat].trials.push_back(result);
    return {};
}

Step lock_in(Match& match, Seat seat, const SeedResult& result) {
    if (auto legal = check_seed(match, seat, result.seed); !legal) return legal;
    match.round.hands[seat].locked = result;
    match.ready[seat] = true;
    if (!match.ready[other(seat)]) return {};
    enter(match, Phase::betting);
    if (!match.round.betting.to_act()) race(match);
    return {};
}

Step bet(Match& match, Seat seat, BetKind kind, Chips total = {}) {
    if (match.phase != Phase::betting) return refuse(Refusal::not_betting);
    auto betting = place_bet(match.round.betting, seat, kind, total);
    if (!betting) return failure_of(betting);
    match.round.betting = std::move(*betting);
    if (!match.round.betting.to_act()) race(match);
    return {};
}

Step become_ready(Match& match, Seat seat, Phase phase, Refusal in_other_phase) {
    if (match.phase != phase) return refuse(in_other_phase);
    if (match.ready[seat]) return refuse(Refusal::already_done);
    match.ready[seat] = true;
    return {};
}

Step award(Match& match, Seat winner, Ending ending) {
    finish(match, {winner, ending});
    return {};
}

Step take(Match& match, const Acted& acted) {
    const Seat seat = acted.seat;
    if (seat > Seat::second) return refuse(Refusal::does_not_follow);
    if (match.round.number == 0) return refuse(Refusal::not_started);
    if (match.outcome && !std::holds_alternative<Rematch>(acted.action)) return refuse(Refusal::match_over);
    const auto with_result = [&](Seed seed, auto step) {
        const bool scored = acted.result && acted.result->seed == seed;
        return scored ? step(match, seat, *acted.result) : refuse(Refusal::does_not_follow);
    };
    return std::visit(
        Overloaded{
            [&](BeginDrawing) { return begin_drawing(match, seat); },
            [&](Trial trial) { return with_result(trial.seed, try_seed); },
            [&](LockIn locked) { return with_result(locked.seed, lock_in); },
            [&](Check) { return bet(match, seat, BetKind::check); },
            [&](Call) { return bet(match, seat, BetKind::call); },
            [&](RaiseTo raise) { return bet(match, seat, BetKind::raise, raise.total); },
            [&](Fold) { return bet(match, seat, BetKind::fold); },
            [&](FinishWatching) { return become_ready(match, seat, Phase::watching, Refusal::not_watching); },
            [&](Resign) { return award(match, other(seat), Ending::resigned); },
            [&](Claim) { return award(match, seat, Ending::claimed); },
            [&](Rematch) { return become_ready(match, seat, Phase::finished, Refusal::match_not_over); },
        },
        acted.action);
}

bool could_deal(const Match& match, const Dealt& dealt) {
    if (!awaits_deal(match) || dealt.opener > Seat::second) return false;
    if (match.settings.mode == Mode::classic) return dealt.pins == Pins{};
    return is_whole_deal(dealt.pins) && (match.phase != Phase::watching || dealt.opener != match.round.betting.opener);
}

Step take(Match& match, const Dealt& dealt) {
    if (match.undealt_rules.empty()) match.undealt_rules = match.settings.rules;
    if (!could_deal(match, dealt) || std::erase(match.undealt_rules, dealt.rule) == 0) {
        return refuse(Refusal::does_not_follow);
    }
    if (match.outcome) {
        ++match.number;
        match.races.clear();
        match.outcome.reset();
    }
    const Chips full_ante = antes_of(match.settings)[match.races.size()];
    match.round = {.number = static_cast<int>(match.races.size()) + 1,
                   .rule = dealt.rule,
                   .pins = dealt.pins,
                   .betting = open_betting(full_ante, stacks_after(match.settings.mode, match.races), dealt.opener)};
    enter(match, Phase::drawing);
    return {};
}

Step lock_in_late(Match& match, const Expired& expired) {
    for (const Seat seat : both_seats) {
        if (expired.locked[seat].has_value() == bar_to_drawing(match, seat).has_value()) {
            return refuse(Refusal::does_not_follow);
        }
    }
    for (const Seat seat : both_seats) {
        if (!expired.locked[seat]) continue;
        if (auto locked = lock_in(match, seat, *expired.locked[seat]); !locked) return locked;
    }
    return {};
}

Step bet_late(Match& match) {
    Betting& betting = match.round.betting;
    betting = *place_bet(betting, *betting.to_act(), betting.owed() == Chips{} ? BetKind::check : BetKind::fold);
    betting.bets.back().late = true;
    if (!betting.to_act()) race(match);
    return {};
}

Step take(Match& match, const Expired& expired) {
    if (!running_clock(match)) return refuse(Refusal::does_not_follow);
    if (match.phase == Phase::drawing) return lock_in_late(match, expired);
    if (match.phase == Phase::betting) return bet_late(match);
    match.ready = {true, true};
    return {};
}

}  // namespace

Result<Match, Refusal> apply_entry(Match match, const LogEntry& entry) {
    const Step step = std::visit([&](const auto& each) { return take(match, each); }, entry);
    if (!step) return failure_of(step);
    return match;
}

}  // namespace seedstakes
