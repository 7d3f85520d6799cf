// Signals, for a program that serves others until it is told to stop.
#pragma once

namespace seedstakes {

// Makes a closed pipe, or a limit on file size, an error from the write that meets it instead of the program's end.
void survive_failed_writes();

// Call this before any thread starts.
void hold_stop_signals();

// Returns at Ctrl-C or SIGTERM.
void wait_for_stop_signal();

}  // namespace seedstakes
