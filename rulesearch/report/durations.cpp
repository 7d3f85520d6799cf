#include "rulesearch/report/durations.hpp"

#include <charconv>
#include <cmath>
#include <map>

#include "shared/base/text.hpp"

namespace seedstakes::rulesearch {
namespace {

constexpr int minute = 60;
constexpr int hour = 60 * minute;
constexpr int day = 24 * hour;
constexpr int longest_days = 365;

}  // namespace

Result<Seconds> parse_duration(std::string_view text) {
    const std::map<std::string_view, int> units{{"s", 1}, {"m", minute}, {"min", minute}, {"h", hour}, {"d", day}};
    std::string typed = lowercase(text);
    std::erase(typed, ' ');
    double total = 0;
    for (std::string_view rest = typed; !rest.empty();) {
        double amount = 0;
        const auto [end, error] = std::from_chars(rest.begin(), rest.end(), amount, std::chars_format::fixed);
        rest = {end, rest.end()};
        const auto unit = units.find(rest.substr(0, rest.find_first_of("0123456789")));
        if (error != std::errc() || amount < 0 || unit == units.end()) {
            return fail("bad --for {}: use a time with its unit, such as 8h, 30m, 1h30m or 45s", in_quotes(text));
        }
        total += amount * unit->second;
        rest.remove_prefix(unit->first.size());
    }
    if (total > 0 && total <= longest_days * day) return Seconds(total);
    return fail("bad --for {}: use more than no time, and at most {}d", in_quotes(text), longest_days);
}

std::string describe(Seconds time) {
    const long long seconds = std::llround(time.count());
    if (seconds < 10) return fmt::format("{:.1f} s", time.count());
    if (seconds < minute) return fmt::format("{} s", seconds);
    if (seconds < hour) return fmt::format("{} min {} s", seconds / minute, seconds % minute);
    return fmt::format("{} h {} min", seconds / hour, seconds % hour / minute);
}

}  // namespace seedstakes::rulesearch
