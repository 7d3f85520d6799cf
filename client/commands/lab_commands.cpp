#include <CLI/CLI.hpp>

#include <memory>

#include "client/commands/command_line.hpp"
#include "client/commands/lab_simulate.hpp"
#include "client/commands/run_window.hpp"
#include "client/lab/screens/lab_screen.hpp"

namespace seedstakes {
namespace {

constexpr const char* pattern_help = "RLE, macrocell, drawn rows, a sheet, a list or the like; - is standard input";
constexpr const char* golly_help = "Under B0, read and write the cells that Golly shows, not the true ones";

void add_lab(CLI::App& program) {
    CLI::App& command = *program.add_subcommand("lab", "Open the Lab, a sandbox for rules and seeds");
    const auto file = std::make_shared<std::string>();
    const CLI::Option* given = command.add_option("file", *file, pattern_help)->type_name("FILE");
    const CLI::Option* like_golly = command.add_flag("--like-golly", golly_help);
    on_command(command, [file, given, like_golly]() -> Result<> {
        const auto convention = lab::Convention{like_golly->count() > 0};
        auto screen = given->empty() ? lab_screen(convention) : lab_screen(*file, convention);
        if (!screen) return failure_of(screen);
        return run_window([&](App& /*app*/, Ui& ui) { ui.open(*std::move(screen)); });
    });
}

void add_simulate(CLI::App& program) {
    CLI::App& command = *program.add_subcommand("simulate", "Run a pattern with no window");
    const auto request = std::make_shared<SimulateRequest>();
    const auto add = [&](const char* flag, std::optional<std::string>& value, const char* kind, const char* help) {
        command
            .add_option_function<std::string>(
                flag, [&value](const std::string& text) { value = text; }, help)
            ->type_name(kind);
    };
    command.add_option("file", request->file, pattern_help)->required()->type_name("FILE");
    add("--rule", request->flags.rule, "RULE", "B/S or Hensel notation, a code or a name; else the file's, or Life");
    add("--edges", request->flags.edges, "KIND", "wrap, dead or infinite; else the file's, or infinite");
    add("--size", request->flags.size, "WxH", "A board from 3x3 to 8192x8192, which wraps unless told otherwise");
    add("--at", request->flags.at, "X,Y", "Where the pattern's top left goes, from 0; else it is centred");
    add("--steps", request->steps, "N", "Generations to run; else 0");
    command.add_flag("--text", request->text, "Print each generation as * and -");
    command.add_flag("--json", request->json, "Print the result as JSON");
    add("--out", request->out, "FILE", "Save the last generation, in the format of the file's extension");
    add("--format", request->format, "FORMAT", "For --out: rle, plaintext, life105, life106, csv or mathematica");
    command.add_flag("--like-golly", request->like_golly, golly_help);
    on_command(command, [request] { return simulate(*request); });
}

}  // namespace

void add_lab_commands(CLI::App& program) {
    add_lab(program);
    add_simulate(program);
}

}  // namespace seedstakes
