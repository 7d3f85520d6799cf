#include <CLI/CLI.hpp>

#include "client/commands/command_line.hpp"
#include "client/commands/duel.hpp"
#include "client/commands/rule_list.hpp"
#include "client/commands/run_window.hpp"
#include "client/screens/history/saved_match_screen.hpp"
#include "client/screens/home/home_screen.hpp"
#include "client/session/rule_choice.hpp"
#include "client/storage/history.hpp"
#include "shared/automaton/notation.hpp"

namespace seedstakes {
namespace {

struct RuleAndScore {
    Rule rule;
    ScoreKind score;
};

struct RuleFlags {
    std::optional<std::string> rule;
    std::optional<std::string> score;

    void add_to(CLI::App& command) {
        command.add_option("--rule", rule, "A code from 0 to 1023, B/S or Hensel notation, or a name")
            ->type_name("RULE");
        command.add_option("--score", score, "What wins")->type_name("lifetime|cells");
    }

    [[nodiscard]] Result<RuleAndScore> parse() const {
        const auto parsed_rule = rule ? parse_rule(*rule) : default_rule();
        if (!parsed_rule) return failure_of(parsed_rule);
        const auto parsed_score = score ? parse_score_kind(*score) : ScoreKind::lifetime;
        if (!parsed_score) return failure_of(parsed_score);
        return RuleAndScore{*parsed_rule, *parsed_score};
    }
};

Result<> open_game(const RuleFlags& flags) {
    const auto chosen = flags.parse();
    if (!chosen) return failure_of(chosen);
    return run_window([&](App& app, Ui& ui) {
        if (flags.score) change_score(app.settings().match, chosen->score);
        if (flags.rule) app.settings().match.rules = {chosen->rule};
        ui.open(home_screen(app));
    });
}

void add_duel(CLI::App& program, const std::shared_ptr<RuleFlags>& flags) {
    const auto duel = std::make_shared<Duel>();
    CLI::App& command =
        *program.add_subcommand("duel", "Play Classic between two seed files; by default rule 175 and lifetime");
    command.add_option("A", duel->files.first, "Player 1's seed, in any pattern format")->required()->type_name("FILE");
    command.add_option("B", duel->files.second, "Player 2's seed")->required()->type_name("FILE");
    flags->add_to(command);
    command.add_flag("--json", duel->as_json, "Print the result as JSON");
    command.add_option("--gif", duel->gif_file, "Save the race as an animation")->type_name("FILE");
    on_command(command, [duel, flags]() -> Result<> {
        const auto chosen = flags->parse();
        if (!chosen) return failure_of(chosen);
        duel->rule = chosen->rule;
        duel->score = chosen->score;
        return play_duel(*duel);
    });
}

Result<> replay(const std::string& file) {
    if (const auto readable = load_transcript(file); !readable) return failure_of(readable);
    Result<> opened;
    const auto shown = run_window([&](App& app, Ui& ui) {
        opened = saved_match_screen(app, file).map([&](std::unique_ptr<Screen> screen) { ui.open(std::move(screen)); });
    });
    return shown ? opened : shown;
}

void add_replay(CLI::App& program) {
    const auto file = std::make_shared<std::string>();
    CLI::App& command = *program.add_subcommand("replay", "Open a saved match");
    command.add_option("FILE", *file, "A match from the history, or one that was shared")->required()->type_name("");
    on_command(command, [file] { return replay(*file); });
}

void add_rules(CLI::App& program) {
    CLI::App& command = *program.add_subcommand("rules", "List the rules on offer");
    const auto as_json = std::make_shared<bool>();
    command.add_flag("--json", *as_json, "Print them as JSON");
    on_command(command, [as_json]() -> Result<> {
        print_offered_rules(*as_json);
        return {};
    });
}

}  // namespace

void add_game_commands(CLI::App& program) {
    const auto flags = std::make_shared<RuleFlags>();
    flags->add_to(program);
    program.parse_complete_callback([&program] {
        if (program.get_subcommands().empty() || program.count("--rule") + program.count("--score") == 0) return;
        throw CLI::ParseError("--rule and --score go after the command", CLI::ExitCodes::ExcludesError);
    });
    on_command(program,
               [&program, flags] { return program.get_subcommands().empty() ? open_game(*flags) : Result<>(); });
    add_duel(program, flags);
    add_rules(program);
    add_replay(program);
}

}  // namespace seedstakes
