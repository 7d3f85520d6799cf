#include "rulesearch/spaces/atlas_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "shared/base/text.hpp"

namespace seedstakes::rulesearch {
namespace {

int band_of(const std::vector<int>& edges, int value) {
    return static_cast<int>(std::ranges::upper_bound(edges, value) - edges.begin());
}

// Empty unless they are positive and rise.
std::vector<int> edges_in(std::string_view text) {
    std::vector<int> edges;
    for (const std::string_view part : split(text, ',')) {
        int edge = 0;
        const bool whole = std::from_chars(part.begin(), part.end(), edge).ptr == part.end();
        if (!whole || edge <= (edges.empty() ? 1 : edges.back())) return {};
        edges.push_back(edge);
    }
    return edges;
}

}  // namespace

AtlasCell AtlasGrid::cell_of(const Measures& measures) const {
    return {band_of(paces, pace_of(measures)), band_of(colonies, measures.races.value_or(Liveliness()).colony)};
}

Band band_at(const std::vector<int>& edges, int index) {
    Band band;
    if (index > 0) band.least = edges[index - 1];
    if (index < std::ssize(edges)) band.most = edges[index] - 1;
    return band;
}

std::string to_text(const AtlasGrid& grid) {
    return fmt::format("{}/{}", fmt::join(grid.paces, ","), fmt::join(grid.colonies, ","));
}

Result<AtlasGrid> parse_atlas_grid(std::string_view text) {
    const auto axes = split(text, '/');
    AtlasGrid grid{edges_in(axes.front()), edges_in(axes.back())};
    if (axes.size() == 2 && !grid.paces.empty() && !grid.colonies.empty()) return grid;
    return fail("{} is not an atlas's grid", in_quotes(text));
}

int pace_of(const Measures& measures) {
    const Liveliness races = measures.races.value_or(Liveliness());
    return races.score == ScoreKind::lifetime ? races.length : measures.settles;
}

}  // namespace seedstakes::rulesearch
