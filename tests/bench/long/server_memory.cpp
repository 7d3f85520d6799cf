// The server's memory over ten thousand finished matches, each in a room of its own. One in five is a quick Wager
// match, and the rest are Classic.
#include <list>

#include "tests/support/benchmark/main.hpp"
#include "tests/support/network_play.hpp"

namespace seedstakes::testing {
namespace {

constexpr int matches = 10'000;
constexpr int at_once = 20;

}  // namespace

void run_benchmark() {
    const ServerProcess server({"--max-per-address", "1000"});
    std::list<RemotePair> pairs;
    for (int started = 0, finished = 0; finished < matches; std::this_thread::sleep_for(std::chrono::milliseconds{1})) {
        if (std::ssize(pairs) < at_once && started < matches) {
            pairs.emplace_back(server.invite, unhurried(++started % 5 == 0 ? Mode::wager : Mode::classic));
        }
        pairs.remove_if([&](RemotePair& pair) {
            pair.host.step();
            pair.guest.step();
            if (!RemotePair::is_idle(pair.host) || !RemotePair::is_idle(pair.guest)) return false;
            if (++finished % 1000 == 0) {
                fmt::print("{:6} matches finished: {:.1f} MB\n", finished, server.process->resident_megabytes());
                std::fflush(stdout);
            }
            return true;
        });
    }
}

}  // namespace seedstakes::testing
