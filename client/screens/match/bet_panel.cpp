#include "client/screens/match/bet_panel.hpp"

#include "client/screens/common/cell_pictures.hpp"
#include "client/screens/match/phase_heading.hpp"
#include "client/session/rule_words.hpp"
#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

Headline headline_for(const MatchSession& session) {
    const SeatView& match = session.match();
    const Names& names = session.table().names;
    if (match.phase == Phase::drawing) {
        if (!match.seat) return {"The players are drawing", "You are watching. You will see both seeds in the race."};
        return {fmt::format("Waiting for {}", names[other(*match.seat)]), "Your seed is locked in."};
    }
    const std::string& name = names[match.to_act.value()];
    if (match.to_act != match.seat) return {fmt::format("{} is deciding", name), "The race follows the betting."};
    return {session.shares_screen() ? fmt::format("{}, your bet", name) : "Your bet",
            match.legal.call ? fmt::format("Call {} to race for a pot of {}, or fold and give up the pot.",
                                           match.legal.call->count, (match.pot + *match.legal.call).count)
                             : "Check to add nothing, or bet on your seed."};
}

void draw_result(Ui& ui, Rect picture, Rect words, const SeatView& match, Seat seat) {
    const SeedResult& result = match.locked.value();
    draw_seed(ui, picture, result.seed, colour_of(seat));
    const bool dies = match.settings.score == ScoreKind::lifetime && result.score != never_dies;
    label(ui, words.cut_top(34),
          dies ? "Lives " + counted(result.score, "generation") : score_text(match.settings.score, result.score),
          style::large.centred());
    const std::string lead = lead_text(match.settings.score, match.rule, result.score);
    label(ui, words.cut_top(24, 6),
          fmt::format("{}{}Complexity {}", lead, lead.empty() ? "" : "  ·  ", result.complexity),
          style::note.centred());
    if (match.settings.mode == Mode::classic) return;
    label(ui, words.cut_top(26, 4), strength_text(result.strength), style::strong.centred());
    meter(ui, words.cut_top(10).centred(picture.square().width, 10), static_cast<float>(result.strength.share()),
          colour_of(seat));
}

void draw_face_down(Ui& ui, Rect picture) {
    static const Seed question_mark = seed_from_digits(
                                          "0011100"
                                          "0100010"
                                          "0000010"
                                          "0000100"
                                          "0001000"
                                          "0000000"
                                          "0001000")
                                          .value();
    draw_seed(ui, picture, question_mark, theme::disabled);
}

}  // namespace

void BetPanel::show(Ui& ui, Rect room) {
    const SeatView& match = session_.match();
    phase_heading(ui, room, headline_for(session_), session_.clock(), &match.rule);
    const Rect actions = room.cut_bottom(56, 20);
    const float card_width = room.width * 0.33F;
    show_card(ui, room.cut_left(card_width, 20), Seat::first);
    show_card(ui, room.cut_right(card_width, 20), Seat::second);
    if (match.settings.mode == Mode::classic) return;
    show_bets(ui, room);
    if (match.seat) show_actions(ui, actions);
}

void BetPanel::show_card(Ui& ui, Rect rect, Seat seat) {
    const SeatView& match = session_.match();
    const SeatView* const own = session_.view_of(seat);
    Rect room = panel(ui, rect, 20);
    if (match.to_act == seat) ui.canvas().outline(rect, colour_of(seat), theme::panel_radius, 2);
    label(ui, room.cut_top(26, 14), session_.table().names[seat], style::strong.in(colour_of(seat)).centred());

    bool face_up = own != nullptr && own->locked;
    if (session_.shares_screen()) {
        const bool left = seat == Seat::first;
        face_up = hold_button(
            ui, room.cut_bottom(44, 12),
            {.label = "Hold to peek", .keys = {left ? Key::q : Key::p}, .name = left ? "Left peek" : "Right peek"});
    }
    const Rect words = room.cut_bottom(108, 12);
    const Rect picture = room.centred(270, 270);
    if (face_up) return draw_result(ui, picture, words, *own, seat);
    draw_face_down(ui, picture);
    const bool drawing = match.phase == Phase::drawing && !match.ready[seat];
    label(ui, words.row(0, 3, 0), drawing ? "Still drawing…" : "Locked in", style::body.in(theme::muted).centred());
    if (session_.shares_screen())
        label(ui, words.row(1, 3, 0), "Peek while the other looks away.", style::note.centred());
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
