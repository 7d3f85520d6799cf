#include "shared/program/command_line.hpp"

#include <CLI/CLI.hpp>
#include <cstdio>

#include "shared/base/text.hpp"
#include "shared/base/version.hpp"

namespace seedstakes {
namespace {

constexpr int failure_status = 1;
constexpr int usage_status = 2;

void print_line(std::string_view program, std::string_view message) {
    constexpr std::size_t longest_message = 2000;
    std::fputs(fmt::format("{}: {}\n", program, plain_line(message, longest_message)).c_str(), stderr);
}

int complain(const Program& program, std::string_view message, int status) {
    print_line(program.name, message);
    return status;
}

}  // namespace

int run_program(const Program& program, int argc, char** argv) try {
    CLI::App commands(program.description, program.name);
    commands.set_version_flag("--version", fmt::format("{} {}", program.name, version()));
    commands.require_subcommand(0, 1);
    program.add_commands(commands);
    try {
        commands.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return commands.exit(request);
    }
    return std::fflush(stdout) == 0 ? 0 : complain(program, "cannot write to standard output", failure_status);
} catch (const CLI::ParseError& error) {
    return complain(program, fmt::format("{} (see --help)", error.what()), usage_status);
} catch (const std::exception& error) {
    return complain(program, error.what(), failure_status);
}

void print_note(std::string_view program, std::string_view note) {
    print_line(program, fmt::format("note: {}", note));
}

void on_command(CLI::App& command, std::function<Result<>()> work) {
    command.callback([work = std::move(work)] {
        if (const auto done = work(); !done) throw std::runtime_error(done.error().message);
    });
}

}  // namespace seedstakes
