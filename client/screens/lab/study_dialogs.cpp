#include <array>
#include <utility>

#include "client/model/lab/library.hpp"
#include "client/screens/lab/dialogs.hpp"
#include "client/ui/dialog.hpp"
#include "client/ui/list_box.hpp"
#include "client/ui/text_field.hpp"
#include "shared/automaton/complexity.hpp"
#include "shared/automaton/notation.hpp"
#include "shared/automaton/scores.hpp"
#include "shared/base/text.hpp"

namespace seedstakes::lab {
namespace {

// The cells of a frame that begins at 0, 0, as large as fits.
void draw_cells(Ui& ui, Rect rect, const CellSet& cells, int width, int height, float largest_cell, Colour dead) {
    const auto across = static_cast<float>(width);
    const auto down = static_cast<float>(height);
    const float size = ui.canvas().whole_pixels(std::min({rect.width / across, rect.height / down, largest_cell}));
    const float gap = size > 5 ? ui.canvas().whole_pixels(size / 12) : 0;
    const Rect all = rect.centred(size * across, size * down);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Rect cell{all.x + size * static_cast<float>(x), all.y + size * static_cast<float>(y), size - gap,
                            size - gap};
            ui.canvas().fill(cell, cells.at({x, y}) ? theme::accent : dead, size > 12 ? 2 * gap : 0);
        }
    }
}

class LibraryDialog : public Dialog {
public:
    explicit LibraryDialog(Workbench& bench) : bench_(bench) { list_.select(std::max(bench.last_library_pattern, 0)); }

    void show(Ui& ui) override {
        constexpr float entry_height = 64;
        Rect room =
            frame(ui, "Patterns of Conway's Life", 620, 8 * entry_height + theme::control_height + 2 * theme::gap);
        const Rect buttons = room.cut_bottom(theme::control_height, theme::gap);
        const auto draw = [&](int index, Rect row) {
            const LibraryPattern& entry = pattern_library()[index];
            const Pattern pattern = entry.pattern();
            draw_cells(ui, row.cut_left(116, 2 * theme::gap).centred(116, 42), pattern.cells, pattern.width,
                       pattern.height, 8, Colour{.alpha = 0});
            label(ui, row.inset(0, 8).row(0, 2, 0), entry.name, style::strong);
            label(ui, row.inset(0, 8).row(1, 2, 0), entry.behaviour, style::note);
        };
        const bool opened =
            list_.show(ui, room, "Patterns", {static_cast<int>(pattern_library().size()), entry_height, draw}).opened;
        if (button(ui, buttons.column(0, 2, theme::gap), {.label = "Cancel", .keys = {Key::escape}})) close();
        const Button take{.label = "Pick it up", .keys = {Key::enter}, .look = Look::primary};
        if ((button(ui, buttons.column(1, 2, theme::gap), take) || opened) &&
            report(ui, bench_.hold_from_library(list_.selection()))) {
            close();
        }
    }

private:
    Workbench& bench_;
    ListBox list_;
};

class ScoreDialog : public Dialog {
public:
    ScoreDialog(Seed seed, const Rule& rule) : seed_(seed), rule_(rule_title(rule)), scores_(score_seed(rule, seed)) {}

    void show(Ui& ui) override {
        constexpr float picture = 196;
        if (ui.canvas().drawing() && std::exchange(wants_focus_, false)) ui.give_focus("Under");
        Rect room = frame(ui, "Score as a seed", 620, picture + 3 * (theme::control_height + theme::gap) + theme::gap);
        Rect top = room.cut_top(picture, 2 * theme::gap);
        draw_cells(ui, top.cut_left(picture, 3 * theme::gap), cells_of(seed_), Seed::side, Seed::side, picture,
                   theme::control);

        Rect row = room.cut_top(theme::control_height, theme::gap);
        label(ui, row.cut_left(70), "Under");
        if (rule_.show(ui, row, "Under", "A rule")) {
            scores_ = parse_rule(rule_.text()).map([&](const Rule& rule) { return score_seed(rule, seed_); });
        }
        show_scores(ui, top);
        const Rect message = room.cut_top(theme::control_height, theme::gap);
        if (scores_) {
            paragraph(ui, message, "As the game scores it: 400 generations on a wrapping 21×21 board.", style::note);
        } else {
            paragraph(ui, message, as_sentence(scores_.error().message), style::note.in(theme::danger));
        }
        const Button done{.label = "Done", .keys = {Key::enter}, .look = Look::primary};
        if (button(ui, room.column(1, 2, theme::gap), done) || ui.take_shortcut({Key::escape})) close();
    }

private:
    void show_scores(Ui& ui, Rect rect) const {
        const std::string lifetime = !scores_                          ? "–"
                                     : scores_->lifetime == never_dies ? fmt::format("{}, never dies", never_dies)
                                                                       : std::to_string(scores_->lifetime);
        int index = 0;
        for (const auto& [name, value] : {std::pair{"Lifetime", lifetime},
                                          {"Cell count", scores_ ? with_commas(scores_->cells) : "–"},
                                          {"Complexity", std::to_string(complexity(seed_))},
                                          {"Live cells", std::to_string(seed_.population())}}) {
            const Rect row = rect.row(index++, 4, 0);
            label(ui, row, name, style::body.in(theme::muted));
            label(ui, row, value, style::large.at_right());
        }
    }

