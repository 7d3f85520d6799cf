// A limit on how often something may happen: a burst at once, and after that one in each interval.
#pragma once

#include <algorithm>
#include <chrono>

namespace seedstakes {

using Instant = std::chrono::steady_clock::time_point;

struct Rate {
    int burst = 1;
    std::chrono::milliseconds interval{};
};

class Allowance {
public:
    // Takes one, if there is one.
    bool take(Rate rate, Instant now) {
        if (whole_at_ > now + (rate.burst - 1) * rate.interval) return false;
        whole_at_ = std::max(whole_at_, now) + rate.interval;
        return true;
    }

private:
    Instant whole_at_ = Instant::min();
};

}  // namespace seedstakes
