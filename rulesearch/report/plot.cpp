#include "rulesearch/report/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "shared/base/text.hpp"

namespace seedstakes::rulesearch {
namespace {

constexpr int upward_grain = 240;

// With as many decimals as the axis's step needs.
std::string tick_text(const Axis& axis, double tick) {
    const double step = axis.ticks[1] - axis.ticks[0];
    const auto decimals = static_cast<int>(std::ceil(-std::log10(step) - 0.01));
    return decimals > 0 ? fmt::format("{:.{}f}", tick, decimals) : with_commas(std::llround(tick));
}

}  // namespace

double Axis::place(double value) const {
    const auto scaled = [this](double each) { return logarithmic ? std::log(each) : each; };
    return (scaled(value) - scaled(ticks.front())) / (scaled(ticks.back()) - scaled(ticks.front()));
}

std::vector<double> round_ticks(double least, double most) {
    const double rough = (most - least) / 5;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    std::vector<double> ticks;
    for (auto count = std::lround(std::floor(least / step)); ticks.empty() || ticks.back() < most; ++count) {
        ticks.push_back(static_cast<double>(count) * step);
    }
    return ticks;
}

Plot::Plot(Axis across, Axis up, int grain) : across_(std::move(across)), up_(std::move(up)), grain_(grain) {
    for (const double tick : up_.ticks) line("grid", {across_.ticks.front(), tick}, {across_.ticks.back(), tick});
}

// Some browsers draw no cap on a stretched line of no length.
void Plot::dots(std::string_view style, std::span<const Value> values) {
    std::set<Point> points;
    for (const Value& value : values) points.insert(point(value));
    std::string course;
    for (const auto& [x, y] : points) course += fmt::format("M{} {}h.1", x, y);
    add_path(fmt::format("dots {}", style), course);
}

void Plot::line(std::string_view style, Value from, Value to) {
    const auto inside = [&](Value end) {
        const double level = std::clamp(end.second, up_.ticks.front(), up_.ticks.back());
        if (level == end.second || from.second == to.second) return point({end.first, level});
        return point({std::lerp(from.first, to.first, (level - from.second) / (to.second - from.second)), level});
    };
    const auto [x1, y1] = inside(from);
    const auto [x2, y2] = inside(to);
    add_path(style, fmt::format("M{} {}L{} {}", x1, y1, x2, y2));
}

void Plot::steps(std::string_view style, std::span<const Value> values, double until) {
    if (values.empty()) return;
    Point last = point(values.front());
    std::string course = fmt::format("M{} {}", last.first, last.second);
    for (const Value& value : values) {
        const Point next = point(value);
        if (next.second != last.second) course += fmt::format("H{}V{}", next.first, next.second);
        last = next;
    }
    add_path(style, fmt::format("{}H{}", course, point({until, values.back().second}).first));
}

void Plot::bars(std::string_view style, std::span<const Value> values) {
    constexpr double half_width = 0.4;
    std::string course;
    for (const auto& [middle, level] : values) {
        const auto [left, top] = point({middle - half_width, level});
        course +=
            fmt::format("M{0} {1}V{2}H{3}V{1}z", left, upward_grain, top, point({middle + half_width, level}).first);
    }
    add_path(style, course);
}

// The lettering lies outside the element, in margins that the style sheet leaves.
std::string Plot::svg() const {
    std::string lettering = fmt::format(R"(<text x="-52" y="-16">{}</text>)", up_.title);
    for (const double tick : up_.ticks) {
        lettering += fmt::format(R"(<text x="-8" y="{:.1f}%" dy="4" text-anchor="end">{}</text>)",
                                 100 * (1 - up_.place(tick)), tick_text(up_, tick));
    }
    const auto below = [&](double place, int drop, std::string_view words) {
        lettering += fmt::format(R"(<text x="{:.1f}%" y="100%" dy="{}" text-anchor="middle">{}</text>)", 100 * place,
                                 drop, words);
    };
    for (const double tick : across_.ticks) below(across_.place(tick), 20, tick_text(across_, tick));
    below(0.5, 40, across_.title);
    return fmt::format(R"(<svg class="plot" role="img" aria-label="{} against {}">{})"
                       R"(<svg viewBox="0 0 {} {}" preserveAspectRatio="none">{}</svg></svg>)",
                       up_.title, lowercase(across_.title), lettering, grain_, upward_grain, paths_);
}

Plot::Point Plot::point(Value value) const {
    return {std::lround(grain_ * across_.place(value.first)),
            std::lround(upward_grain * (1 - up_.place(value.second)))};
}

void Plot::add_path(std::string_view style, std::string_view course) {
    paths_ += fmt::format(R"(<path class="{}" d="{}"/>)", style, course);
}

}  // namespace seedstakes::rulesearch
