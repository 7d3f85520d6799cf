#include "client/commands/command_line.hpp"

namespace seedstakes {

int run_command_line(int argc, char** argv) {
    const auto add_commands = [](CLI::App& program) {
        add_game_commands(program);
        add_network_commands(program);
        add_lab_commands(program);
    };
    return run_program(
        {"seedstakes", "A two-player wagering game on cellular automata. With no command, opens the game.",
         add_commands},
        argc, argv);
}

}  // namespace seedstakes
