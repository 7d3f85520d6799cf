#include "client/lab/world/simulation.hpp"

#include "shared/automaton/notation.hpp"
#include "shared/base/text.hpp"
#include "shared/pattern/plaintext.hpp"

namespace seedstakes::lab {
namespace {

Result<Rule> choose_rule(const Pattern& pattern, const SimulationFlags& flags) {
    if (flags.rule) return parse_rule(*flags.rule);
    if (pattern.unknown_rule) return fail("{} (--rule overrides the file)", pattern.unknown_rule->message);
    return pattern.rule.value_or(conways_life());
}

Result<Topology> choose_topology(const Pattern& pattern, const SimulationFlags& flags) {
    if (pattern.unknown_edges && !flags.edges && !flags.size) {
        return fail("{} (--edges or --size overrides the file)", pattern.unknown_edges->message);
    }
    Topology topology = pattern.topology.value_or(Topology{});
    if (flags.size && !topology.bounded()) topology.edges = Edges::wrap;
    if (flags.edges) {
        const auto edges = parse_edges(*flags.edges);
        if (!edges) return failure_of(edges);
        topology.edges = *edges;
    }
    if (!topology.bounded()) {
        if (flags.size) return fail("the infinite plane has no size: leave out --size, or use --edges wrap or dead");
        return Topology{};
    }
    if (flags.size) return parse_board_size(*flags.size, topology.edges);
    if (topology.width == 0) return fail("--edges {} needs a board: add --size, such as --size 64x64", *flags.edges);
    return topology;
}

}  // namespace

Result<Scene> scene_for(const Pattern& pattern, const SimulationFlags& flags) {
    const auto rule = choose_rule(pattern, flags);
    if (!rule) return failure_of(rule);
    const auto topology = choose_topology(pattern, flags);
    if (!topology) return failure_of(topology);
    if (rule->fills_empty_space() && !topology->bounded()) {
        return fail(
            "{} has B0, which would fill the whole infinite plane: give a board with --size, such as --size 21x21",
            rule_title(*rule));
    }
    std::optional<Cell> corner;
    if (flags.at) {
        const auto position = parse_position(*flags.at);
        if (!position) return failure_of(position);
        corner = *position;
    }
    return place_pattern(pattern, *topology, corner).map([&](CellSet cells) {
        return Scene{*rule, *topology, std::move(cells)};
    });
}

Pattern pattern_of(const Scene& scene) {
    Pattern pattern = framed_pattern(scene.cells, scene.cells.bounds(), scene.topology);
    pattern.rule = scene.rule;
    pattern.topology = scene.topology;
    // Under B0 Golly takes the cells of an odd generation to be inverted, and ours never are.
    pattern.generation = scene.rule.fills_empty_space() ? 0 : scene.generation;
    return pattern;
}

Result<std::string> as_text(const World& world) {
    const CellSet cells = world.cells();
    const CellBox box = world.topology().bounded() ? world.topology().box() : cells.bounds();
    if (std::int64_t{box.width} * box.height > most_text_cells) {
        return fail("generation {} spans {}×{} cells, past the limit of {} for --text", with_commas(world.generation()),
                    box.width, box.height, with_commas(most_text_cells));
    }
    return draw_rows(cells, box, '*', '-');
}

}  // namespace seedstakes::lab
