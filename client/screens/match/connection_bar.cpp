#include "client/screens/match/connection_bar.hpp"

#include "client/screens/match/phase_heading.hpp"
#include "client/ui/dialog.hpp"

namespace seedstakes {
namespace {

std::string trouble_with(const MatchSession& session) {
    const LinkStatus status = session.status();
    if (status.state == LinkState::failed) return "Disconnected. " + as_sentence(status.detail);
    if (status.state != LinkState::connected) {
        return "Reconnecting… You can wait, or leave the match unfinished from the menu. " + as_sentence(status.detail);
    }
    if (!status.remark.empty()) return status.remark;
    const TableView& table = session.table();
    for (const Seat seat : both_seats) {
        if (table.presence[seat] != Presence::away) continue;
        if (table.match->outcome) return fmt::format("{} has left.", table.names[seat]);
        const std::string news = fmt::format("{} has lost the connection", table.names[seat]);
        const auto wait = session.until_claim();
        if (!wait) return news + ".";
        if (*wait <= Seconds(0)) return news + ". You may claim the match, or go on waiting.";
        return fmt::format("{}. You may claim the match in {}.", news, clock_text(*wait));
    }
    return {};
}

class PhraseDialog : public Dialog {
public:
    explicit PhraseDialog(MatchSession& session) : session_(session) {}

    void show(Ui& ui) override {
        const Rect room = frame(ui, "Say", 440, 222);
        int place = 0;
        for (const Phrase phrase : phrases) {
            const Button spec{.label = to_text(phrase), .keys = {Key{static_cast<int>(Key::digit1) + place}}};
            if (button(ui, room.row(place / 2, 4, theme::gap).column(place % 2, 2, theme::gap), spec)) {
                session_.say(phrase);
                close();
            }
            ++place;
        }
        if (button(ui, room.row(3, 4, theme::gap), {.label = "Cancel", .keys = {Key::escape}, .look = Look::quiet}))
            close();
    }

private:
    MatchSession& session_;
};

}  // namespace

void show_connection_bar(Ui& ui, Rect& room, MatchSession& session) {
    const std::string trouble = trouble_with(session);
    if (trouble.empty()) return;
    Rect bar = room.cut_top(52, 10);
    ui.canvas().fill(bar, mix(theme::panel, theme::gold, 0.16F), theme::control_radius);
    bar = bar.inset(6);
    if (const auto wait = session.until_claim(); wait && session.status().state == LinkState::connected) {
        redraw_on_tick(ui, *wait);
        const Button claim{.label = "Claim the match",
                           .look = Look::primary,
                           .enabled = *wait <= Seconds(0) && !session.busy(),
                           .accent = theme::gold};
        if (button(ui, bar.cut_right(180, theme::gap), claim)) session.act(Claim{});
    }
    const TextStyle words = style::note.in(theme::text);
    bar = bar.inset(12, -4);
    paragraph(ui, bar.centred(bar.width, paragraph_height(ui, bar.width, trouble, words)), trouble, words);
}

std::unique_ptr<Screen> phrase_dialog(MatchSession& session) {
    return std::make_unique<PhraseDialog>(session);
}

}  // namespace seedstakes
