// One climb of the isotropic search: a few seconds of evolution, from a rough idea of a rule to a good one.
#pragma once

#include <array>
#include <bitset>
#include <vector>

#include "rulesearch/spaces/settings.hpp"

namespace seedstakes::rulesearch {

// A rule's births, then its survivals, each in the order of hensel_classes().
inline constexpr int gene_count = 2 * hensel_class_count;
using Genes = std::bitset<gene_count>;

[[nodiscard]] Genes genes_of(const Rule& rule);
[[nodiscard]] Rule rule_of(Genes genes);

// For each gene, the chance that it is on.
using Odds = std::array<double, gene_count>;

// What a climb strives for: the measure that ranks and, if that is fairness, to stay within these limits.
struct Aim {
    double most_draws;
    int least_settles;
};

[[nodiscard]] double merit(const Measures& measures, RankBy rank, Aim aim);

// Breeds rules from the odds, moves the odds towards the best of them, and repeats, each time on new seeds.
class Climb {
public:
    // The training sample grows from `first_seeds` to twice as many.
    Climb(ScoreKind score, Aim aim, const Odds& odds, int first_seeds, Random random);

    // Tries one brood of rules, and gives their number.
    int step(const Settings& settings);

    [[nodiscard]] bool finished() const;
    [[nodiscard]] Genes best() const { return children_.front().genes; }  // After the first step.

private:
    struct Child {
        Genes genes;
        double merit = 0;
    };

    void keep_best(const Settings& settings, int seeds, double strictness);
    void learn();

    ScoreKind score_;
    Aim aim_;
    Odds odds_;
    int first_seeds_;
    Random random_;
    int broods_done_ = 0;
    std::vector<Child> children_;
};

}  // namespace seedstakes::rulesearch
