// Times programs for the rule search's benchmarks.
#pragma once

#include <sys/resource.h>

#include <stdexcept>

#include "shared/base/seconds.hpp"
#include "tests/support/process.hpp"

namespace seedstakes::testing {

struct Timed {
    double seconds;
    double cpu_seconds;
    double peak_megabytes;  // Of the largest program run so far.
    std::string output;
};

// Throws if the program fails.
inline Timed timed(const Command& command) {
    const auto usage = [] {
        rusage used{};
        ::getrusage(RUSAGE_CHILDREN, &used);
        const auto seconds = [](timeval time) {
            return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
        };
        return std::pair(seconds(used.ru_utime) + seconds(used.ru_stime),
                         static_cast<double>(used.ru_maxrss) * 1024 / 1e6);
    };
    const double cpu_before = usage().first;
    const auto start = std::chrono::steady_clock::now();
    const Finished finished = run(command, {}, std::chrono::hours(3));
    const Seconds taken = std::chrono::steady_clock::now() - start;
    if (finished.status != 0) throw std::runtime_error(command.back() + " failed: " + finished.errors);
    return {taken.count(), usage().first - cpu_before, usage().second, finished.output};
}

}  // namespace seedstakes::testing
