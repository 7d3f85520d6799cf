#include "rulesearch/spaces/atlas_grid.hpp"

#include <algorithm>

namespace seedstakes::rulesearch {
namespace {

int band_of(const std::vector<int>& edges, int value) {
    return static_cast<int>(std::ranges::upper_bound(edges, value) - edges.begin());
}

}  // namespace

AtlasCell AtlasGrid::cell_of(const Measures& measures) const {
    return {band_of(paces, pace_of(measures)), band_of(colonies, measures.races.value().colony)};
}

int pace_of(const Measures& measures) {
    const Liveliness& races = measures.races.value();
    return races.score == ScoreKind::lifetime ? races.length : measures.settles;
}

}  // namespace seedstakes::rulesearch
