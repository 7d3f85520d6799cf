#include "client/screens/match/end_panel.hpp"

#include "client/screens/common/cell_pictures.hpp"
#include "client/screens/race/replay_screen.hpp"
#include "client/screens/race/round_row.hpp"

namespace seedstakes {
namespace {

std::string footnote(const MatchSession& session) {
    const SeatView& match = session.match();
    if (match.seat && !session.is_local() && match.ready[other(*match.seat)]) {
        return fmt::format("{} wants to play again.", session.table().names[other(*match.seat)]);
    }
    std::string note = match.races.empty() ? "" : "Choose a round to watch it again.";
    if (match.match_number > 1)
        note += fmt::format(" Matches won: {}–{}.", match.tally.wins.first, match.tally.wins.second);
    return note;
}

}  // namespace

bool show_end_panel(Ui& ui, App& app, Rect room, MatchSession& session) {
    constexpr float row_height = 68;
    constexpr float row_gap = 6;
    const SeatView& match = session.match();
    const Headline headline = after_match(match, session.table().names);
    const auto winner = match.outcome->winner;
    room = room.centred(room.width, 222 + (row_height + row_gap) * static_cast<float>(match.races.size()));
    label(ui, room.cut_top(56), headline.title,
          {42, winner ? colour_of(*winner) : theme::text, Weight::bold, Align::centre});
    label(ui, room.cut_top(30, 24), headline.reason, style::body.centred());

    room = room.centred(760, room.height);
    for (std::size_t index = 0; index < match.races.size(); ++index) {
        const RevealedRound round{session.table().names, match.settings.mode, match.settings.score, match.races[index]};
        if (round_row(ui, room.cut_top(row_height, row_gap), round, index + 1)) ui.open(replay_screen(app, round));
    }
    label(ui, room.cut_top(32, 20), footnote(session), style::note.centred());
    const Rect row = room.cut_top(56);
    const bool leaving = button(ui, row.column(0, 2, 14), {.label = "Main menu", .meaning = ""});
    if (button(ui, row.column(1, 2, 14), rematch_button(session))) session.act_together(Rematch{});
    return leaving;
}

Button rematch_button(const MatchSession& session) {
    const SeatView& match = session.match();
    const bool asked = match.seat && match.ready[*match.seat];
    return {.label = asked ? "Waiting for a reply…" : "Play again",
            .keys = {Key::enter},
            .look = Look::primary,
            .enabled = match.legal.rematch && !session.busy(),
            .meaning = ""};
}

}  // namespace seedstakes
