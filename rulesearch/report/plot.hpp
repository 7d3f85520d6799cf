// A plot as an SVG element that fills any width, while its lettering, dots and lines keep their size.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedstakes::rulesearch {

struct Axis {
    std::string title;
    std::vector<double> ticks;  // The first and the last are its ends.
    bool logarithmic = false;

    // From 0 to 1 along the axis.
    [[nodiscard]] double place(double value) const;
};

// About five round numbers that enclose the range, which is not empty.
[[nodiscard]] std::vector<double> round_ticks(double least, double most);

// A `style` is a class of the page's style sheet.
class Plot {
public:
    using Value = std::pair<double, double>;

    // `grain` is the number of places across that are told apart.
    Plot(Axis across, Axis up, int grain = 400);

    // Dots on the same place are drawn once, which bounds the page's size.
    void dots(std::string_view style, std::span<const Value> values);

    // Cut off where it leaves the plot.
    void line(std::string_view style, Value from, Value to);

    // Level from each value to the next, and from the last to `until`.
    void steps(std::string_view style, std::span<const Value> values, double until);

    // Each rises from the foot of the plot, and is a little under one unit wide.
    void bars(std::string_view style, std::span<const Value> values);

    [[nodiscard]] std::string svg() const;

private:
    using Point = std::pair<int, int>;

    [[nodiscard]] Point point(Value value) const;
    void add_path(std::string_view style, std::string_view course);

    Axis across_;
    Axis up_;
    int grain_;
    std::string paths_;
};

}  // namespace seedstakes::rulesearch
