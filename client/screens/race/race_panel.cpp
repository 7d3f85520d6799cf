#include "client/screens/race/race_panel.hpp"

#include <cmath>

#include "client/screens/common/cell_pictures.hpp"
#include "client/screens/common/clock.hpp"
#include "client/screens/race/population_graph.hpp"
#include "client/screens/race/round_tools.hpp"
#include "client/screens/race/spark_picture.hpp"
#include "client/screens/race/transport.hpp"
#include "client/session/race_words.hpp"
#include "client/session/rule_words.hpp"
#include "shared/automaton/complexity.hpp"
#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

constexpr Seconds tie_break_time{1.8};
constexpr Seconds entrance_time{0.4};
constexpr float scores_height = 52;

std::size_t index_of(Seat seat) {
    return seat == Seat::first ? 0 : 1;
}

std::string pace_words(const RaceTelling& telling) {
    const Playhead& playhead = telling.playback().playhead();
    if (!telling.round().rules().has_sparks) return playhead.hurrying() ? "Both repeat »" : "";
    const auto next = std::ranges::lower_bound(spark_generations, playhead.generation());
    if (next == spark_generations.end() || playhead.at_last_generation()) return "";
    if (*next > playhead.generation()) return fmt::format("Next sparks at {}", *next);
    const Beat last = telling.standing();
    return last.kind == Beat::Kind::sparks && last.generation == *next ? "Sparks!" : "Pause";
}

// The running score, and a note on it.
Headline standing_at(const Run& run, ScoreKind score, int generation) {
    const int shown = run.steady_cells(generation).population();
    if (score == ScoreKind::cells) {
        const std::string lead = lead_text(score, run.rule(), run.cells_until(generation), generation);
        return {counted(run.cells_until(generation), "cell"), lead.empty() ? fmt::format("{} now", shown) : lead};
    }
    if (generation >= run.lifetime()) return {fmt::format("Died at {}", run.lifetime()), "Empty"};
    return {"Alive", shown == 0 && generation > 0 ? "As a full board" : counted(shown, "cell")};
}

}  // namespace

RacePanel::RacePanel(App& app, RaceTelling telling, std::optional<Seat> viewer)
    : app_(app), telling_(std::move(telling)), viewer_(viewer), beats_heard_(telling_.beats_seen().size()) {}

bool RacePanel::show(Ui& ui, Rect room, Button onward, bool lab_is_open, const RaceQuestion& question) {
    advance(ui);
    draw_headline(ui, room.cut_top(64, 10), question);
    Rect controls = room.cut_bottom(theme::control_height, 12);
    show_population_graph(ui, room.cut_bottom(88, 8), telling_);

    const float side = std::min(room.height - scores_height, (room.width - 170) / 2);
    room = room.centred(2 * side + 260, side + scores_height);
    draw_side(ui, room.cut_left(side), Seat::first);
    draw_side(ui, room.cut_right(side), Seat::second);
    draw_middle(ui, room.inset(6, 0).cut_top(side));

    show_transport(ui, controls, telling_.playback());
    if (telling_.has_caught_up()) {
        if (question.show_answers) question.show_answers(ui, controls);
        return false;
    }
    const Rect main = controls.cut_right(230, theme::gap);
    if (result_shown()) {
        show_round_tools(ui, app_, controls, round(), lab_is_open);
        onward.keys = {Key::enter};
        onward.look = Look::primary;
        onward.meaning = "";
        return button(ui, main, onward);
    }
    if (round().record.rule.fills_empty_space() && !app_.settings().true_cells) {
        label(ui, controls, "Steady view: background hidden", style::note.centred());
    }
    // Its words must not tell whether another pause is to come.
    const Button skip{.label = round().rules().has_sparks ? "Skip ahead" : "Skip to result",
                      .keys = {Key::enter},
                      .meaning = "",
                      .name = "Skip to result"};
    if (button(ui, main, skip) || ui.take_shortcut({Key::end})) {
        telling_.skip();
        if (finish_time_) finish_time_ = ui.now() - tie_break_time;
    }
    return false;
}

void RacePanel::advance(Ui& ui) {
    if (ui.listening()) telling_.advance_to(ui.now());
    animate(ui, telling_.playback());
    if (ui.listening()) telling_.advance_to(ui.now());
    if (telling_.present_beat() != nullptr && ui.listening()) ui.redraw();
    if (const auto seen = telling_.beats_seen();
        seen.size() > std::exchange(beats_heard_, seen.size()) && telling_.present_beat() != nullptr) {
        app_.play(ui, seen.back().kind == Beat::Kind::sparks ? Sound::spark : Sound::your_turn);
    }
    const bool death =
        round().score == ScoreKind::lifetime && std::ranges::any_of(playback().runs(), [&](const Run& run) {
            return run.lifetime() <= telling_.furthest_generation();
        });
    if (death && !std::exchange(death_heard_, true)) app_.play(ui, Sound::death);

    if (!finish_time_ && playback().playhead().finished()) finish_time_ = ui.now();
    if (result_time_ || !finish_time_ || (has_tie_break() && progress(ui, finish_time_, tie_break_time) < 1)) return;
    result_time_ = ui.now();
    if (round().record.winner && (!viewer_ || viewer_ == round().record.winner)) app_.play(ui, Sound::win);
    ui.redraw();
}

bool RacePanel::has_tie_break() const {
    return round().rules().breaks_ties && round().record.reason != Reason::fold &&
           round().record.seeds.first.score == round().record.seeds.second.score;
}

