#include "shared/referee/observe.hpp"

namespace seedstakes {
namespace {

LegalActions legal_actions(const Match& match, Seat seat) {
    LegalActions legal;
    const auto bar = bar_to_drawing(match, seat);
    legal.begin_drawing = bar == Refusal::screen_not_taken;
    legal.lock_in = !bar;
    legal.trial = !bar && trials_left(match, seat) > 0;
    if (const Betting& betting = match.round.betting; match.phase == Phase::betting && betting.to_act() == seat) {
        legal.check = betting.owed() == Chips{};
        if (!legal.check) legal.call = betting.owed();
        legal.raise = betting.raise_range();
    }
    legal.finish_watching = match.phase == Phase::watching && !match.ready[seat];
    legal.resign = match.phase != Phase::finished && match.round.number > 0;
    legal.rematch = match.phase == Phase::finished && !match.ready[seat];
    return legal;
}

}  // namespace

SeatView observe(const Match& match, std::optional<Seat> seat) {
    const Round& round = match.round;
    SeatView view{
        .seat = seat,
        .settings = match.settings,
        .match_number = match.number,
        .tally = match.tally,
        .phase = match.phase,
        .round = std::max(round.number, 1),
        .round_count = static_cast<int>(antes_of(match.settings).size()),
        .rule = round.rule,
        .pins = round.pins,
        .least_cells = least_cells(match),
        .ante = round.betting.ante,
        .opener = round.betting.opener,
        .stacks = stacks_after(match.settings.mode, match.races),
        .bets = round.betting.bets,
        .to_act = seat_to_act(match),
        .ready = match.ready,
        .races = match.races,
        .outcome = match.outcome,
    };
    // A round that ends with no race, as by resigning, gives its stakes back.
    if (match.phase == Phase::drawing || match.phase == Phase::betting) {
        const PerSeat<Chips> paid = round.betting.paid();
        for (const Seat each : both_seats) view.stacks[each] -= paid[each];
        view.pot = paid.first + paid.second;
    }
    if (seat) {
        view.trials = round.hands[*seat].trials;
        view.locked = round.hands[*seat].locked;
        view.legal = legal_actions(match, *seat);
    }
    return view;
}

}  // namespace seedstakes
