#include <array>

#include "client/model/lab/opening.hpp"
#include "client/screens/lab/dialogs.hpp"
#include "client/screens/lab/form.hpp"
#include "client/ui/list_box.hpp"
#include "shared/automaton/named_rules.hpp"
#include "shared/automaton/notation.hpp"
#include "shared/automaton/offered_rules.hpp"
#include "shared/base/text.hpp"

namespace seedstakes::lab {
namespace {

class RuleDialog : public Form {
public:
    explicit RuleDialog(Workbench& bench)
        : Form({"Choose a rule", "Rule",
                "Pick one, or type B/S notation such as B36/S23, Hensel letters such as B2-a/S12, or a totalistic code "
                "from 0 to 1023.",
                "Use it"},
               to_notation(bench.world().rule()), 10 * row_height + 2 * theme::gap),
          bench_(bench),
          rules_(well_known_rules().begin(), well_known_rules().end()) {
        for (const OfferedRule& offer : offered_rules()) {
            if (index_of(offer.rule) < 0) rules_.push_back({offer.name, offer.rule});
        }
        list_.select(index_of(bench.world().rule()));
    }

private:
    [[nodiscard]] int index_of(const Rule& rule) const {
        const auto found = std::ranges::find(rules_, rule, &NamedRule::rule);
        return found == rules_.end() ? -1 : static_cast<int>(found - rules_.begin());
    }

    void show_above(Ui& ui, Rect rect) override {
        constexpr std::size_t longest_notation = 34;
        rect.cut_bottom(theme::gap);
        ui.canvas().fill(rect, theme::backdrop, theme::control_radius);
        const auto draw = [&](int index, Rect row) {
            const std::string notation = to_notation(rules_[index].rule);
            label(ui, row.cut_left(220), rules_[index].name);
            label(ui, row, notation.size() > longest_notation ? notation.substr(0, longest_notation) + "…" : notation,
                  style::note.at_right());
        };
        const auto use = list_.show(ui, rect.inset(4), "Rules", {static_cast<int>(rules_.size()), row_height, draw});
        if (use.selected) set_text(to_notation(rules_[list_.selection()].rule));
        if (use.opened) submit(ui);
    }

    Result<> accept(Ui& ui, const std::string& text) override {
        const auto rule = parse_rule(text);
        if (!rule) return failure_of(rule);
        Topology topology = bench_.world().topology();
        if (rule->fills_empty_space() && !topology.bounded()) {
            const CellBox live = bench_.world().cells().bounds();
            if (std::max(live.width, live.height) > Topology::most_side) {
                return fail("{} would fill the infinite plane, and these cells fit on no board", rule_title(*rule));
            }
            topology = torus_around(live);
            ui.notify(fmt::format("{} would fill the infinite plane, so the board is now {}", rule_title(*rule),
                                  describe(topology)));
        }
        return bench_.change([&](Sandbox& sandbox) { return sandbox.set_rule(*rule, topology); });
    }

    Workbench& bench_;
    std::vector<NamedRule> rules_;
    ListBox list_;
};

class BoardDialog : public Form {
public:
    explicit BoardDialog(Workbench& bench)
        : Form({"Choose a board", "Size",
                "Width × height, from 3×3 to 8192×8192. The game plays on 21×21 with wrapping edges.", "Use it"},
               size_text(bench.world().topology().bounded() ? bench.world().topology() : first_board),
               2 * (theme::control_height + theme::gap)),
          bench_(bench),
          edges_(bench.world().topology().edges),
          last_size_(text()) {}

private:
    static std::string size_text(const Topology& board) { return fmt::format("{}×{}", board.width, board.height); }

    void show_above(Ui& ui, Rect rect) override {
        // Whoever gives a size wants a board.
        if (std::exchange(last_size_, text()) != text() && edges_ == Edges::infinite) edges_ = Edges::wrap;
        choice(ui, rect.cut_top(theme::control_height, theme::gap), "Edges",
               {"Wrapping edges", "Dead edges", "Infinite plane"}, edges_);
        const Rect row = rect.cut_top(theme::control_height);
        constexpr std::array presets{"21×21", "30×30", "256×256", "1024×1024"};
        for (int index = 0; index < std::ssize(presets); ++index) {
            const bool chosen = text() == presets[index] && edges_ != Edges::infinite;
            if (!button(ui, row.column(index, presets.size(), theme::gap),
                        {.label = presets[index], .look = chosen ? Look::selected : Look::plain})) {
                continue;
            }
            set_text(presets[index]);
            last_size_.clear();
        }
    }

    Result<> accept(Ui& ui, const std::string& text) override {
        const auto topology = edges_ == Edges::infinite ? Topology{} : parse_board_size(text, edges_);
        if (!topology) return failure_of(topology);
        const auto use = [&bench = bench_, chosen = *topology] {
            return bench.change([&](Sandbox& sandbox) { return sandbox.set_topology(chosen); });
        };
        const Scene scene = scene_of(bench_.world());
        const std::int64_t lost = scene.cells.population() - carried_over(scene, *topology).population();
        if (lost == 0) return use();
        ui.open(confirmation("Crop the pattern?",
                             fmt::format("A board of {} would lose {}. Undo brings them back.", size_text(*topology),
                                         counted(lost, "live cell")),
                             "Crop", [use](Ui& later) { report(later, use()); }));
        return {};
    }

    Workbench& bench_;
    Edges edges_;
    std::string last_size_;
};

class Prompt : public Form {
public:
    using Deed = std::function<Result<>(const std::string&)>;

    Prompt(Wording wording, std::string_view text, Deed deed)
        : Form(std::move(wording), text), deed_(std::move(deed)) {}

private:
    Result<> accept(Ui& /*ui*/, const std::string& text) override { return deed_(text); }

    Deed deed_;
};

}  // namespace

std::unique_ptr<Screen> rule_dialog(Workbench& bench) {
    return std::make_unique<RuleDialog>(bench);
}

std::unique_ptr<Screen> board_dialog(Workbench& bench) {
    return std::make_unique<BoardDialog>(bench);
}

std::unique_ptr<Screen> run_dialog(Workbench& bench) {
    const auto run = [&bench](const std::string& text) {
        return parse_run_length(text).map([&](std::int64_t generations) { bench.runner.run_for(generations); });
    };
    return std::make_unique<Prompt>(
        Form::Wording{"Run ahead", "Generations",
                      fmt::format("Up to {}, as fast as they can go. S stops it early.", with_commas(longest_run)),
                      "Run"},
        "100", run);
}

std::unique_ptr<Screen> place_dialog(Workbench& bench) {
    const auto place = [&bench](const std::string& text) {
        return parse_position(text).and_then([&](Cell corner) {
            return bench.editor.put_down(corner).map([&] {
                bench.editor.move_cursor(corner);
                bench.show_cursor();
            });
        });
    };
    const CellBox box = bench.editor.held_box();
    const char* origin = bench.world().topology().bounded() ? "the board's top left" : "the plane's centre";
    return std::make_unique<Prompt>(
        Form::Wording{"Place the pattern", "Column, row",
                      fmt::format("Where its top left corner goes, counted from 0, 0 at {}.", origin), "Place it"},
        fmt::format("{}, {}", box.x, box.y), place);
}

}  // namespace seedstakes::lab
