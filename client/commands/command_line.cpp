#include "client/commands/command_line.hpp"

#include <CLI/CLI.hpp>

#include "shared/base/text.hpp"
#include "shared/base/version.hpp"

namespace seedstakes {
namespace {

constexpr int failure_status = 1;
constexpr int usage_status = 2;

int complain(std::string_view message, int status) {
    constexpr std::size_t longest_message = 2000;
    fmt::print(stderr, "seedstakes: {}\n", plain_line(message, longest_message));
    return status;
}

}  // namespace

void on_command(CLI::App& command, std::function<Result<>()> work) {
    command.callback([work = std::move(work)] {
        if (const auto done = work(); !done) throw CLI::RuntimeError(complain(done.error().message, failure_status));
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
    if (std::fflush(stdout) != 0) return complain("cannot write to standard output", failure_status);
    return 0;
} catch (const CLI::RuntimeError& failure) {
    return failure.get_exit_code();
} catch (const CLI::ParseError& error) {
    return complain(fmt::format("{} (see --help)", error.what()), usage_status);
} catch (const std::exception& error) {
    return complain(error.what(), failure_status);
}

}  // namespace seedstakes
