// Well-known patterns of Conway's Life.
#pragma once

#include <span>
#include <string_view>

#include "shared/pattern/pattern.hpp"

namespace seedstakes::lab {

struct LibraryPattern {
    std::string_view name;
    std::string_view behaviour;
    std::string_view runs;  // RLE.

    [[nodiscard]] Pattern pattern() const;
};

[[nodiscard]] std::span<const LibraryPattern> pattern_library();

}  // namespace seedstakes::lab
