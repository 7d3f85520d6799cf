#include "shared/pattern/golly.hpp"

#include <vector>

namespace seedstakes {

bool golly_inverts(const Rule& rule, std::int64_t generation) {
    return rule.background(2) || (rule.fills_empty_space() && generation % 2 != 0);
}

CellSet opposite_cells(const CellSet& cells, const Topology& board) {
    std::vector<CellStrip> strips;
    for (int y = 0; y < board.height; ++y) append_run(strips, {0, y}, board.width);
    return CellSet(std::move(strips)).without(cells);
}

std::optional<std::string> golly_note(const Rule& rule, std::int64_t generation) {
    if (!golly_inverts(rule, generation)) return std::nullopt;
    return fmt::format("{}, Golly's files hold the opposite cells",
                       rule.background(2) ? "under a rule with B0 and S8" : "at an odd generation under B0");
}

std::optional<std::string> lost_parity_note(const Pattern& pattern, PatternFormat format) {
    const Rule rule = pattern.rule.value_or(Rule());
    if (format == PatternFormat::rle || golly_inverts(rule, pattern.generation) == golly_inverts(rule, 0))
        return std::nullopt;
    return "only RLE keeps the odd generation, without which these cells will be read as their opposite";
}

}  // namespace seedstakes
