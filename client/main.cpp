#include "client/commands/command_line.hpp"

int main(int argc, char** argv) {
    return seedstakes::run_command_line(argc, argv);
}
