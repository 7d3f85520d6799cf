#include "client/screens/match/bet_panel.hpp"

#include "client/screens/common/cell_pictures.hpp"
#include "client/screens/match/seed_cards.hpp"
#include "client/session/narration.hpp"
#include "shared/base/text.hpp"

namespace seedstakes {

void BetPanel::show(Ui& ui, Rect room) {
    const SeatView& match = session_.match();
    const Rect actions = show_seed_cards(ui, room, session_);
    show_bets(ui, room);
    if (match.seat) show_actions(ui, actions);
}

void BetPanel::show_bets(Ui& ui, Rect room) {
    constexpr std::size_t most_shown = 6;
    const SeatView& match = session_.match();
    room = room.centred(room.width, 380);
    label(ui, room.cut_top(26), "Pot", style::body.in(theme::muted).centred());
    label(ui, room.cut_top(84, 12), std::to_string(match.pot.count), {72, theme::gold, Weight::bold, Align::centre});
    label(ui, room.cut_top(34), fmt::format("Each paid an ante of {}", match.ante.count),
          style::body.in(theme::muted).centred());
    for (const Bet& bet : std::span(match.bets).last(std::min(match.bets.size(), most_shown))) {
        label(ui, room.cut_top(34), narrate(bet, session_.table().names),
              style::strong.in(colour_of(bet.seat)).centred());
    }
}

void BetPanel::show_actions(Ui& ui, Rect row) {
    const SeatView& match = session_.match();
    const LegalActions& legal = match.legal;
    const bool free = !session_.busy();
    const std::string situation = fmt::format("{} {}", match.phase == Phase::betting, match.bets.size());

    if (button(ui, row.cut_left(150, theme::gap),
               {.label = "Fold", .keys = {Key::f}, .enabled = free && legal.call, .meaning = situation})) {
        session_.act(Fold{});
    }
    const std::string stay = legal.call ? fmt::format("Call {}", legal.call->count) : "Check";
    const Button stay_in{.label = stay,
                         .keys = {Key::c},
                         .enabled = free && (legal.call || legal.check),
                         .meaning = situation,
                         .name = "Check or call"};
    if (button(ui, row.cut_left(200, 32), stay_in)) session_.act(legal.call ? Action(Call{}) : Action(Check{}));
    show_raise(ui, row, situation);
}

void BetPanel::show_raise(Ui& ui, Rect row, const std::string& situation) {
    const SeatView& match = session_.match();
    const RaiseRange range = match.legal.raise.value_or(RaiseRange{});
    const Colour colour = colour_of(*match.seat);
    if (std::exchange(bets_seen_, match.bets.size()) != match.bets.size()) amount_ = 0;
    if (ui.take_shortcut({Key::right}, Repeat::yes)) ++amount_;
    if (ui.take_shortcut({Key::left}, Repeat::yes)) --amount_;
    if (ui.take_shortcut({Key::up}, Repeat::yes)) amount_ += match.ante.count;
    if (ui.take_shortcut({Key::down}, Repeat::yes)) amount_ -= match.ante.count;
    amount_ = std::clamp(amount_, range.least.count, range.most.count);

    const Rect commit = row.cut_right(250, 16);
    if (range.most > range.least) {
        label(ui, row.cut_left(36, 6), std::to_string(range.least.count), style::note.at_right());
        label(ui, row.cut_right(36, 6), std::to_string(range.most.count), style::note);
        slider(ui, row, "Amount", {range.least.count, range.most.count}, amount_, colour);
    }
    std::string caption = match.legal.call ? "Raise" : "Bet";
    if (match.legal.raise) caption += fmt::format("{} {}", match.legal.call ? " to" : "", amount_);
    const Button raise{.label = caption,
                       .keys = {Key::b},
                       .look = Look::primary,
                       .enabled = match.legal.raise && !session_.busy(),
                       .accent = colour,
                       .meaning = situation,
                       .name = "Bet or raise"};
    if (button(ui, commit, raise)) session_.act(RaiseTo{{amount_}});
}

}  // namespace seedstakes
