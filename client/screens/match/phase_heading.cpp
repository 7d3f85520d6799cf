#include "client/screens/match/phase_heading.hpp"

#include <cmath>

#include "client/screens/common/rule_card.hpp"

namespace seedstakes {

void phase_heading(Ui& ui, Rect& room, const Headline& headline, std::optional<Seconds> clock, const Rule* rule) {
    constexpr Seconds urgent{10};
    Rect strip = room.cut_top(64, 14);
    label(ui, strip.cut_bottom(24), headline.reason, style::body.in(theme::muted));
    if (clock) {
        label(ui, strip.cut_right(96), clock_text(*clock),
              style::title.in(*clock <= urgent ? theme::danger : theme::muted).at_right());
        redraw_on_tick(ui, *clock);
    }
    if (rule != nullptr &&
        button(ui, strip.cut_right(180, theme::gap).inset(0, 2), {.label = "About the rule", .keys = {Key::a}})) {
        ui.open(rule_dialog(*rule));
    }
    label(ui, strip, headline.title, style::title);
}

void redraw_on_tick(Ui& ui, Seconds left) {
    if (left > Seconds(0)) ui.redraw(Seconds(left.count() - std::ceil(left.count()) + 1));
}

}  // namespace seedstakes
