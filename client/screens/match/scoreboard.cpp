#include "client/screens/match/scoreboard.hpp"

#include <cmath>
#include <numbers>

#include "client/screens/common/cell_pictures.hpp"
#include "client/session/race_words.hpp"
#include "client/session/rule_words.hpp"
#include "shared/automaton/found_names.hpp"
#include "shared/base/text.hpp"
#include "shared/game/showdown.hpp"

namespace seedstakes {
namespace {

struct Figures {
    PerSeat<Chips> stacks;
    Chips pot;
    Tally tally;
};

Figures figures_of(const SeatView& match, std::optional<PerSeat<Chips>> in_suspense) {
    Figures figures{match.stacks, match.pot, match.tally};
    if (!in_suspense) return figures;
    figures.stacks = stacks_after(match.settings.mode, std::span(match.races).first(match.round - 1));
    for (const Seat seat : both_seats) figures.stacks[seat] -= (*in_suspense)[seat];
    figures.pot = in_suspense->first + in_suspense->second;
    if (match.outcome) --(match.outcome->winner ? figures.tally.wins[*match.outcome->winner] : figures.tally.draws);
    return figures;
}

std::string stage_of(const SeatView& match) {
    const ModeRules& rules = rules_of(match.settings.mode);
    if (rules.has_one_round()) return std::string(rules.name);
    if (rules.plays_to_the_last_chip && match.round < match.round_count) return fmt::format("Round {}", match.round);
    return fmt::format("Round {} of {}", match.round, match.round_count);
}

}  // namespace

void Scoreboard::show(Ui& ui, App& app, Rect rect, const TableView& table, std::optional<PerSeat<Chips>> in_suspense) {
    const SeatView& match = table.match.value();
    const ModeRules& rules = rules_of(match.settings.mode);
    const Figures figures = figures_of(match, in_suspense);
    rect = rect.inset(0, 9);
    const float side_width = std::min(280.0F, (rect.width - 410) / 2);
    PerSeat<Rect> sides{rect.cut_left(side_width), rect.cut_right(side_width)};

    for (const Seat seat : both_seats) {
        const Align align = seat == Seat::first ? Align::left : Align::right;
        const std::string name = table.names[seat] + (table.presence[seat] == Presence::away ? " (away)" : "");
        label(ui, sides[seat].cut_top(24), name, style::strong.in(colour_of(seat)).aligned(align));
        label(
            ui, sides[seat],
            rules.has_chips() ? counted(figures.stacks[seat].count, "chip") : counted(figures.tally.wins[seat], "win"),
            style::large.aligned(align));
        const int change = last_stacks_ ? (figures.stacks[seat] - (*last_stacks_)[seat]).count : 0;
        if (change != 0 && !app.settings().reduced_motion)
            flights_.push_back({seat, change < 0, std::abs(change), ui.now()});
    }
    if (std::exchange(last_stacks_, figures.stacks).value_or(figures.stacks) != figures.stacks)
        app.play(ui, Sound::chips);

    label(ui, rect.cut_top(24),
          fmt::format("{} · {} · {}", stage_of(match), readable_name(match.rule), goal_of(match.settings.score)),
          style::note.centred());
    draw_flights(ui, {{sides.first.x + 130, rect.centre().y}, {sides.second.right() - 130, rect.centre().y}},
                 rect.centre());
    if (figures.pot.count > 0) {
        const PerSeat<Chips> before = stacks_after(match.settings.mode, std::span(match.races).first(match.round - 1));
        const std::string_view drama =
            drama_of(match, {before.first - figures.stacks.first, before.second - figures.stacks.second});
        const std::string pot = fmt::format("Pot {}{}{}", figures.pot.count, drama.empty() ? "" : " · ", drama);
        const TextStyle words = style::large.in(drama.empty() ? theme::gold : theme::backdrop).centred();
        ui.canvas().fill(rect.centred(text_width(ui, pot, words) + 28, 32), drama.empty() ? theme::panel : theme::gold,
                         16);
        label(ui, rect, pot, words);
    }
    if (rules.has_one_round()) {
        const std::string draws =
            figures.tally.draws > 0 ? fmt::format(" · {}", counted(figures.tally.draws, "draw")) : "";
        label(ui, rect, fmt::format("Game {}{}", match.match_number, draws), style::strong.centred());
    }
}

void Scoreboard::draw_flights(Ui& ui, PerSeat<Point> stacks, Point pot) {
    constexpr Seconds flight_time{0.45};
    constexpr Seconds stagger{0.06};
    constexpr int most_discs = 8;
    std::erase_if(flights_,
                  [&](const Flight& flight) { return ui.now() > flight.start + flight_time + most_discs * stagger; });
    for (const Flight& flight : flights_) {
        for (int disc = 0; disc < std::min(most_discs, 2 + flight.chips / 5); ++disc) {
            const auto time = static_cast<float>((ui.now() - flight.start - disc * stagger) / flight_time);
            if (time <= 0 || time >= 1) continue;
            const float eased = time * time * (3 - 2 * time);
            const Point at = stacks[flight.seat] + (pot - stacks[flight.seat]) * (flight.to_pot ? eased : 1 - eased);
            const float opacity = std::min(1.0F, 2 * std::sin(std::numbers::pi_v<float> * time));
            ui.canvas().disc(at, 9, theme::gold.faded(opacity));
            ui.canvas().outline(Rect::around(at, 11), theme::panel.faded(opacity / 2), 6, 1.5F);
        }
        ui.redraw();
    }
}

}  // namespace seedstakes
