#include "client/commands/command_line.hpp"

namespace seedstakes {

void add_network_commands(CLI::App& /*program*/) {}

}  // namespace seedstakes
