#include "client/local/local_sitting.hpp"

#include <catch2/catch.hpp>

#include "shared/bots/bot.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/process.hpp"

namespace seedstakes {

TEST_CASE("a local clock stands still while the players are not attending") {
    const auto sitting = LocalSitting::start({.names = {"Left", "Right"}}).value();
    const Seat drawer = sitting->match().seat.value();
    sitting->act(BeginDrawing{});
    sitting->update(Seconds(0), true);
    sitting->update(Seconds(30), true);
    sitting->update(Seconds(500), false);
    CHECK(sitting->clock() == Seconds(60));

    sitting->update(Seconds(561), true);
    CHECK(sitting->view_of(drawer)->locked);
    CHECK(sitting->match().seat == other(drawer));
}

TEST_CASE("the computer, thinking on its own thread, plays a match to its end") {
    const MatchSettings settings{.length = Length::quick, .clocks = {{}, {}}};
    const auto sitting =
        LocalSitting::start({.settings = settings, .names = {"Left"}, .computer = BotLevel::hard}).value();
    Random random(1);
    Seconds now{0};
    REQUIRE(testing::eventually([&] {
        sitting->update(now += Seconds(1), true);
        if (const auto action = choose_action(BotLevel::easy, sitting->match(), random)) sitting->act(*action);
        return sitting->match().outcome.has_value();
    }));
    CHECK(sitting->match().stacks.first + sitting->match().stacks.second == Chips{200});
    CHECK(sitting->match().races.size() >= 2);
}

TEST_CASE("a match is kept for Continue until it ends") {
    const testing::ScratchFolder folder;
    const Pins pins =
        LocalSitting::start({.names = {"Left", "Right"}, .save_folder = folder.path()}).value()->match().pins;

    auto sitting = LocalSitting::resume(UnfinishedMatch::take_newest(folder.path()).match.value(), 0).value();
    CHECK(sitting->match().pins == pins);
    sitting->act(Resign{});
    sitting->update(Seconds(0), true);
    sitting.reset();
    CHECK(!UnfinishedMatch::take_newest(folder.path()).match);
}

}  // namespace seedstakes
