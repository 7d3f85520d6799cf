// What complexity is: the histogram of shapes behind it, and worked examples.
#include <algorithm>
#include <cmath>

#include "rulesearch/report/pictures.hpp"
#include "rulesearch/report/race_figures.hpp"
#include "rulesearch/report/sections.hpp"
#include "shared/automaton/complexity.hpp"
#include "shared/base/text.hpp"

namespace seedstakes::rulesearch {
namespace {

// As many as the notebook drew. Counting their shapes takes a few milliseconds.
constexpr int tossed_seeds = 100'000;

template <typename Test>
Seed seed_where(const Test& is_alive) {
    Seed seed;
    for (int index = 0; index < Seed::area; ++index) {
        const Cell cell{index % Seed::side, index / Seed::side};
        seed = seed.with(cell, is_alive(cell));
    }
    return seed;
}

// The seed is neither empty nor full.
PageObject worked_example(const char* caption, Seed seed) {
    const int live = seed.population();
    const double balance = 4.0 * live * (Seed::area - live) / (Seed::area * Seed::area);
    return {{"caption", caption},
            {"picture", seed_picture(seed)},
            {"live", counted(live, "cell")},
            {"shapes", counted(count_shapes(seed), "shape")},
            {"balance", share_text(balance)},
            {"disorder", share_text(complexity(seed) / balance / most_complexity)},
            {"complexity", std::to_string(complexity(seed))}};
}

}  // namespace

PageObject complexity_section(const Sample& searched) {
    const std::vector<Seed> tossed = uniform_seeds(tossed_seeds, Random(1));
    double sum = 0;
    double squares = 0;
    for (const Seed seed : tossed) {
        const double shapes = count_shapes(seed);
        sum += shapes;
        squares += shapes * shapes;
    }
    const double mean = sum / tossed_seeds;

    const Sample few(std::vector(tossed.begin(), tossed.begin() + 1000));
    const auto by_rank = [&](int rank) { return few.seeds()[few.by_complexity()[rank]]; };
    const Seed slab = seed_where([](Cell cell) { return cell.x < 6 && cell.y < 4; });
    const Seed cross = seed_where([](Cell cell) { return cell.x == 3 || cell.y == 3; });
    const Seed corners = seed_where([](Cell cell) { return cell.x % 4 == 1 && cell.y % 4 == 1; });
    const PageList examples{worked_example("Half full, but all shapes", slab),
                            worked_example("No shapes, few cells", corners),
                            worked_example("The same in reverse", ~corners),
                            worked_example("Two straight strokes", cross),
                            worked_example("A typical toss of 49 coins", by_rank(few.size() / 2)),
                            worked_example("The best of 1,000 tosses", by_rank(few.size() - 1))};
    return {{"tossed", with_commas(tossed_seeds)},
            {"mean", fmt::format("{:.1f}", mean)},
            {"deviation", fmt::format("{:.1f}", std::sqrt(squares / tossed_seeds - mean * mean))},
            {"most_shapes", std::to_string(most_plotted_shapes)},
            {"tossed_shapes", shapes_plot(tossed)},
            {"searched_shapes", shapes_plot(searched.seeds())},
            {"examples", examples}};
}

}  // namespace seedstakes::rulesearch
