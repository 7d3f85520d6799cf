#include <algorithm>
#include <cmath>
#include <set>

#include "rulesearch/report/pictures.hpp"
#include "shared/automaton/complexity.hpp"
#include "shared/base/text.hpp"

namespace seedstakes::rulesearch {
namespace {

struct Axis {
    std::string_view title;
    std::vector<double> ticks;  // The first and the last are its ends.
    bool logarithmic = false;

    // From 0 to 1 along the axis.
    [[nodiscard]] double place(double value) const {
        const auto scaled = [this](double each) { return logarithmic ? std::log(each) : each; };
        return (scaled(value) - scaled(ticks.front())) / (scaled(ticks.back()) - scaled(ticks.front()));
    }
};

// About five round numbers that enclose the range.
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

std::string tick_text(double value) {
    return value >= 1000 ? with_commas(std::llround(value)) : fmt::format("{:g}", value);
}

class Plot {
public:
    Plot(int width, Axis across, Axis up) : width_(width), across_(std::move(across)), up_(std::move(up)) {
        for (const double tick : up_.ticks) {
            line("grid", {across_.ticks.front(), tick}, {across_.ticks.back(), tick});
            text("end", {left - 8, pixel({1, tick}).second + 4}, tick_text(tick));
        }
        for (const double tick : across_.ticks) text("middle", {pixel({tick, 0}).first, bottom + 20}, tick_text(tick));
        text("middle", {(left + width - right_margin) / 2, height - 4}, across_.title);
        text("start", {0, 12}, up_.title);
    }

    using Value = std::pair<double, double>;

    // Dots on the same pixel are drawn once, which bounds the page's size.
    void dots(std::string_view style, std::span<const Value> values) {
        std::set<Pixel> pixels;
        for (const Value& value : values) pixels.insert(pixel(value));
        body_ += fmt::format(R"(<path class="dots {}" d=")", style);
        for (const auto& [x, y] : pixels) body_ += fmt::format("M{} {}h0", x, y);
        body_ += R"("/>)";
    }

    // Cut off where it leaves the plot.
    void line(std::string_view style, Value from, Value to) {
        const auto inside = [&](Value end) {
            const double level = std::clamp(end.second, up_.ticks.front(), up_.ticks.back());
            if (level == end.second || from.second == to.second) return pixel({end.first, level});
            return pixel({std::lerp(from.first, to.first, (level - from.second) / (to.second - from.second)), level});
        };
        const auto [x1, y1] = inside(from);
        const auto [x2, y2] = inside(to);
        body_ += fmt::format(R"(<path class="{}" d="M{} {}L{} {}"/>)", style, x1, y1, x2, y2);
    }

    [[nodiscard]] std::string svg() const {
        return fmt::format(R"(<svg class="plot" viewBox="0 0 {} {}" role="img" aria-label="{} against {}">{}</svg>)",
                           width_, height, up_.title, lowercase(across_.title), body_);
    }

private:
    using Pixel = std::pair<int, int>;
    static constexpr int height = 330, left = 60, right_margin = 20, top = 30, bottom = height - 44;

    [[nodiscard]] Pixel pixel(Value value) const {
        return {std::lround(std::lerp(left, width_ - right_margin, across_.place(value.first))),
                std::lround(std::lerp(bottom, top, up_.place(value.second)))};
    }

    void text(std::string_view anchor, Pixel at, std::string_view words) {
        body_ += fmt::format(R"(<text x="{}" y="{}" text-anchor="{}">{}</text>)", at.first, at.second, anchor, words);
    }

    int width_;
    Axis across_;
    Axis up_;
    std::string body_;
};

}  // namespace

std::string score_plot(const Sample& sample, std::span<const Fate> fates, ScoreKind score) {
    constexpr int width = 520;
    std::vector<Plot::Value> values;
    values.reserve(fates.size());
    for (int index = 0; index < sample.size(); ++index) {
        values.emplace_back(sample.complexities()[index], fates[index].scores.of(score));
    }
    const auto [least, most] = std::ranges::minmax(values, {}, &Plot::Value::second);
    const Axis up = score == ScoreKind::lifetime
                        ? Axis{"Lifetime", round_ticks(0, last_generation)}
                        : Axis{"Cell count", round_ticks(least.second, std::max(most.second, least.second + 5))};
    Plot plot(width, {"Complexity", round_ticks(0, most_complexity)}, up);
    plot.dots("seeds", values);
    const Line ideal = ideal_line(fates, score);
    plot.line("ideal", {line_start, ideal.at(line_start)}, {line_end, ideal.at(line_end)});
    if (const auto fitted = fitted_line(sample, fates, score)) {
        plot.line("fitted", {0, fitted->at(0)}, {line_end, fitted->at(line_end)});
    }
    return plot.svg();
}

std::string settling_plot(std::span<const Finding> findings, std::span<const Leader> leaders) {
    constexpr int width = 1040;
    constexpr double coin_toss = 0.5;
    std::map<std::string_view, std::vector<Plot::Value>> layers;
    double least = coin_toss - 0.05;
    double most = coin_toss + 0.05;
    const auto add = [&](std::string_view style, const Measures& measures) {
        layers[style].emplace_back(measures.settles, measures.fairness);
        least = std::min(least, measures.fairness);
        most = std::max(most, measures.fairness);
    };
    for (const Finding& finding : findings) add(finding.measures.playable() ? "playable" : "dull", finding.measures);
    for (const Leader& leader : leaders)
        add(leader.role == Role::baseline ? "baseline" : "leader", leader.finding.measures);

    const Axis up{"Fairness", round_ticks(least, most)};
    Plot plot(width, {"Generations until it settles", {2, 5, 10, 20, 50, 100, 200, never_settles}, true}, up);
    plot.line("limit", {least_playable_settles, up.ticks.front()}, {least_playable_settles, up.ticks.back()});
    plot.line("limit", {2, coin_toss}, {never_settles, coin_toss});
    for (const std::string_view style : {"dull", "playable", "leader", "baseline"}) plot.dots(style, layers[style]);
    return plot.svg();
}

}  // namespace seedstakes::rulesearch
