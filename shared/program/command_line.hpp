// What the three programs' command lines share: --help, --version, and failure as one plain line on standard error.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "shared/base/result.hpp"

namespace CLI {
class App;
}

namespace seedstakes {

struct Program {
    std::string name;
    std::string description;
    std::function<void(CLI::App&)> add_commands;
};

// Gives the exit status: 0, 1 for a failure, or 2 for a mistake in the command line.
[[nodiscard]] int run_program(const Program& program, int argc, char** argv);

// "seedstakes: note: …", on standard error.
void print_note(std::string_view program, std::string_view note);

// Makes `work` what a command does.
void on_command(CLI::App& command, std::function<Result<>()> work);

}  // namespace seedstakes
