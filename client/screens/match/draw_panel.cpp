#include "client/screens/match/draw_panel.hpp"

#include "client/screens/common/rule_card.hpp"
#include "client/screens/match/phase_heading.hpp"
#include "client/session/rule_words.hpp"
#include "shared/automaton/complexity.hpp"
#include "shared/base/text.hpp"

namespace seedstakes {

DrawPanel::DrawPanel(App& app, MatchSession& session, Hints hints)
    : app_(app),
      session_(session),
      seat_(session.match().seat.value()),
      pad_(app, seat_, session.match().rule, session.match().pins, hints) {
    if (!session.match().trials.empty()) pad_.editor().replace(session.match().trials.back().seed);
}

void DrawPanel::update() {
    const SeatView& match = session_.match();
    if (match.trials.size() > trials_seen_) play_trial(match.trials.size() - 1);
    trials_seen_ = match.trials.size();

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

std::string DrawPanel::instruction() const {
    if (const std::string legend = pad_.legend(); !legend.empty()) return legend;
    if (!session_.match().trials.empty()) {
        return "Strength is a seed’s chance of winning the race. Click a trial to go back to it.";
    }
    if (session_.match().settings.mode == Mode::classic) return "Click or drag to light any cells you like.";
    return "Click or drag. The twelve dotted cells are pinned, the same for both of you.";
}

void DrawPanel::show(Ui& ui, Rect room) {
    const SeatView& match = session_.match();
    const std::string title =
        session_.shares_screen() ? session_.table().names[seat_] + ", draw your seed" : "Draw your seed";
    phase_heading(ui, room, {title, instruction()}, session_.clock(), &match.rule);

    const float side = std::min(room.height - SeedPad::tools_height - 14, room.width * 0.46F);
    room.height = side + 14 + SeedPad::tools_height;
    Rect left = room.cut_left(std::max(side, 450.0F), 24);
    pad_.show_grid(ui, left.cut_top(side, 14), "Seed", true);
    pad_.show_tools(ui, left, "Seed", true);

    const Rect actions = room.cut_bottom(56, 14);
    show_complexity(ui, panel(ui, room.cut_top(120, 14), 20));
    Rect lower = panel(ui, room, 20);
    if (match.settings.mode == Mode::wager) {
        show_trials(ui, lower);
    } else {
        label(ui, lower.cut_top(28, 16), short_title(match.rule), style::large);
        draw_rules(ui, lower, {&match.rule, 1});
    }
    show_actions(ui, actions);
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
    } else if (session_.match().settings.mode == Mode::wager) {
        note += "Higher wins a tie.";
    }
    label(ui, room, note, style::note.in(cells_lacking() > 0 ? theme::gold : theme::muted));
}

void DrawPanel::show_trials(Ui& ui, Rect room) {
    const auto left = trials_each_round - std::ssize(session_.match().trials);
    const Rect heading = room.cut_top(24, 10);
    label(ui, heading, fmt::format("{} of {} left", left, trials_each_round), style::strong.at_right());

    const float side = std::min(room.height, room.width - 224);
    room = room.centred(room.width, std::max(side, std::min(room.height, 300.0F)));
    const Rect board = room.cut_left(side, 14);
    if (playback_) {
        animate(ui, *playback_);
        draw_board(ui, board, *playback_, 0, {colour_of(seat_), app_.settings().true_cells});
    } else {
        draw_empty_board(ui, board);
    }
    label(ui, heading, playback_ ? fmt::format("Trial run, generation {}", playback_->generation()) : "Trial runs",
          style::body.in(theme::muted));
    for (int index = 0; index < trials_each_round; ++index)
        show_trial_card(ui, room.row(index, trials_each_round, 8), index);
}

void DrawPanel::show_trial_card(Ui& ui, Rect rect, std::size_t index) {
    const SeatView& match = session_.match();
    if (index >= match.trials.size()) {
        ui.canvas().outline(rect, theme::edge, theme::control_radius, 1);
        return label(ui, rect, "Unused", style::note.centred());
    }
    const SeedResult& trial = match.trials[index];
    const std::string name = fmt::format("Trial {}", index + 1);
    const Key digit{static_cast<int>(Key::digit1) + static_cast<int>(index)};
    const Look look = trial.seed == pad_.seed() ? Look::selected : Look::plain;
    if (button(ui, rect, {.look = look, .accent = colour_of(seat_), .name = name}) || ui.take_shortcut({digit})) {
        pad_.editor().replace(trial.seed);
        play_trial(index);
    }
    Rect room = rect.inset(8);
    draw_seed(ui, room.cut_left(std::min(room.height, room.width - 134), 10), trial.seed, colour_of(seat_),
              theme::panel);
    const std::string lead = lead_text(match.settings.score, match.rule, trial.score);
    room = room.centred(room.width, lead.empty() ? 50 : 68);
    label(ui, room.cut_top(26), score_text(match.settings.score, trial.score), style::strong);
    label(ui, room.cut_bottom(21), strength_text(trial.strength), style::note);
    label(ui, room, lead, style::note);
}

void DrawPanel::show_actions(Ui& ui, Rect row) {
    const SeatView& match = session_.match();
    const bool ready = cells_lacking() == 0 && !session_.busy();
    if (match.settings.mode == Mode::wager) {
        const bool tried = std::ranges::find(match.trials, pad_.seed(), &SeedResult::seed) != match.trials.end();
        const Button spec{.label = "Try it", .keys = {Key::t}, .enabled = ready && match.legal.trial && !tried};
        if (button(ui, row.cut_left(row.width * 0.4F, 14), spec)) session_.act(Trial{pad_.seed()});
    }
    const Button lock{.label = "Lock in",
                      .keys = {Key::enter},
                      .look = Look::primary,
                      .enabled = ready && match.legal.lock_in,
                      .accent = colour_of(seat_),
                      .meaning = ""};
    if (button(ui, row, lock)) session_.act(LockIn{pad_.seed()});
}

void DrawPanel::play_trial(std::size_t index) {
    const SeatView& match = session_.match();
    playback_.emplace(match.rule, match.settings.score, std::vector{match.trials[index].seed});
    playback_->seek(0);
    playback_->next_speed();
}

}  // namespace seedstakes