float RacePanel::progress(Ui& ui, std::optional<Seconds> start, Seconds length) const {
    if (!start) return 0;
    const auto left = static_cast<float>(1 - (ui.now() - *start) / length);
    if (left <= 1e-3F || app_.settings().reduced_motion) return 1;
    ui.redraw();
    return 1 - left * left;
}

void RacePanel::draw_headline(Ui& ui, Rect strip, const RaceQuestion& question) const {
    if (telling_.has_caught_up()) {
        label(ui, strip.cut_bottom(26), question.headline.reason, style::body.centred());
        show_clock(ui, strip.cut_right(96), question.clock);
        strip.cut_left(96);
        return label(ui, strip, question.headline.title,
                     style::title.in(question.show_answers ? theme::gold : theme::text).centred());
    }
    Headline headline = result_shown() ? after_race(round()) : running_headline(telling_);
    if (finish_time_ && !result_shown()) headline = {"Equal scores", "The more complex seed wins."};
    const float entered = result_shown() ? progress(ui, result_time_, entrance_time) : 1;
    const Beat* const beat = telling_.present_beat();
    const auto winner = result_shown() ? round().record.winner : beat != nullptr ? beat->actor : std::nullopt;
    strip.y -= 12 * (1 - entered);
    label(ui, strip.cut_top(38), headline.title,
          style::title.in((winner ? colour_of(*winner) : theme::text).faded(entered)).centred());
    label(ui, strip, headline.reason,
          style::body.in((result_shown() ? theme::text : theme::muted).faded(entered)).centred());
}

void RacePanel::draw_side(Ui& ui, Rect room, Seat seat) const {
    const Rect scores = room.cut_bottom(scores_height).inset(6, 3);
    const Colour colour = colour_of(seat);
    const Rect board = panel(ui, room, 10);
    const Settings& settings = app_.settings();
    draw_board(ui, board, playback(), index_of(seat), {colour, settings.true_cells, settings.reduced_motion});
    draw_strike(ui, board, telling_, seat, settings.reduced_motion);
    if (result_shown() && round().record.winner == seat) {
        ui.canvas().outline(room, colour.faded(progress(ui, result_time_, entrance_time)), theme::panel_radius, 3);
    }
    const Run& run = playback().runs()[index_of(seat)];
    Headline standing = standing_at(run, round().score, playback().generation());
    // At a pause the size of a colony is what there is to read.
    if (round().rules().has_sparks && round().score == ScoreKind::lifetime && playback().generation() < run.lifetime())
        std::swap(standing.title, standing.reason);
    Rect upper = scores.row(0, 2, 0);
    Rect lower = scores.row(1, 2, 0);
    label(ui, upper.cut_right(130), standing.title, style::strong.at_right());
    label(ui, upper, round().names[seat], style::strong.in(colour));
    label(ui, lower, standing.reason, style::note.at_right());
    if (result_shown() && round().rules().trials > 0)
        label(ui, lower, strength_text(round().record.seeds[seat].strength), style::note);
}

void RacePanel::draw_middle(Ui& ui, Rect room) const {
    const Rect seeds = room.cut_top(70).centred(146, 70);
    for (const Seat seat : both_seats) {
        draw_seed(ui, seeds.column(static_cast<int>(index_of(seat)), 2, 10), round().record.seeds[seat].seed,
                  colour_of(seat));
    }
    if (finish_time_ && has_tie_break() && playback().playhead().at_last_generation())
        return draw_tie_break(ui, room.inset(0, 12));
    const Rect foot = room.cut_bottom(70);
    Rect counter = room.centred(room.width, 110);
    label(ui, counter.cut_top(22), "Generation", style::note.centred());
    label(ui, counter.cut_top(64), std::to_string(playback().generation()),
          {52, theme::text, Weight::bold, Align::centre});
    label(ui, counter, pace_words(telling_), style::note.centred());

    if (round().score != ScoreKind::cells) return;
    const auto total = [&](Seat seat) {
        return playback().runs()[index_of(seat)].cells_until(playback().generation());
    };
    const int lead = total(Seat::first) - total(Seat::second);
    if (lead == 0) return;
    label(ui, foot, fmt::format(fmt::runtime(lead > 0 ? "← {} ahead" : "{} ahead →"), with_commas(std::abs(lead))),
          style::strong.in(colour_of(lead > 0 ? Seat::first : Seat::second)).centred());
}

// Both bars rise together, and the lower one stops first.
void RacePanel::draw_tie_break(Ui& ui, Rect room) const {
    const auto& seeds = round().record.seeds;
    const auto top = static_cast<float>(std::max(seeds.first.complexity, seeds.second.complexity));
    const auto reached = static_cast<int>(std::lround(top * progress(ui, finish_time_, tie_break_time)));
    label(ui, room.cut_bottom(22, 4), "Complexity", style::note.centred());
    for (const Seat seat : both_seats) {
        const int value = std::min(seeds[seat].complexity, reached);
        Rect column = room.centred(146, room.height).column(static_cast<int>(index_of(seat)), 2, 10);
        label(ui, column.cut_bottom(30, 4), std::to_string(value), style::large.in(colour_of(seat)).centred());
        Rect bar = column.centred(36, column.height);
        ui.canvas().fill(bar, theme::panel, 8);
        ui.canvas().fill(bar.cut_bottom(bar.height * static_cast<float>(value) / most_complexity), colour_of(seat), 8);
    }
}

}  // namespace seedstakes
