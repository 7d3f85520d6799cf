#include "client/commands/command_line.hpp"

#include <CLI/CLI.hpp>

#include "shared/base/complaint.hpp"
#include "shared/base/version.hpp"

namespace seedstakes {
namespace {

constexpr std::string_view program_name = "seedstakes";

}  // namespace

void on_command(CLI::App& command, std::function<Result<>()> work) {
    command.callback([work = std::move(work)] {
        if (const auto done = work(); !done) throw CLI::RuntimeError(complain(program_name, done.error().message));
    });
}

int run_command_line(int argc, char** argv) try {
    CLI::App program("A two-player wagering game on cellular automata. With no command, opens the game.", "seedstakes");
    program.set_version_flag("--version", fmt::format("seedstakes {}", version()));
    program.require_subcommand(0, 1);
    add_game_commands(program);
    add_network_commands(program);
    add_lab_commands(program);
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return program.exit(request);
    }
    if (std::fflush(stdout) != 0) return complain(program_name, "cannot write to standard output");
    return 0;
} catch (const CLI::RuntimeError& failure) {
    return failure.get_exit_code();
} catch (const CLI::ParseError& error) {
    return complain(program_name, fmt::format("{} (see --help)", error.what()), usage_status);
} catch (const std::exception& error) {
    return complain(program_name, error.what());
}

}  // namespace seedstakes
