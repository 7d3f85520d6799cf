// The seedstakes command line. Each group of commands adds itself from a file of its own.
#pragma once

#include <functional>

#include "shared/base/result.hpp"

namespace CLI {
class App;
}

namespace seedstakes {

// Runs the command that the arguments name, and gives the exit status.
[[nodiscard]] int run_command_line(int argc, char** argv);

// Makes `work` what a command does. A failure is printed as one line, and the exit status is 1.
void on_command(CLI::App& command, std::function<Result<>()> work);

void add_game_commands(CLI::App& program);     // The game itself, duel, rules and replay.
void add_lab_commands(CLI::App& program);      // lab and simulate.
void add_network_commands(CLI::App& program);  // host and join.

}  // namespace seedstakes
