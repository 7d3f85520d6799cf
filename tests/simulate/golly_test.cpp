#include "client/lab/world/simulation.hpp"
#include "shared/automaton/notation.hpp"
#include "shared/pattern/formats.hpp"
#include "shared/pattern_files/pattern_files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"
#include "tests/support/soups.hpp"

namespace seedstakes::lab {
namespace {

// What bgolly makes of a file that we saved. It writes the cells from the corner of their bounds.
Pattern through_golly(const Scene& scene, PatternFormat format, int generations) {
    const testing::ScratchFolder folder;
    REQUIRE(save_pattern_file(folder / "ours", pattern_of(scene), format));
    const auto golly = testing::run(
        {"bgolly", "-q", "-q", "-m", std::to_string(generations), "-o", folder / "theirs.rle", folder / "ours"});
    INFO(golly.output << golly.errors);
    REQUIRE(golly.status == 0);
    return read_pattern_file(folder / "theirs.rle").value();
}

CellSet from_corner(const CellSet& cells) {
    return cells.moved(-cells.bounds().x, -cells.bounds().y);
}

// Golly keeps a board inverted under a rule that makes empty space full for good.
CellSet as_golly_keeps(const Scene& scene) {
    if (!scene.rule.background(2)) return scene.cells;
    Random unused(0);
    return testing::soup(unused, scene.topology.box(), 1).without(scene.cells);
}

}  // namespace

TEST_CASE("random boards end as they do in bgolly") {
    const Edges edges = GENERATE(Edges::wrap, Edges::dead, Edges::infinite);
    constexpr int generations = 40;  // Even, since under B0 Golly inverts the odd ones.
    Random random(5 + static_cast<int>(edges));
    int with_b0 = 0;
    for (int turn = 0; turn < 24; ++turn) {
        const CellBox box{0, 0, 2 * random.between(2, 150) + 1, random.between(3, 63) + 64 * random.below(2)};
        Scene scene{.rule = testing::some_rule(random, turn, edges == Edges::wrap),
                    .cells = testing::soup(random, box)};
        if (edges != Edges::infinite) scene.topology = {edges, box.width, box.height};
        CAPTURE(to_notation(scene.rule), to_grid_suffix(scene.topology));
        with_b0 += scene.rule.fills_empty_space() ? 1 : 0;

        const auto world = make_world(scene).value();
        REQUIRE(world->step(generations));
        scene.cells = as_golly_keeps(scene);
        const CellSet theirs = through_golly(scene, PatternFormat::rle, generations).cells;
        REQUIRE(from_corner(theirs) == from_corner(as_golly_keeps(scene_of(*world))));
    }
    CHECK((with_b0 > 0) == (edges == Edges::wrap));
}

TEST_CASE("what we save opens in Golly with the same cells, rule and edges") {
    const auto format =
        GENERATE(PatternFormat::rle, PatternFormat::life_1_05, PatternFormat::life_1_06, PatternFormat::plaintext);
    const auto [rule, topology] = GENERATE(table<std::string, Topology>(
        {{"Life", {}}, {"B36/S23", {Edges::dead, 150, 41}}, {"B2-a/S12", {}}, {"175", {Edges::wrap, 151, 40}}}));
    CAPTURE(format, rule);
    Random random(6);
    const Scene scene{parse_rule(rule).value(), topology, testing::soup(random, {0, 3, 140, 30}, 0.1)};
    const Pattern theirs = through_golly(scene, format, 0);
    CHECK(from_corner(theirs.cells) == from_corner(scene.cells));
    if (format == PatternFormat::plaintext) return;  // It has no place for a rule that Golly reads.
    CHECK(theirs.rule == scene.rule);
    CHECK(theirs.topology.value_or(Topology{}) == topology);
}

TEST_CASE("with --like-golly, files go to and from bgolly under B0, and without it there is a note") {
    const std::string rule = GENERATE("B0123478/S34678", "B013468/S02", "B03/S23");
    const int first = GENERATE(0, 3);  // The file's generation.
    const int steps = GENERATE(4, 7);
    CAPTURE(rule, first, steps);
    const testing::ScratchFolder folder;
    const auto golly = [&](const std::string& from, int generation) {
        testing::run({"bgolly", "-q", "-q", "-m", std::to_string(generation), "-o", folder / "theirs.rle", from});
        return from_corner(read_pattern_file(folder / "theirs.rle").value().cells);
    };
    const std::string start = folder.write(
        "start.rle",
        fmt::format("#CXRLE Pos=-3,-2 Gen={}\nx = 6, y = 4, rule = {}:T21,18\nb2obo$3o2bo$2ob3o$bo2bo!", first, rule));
    const testing::Command command{testing::program("seedstakes"), "simulate", start,   "--steps",
                                   std::to_string(steps),          "--json",   "--out", folder / "ours.rle"};

    const auto ours = testing::run(testing::joined(command, {"--like-golly"}));
    const CellSet theirs = golly(start, first + steps);
    REQUIRE_FALSE(theirs.empty());
    CHECK(ours.errors.empty());
    CHECK(from_corner(read_pattern_file(folder / "ours.rle").value().cells) == theirs);
    CHECK_THAT(ours.output,
               Catch::Contains(fmt::format(R"("generation":{},"population":{},"width":{},"height":{})", steps,
                                           theirs.population(), theirs.bounds().width, theirs.bounds().height)));
    CHECK(golly(folder / "ours.rle", first + steps + 3) == golly(start, first + steps + 3));

    const std::string notes = testing::run(command).errors;
    const bool has_s8 = rule.ends_with('8');
    CHECK((notes.find("start.rle' was read as true cells") != std::string::npos) == (has_s8 || first % 2 == 1));
    CHECK((notes.find("ours.rle' was written as true cells") != std::string::npos) ==
          (has_s8 || (first + steps) % 2 == 1));
}

TEST_CASE("what bgolly saves as macrocell has the same cells in the same place") {
    Random random(7);
    for (const int reach : {3, 20, 70, 600}) {
        const CellBox box{random.between(-reach, 0), random.between(-reach, 0), reach, reach / 2 + 1};
        const Scene scene{.cells = testing::soup(random, box), .generation = 12};
        const testing::ScratchFolder folder;
        REQUIRE(save_pattern_file(folder / "ours.rle", pattern_of(scene), PatternFormat::rle));
        testing::run({"bgolly", "-a", "HashLife", "-m", "0", "-o", folder / "theirs.mc.gz", folder / "ours.rle"});
        const Pattern theirs = read_pattern_file(folder / "theirs.mc.gz").value();
        CHECK(place_pattern(theirs, {}) == scene.cells);
        CHECK(theirs.generation == 12);
    }
}

TEST_CASE("a blank line in a Life 1.05 block is read as bgolly reads it") {
    const testing::ScratchFolder folder;
    const std::string file = folder.write("gaps.lif", "#Life 1.05\n#P 0 0\n**\n\n.*\n  \n.\n***\n");
    testing::run({"bgolly", "-m", "0", "-o", folder / "theirs.rle", file});
    CHECK(read_pattern_file(file).value().cells == read_pattern_file(folder / "theirs.rle").value().cells);
}

}  // namespace seedstakes::lab
