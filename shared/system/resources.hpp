// How much of the machine this process may use.
#pragma once

#include <cstddef>

namespace seedstakes {

// Under taskset or Slurm, fewer than the machine has.
[[nodiscard]] int usable_cores();

// Raises the limit on open files as far as is allowed, and gives it.
[[nodiscard]] std::size_t raise_open_file_limit();

// How many more files can be open at once under that limit, counting no further than `enough`.
[[nodiscard]] std::size_t openable_files(std::size_t enough);

}  // namespace seedstakes
