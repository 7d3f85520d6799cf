#include <catch2/catch.hpp>

#include <csignal>

#include "tests/gui/match_steps.hpp"

namespace seedstakes::testing {
namespace {

void start_quick_match(WindowDriver& window) {
    window.click("Play the computer");
    window.click("Level: Hard");
    window.click("Length: Three rounds");
    window.inspect("setup-computer");
    window.click("Start");
}

std::string result_of_race(WindowDriver& window) {
    window.await_widget("Save GIF");
    return window.shows("The pot is split") ? "The pot is split" : window.await(" wins ");
}

void play_round(WindowDriver& window) {
    lock_in_a_random_seed(window);
    stay_in(window);
    skip_the_race(window);
}

}  // namespace

TEST_CASE("the lesson leads a newcomer through one round") {
    WindowDriver window;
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

TEST_CASE("a match against the computer goes on after kill -9, and its rounds can be replayed") {
    const ScratchFolder home;
    std::string first_result;
    {
        WindowDriver window({}, {{"HOME", home.path()}});
        start_quick_match(window);
        play_round(window);
        window.await_widget("Next round");
        first_result = result_of_race(window);
        window.click("Next round");
        window.await("Round 2 of 3");
        window.click("Seed: Random");
        window.click("Try it");
        window.await("2 of 3 left");
        window.process().signal(SIGKILL);
    }
    WindowDriver window({}, {{"HOME", home.path()}});
    window.await_widget("Continue");
    window.inspect("home-continue");
    window.click("Continue");
    window.await("Round 2 of 3");
    CHECK(window.shows("2 of 3 left"));
    CHECK(window.shows("Computer (hard)"));
    for (play_round(window); !window.shows("See the result"); play_round(window)) window.click("Next round");
    window.click("See the result");

    window.click("Round 1");
    skip_the_race(window);
    CHECK(result_of_race(window) == first_result);
    window.inspect("replay");
    window.click("Done");
    window.click("Main menu");
    window.await("Play the computer");
    CHECK(!window.shows("Continue"));
}

TEST_CASE("settings persist, and true cells need a warning to be accepted") {
    const ScratchFolder home;
    {
        WindowDriver window({}, {{"HOME", home.path()}});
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
    WindowDriver window({}, {{"HOME", home.path()}});
    window.await("settings.json");
    window.inspect("damaged-settings");
    window.click("OK");
    start_quick_match(window);
    window.await("Draw your seed");
    CHECK(contents_of(file) == "{ not json");
}

TEST_CASE("with no sound device and no writable home the game plays, and says so") {
    const ScratchFolder folder;
    WindowDriver window({}, {{"HOME", folder.write("not-a-folder", "")}, {"ALSOFT_DRIVERS", "absent"}});
    start_quick_match(window);
    window.await("settings will not be saved");
    window.click(cell_of(window, "Seed", 0, 6));
    play_round(window);
    window.await("history of matches will not be saved");
    CHECK(window.process().errors().empty());
}

}  // namespace seedstakes::testing
