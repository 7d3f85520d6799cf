#include "client/screens/end_panel.hpp"

#include "client/model/rule_words.hpp"
#include "client/screens/cell_pictures.hpp"
#include "client/screens/replay_screen.hpp"
#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

void show_round(Ui& ui, App& app, Rect rect, const TableView& table, std::size_t index) {
    const SeatView& match = *table.match;
    const RoundRecord& race = match.races[index];
    const std::string name = fmt::format("Round {}", index + 1);
    if (button(ui, rect, {.name = name})) {
        ui.open(replay_screen(app, {table.names, match.settings.mode, match.settings.score, race}));
    }
    Rect row = rect.inset(10, 7);
    draw_seed(ui, row.cut_left(row.height, 14), race.seeds.first.seed, colour_of(Seat::first), theme::panel);
    draw_seed(ui, row.cut_right(row.height, 14), race.seeds.second.seed, colour_of(Seat::second), theme::panel);
    for (const Seat seat : both_seats) {
        const bool left = seat == Seat::first;
        const TextStyle look = style::strong.aligned(left ? Align::left : Align::right);
        label(ui, left ? row.cut_left(140) : row.cut_right(140),
              score_text(match.settings.score, race.seeds[seat].score),
              race.winner == seat ? look : look.in(theme::muted));
        if (race.winner != seat) continue;
        label(ui, row, fmt::format("+{}", race.paid[other(seat)].count), look.in(theme::gold));
    }
    const std::string_view how = race.reason == Reason::fold         ? " · fold"
                                 : race.reason == Reason::complexity ? " · tie-break"
                                 : race.winner                       ? ""
                                                                     : " · split";
    label(ui, row, fmt::format("{}{}", name, how), style::note.centred());
}

std::string footnote(const Sitting& sitting) {
    const SeatView& match = sitting.match();
    if (match.seat && !sitting.is_local() && match.ready[other(*match.seat)]) {
        return fmt::format("{} wants to play again.", sitting.table().names[other(*match.seat)]);
    }
    std::string note = match.races.empty() ? "" : "Choose a round to watch it again.";
    if (match.match_number > 1)
        note += fmt::format(" Matches won: {}–{}.", match.tally.wins.first, match.tally.wins.second);
    return note;
}

}  // namespace

bool show_end_panel(Ui& ui, App& app, Rect room, Sitting& sitting) {
    constexpr float row_height = 62;
    constexpr float row_gap = 8;
    const SeatView& match = sitting.match();
    const Headline headline = after_match(match, sitting.table().names);
    const auto winner = match.outcome->winner;
    room = room.centred(room.width, 226 + (row_height + row_gap) * static_cast<float>(match.races.size()));
    label(ui, room.cut_top(56), headline.title,
          {42, winner ? colour_of(*winner) : theme::text, Weight::bold, Align::centre});
    label(ui, room.cut_top(30, 24), headline.reason, style::body.centred());

    room = room.centred(760, room.height);
    for (std::size_t index = 0; index < match.races.size(); ++index) {
        show_round(ui, app, room.cut_top(row_height, row_gap), sitting.table(), index);
    }
    label(ui, room.cut_top(32, 24), footnote(sitting), style::note.centred());
    const Rect row = room.cut_top(56);
    const bool leaving = button(ui, row.column(0, 2, 14), {.label = "Main menu", .meaning = ""});
    if (button(ui, row.column(1, 2, 14), rematch_button(sitting))) sitting.act_together(Rematch{});
    return leaving;
}

Button rematch_button(const Sitting& sitting) {
    const SeatView& match = sitting.match();
    const bool asked = match.seat && match.ready[*match.seat];
    return {.label = asked ? "Waiting for a reply…" : "Play again",
            .keys = {Key::enter},
            .look = Look::primary,
            .enabled = match.legal.rematch && !sitting.busy(),
            .meaning = ""};
}

}  // namespace seedstakes
