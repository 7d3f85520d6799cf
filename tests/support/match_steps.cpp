#include "tests/support/match_steps.hpp"

#include "shared/automaton/seed.hpp"

namespace seedstakes::testing {

Point cell_of(Driver& window, std::string_view grid, int x, int y) {
    return window.await_widget(grid).column(x, Seed::side, 0).row(y, Seed::side, 0).centre();
}

void begin_drawing(Driver& window) {
    bool is_asked = false;
    window.await_that("a turn to draw", [&] {
        is_asked = window.offers("Start drawing") || window.offers("I am ready");
        return is_asked || window.offers("Seed");
    });
    // By key, as the first hand-over may go by itself before a click has found its button.
    if (is_asked) window.press("Return");
}

void lock_in(Driver& window) {
    window.click("Lock in");
    window.await_that("the seed to be locked in", [&] {
        if (window.offers("Lock this in")) window.click("Lock this in");
        return !window.shows("Seed: Random") && !window.shows("Lock this in");
    });
}

void lock_in_a_random_seed(Driver& window) {
    window.click("Seed: Random");
    window.click("Lock in");
    window.await_gone("Seed: Random");
}

void draw_both_seeds(Driver& window) {
    for (int turn = 0; turn < 2; ++turn) {
        begin_drawing(window);
        lock_in_a_random_seed(window);
    }
}

void stay_in(Driver& window) {
    window.await_that("the race", [&] {
        if (window.offers("Check or call")) window.press("c");
        return window.offers("Timeline");
    });
}

void skip_the_race(Driver& window) {
    window.await_widget("Timeline");
    window.await_that("the end of the race", [&] {
        if (window.offers("Skip to result")) window.press("End");
        return !window.shows("Skip to result");
    });
}

void race_to_the_result(Driver& window) {
    window.await_that("the result", [&] {
        if (window.offers("Skip to result")) window.press("End");
        if (window.offers("Race on")) window.press("Return");
        if (window.offers("Take")) window.press("t");
        return window.offers("Save GIF");
    });
}

void start_quick_match(Driver& window) {
    window.click("Play the computer");
    window.click("Level: Hard");
    window.click("Game: Wager");
    window.click("Length: Three rounds");
    window.inspect("setup-computer");
    window.click("Start");
}

}  // namespace seedstakes::testing
