#include "rulesearch/report/outlook.hpp"

#include <fmt/format.h>

#include <vector>

#include "rulesearch/report/durations.hpp"
#include "shared/base/text.hpp"

namespace seedstakes::rulesearch {
namespace {

constexpr Seconds one_night = std::chrono::hours(8);
constexpr Seconds long_enough_to_judge = std::chrono::hours(1);

// Less than these is what luck in measuring gives anyway.
constexpr double telling_rise = 0.005;
constexpr int telling_cells = 2;

std::string gains_between(const AtlasMoment& before, const AtlasMoment& after) {
    constexpr double least_shown = 0.0005;
    std::vector<std::string> gains;
    if (const int more = after.cells - before.cells; more > 0) gains.push_back("filled " + counted(more, "more cell"));
    if (const int more = after.lively_cells - before.lively_cells; more > 0) {
        gains.push_back("gained " + counted(more, "lively cell"));
    }
    if (before.best && after.best && *after.best - *before.best >= least_shown) {
        gains.push_back(fmt::format("raised the best fairness by {:.3f}", *after.best - *before.best));
    }
    if (gains.empty()) return "gained no cell and no fairer lively rule";
    if (gains.size() == 1) return gains.front();
    return fmt::format("{} and {}", fmt::join(gains.begin(), gains.end() - 1, ", "), gains.back());
}

}  // namespace

// Such a search gains about as much with each doubling of its time, so the last doubling foretells the next.
std::string night_outlook(std::span<const AtlasMoment> history, Seconds time) {
    if (history.empty()) return "No rule has taken a cell yet, so the search needs more time.";
    AtlasMoment halfway;
    for (const AtlasMoment& moment : history) {
        if (moment.time <= time / 2) halfway = moment;
    }
    const AtlasMoment& now = history.back();
    const bool rising = now.best.value_or(0) - halfway.best.value_or(0) >= telling_rise ||
                        now.lively_cells - halfway.lively_cells >= telling_cells ||
                        now.cells - halfway.cells >= telling_cells;
    const char* verdict = "It has levelled off, so another night is unlikely to pay.";
    if (rising && time <= 2 * one_night) {
        verdict = "It is still improving, so another night is likely to pay.";
    } else if (rising) {
        verdict = "It is still improving, but as much again would take several nights.";
    } else if (time < long_enough_to_judge) {
        verdict = "That is little, but so short a search cannot tell what a night would bring.";
    }
    return fmt::format("In the second half of its {}, the search {}. {}", describe(time), gains_between(halfway, now),
                       verdict);
}

}  // namespace seedstakes::rulesearch
