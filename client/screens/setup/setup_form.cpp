#include "client/screens/setup/setup_form.hpp"

#include <array>

#include "client/screens/common/rule_card.hpp"
#include "client/screens/setup/rule_picker.hpp"
#include "client/session/rule_choice.hpp"
#include "client/session/rule_words.hpp"
#include "shared/base/text.hpp"
#include "shared/game/showdown.hpp"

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
    std::array<std::string_view, all_modes.size()> names;
    std::ranges::transform(all_modes, names.begin(), [](Mode mode) { return rules_of(mode).name; });
    auto place = static_cast<int>(std::ranges::find(all_modes, settings_.mode) - all_modes.begin());
    if (choice(ui, option_row(ui, room, "Game", rules_of(settings_.mode).summary), "Game", names, place)) {
        settings_.mode = all_modes.at(place);
    }
    const ModeRules& rules = rules_of(settings_.mode);
    if (rules.has_one_round()) settings_.rules.resize(1);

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
    if (rules.has_one_round()) return;
    const auto antes = antes_of(settings_);
    const std::string note = fmt::format("{} each; antes from {} to {}.", counted(rules.stack.count, "chip"),
                                         antes.front().count, antes.back().count);
    choice(ui, option_row(ui, room, "Length", note), "Length", {rules.full_name, rules.quick_name}, settings_.length);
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
    const OfferedRule& suggestion = suggested_rule(settings_.mode, settings_.score);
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
