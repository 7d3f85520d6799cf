// The report's animations: which seeds and races it shows, and their pictures.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "rulesearch/fairness/liveliness.hpp"
#include "shared/animation/run.hpp"
#include "shared/game/derby_race.hpp"

namespace seedstakes::rulesearch {

// GIF files in base 64, of a pixel to a cell. The page enlarges them and draws the gaps between cells.
struct Film {
    std::string moving;
    std::string still;  // One generation from the first half.
};

[[nodiscard]] Film film_of(std::span<const Run> runs, ScoreKind score);

// Of a few races between careful players, the nearest to the rule's figures in length and in the size of its colonies.
// Nobody doubles. The same rule always gives the same race.
[[nodiscard]] DerbyRace typical_race(const Rule& rule, const Liveliness& races);

// The two boards of a race that is over.
[[nodiscard]] std::vector<Run> runs_of(const DerbyRace& race);

// Such as "Blue wins at generation 88".
[[nodiscard]] std::string outcome_of(const DerbyRace& race);

}  // namespace seedstakes::rulesearch
