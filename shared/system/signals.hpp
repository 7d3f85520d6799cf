// Signals, for programs that run until they are told to stop.
#pragma once

namespace seedstakes {

// Makes a closed pipe, or a limit on file size, an error from the write that meets it instead of the program's end.
void survive_failed_writes();

// From now on the first Ctrl-C or SIGTERM is only noted, and a second of the same ends the program.
void catch_stop_signals();

// The number of the signal that was caught, or 0.
[[nodiscard]] int caught_stop_signal();

}  // namespace seedstakes
