#include <catch2/catch.hpp>

#include "client/storage/settings.hpp"
#include "tests/gui/match_steps.hpp"

namespace seedstakes::testing {
namespace {

void start_classic(WindowDriver& window) {
    window.click("Two players, one screen");
    window.click("Game: Classic");
    window.click("Start");
    window.await("Draw your seeds");
}

void draw_both_seeds(WindowDriver& window) {
    for (int turn = 0; turn < 2; ++turn) {
        REQUIRE(eventually([&] { return window.offers("Start drawing") || window.offers("Seed"); }));
        if (window.offers("Start drawing")) window.click("Start drawing");
        lock_in_a_random_seed(window);
    }
}

}  // namespace

TEST_CASE("two people play Classic with the mouse, before and after a resize") {
    WindowDriver window({"--rule", "Life"});
    window.inspect("home");
    start_classic(window);

    // A blinker lives for ever, and two cells die at once.
    window.drag(cell_of(window, "Left seed", 2, 3), cell_of(window, "Left seed", 4, 3));
    window.drag(cell_of(window, "Right seed", 0, 0), cell_of(window, "Right seed", 1, 0));
    window.await("2 cells");
    window.inspect("classic");
    window.click("Race");
    window.await("Player 1 wins");
    CHECK(window.shows("Player 2 died out at generation 1; Player 1 never did."));
    window.await("1 win");
    window.inspect("classic-result");

    window.click("Play again");
    window.await("Game 2");
    window.resize(1500, 620);
    window.click(cell_of(window, "Right seed", 0, 1));
    window.click(cell_of(window, "Right seed", 1, 1));
    window.await("4 cells");
    window.click("Race");
    skip_the_race(window);
    CHECK(window.await("Both outlived") == "Both outlived all 400 generations.");
    window.await("1 draw");
}

TEST_CASE("two people play a Wager match to its end") {
    WindowDriver window;
    window.click("Two players, one screen");
    window.click("Length: Three rounds");
    window.click("Clocks: Off");
    window.inspect("setup");
    window.click("Start");

    const bool left_draws_first = window.await("draw your seed").starts_with("Player 1");
    const std::string opener = left_draws_first ? "Player 2" : "Player 1";
    CHECK(window.shows("Light 10 more"));
    CHECK(!window.offers("Try it"));
    window.inspect("draw-empty");
    for (const char* left : {"2 of 3 left", "1 of 3 left"}) {
        window.click("Seed: Random");
        window.click("Try it");
        window.await(left);
    }
    window.inspect("draw");
    window.click("Lock in");

    window.await("Pass to " + opener);
    CHECK(!window.shows("Strength"));
    window.inspect("hand-over");
    window.click("Start drawing");
    window.await("3 of 3 left");
    lock_in_a_random_seed(window);

    window.await(opener + ", your bet");
    CHECK(!window.shows("Strength"));
    window.xdotool({"keydown", "q"});
    window.await("Strength");
    window.inspect("bet-peek");
    window.xdotool({"keyup", "q"});
    window.await_gone("Strength");
    window.click("Bet or raise");
    window.await("Call 10");
    window.inspect("bet");
    window.click("Fold");

    window.await("Would that seed have won?");
    CHECK(window.shows("Pot 30"));
    skip_the_race(window);
    window.await(opener + " wins 10 chips");
    window.await("110 chips");
    window.inspect("fold-result");

    window.resize(800, 600);
    for (const char* onward : {"Next round", "Next round"}) {
        window.click(onward);
        draw_both_seeds(window);
        stay_in(window);
        skip_the_race(window);
    }
    window.click("See the result");
    window.await("after 3 rounds");
    window.inspect("end");
    window.click("Play again");
    window.await("Round 1 of 3");
}

TEST_CASE("a whole game can be played by keyboard") {
    WindowDriver window({"--rule", "Life"});
    window.press("t");
    window.await("Start");
    for (const char* key : {"Tab", "Tab", "Tab", "Tab", "Tab", "Right"}) window.press(key);
    window.await("No chips");
    window.press("Return");
    window.await("Draw your seeds");
    window.press("x");
    window.xdotool({"keydown", "space", "key", "Right", "Right", "keyup", "space"});
    window.await("3 cells");
    window.await_widget("Race");
    window.press("Return");
    CHECK(window.await("Player 2 wins") == "Player 2 wins");
}

TEST_CASE("a seed is copied and pasted, and a bad paste keeps the drawing") {
    WindowDriver window;
    start_classic(window);
    window.set_clipboard("x = 3, y = 3\nbo$2bo$3o!");
    window.click("Left seed: Paste");
    window.await("5 cells");

    window.set_clipboard("Dear diary, this is no pattern.");
    window.press("ctrl+v");
    CHECK_THAT(window.await("no pattern"), Catch::StartsWith("Nothing was pasted"));
    window.set_clipboard("x = 30, y = 1\n30o!");
    window.press("ctrl+v");
    CHECK_THAT(window.await("too large"), Catch::Contains("30×1"));
    window.inspect("bad-paste");

    window.press("ctrl+c");
    window.await("copied");
    CHECK_THAT(window.clipboard(), Catch::Contains("2$3bo$4bo$2b3o"));
}

TEST_CASE("names in any script survive typing and Backspace") {
    WindowDriver window;
    window.click("Two players, one screen");
    window.click("Left player");
    window.type("Žя李雷");
    window.await("Žя李雷");
    window.press("BackSpace");
    window.click("Game: Classic");
    window.click("Start");
    window.await("Draw your seeds");
    CHECK(window.await("Žя") == "Žя李");
    window.inspect("names");
}

TEST_CASE("an unknown rule is explained in the picker, and a typed one is played") {
    WindowDriver window;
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
    WindowDriver window;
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

TEST_CASE("a legal drawing is locked in just before time runs out") {
    const ScratchFolder home;
    REQUIRE(save_settings(home / ".config/seedstakes/settings.json",
                          {.match = {.clocks = {.drawing = std::chrono::seconds(6)}}}));
    WindowDriver window({}, {{"HOME", home.path()}});
    window.set_clipboard("7o$7o$7o$7o$7o$7o$7o!");
    window.click("Two players, one screen");
    window.click("Start");
    const bool left_draws_first = window.await("draw your seed").starts_with("Player 1");
    window.press("ctrl+v");
    window.await("The pins changed 6 cells");
    const auto shown = window.shown();
    const std::string complexity = std::next(std::ranges::find(shown, "Complexity", &Shown::name))->name;

    window.click("Start drawing");
    window.await("your bet");
    window.xdotool({"keydown", left_draws_first ? "q" : "p"});
    CHECK(window.await("Complexity") == "Complexity " + complexity);
}

TEST_CASE("a button whose meaning has changed ignores the next key") {
    WindowDriver window;
    window.click("Two players, one screen");
    window.click("Start");
    draw_both_seeds(window);
    window.await_widget("Bet or raise");
    window.xdotool({"key", "--delay", "0", "b", "c"});
    window.await_widget("Fold");
    CHECK(window.shows("Call 5"));
}

TEST_CASE("the menu pauses a match, and a player can resign from it") {
    WindowDriver window;
    window.click("Two players, one screen");
    window.click("Start");
    window.click("About the rule");
    window.await("comes alive with 0–3, 5 or 7");
    window.inspect("rule");
    window.click("Close");
    window.click("Menu");
    window.await("Paused");
    window.inspect("menu");
    window.click("Resign…");
    window.await("Who resigns?");
    window.inspect("resign");
    window.click("Player 1");
    window.await("Player 2 wins the match");
    CHECK(window.shows("Player 1 resigned."));
}

TEST_CASE("closing the window in mid-match asks first") {
    WindowDriver window;
    window.click("Two players, one screen");
    window.click("Start");
    window.await("draw your seed");
    window.request_close();
    window.await("Quit Seedstakes?");
    window.inspect("quit");
    window.click("Cancel");
    window.await("draw your seed");
    window.request_close();
    window.click("Quit");
    CHECK(window.process().wait() == 0);
    CHECK(window.process().errors().empty());
}

}  // namespace seedstakes::testing
