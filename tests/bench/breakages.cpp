// Breaks real matches a hundred times in each of four ways. Most of that is waiting, so the four run side by side.
#include "tests/support/breakages.hpp"
#include "tests/support/benchmark/main.hpp"

namespace seedstakes::testing {
namespace {

constexpr int times = 100;

}  // namespace

void run_benchmark() {
    const std::uint64_t seed = system_random();
    fmt::print("Random moments from seed {}\n", seed);
    const auto start = [&](void (*breakage)(int, std::uint64_t)) {
        return std::async(std::launch::async, breakage, times, seed);
    };
    std::array runs{
        std::pair{"kill -9 of the server", start(kill_the_server)},
        std::pair{"kill -9 of a client", start(kill_a_client)},
        std::pair{"a frozen client", start(freeze_clients)},
        std::pair{"a connection cut in mid-message", start(cut_connections)},
    };
    for (auto& [what, finished] : runs) {
        finished.get();
        fmt::print("{} × {}: every match finished, with no acknowledged action lost\n", times, what);
    }
}

}  // namespace seedstakes::testing
