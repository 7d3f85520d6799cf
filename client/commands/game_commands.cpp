#include "client/commands/command_line.hpp"

namespace seedstakes {

void add_game_commands(CLI::App& /*program*/) {}

}  // namespace seedstakes