    Seed seed_;
    TextField rule_;
    Result<Scores> scores_;
    bool wants_focus_ = true;
};

class HelpDialog : public Dialog {
public:
    void show(Ui& ui) override {
        using Entry = std::pair<std::string_view, std::string_view>;
        static constexpr auto entries = std::to_array<Entry>({
            {"S, Enter", "Start and stop"},
            {"N", "Step one generation"},
            {"J", "Run a number of generations"},
            {"0, Ctrl+R", "Reset to the first generation"},
            {"−  +", "Slower, faster"},
            {"Wheel, [  ]", "Zoom"},
            {"Right drag", "Pan; Ctrl+arrows too"},
            {"F", "Fit the board or the pattern"},
            {"M", "Next view"},
            {"T", "Next theme"},
            {"G", "Grid"},
            {"V", "Steady view, under B0 rules"},
            {"U, B", "Choose the rule, the board"},
            {"Ctrl+O, S", "Open, save"},
            {"Q, Esc", "Leave"},
            {"1  2  3", "Drag to draw, select or pan"},
            {"Arrows", "Move the cursor"},
            {"Space", "Toggle a cell, or place a pattern"},
            {"Shift+arrows", "Select"},
            {"Ctrl+A", "Select all; Esc selects none"},
            {"Ctrl+X, C, V", "Cut, copy, paste"},
            {"Del", "Erase the selection"},
            {"O, <  >", "Rotate"},
            {"X, Y", "Flip across, down"},
            {"P, L", "Next pattern, the library"},
            {"A", "Place it at typed coordinates"},
            {"C", "Clear"},
            {"R", "Fill at random"},
            {"K", "Score 7×7 cells as a seed"},
            {"Ctrl+Z, Y", "Undo, redo"},
        });
        constexpr int rows = entries.size() / 2;
        Rect room = frame(ui, "The Lab's keys", 890, rows * 32 + theme::control_height + 2 * theme::gap);
        const Rect buttons = room.cut_bottom(theme::control_height, 2 * theme::gap);
        for (int index = 0; index < std::ssize(entries); ++index) {
            Rect row = room.column(index / rows, 2, theme::gap).row(index % rows, rows, 0);
            label(ui, row.cut_left(140), entries[index].first, style::strong.in(theme::accent));
            label(ui, row, entries[index].second);
        }
        const Button done{.label = "Done", .keys = {Key::enter}, .look = Look::primary};
        if (button(ui, buttons.column(2, 3, theme::gap), done) || ui.take_shortcut({Key::escape}) ||
            ui.take_shortcut({Key::f1})) {
            close();
        }
    }
};

}  // namespace

std::unique_ptr<Screen> library_dialog(Workbench& bench) {
    return std::make_unique<LibraryDialog>(bench);
}

std::unique_ptr<Screen> score_dialog(Workbench& bench) {
    const CellBox box = bench.editor.seed_box();
    bench.editor.select(box);
    return std::make_unique<ScoreDialog>(seed_of(bench.world().cells_in(box).moved(-box.x, -box.y)),
                                         bench.world().rule());
}

std::unique_ptr<Screen> help_dialog() {
    return std::make_unique<HelpDialog>();
}

}  // namespace seedstakes::lab
