#include <catch2/catch.hpp>

#include "client/storage/settings.hpp"
#include "tests/client/screens/first_screen.hpp"
#include "tests/support/match_steps.hpp"
#include "tests/support/process.hpp"

namespace seedstakes::testing {

TEST_CASE("the stored set-up is offered again") {
    const ScratchFolder home;
    REQUIRE(save_settings(home / ".config/seedstakes/settings.json",
                          {.match = {.clocks = {.drawing = std::chrono::seconds(6)}}}));
    ScreenDriver window(first_screen, {.home = home.path()});
    window.click("Two players, one screen");
    window.click("Start");
    window.await("draw your seed");
    CHECK(window.shows("0:06"));
}

TEST_CASE("an unknown rule is explained in the picker, and a typed one is played") {
    ScreenDriver window(first_screen);
    window.click("Two players, one screen");
    window.click("Score: Most cells");
    window.await_gone("Rule 175");
    window.click("Change rule…");
    window.await("Choose a rule");
    window.inspect("rule-picker");
    window.click("Type a rule");
    window.type("B39/S");
    window.await("only 8 neighbours");
    CHECK(!window.offers("Use this rule"));
    window.inspect("rule-unknown");
    window.press("ctrl+a");
    window.type("b36/s23");
    window.click("Use this rule");
    window.await("suits this score");
    window.await("HighLife");
    window.inspect("setup-cells");
}

TEST_CASE("the picker offers the best rules of a search, and a race is saved as a GIF") {
    const ScratchFolder folder;
    REQUIRE(
        run({program("seedstakes-rulesearch"), "run", "--seeds", "16", "--out", folder / "search"}, {}, 5 * patience)
            .status == 0);
    ScreenDriver window(first_screen);
    window.click("Two players, one screen");
    window.click("Change rule…");
    window.click("Open a ranking.csv…");
    window.await_widget("File name");
    window.type(folder / "search/ranking.csv");
    window.press("Return");
    const std::string best = window.await("1. Rule").substr(3);
    window.inspect("rule-ranking");
    window.click("Use this rule");
    window.click("Game: Classic");
    window.click("Start");
    window.await("Classic · " + best + " ·");

    window.click("Race");
    skip_the_race(window);
    window.click("Save GIF");
    window.await_widget("File name");
    window.inspect("save-gif");
    window.type(folder / "mine");
    window.press("Return");
    window.await("Saved");
    CHECK_THAT(contents_of(folder / "mine.gif"), Catch::StartsWith("GIF89a"));
    window.click("Open in Lab");
    window.await("Seed 2");
}

}  // namespace seedstakes::testing
