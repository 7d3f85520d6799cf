// The report's plots and pictures, as SVG elements. The page's style sheet colours them.
#pragma once

#include <span>
#include <string>

#include "rulesearch/report/leaders.hpp"

namespace seedstakes::rulesearch {

// A dot for each seed, with the fitted and the ideal line.
[[nodiscard]] std::string score_plot(const Sample& sample, std::span<const Fate> fates, ScoreKind score);

// Fairness against settling time, with a dot for each finding. All are of one score.
[[nodiscard]] std::string settling_plot(std::span<const Finding> findings, std::span<const Leader> leaders);

// The neighbourhoods in which a cell is born, and those in which it survives.
[[nodiscard]] std::string rule_picture(const Rule& rule);

}  // namespace seedstakes::rulesearch
