// The practice opponents against which a seed's strength is measured.
#pragma once

#include <span>
#include <vector>

#include "shared/game/showdown.hpp"

namespace seedstakes {

inline constexpr int sketches_each_trial = 30;

// All that the opponents depend on.
struct PracticeDeal {
    Rule rule;
    Pins pins;
    ScoreKind score = ScoreKind::lifetime;

    bool operator==(const PracticeDeal&) const = default;
};

struct PracticeOpponents {
    PracticeDeal deal;
    std::vector<Standing> standings;  // Weakest first.

    [[nodiscard]] Strength strength_of(Standing standing) const;
    bool operator==(const PracticeOpponents&) const = default;
};

// Takes milliseconds and shares nothing, so it may run on any thread. Equal deals give equal opponents.
[[nodiscard]] PracticeOpponents score_opponents(const PracticeDeal& deal);

// The most complex of sketches_each_trial random legal seeds: what a practice opponent tries.
[[nodiscard]] Seed careful_seed(Pins pins, Random& random);

// Scores and complexities, with no strengths.
[[nodiscard]] std::vector<SeedResult> seed_results(const Rule& rule, ScoreKind score, std::span<const Seed> seeds);
[[nodiscard]] SeedResult run_seed(const Rule& rule, ScoreKind score, Seed seed);

}  // namespace seedstakes
