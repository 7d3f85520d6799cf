#include "client/screens/race/round_tools.hpp"

#include "client/lab/screens/lab_screen.hpp"
#include "client/screens/race/gif_picker.hpp"
#include "client/ui/widgets.hpp"

namespace seedstakes {

void show_round_tools(Ui& ui, App& /*app*/, Rect row, const RevealedRound& round, bool lab_is_open) {
    row = row.centred(300, row.height);
    if (button(ui, row.column(0, 2, 8), {.label = "Save GIF", .keys = {Key::g}, .look = Look::quiet}))
        ui.open(gif_picker(round));
    if (lab_is_open &&
        button(ui, row.column(1, 2, 8), {.label = "Open in Lab", .keys = {Key::l}, .look = Look::quiet})) {
        ui.open(lab_screen(round.record.rule, round.record.seeds.first.seed, round.record.seeds.second.seed));
    }
}

}  // namespace seedstakes
