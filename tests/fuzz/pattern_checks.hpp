// What every pattern reader must do with any bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "shared/pattern/formats.hpp"
#include "shared/pattern/seed_text.hpp"
#include "shared/pattern/tidying.hpp"

namespace seedstakes {

// The reader refuses the bytes, or gives cells that can be placed, and that `format` writes and reads back.
inline int check_reader(const std::uint8_t* data, std::size_t size, Result<Pattern> (*read)(std::string_view),
                        PatternFormat format) {
    constexpr std::int64_t most_area_to_write = 20'000;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    std::ignore = read_seed(bytes);
    const auto pattern = tidy_pattern_text(bytes).and_then(read);
    if (!pattern) return 0;

    for (const Topology& topology : {pattern->topology.value_or(Topology{}), Topology{Edges::wrap, 70, 9}}) {
        for (const auto corner : {std::optional<Cell>(), std::optional(Cell{65, 7})}) {
            const auto placed = place_pattern(*pattern, topology, corner);
            ensure(!placed || placed->clipped(topology.box()).population() == pattern->cells.population(),
                   "placing keeps every cell");
        }
    }
    const CellBox bounds = pattern->cells.bounds();
    if (bounds.empty() || std::int64_t{bounds.width} * bounds.height > most_area_to_write) return 0;
    Pattern tight = framed_pattern(pattern->cells, bounds);
    tight.position.reset();
    tight.name = pattern->name;
    tight.comments = pattern->comments;
    const auto again = write_pattern(tight, format).and_then(read_pattern);
    ensure(again && again->cells == tight.cells, "what we write reads back");
    return 0;
}

}  // namespace seedstakes
