// Breaks real matches a hundred times in each of four ways.
#include "tests/support/breakages.hpp"

namespace seedstakes::testing {
namespace {

void measure() {
    constexpr int times = 100;
    const std::uint64_t seed = system_random();
    fmt::print("Random moments from seed {}\n", seed);
    const auto report = [&](std::string_view what, void (*breakage)(int, std::uint64_t)) {
        const auto start = std::chrono::steady_clock::now();
        breakage(times, seed);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        fmt::print("{} × {}: every match finished, with no acknowledged action lost ({:.0f} s)\n", times, what,
                   taken.count());
        std::fflush(stdout);
    };
    report("kill -9 of the server", kill_the_server);
    report("kill -9 of a client", kill_a_client);
    report("a frozen client", freeze_clients);
    report("a connection cut in mid-message", cut_connections);
}

}  // namespace
}  // namespace seedstakes::testing

int main() {
    return seedstakes::testing::run_benchmark(seedstakes::testing::measure);
}
