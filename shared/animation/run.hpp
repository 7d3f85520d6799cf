// One seed's generations, 0 to 400, ready to be shown in any order.
#pragma once

#include <vector>

#include "shared/automaton/board.hpp"
#include "shared/automaton/scores.hpp"
#include "shared/automaton/sparks.hpp"

namespace seedstakes {

class Run {
public:
    // A generation is kept as it was counted, before its spark.
    Run(const Rule& rule, Seed seed, std::vector<Spark> sparks = {});

    [[nodiscard]] const Board& true_cells(int generation) const { return boards_.at(generation); }

    // The cells that differ from the background, which is what an empty board shows at that generation.
    [[nodiscard]] Board steady_cells(int generation) const;

    // The cell count of generations 0 to this one.
    [[nodiscard]] int cells_until(int generation) const { return cells_until_.at(generation); }

    [[nodiscard]] int lifetime() const { return lifetime_; }

    // The first generation that equals any earlier one since the last spark, or never_dies.
    [[nodiscard]] int first_repeat() const { return first_repeat_; }
    [[nodiscard]] const std::vector<Spark>& sparks() const { return sparks_; }
    [[nodiscard]] const Rule& rule() const { return rule_; }

private:
    Rule rule_;
    std::vector<Spark> sparks_;
    std::vector<Board> boards_;
    std::vector<int> cells_until_;
    int lifetime_ = never_dies;
    int first_repeat_ = never_dies;
};

// The empty seed's cell count over generations 0 to this one: zero unless the rule has B0.
[[nodiscard]] int background_cells(const Rule& rule, int generation = last_generation);

}  // namespace seedstakes
