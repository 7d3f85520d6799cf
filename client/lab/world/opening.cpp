#include "client/lab/world/opening.hpp"

#include <algorithm>

#include "shared/automaton/board.hpp"
#include "shared/automaton/notation.hpp"
#include "shared/pattern/golly.hpp"

namespace seedstakes::lab {

Topology torus_around(CellBox bounds) {
    constexpr int margin_factor = Board::side / Seed::side;  // So that a seed gets the game's board.
    const int side = std::clamp(std::max(bounds.width, bounds.height), Seed::side, Topology::most_side);
    const int roomy = std::min(margin_factor * side, Topology::most_side);
    return {Edges::wrap, roomy, roomy};
}

std::string describe(const Topology& topology) {
    if (!topology.bounded()) return "Infinite plane";
    return fmt::format("{}×{}, {}", topology.width, topology.height,
                       topology.edges == Edges::wrap ? "wrapping" : "dead edges");
}

Result<Opening> opening_for(const Pattern& pattern, const Rule& rule, const Topology& topology, Convention convention) {
    Opening opening{.notes = pattern.notes};
    Scene& scene = opening.scene;
    scene.generation = pattern.generation;
    scene.rule = pattern.unknown_rule ? rule : pattern.rule.value_or(conways_life());
    if (pattern.unknown_rule) {
        opening.notes.push_back(
            fmt::format("{}. The cells run under {} instead", pattern.unknown_rule->message, rule_title(rule)));
    }

    scene.topology = pattern.topology.value_or(Topology{});
    if (pattern.unknown_edges) {
        if (place_pattern(pattern, topology)) scene.topology = topology;
        opening.notes.push_back(fmt::format("{}. The cells are on {} instead", pattern.unknown_edges->message,
                                            scene.topology.bounded() ? "the present board" : "the infinite plane"));
    }
    if (scene.rule.fills_empty_space() && !scene.topology.bounded()) {
        scene.topology = torus_around(pattern.cells.bounds());
        opening.notes.push_back(fmt::format("{} would fill the infinite plane, so the board is {}",
                                            rule_title(scene.rule), describe(scene.topology)));
    }
    if (const auto note = golly_note(scene.rule, scene.generation); note && convention == Convention::true_cells) {
        opening.notes.push_back(fmt::format(
            "the cells are taken as true ones, but {}. If they are Golly's, turn on Like Golly and open them again",
            *note));
    }
    return place_pattern(pattern, scene.topology).map([&](CellSet cells) {
        scene.cells = std::move(cells);
        scene = swapped(std::move(scene), convention);
        return std::move(opening);
    });
}

}  // namespace seedstakes::lab
