#include "shared/pattern/topology.hpp"

#include <algorithm>

#include "shared/automaton/notation.hpp"
#include "shared/base/text.hpp"
#include "shared/pattern/scanning.hpp"

namespace seedstakes {
namespace {

Result<Topology> checked_board(Edges edges, NumberPair size, std::string_view text) {
    if (std::min(size.first, size.second) < Topology::least_side ||
        std::max(size.first, size.second) > Topology::most_side) {
        return fail("the size {0} is past the limit: a board is from {1}×{1} to {2}×{2}", in_quotes(text),
                    Topology::least_side, Topology::most_side);
    }
    return Topology{edges, static_cast<int>(size.first), static_cast<int>(size.second)};
}

std::optional<NumberPair> parse_size(std::string_view text) {
    if (const auto side = parse_integer(text)) return NumberPair{*side, *side};
    return parse_number_pair(text, {"x", "X", "×", ",", "*"});
}

}  // namespace

Result<Edges> parse_edges(std::string_view keyword) {
    const std::string lower = lowercase(keyword);
    if (lower == "wrap") return Edges::wrap;
    if (lower == "dead") return Edges::dead;
    if (lower == "infinite") return Edges::infinite;
    return fail("unknown edges {}: use wrap, dead or infinite", in_quotes(keyword));
}

Result<Topology> parse_board_size(std::string_view text, Edges edges) {
    const auto size = parse_size(text);
    if (!size) return fail("{} is not a size: write width and height as in 64x48", in_quotes(text));
    return checked_board(edges, *size, text);
}

Result<Cell> parse_position(std::string_view text) {
    const auto pair = parse_number_pair(text, {",", " ", "\t"});
    if (!pair) return fail("{} is not a position: write column and row as in 10,4", in_quotes(text));
    if (std::max(std::abs(pair->first), std::abs(pair->second)) > Topology::plane_reach) {
        return fail("the position {} is past the limit of {} cells from the centre", in_quotes(text),
                    with_commas(Topology::plane_reach));
    }
    return Cell{static_cast<int>(pair->first), static_cast<int>(pair->second)};
}

Result<Topology> parse_grid_suffix(std::string_view text) {
    text = trimmed(text);
    const auto refuse = [&](std::string_view kind) {
        return fail("unsupported edges {}: {}; edges can wrap, be dead or be infinite", in_quotes(text), kind);
    };
    const std::string kind = lowercase(text.substr(0, 1));
    if (kind == "k") return refuse("a Klein bottle");
    if (kind == "c") return refuse("a cross-surface");
    if (kind == "s") return refuse("a sphere");
    if (kind != "t" && kind != "p") return refuse("an unknown kind of grid");
    if (text.find_first_of("+-*") != std::string_view::npos) return refuse("a grid with shifted or twisted edges");
    const auto size = parse_size(text.substr(1));
    if (!size) return refuse("a grid with no size");
    if (size->first == 0 && size->second == 0) return Topology{};
    if (size->first == 0 || size->second == 0) return refuse(kind == "t" ? "an endless cylinder" : "an endless strip");
    return checked_board(kind == "t" ? Edges::wrap : Edges::dead, *size, text.substr(1));
}

Result<RuleAndGrid> parse_rule_and_grid(std::string_view text) {
    const auto colon = std::min(text.find(':'), text.size());
    const std::string_view grid = trimmed(text.substr(std::min(colon + 1, text.size())));
    return parse_rule(text.substr(0, colon)).and_then([&](const Rule& rule) -> Result<RuleAndGrid> {
        if (grid.empty()) return RuleAndGrid{rule};
        return parse_grid_suffix(grid).map([&](const Topology& topology) { return RuleAndGrid{rule, topology}; });
    });
}

std::string to_grid_suffix(const Topology& topology) {
    if (!topology.bounded()) return "";
    return fmt::format(":{}{},{}", topology.edges == Edges::wrap ? 'T' : 'P', topology.width, topology.height);
}

}  // namespace seedstakes
