// What a rule search measured of a rule under one score, and the text in which that reaches the game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "shared/automaton/rule.hpp"
#include "shared/automaton/scores.hpp"
#include "shared/base/result.hpp"

namespace seedstakes {

// A figure holds only for the seeds that it was measured on. `other` is a person's own file, or is not known.
enum class SeedKind : std::uint8_t { spread, uniform, derby, other };

struct RuleFigures {
    SeedKind seeds = SeedKind::other;
    double fairness = 0.5;        // How often the more complex seed wins; 0.5 is a coin toss.
    std::optional<double> skill;  // How often careful drawing beats a random seed. Only on `derby` seeds.
    bool lively = false;          // Only with a skill.

    bool operator==(const RuleFigures&) const = default;
};

struct MeasuredRule {
    Rule rule;
    ScoreKind score = ScoreKind::lifetime;
    RuleFigures figures;

    bool operator==(const MeasuredRule&) const = default;
};

[[nodiscard]] std::string_view to_keyword(SeedKind seeds);
[[nodiscard]] Result<SeedKind> parse_seed_kind(std::string_view keyword);

// "sample=derby,fairness=0.631,skill=0.772,lively=true", which needs no quotes in a shell.
[[nodiscard]] std::string to_text(const RuleFigures& figures);

// In any order. `sample` and `fairness` must be there.
[[nodiscard]] Result<RuleFigures> parse_figures(std::string_view text);

}  // namespace seedstakes
