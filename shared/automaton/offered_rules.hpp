// The rules that the game offers for each score.
#pragma once

#include <span>
#include <string_view>

#include "shared/automaton/rule.hpp"
#include "shared/automaton/scores.hpp"

namespace seedstakes {

// An offer's fairness is the fresh figure of `seedstakes-rulesearch rate --fresh` with these --seeds and --random-seed.
inline constexpr int offer_figures_seeds = 16'384;
inline constexpr int offer_figures_random_seed = 2;

struct OfferedRule {
    std::string_view name;
    Rule rule;
    ScoreKind score;
    double fairness;             // On fresh seeds; 0.5 is a coin toss.
    std::string_view character;  // What it looks like, in a few words.
    bool in_set;                 // Whether Wager deals it from the set for its score.
};

// The first for each score is the one that set-up suggests.
[[nodiscard]] std::span<const OfferedRule> offered_rules();

}  // namespace seedstakes
