// The command line of seedstakes-rulesearch.
#pragma once

namespace seedstakes::rulesearch {

// Gives the exit status: 0, 1 for a failure, 2 for bad usage, or 128 plus the signal that stopped a search.
int run_command_line(int argc, char** argv);

}  // namespace seedstakes::rulesearch
