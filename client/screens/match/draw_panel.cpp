#include "client/screens/match/draw_panel.hpp"

#include "client/screens/match/phase_heading.hpp"
#include "shared/automaton/complexity.hpp"
#include "shared/base/text.hpp"

namespace seedstakes {

DrawPanel::DrawPanel(App& app, MatchSession& session, Hints hints)
    : session_(session),
      seat_(session.match().seat.value()),
      pad_(app, seat_, session.match().rule, session.match().pins, hints),
      aid_(panels_of(session.match().settings.mode).drawing_aid(app, session, pad_)) {}

void DrawPanel::update() {
    const SeatView& match = session_.match();
    aid_->update();

    const Seconds margin(session_.is_local() ? 0.3 : 1.2);
    if (const auto left = session_.clock();
        left && *left < margin && cells_lacking() == 0 && !locking_ && match.legal.lock_in) {
        locking_ = true;
        session_.act(LockIn{pad_.seed()});
    }
}

int DrawPanel::cells_lacking() const {
    return std::max(0, session_.match().least_cells - pad_.seed().population());
}

void DrawPanel::show(Ui& ui, Rect room) {
    const SeatView& match = session_.match();
    const std::string title =
        session_.shares_screen() ? session_.table().names[seat_] + ", draw your seed" : "Draw your seed";
    const std::string legend = pad_.legend();
    phase_heading(ui, room, {title, legend.empty() ? aid_->instruction() : legend}, session_.clock(), &match.rule);

    const float side = std::min(room.height - SeedPad::tools_height - 14, room.width * 0.46F);
    room.height = side + 14 + SeedPad::tools_height;
    Rect left = room.cut_left(std::max(side, 450.0F), 24);
    pad_.show_grid(ui, left.cut_top(side, 14), "Seed", true);
    pad_.show_tools(ui, left, "Seed", true);

    Rect actions = room.cut_bottom(56, 14);
    show_complexity(ui, panel(ui, room.cut_top(120, 14), 20));
    const bool playable = cells_lacking() == 0 && !session_.busy();
    aid_->show(ui, panel(ui, room, 20), actions, playable);
    const Button lock{.label = "Lock in",
                      .keys = {Key::enter},
                      .look = Look::primary,
                      .enabled = playable && match.legal.lock_in,
                      .accent = colour_of(seat_),
                      .meaning = ""};
    if (button(ui, actions, lock)) session_.act(LockIn{pad_.seed()});
}

void DrawPanel::show_complexity(Ui& ui, Rect room) {
    const Seed seed = pad_.seed();
    const Rect heading = room.cut_top(26, 8);
    label(ui, heading, "Complexity", style::body.in(theme::muted));
    label(ui, heading, std::to_string(complexity(seed)), style::large.at_right());
    meter(ui, room.cut_top(12, 12), static_cast<float>(complexity(seed)) / most_complexity, colour_of(seat_));

    std::string note =
        fmt::format("{}, {}. ", counted(seed.population(), "cell"), counted(count_shapes(seed), "simple shape"));
    if (cells_lacking() > 0) {
        note += fmt::format("Light {} more to play it.", cells_lacking());
    } else if (rules_of(session_.match().settings.mode).breaks_ties) {
        note += "Higher wins a tie.";
    }
    label(ui, room, note, style::note.in(cells_lacking() > 0 ? theme::gold : theme::muted));
}

}  // namespace seedstakes
