#include "rulesearch/commands/command_line.hpp"

int main(int argc, char** argv) {
    return seedstakes::rulesearch::run_command_line(argc, argv);
}
