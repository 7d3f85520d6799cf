#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <cstring>

#include "shared/automaton/notation.hpp"
#include "tests/support/flash_meter.hpp"
#include "tests/support/process.hpp"

namespace seedstakes::testing {
namespace {

using Catch::Contains;

Finished seedstakes_with(Command arguments, const Environment& environment = {}) {
    arguments.insert(arguments.begin(), program("seedstakes"));
    return run(arguments, environment);
}

std::string as_plaintext(const std::string& digits) {
    std::string text;
    for (std::size_t cell = 0; cell < digits.size(); ++cell) {
        text += digits[cell] == '1' ? 'O' : '.';
        if (cell % 7 == 6) text += '\n';
    }
    return text;
}

void check_refusal(const Finished& done, const std::string& cause) {
    CHECK(done.status != 0);
    CHECK(done.status < 128);
    CHECK(done.output.empty());
    CHECK_THAT(done.errors, Contains(cause));
    CHECK(std::ranges::count(done.errors, '\n') == 1);
}

}  // namespace

TEST_CASE("duel scores two files as the vectors do") {
    const ScratchFolder folder;
    const auto rows = read_rows(test_data("scores.tsv"));
    const Row& first = rows.at(2);
    const Row& second = rows.at(3);
    const Finished done = seedstakes_with({"duel", folder.write("a.cells", as_plaintext(first.at("seed"))),
                                           folder.write("b.cells", as_plaintext(second.at("seed"))), "--json"});
    const auto result = nlohmann::json::parse(done.output);
    CHECK(result.at("rule") == "B012357/S01246");
    CHECK(result.at("score") == "lifetime");
    CHECK(result.at("players").at(0).at("lifetime") == std::stoi(first.at("lifetime")));
    CHECK(result.at("players").at(1).at("cells") == std::stoi(second.at("cells")));
    CHECK(result.at("winner") == 2);
    CHECK(done.errors.empty());
}

TEST_CASE("duel has no tie-break, counts cells on request, and notes a file's own rule") {
    const ScratchFolder folder;
    const std::string block = folder.write("block.rle", "x = 2, y = 2, rule = B36/S23\n2o$2o!");
    const std::string blinker = folder.write("blinker.cells", "OOO\n");
    const Finished level = seedstakes_with({"duel", block, blinker, "--rule", "Life"});
    CHECK_THAT(level.output, Contains("A draw."));
    CHECK_THAT(level.errors, Contains("names HighLife"));
    const Finished counted = seedstakes_with({"duel", block, blinker, "--rule", "23/3", "--score", "cells"});
    CHECK_THAT(counted.output, Contains("1,604 cells") && Contains("1,203 cells") && Contains("Player 1 wins."));
}

TEST_CASE("bad input to duel gets one line that names the cause") {
    const ScratchFolder folder;
    const std::string good = folder.write("good.rle", "3o!");
    const auto against = [&](const std::string& file) { return seedstakes_with({"duel", good, file}); };
    check_refusal(against(folder / "absent.rle"), "absent.rle': No such file");
    check_refusal(against(folder.write("binary.rle", contents_of("/bin/true"))), "binary");
    check_refusal(against(folder.write("wide.rle", "x = 9, y = 1\n9o!")), "9×1");
    check_refusal(against(folder.write("huge.rle", std::string(std::size_t{3} << 20, 'b'))), "larger than");
    check_refusal(seedstakes_with({"duel", good, good, "--rule", "Banana"}), "unknown rule 'Banana'");
    check_refusal(seedstakes_with({"duel", good, good, "--score", "points"}), "unknown score 'points'");
    check_refusal(seedstakes_with({"duel", good, good, "--gif", folder / "absent/race.gif"}), "cannot write");
    check_refusal(seedstakes_with({"duel", good}), "B is required");
}

TEST_CASE("only opening a window needs a display") {
    check_refusal(seedstakes_with({}), "no display");
    check_refusal(seedstakes_with({"--rule", "1024"}), "unknown rule");
    CHECK_THAT(seedstakes_with({"--version"}).output, Catch::StartsWith("seedstakes "));
    CHECK_THAT(seedstakes_with({"--help"}).output, Contains("duel"));
}

TEST_CASE("a rule or score before a command is refused, and not ignored") {
    const ScratchFolder folder;
    const std::string file = folder.write("line.rle", "3o!");
    check_refusal(seedstakes_with({"--rule", "HighLife", "simulate", file}), "go after the command");
    check_refusal(seedstakes_with({"--score", "cells", "rules"}), "go after the command");
}

TEST_CASE("each listed rule is accepted by its name") {
    const auto rules = nlohmann::json::parse(seedstakes_with({"rules", "--json"}).output);
    REQUIRE(rules.size() >= 2);
    for (const auto& each : rules) {
        CHECK(to_notation(parse_rule(each.at("name").get<std::string>()).value()) ==
              each.at("rule").get<std::string>());
        CHECK(each.at("fairness") > 0.5);
    }
}

TEST_CASE("a race's GIF, as ImageMagick decodes it, moves and stays within the flash limit") {
    const ScratchFolder folder;
    const std::string seed = folder.write("seed.rle", "bo$3bo$2o2b3o!");
    const std::string gif = folder / "race.gif";
    REQUIRE(seedstakes_with({"duel", seed, seed, "--rule", "682", "--score", "cells", "--gif", gif}).status == 0);
    REQUIRE(run({"identify", "-format", "%w %h %T", gif + "[0]"}).output == "630 336 5");

    constexpr std::size_t area = std::size_t{630} * 336;
    const std::string bytes = run({"convert", gif + "[25-84]", "-coalesce", "-depth", "8", "rgba:-"}).output;
    std::vector<Colour> pixels(bytes.size() / sizeof(Colour));
    std::memcpy(static_cast<void*>(pixels.data()), bytes.data(), bytes.size());
    REQUIRE(pixels.size() == 60 * area);
    FlashMeter meter(630, 336, 20);
    for (std::size_t frame = 0; frame < 60; ++frame) meter.add_frame(std::span(pixels).subspan(frame * area, area));
    CHECK(meter.worst_share() <= most_flashing_share);
    const bool moves = !std::ranges::equal(std::span(pixels).subspan(30 * area, area / 2),
                                           std::span(pixels).last(area).first(area / 2));
    CHECK(moves);
}

}  // namespace seedstakes::testing
