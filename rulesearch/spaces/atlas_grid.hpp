// The kinds of game that an atlas tells apart: quick to slow, by small to large colonies.
#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

#include "rulesearch/fairness/measures.hpp"

namespace seedstakes::rulesearch {

struct AtlasCell {
    int pace = 0;
    int colony = 0;

    auto operator<=>(const AtlasCell&) const = default;
};

// Each list has the values at which the next band begins, so there is one band more than it has values.
struct AtlasGrid {
    std::vector<int> paces{35, 50, 70, 95, 135, 201};
    std::vector<int> colonies{16, 24, 36, 56, 100, 180};

    // The measures have their races.
    [[nodiscard]] AtlasCell cell_of(const Measures& measures) const;
    bool operator==(const AtlasGrid&) const = default;
};

[[nodiscard]] Band band_at(const std::vector<int>& edges, int index);

// As a search's settings keep it: "35,50/16,24".
[[nodiscard]] std::string to_text(const AtlasGrid& grid);
[[nodiscard]] Result<AtlasGrid> parse_atlas_grid(std::string_view text);

// In generations. Under lifetime it is the race's length. Under cell count, where nearly all races run to the end, it
// is when the boards settle.
[[nodiscard]] int pace_of(const Measures& measures);

}  // namespace seedstakes::rulesearch
