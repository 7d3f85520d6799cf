#include "client/commands/command_line.hpp"

namespace seedstakes {

void add_lab_commands(CLI::App& /*program*/) {}

}  // namespace seedstakes
