// Reads the rule search's ranking.csv, also after a spreadsheet has saved it again.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "shared/automaton/rule.hpp"
#include "shared/automaton/scores.hpp"
#include "shared/base/result.hpp"

namespace seedstakes {

inline constexpr std::size_t largest_ranking_file = 256 << 20;  // In bytes. The Life-like ranking is about 60 MB.
inline constexpr std::size_t most_ranked_rules = 200;           // Of each score.

struct RankedRule {
    Rule rule;
    ScoreKind score = ScoreKind::lifetime;
    double fairness = 0;  // On fresh seeds, where the search measured that.
    bool playable = false;

    bool operator==(const RankedRule&) const = default;
};

// Lifetime's rules, then cell count's, each best first however the rows were sorted: those measured on fresh seeds,
// then those measured on the most seeds; among these the playable; then by fairness. Never empty. Errors give the line.
[[nodiscard]] Result<std::vector<RankedRule>> parse_ranking(std::string_view saved);

}  // namespace seedstakes
