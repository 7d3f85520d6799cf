// Lengths of time as people type and read them.
#pragma once

#include <string>
#include <string_view>

#include "shared/base/result.hpp"
#include "shared/base/seconds.hpp"

namespace seedstakes::rulesearch {

// Such as 8h, 90m, 1h30m, 2.5d or 45s. More than nothing, and at most a year.
[[nodiscard]] Result<Seconds> parse_duration(std::string_view text);

// "4.2 s", "3 min 20 s", "7 h 59 min".
[[nodiscard]] std::string describe(Seconds time);

}  // namespace seedstakes::rulesearch
