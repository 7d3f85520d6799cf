#include "shared/system/signals.hpp"

#include <atomic>
#include <csignal>

namespace seedstakes {
namespace {

std::atomic<int> stop_signal = 0;

}  // namespace

void survive_failed_writes() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void catch_stop_signals() {
    struct sigaction action {};
    action.sa_handler = [](int number) { stop_signal = number; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    ::sigaction(SIGINT, &action, nullptr);
    ::sigaction(SIGTERM, &action, nullptr);
}

int caught_stop_signal() {
    return stop_signal;
}

}  // namespace seedstakes
