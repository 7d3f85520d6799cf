// What a computation of minutes or hours needs from the system.
#pragma once

#include <optional>
#include <string>

#include "shared/system/descriptor.hpp"

namespace seedstakes {

// The cores that this process may use, which under taskset or Slurm are fewer than the machine's.
[[nodiscard]] int usable_cores();

// From now on the first Ctrl-C or SIGTERM is only noted, and a second of the same ends the program. A file that
// outgrows its limit gives an error, as a full disk does.
void catch_stop_signals();

// The number of the signal that was caught, or 0.
[[nodiscard]] int caught_stop_signal();

// In columns. Nothing unless standard error is a terminal.
[[nodiscard]] std::optional<int> error_terminal_width();

// Keeps the machine from sleeping until this object or the process ends, where systemd-inhibit works.
class StayAwake {
public:
    StayAwake(const std::string& who, const std::string& why);
    StayAwake(const StayAwake&) = delete;
    StayAwake& operator=(const StayAwake&) = delete;
    ~StayAwake();

private:
    Descriptor lifeline_;
    int inhibitor_ = 0;
};

}  // namespace seedstakes
