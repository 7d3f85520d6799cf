// The rules that the game offers for each score.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "shared/automaton/rule.hpp"
#include "shared/automaton/rule_figures.hpp"
#include "shared/automaton/scores.hpp"

namespace seedstakes {

// An offer's figures are the fresh ones of `seedstakes-rulesearch rate --fresh` on each sample, with these --seeds and
// --random-seed.
inline constexpr int offer_figures_seeds = 16'384;
inline constexpr int offer_figures_random_seed = 2;

enum class InDerby : std::uint8_t {
    listed,  // Only in the picker.
    dealt,   // Also in Derby's set for its score.
    first,   // Also the rule that Derby starts on, which one rule of each score is.
};

struct OfferedRule {
    std::string_view name;  // One word, or "Rule" and its code, so that it is no found name.
    Rule rule;
    ScoreKind score;
    std::string_view character;   // What it looks like, in a few words.
    double fairness;              // On `spread`, Classic's seeds. 0.5 is a coin toss.
    double fairness_uniform;      // On Wager's.
    double fairness_derby;        // On Derby's.
    std::optional<double> skill;  // Nothing under B0.
    bool lively = false;
    bool in_set = false;  // Whether Wager deals it from the set for its score.
    InDerby in_derby = InDerby::listed;

    // The seeds are not `other`.
    [[nodiscard]] RuleFigures figures_on(SeedKind seeds) const;
};

[[nodiscard]] std::span<const OfferedRule> offered_rules();

[[nodiscard]] const OfferedRule& first_derby_offer(ScoreKind score);

}  // namespace seedstakes
