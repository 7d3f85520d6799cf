#include "rulesearch/commands/step_display.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "shared/system/standard_error.hpp"

namespace seedstakes::rulesearch {

StepDisplay::~StepDisplay() {
    if (line_open_) std::fputs("\r\x1b[K", stderr);
}

void StepDisplay::show(double share) {
    constexpr Seconds terminal_interval{0.2}, log_interval{5};
    const std::scoped_lock lock(mutex_);
    if (elapsed() < next_) return;
    const std::string line = fmt::format("{}: {}%", what_, static_cast<int>(100 * share));
    const auto width = error_terminal_width();
    line_open_ = width.has_value();
    std::fputs((width ? fmt::format("\r{}\x1b[K", line.substr(0, *width - 1)) : line + '\n').c_str(), stderr);
    next_ = elapsed() + (width ? terminal_interval : log_interval);
}

}  // namespace seedstakes::rulesearch
