// The seedstakes command line. Each group of commands adds itself from a file of its own.
#pragma once

#include "shared/program/command_line.hpp"

namespace seedstakes {

// Runs the command that the arguments name, and gives the exit status.
[[nodiscard]] int run_command_line(int argc, char** argv);

void add_game_commands(CLI::App& program);     // The game itself, duel, rules and replay.
void add_lab_commands(CLI::App& program);      // lab and simulate.
void add_network_commands(CLI::App& program);  // host and join.

}  // namespace seedstakes
