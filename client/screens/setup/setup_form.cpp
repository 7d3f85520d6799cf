#include "client/screens/setup/setup_form.hpp"

#include <array>

#include "client/screens/common/rule_card.hpp"
#include "client/screens/setup/rule_picker.hpp"
#include "client/session/rule_choice.hpp"
#include "client/session/rule_words.hpp"

namespace seedstakes {
namespace {

using std::chrono_literals::operator""s;
constexpr std::array clock_presets{Clocks{}, Clocks{180s, 60s}, Clocks{0s, 0s}};

// Takes one labelled row with a note below it off the room, and gives the place for its control.
Rect option_row(Ui& ui, Rect& room, std::string_view title, std::string_view note) {
    Rect row = room.cut_top(76, 22);
    label(ui, row.cut_left(84).cut_top(theme::control_height), title, style::body.in(theme::muted));
    label(ui, row.cut_bottom(24, 4).inset(4, 0), note, style::note);
    return row;
}

std::string clocks_note(Clocks clocks) {
    if (clocks == clock_presets.back()) return "Take as long as you like.";
    return fmt::format("{} s to draw, and {} s for a bet.", clocks.drawing.count(), clocks.betting.count());
}

}  // namespace

void SetupForm::show(Ui& ui, Rect rect) {
    show_options(ui, panel(ui, rect.column(0, 2, 20)));
    show_rule(ui, panel(ui, rect.column(1, 2, 20)));
}

void SetupForm::show_options(Ui& ui, Rect room) {
    const bool wager = settings_.mode == Mode::wager;
    choice(ui,
           option_row(ui, room, "Game", wager ? "Draw in private, bet, then race." : "No chips: just draw and race."),
           "Game", {"Wager", "Classic"}, settings_.mode);
    if (settings_.mode == Mode::classic) settings_.rules.resize(1);

    ScoreKind score = settings_.score;
    const std::string_view aim = score == ScoreKind::lifetime ? "The board that empties last wins."
                                                              : "The most cells over 400 generations wins.";
    if (choice(ui, option_row(ui, room, "Score", aim), "Score", {"Longest life", "Most cells"}, score)) {
        change_score(settings_, score);
    }
    auto preset = static_cast<std::size_t>(std::ranges::find(clock_presets, settings_.clocks) - clock_presets.begin());
    if (choice(ui, option_row(ui, room, "Clocks", clocks_note(settings_.clocks)), "Clocks", {"Normal", "Slow", "Off"},
               preset)) {
        settings_.clocks = clock_presets.at(preset);
    }
    if (!wager) return;
    const std::string_view antes = settings_.length == Length::full ? "100 chips each; antes from 5 to 40."
                                                                    : "100 chips each; antes of 10, 20 and 40.";
    choice(ui, option_row(ui, room, "Length", antes), "Length", {"Six rounds", "Three rounds"}, settings_.length);
}

void SetupForm::show_rule(Ui& ui, Rect room) {
    const Rule& rule = settings_.rules.front();
    const bool is_set = settings_.rules.size() > 1;
    Rect heading = room.cut_top(theme::control_height, 2);
    if (button(ui, heading.cut_right(160, theme::gap), {.label = "Change rule…"})) {
        ui.open(rule_picker(app_, settings_, [this](std::vector<Rule> rules) { settings_.rules = std::move(rules); }));
    }
    label(ui, heading, is_set ? "A new rule each round" : short_title(rule), style::large);

    const OfferedRule* const offer = find_offer(rule, settings_.score);
    const OfferedRule& suggestion = suggested_rule(settings_.score);
    if (offer != nullptr && !is_set) label(ui, Rect(room).cut_top(28), offer->character, style::note);
    room.cut_top(offer != nullptr ? 40 : 12);
    const Rect footer = offer == nullptr ? room.cut_bottom(40, 4) : Rect();
    draw_rules(ui, room, settings_.rules);
    if (offer != nullptr) return;

    const std::string advice = fmt::format("Use {}, which suits this score", suggestion.name);
    if (button(ui, footer, {.label = advice, .name = "Use the suggested rule"})) {
        settings_.rules = {suggestion.rule};
    }
}

}  // namespace seedstakes
