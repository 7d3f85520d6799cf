#include "tests/support/benchmark/main.hpp"

#include <cstdio>
#include <exception>

int main() try {
    seedstakes::testing::run_benchmark();
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
