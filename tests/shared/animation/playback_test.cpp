#include "shared/animation/fading_board.hpp"
#include "shared/animation/playhead.hpp"
#include "shared/automaton/notation.hpp"
#include "shared/base/random.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/flash_meter.hpp"
#include "tests/support/folders.hpp"

namespace seedstakes {
namespace {

constexpr Seconds frame{1.0 / 60};

Seed row_of(int length) {
    return Seed((std::uint64_t{1} << length) - 1);
}

const Seed blinker = row_of(3);
const Seed glider =
    Seed().with({1, 0}, true).with({2, 1}, true).with({0, 2}, true).with({1, 2}, true).with({2, 2}, true);

Seconds length_of(const std::vector<Run>& runs, ScoreKind score) {
    Seconds length{0};
    for (Playhead playhead(runs, score); !playhead.finished(); playhead.advance(frame)) length += frame;
    return length;
}

// One cell fills the meter's whole area, as in a very large window.
double flashing_share(int frames_a_second, const auto& alive_at, bool fading) {
    testing::FlashMeter meter(1, 1, frames_a_second, 1);
    FadingBoard board;
    for (int index = 0; index < 5 * frames_a_second; ++index) {
        const bool alive = alive_at(index);
        board.follow(alive ? Board().inverted() : Board(), Seconds(1.0 / frames_a_second));
        const float level = fading ? board.level({0, 0}) : static_cast<float>(alive);
        meter.add_frame(std::array{mix(Colour::hex(0), Colour::hex(0xffffff), level)});
    }
    return meter.worst_share();
}

}  // namespace

TEST_CASE("a run ends with the scores of the independent vectors") {
    for (const auto& row : testing::read_rows(testing::test_data("scores.tsv"))) {
        const Run run(parse_rule(row.at("rule")).value(), seed_from_digits(row.at("seed")).value());
        CHECK(run.lifetime() == std::stoi(row.at("lifetime")));
        CHECK(run.cells_until(last_generation) == std::stoi(row.at("cells")));
    }
}

TEST_CASE("under 175 the steady view of the empty seed is always empty") {
    const Run run(default_rule(), Seed());
    CHECK(run.true_cells(7).population() == Board::area);
    CHECK(run.steady_cells(7).population() == 0);
    CHECK(background_cells(default_rule()) == 88'200);
}

TEST_CASE("a repeat is found at any period") {
    CHECK(Run(conways_life(), blinker).first_repeat() == 2);
    CHECK(Run(conways_life(), glider).first_repeat() == 4 * Board::side);
}

TEST_CASE("a race takes at most fifteen seconds, and hurries once both boards repeat") {
    const Rule restless = parse_rule("B2/S").value();
    const std::vector boiling{Run(restless, glider), Run(restless, Seed(0x1'9a5c'3e71'd2b6))};
    CHECK(length_of(boiling, ScoreKind::cells).count() == Approx(14.5).margin(0.5));
    const std::vector blinking{Run(conways_life(), blinker), Run(conways_life(), blinker)};
    CHECK(length_of(blinking, ScoreKind::lifetime).count() == Approx(6).margin(1));
}

TEST_CASE("under lifetime a race ends with the first death, and runs like any other until then") {
    const std::vector short_race{Run(conways_life(), glider), Run(conways_life(), row_of(6))};
    const std::vector long_race{Run(conways_life(), glider), Run(conways_life(), glider)};
    Playhead ending(short_race, ScoreKind::lifetime);
    Playhead lasting(long_race, ScoreKind::lifetime);
    for (; !ending.at_last_generation(); ending.advance(frame), lasting.advance(frame)) {
        REQUIRE(ending.place() == lasting.place());
    }
    CHECK(ending.generation() == 12);  // Six in a row is known to vanish then.
}

TEST_CASE("no input makes a fading cell flash more than three times a second") {
    const int frames_a_second = GENERATE(20, 60, 144);
    for (int period = 1; period <= 30; ++period) {
        CAPTURE(frames_a_second, period);
        Random random(period);
        CHECK(flashing_share(
                  frames_a_second, [&](int index) { return index / period % 2 == 0; }, true) == 0);
        CHECK(flashing_share(
                  frames_a_second, [&](int) { return random.below(period + 1) == 0; }, true) == 0);
    }
}

TEST_CASE("the flash meter passes three flashes a second and fails four") {
    CHECK(flashing_share(
              48, [](int index) { return index / 8 % 2 == 0; }, false) == 0);
    CHECK(flashing_share(
              48, [](int index) { return index / 6 % 2 == 0; }, false) == 1);
}

TEST_CASE("a paused board comes to rest on the exact cells") {
    FadingBoard board{Board(blinker)};
    for (int index = 0; index < 45; ++index) board.follow(Board(glider), frame);
    CHECK(board.at_rest());
    CHECK(board.level({Board::margin, Board::margin}) == 0);
    CHECK(board.level({Board::margin + 2, Board::margin + 2}) == 1);
}

}  // namespace seedstakes
