#include "client/screens/match/hand_over.hpp"

#include "client/screens/common/cell_pictures.hpp"

namespace seedstakes {

bool show_hand_over(Ui& ui, Rect room, const Names& names, Seat next) {
    room = room.centred(room.width, 230);
    label(ui, room.cut_top(60, 6), fmt::format("Pass to {}", names[next]),
          {44, colour_of(next), Weight::bold, Align::centre});
    label(ui, room.cut_top(30, 44), fmt::format("{}, look away. The clock is stopped.", names[other(next)]),
          style::body.in(theme::muted).centred());
    return button(ui, room.cut_top(56).centred(340, 56),
                  {.label = "Start drawing",
                   .keys = {Key::enter},
                   .look = Look::primary,
                   .accent = colour_of(next),
                   .meaning = ""});
}

}  // namespace seedstakes
