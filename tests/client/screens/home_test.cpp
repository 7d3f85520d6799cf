#include <catch2/catch.hpp>

#include "tests/client/screens/first_screen.hpp"
#include "tests/support/match_steps.hpp"

namespace seedstakes::testing {

TEST_CASE("the lesson leads a newcomer through one round") {
    ScreenDriver window(first_screen);
    window.click("New here? Learn in a minute");
    window.await("1 of 6");
    window.inspect("lesson-draw");
    window.click("Seed: Random");
    window.await("2 of 6");
    window.click("Try it");
    window.await("3 of 6");
    window.click("Seed: Next step");
    window.click("Seed: Shapes");
    window.await("Outlined cells");
    window.inspect("lesson-hints");
    window.click("Lock in");
    window.await("4 of 6");
    window.await_widget("Check or call");
    window.inspect("lesson-bet");
    stay_in(window);
    window.await("5 of 6");
    skip_the_race(window);
    window.await("6 of 6");
    window.inspect("lesson-result");
    window.click("Finish the lesson");
    window.await("Play the computer");
    CHECK(!window.shows("New here?"));
    CHECK(!window.shows("Continue"));

    window.click("Lesson");
    window.click("Skip lesson");
    window.await("Play the computer");
}

TEST_CASE("two people play a Wager match to its end") {
    ScreenDriver window(first_screen);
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
    window.hold("q");
    window.await("Strength");
    window.inspect("bet-peek");
    window.release("q");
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

TEST_CASE("settings persist, and true cells need a warning to be accepted") {
    const ScratchFolder home;
    {
        ScreenDriver window(first_screen, {.home = home.path()});
        window.click("Settings");
        window.click("True cells");
        window.await("seizures");
        window.inspect("warning");
        window.click("Keep it steady");
        window.click("Reduced motion");
        window.inspect("settings");
        window.click("Done");
        window.press("F1");
        for (const char* topic : {"The game", "Your seed", "Betting", "Keys"}) {
            window.click(std::string("Topic: ") + topic);
            window.inspect(std::string("help-") + topic);
        }
    }
    const std::string saved = contents_of(home / ".config/seedstakes/settings.json");
    CHECK_THAT(saved, Catch::Contains("\"reduced_motion\": true") && Catch::Contains("\"true_cells\": false"));
}

TEST_CASE("damaged settings get a message, are left alone, and do not stop the game") {
    const ScratchFolder home;
    const std::string file = home.write(".config/seedstakes/settings.json", "{ not json");
    ScreenDriver window(first_screen, {.home = home.path()});
    window.await("settings.json");
    window.inspect("damaged-settings");
    window.click("OK");
    start_quick_match(window);
    window.await("Draw your seed");
    CHECK(contents_of(file) == "{ not json");
}

}  // namespace seedstakes::testing
