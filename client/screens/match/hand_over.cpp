#include "client/screens/match/hand_over.hpp"

#include <cmath>

#include "client/screens/common/cell_pictures.hpp"
#include "client/screens/common/clock.hpp"

namespace seedstakes {

bool show_hand_over(Ui& ui, Rect room, const Names& names, Seat next, std::optional<Seconds> countdown) {
    if (countdown && *countdown <= Seconds(0)) return true;
    if (countdown) redraw_on_tick(ui, *countdown);
    const std::string pace =
        countdown ? fmt::format("Drawing starts in {}.", std::ceil(countdown->count())) : "The clock is stopped.";
    room = room.centred(room.width, 230);
    label(ui, room.cut_top(60, 6), fmt::format("Pass to {}", names[next]),
          {44, colour_of(next), Weight::bold, Align::centre});
    label(ui, room.cut_top(30, 44), fmt::format("{}, look away. {}", names[other(next)], pace),
          style::body.in(theme::muted).centred());
    return button(ui, room.cut_top(56).centred(340, 56),
                  {.label = "Start drawing",
                   .keys = {Key::enter},
                   .look = Look::primary,
                   .accent = colour_of(next),
                   .meaning = ""});
}

bool show_readiness(Ui& ui, Rect room, const TableView& table) {
    const SeatView& match = *table.match;
    const Seat seat = match.seat.value();
    const std::string& rival = table.names[other(seat)];
    room = room.centred(room.width, 290);
    label(ui, room.cut_top(60, 6), table.unready[seat] ? "You play " + rival : "Waiting for " + rival,
          {44, colour_of(other(seat)), Weight::bold, Align::centre});
    label(ui, room.cut_top(30),
          fmt::format("{}. {}", rules_of(match.settings.mode).name, rules_of(match.settings.mode).summary),
          style::body.centred());
    label(ui, room.cut_top(30, 44),
          fmt::format("You have {} to draw, from when both are ready.", clock_text(match.settings.clocks.drawing)),
          style::body.in(theme::muted).centred());
    const Button ready{.label = "I am ready",
                       .keys = {Key::enter},
                       .look = Look::primary,
                       .enabled = table.unready[seat],
                       .accent = colour_of(seat),
                       .meaning = ""};
    const bool pressed = button(ui, room.cut_top(56, 14).centred(340, 56), ready);
    if (!table.unready[other(seat)])
        label(ui, room.cut_top(26), rival + " is ready.", style::body.in(theme::good).centred());
    return pressed;
}

}  // namespace seedstakes
