#include "tests/support/match_steps.hpp"

#include "shared/automaton/seed.hpp"

namespace seedstakes::testing {

Point cell_of(Driver& window, std::string_view grid, int x, int y) {
    return window.await_widget(grid).column(x, Seed::side, 0).row(y, Seed::side, 0).centre();
}

void lock_in_a_random_seed(Driver& window) {
    window.click("Seed: Random");
    window.click("Lock in");
    window.await_gone("Seed: Random");
}

void draw_both_seeds(Driver& window) {
    for (int turn = 0; turn < 2; ++turn) {
        window.await_that("a turn to draw", [&] { return window.offers("Start drawing") || window.offers("Seed"); });
        if (window.offers("Start drawing")) window.click("Start drawing");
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

void start_quick_match(Driver& window) {
    window.click("Play the computer");
    window.click("Level: Hard");
    window.click("Length: Three rounds");
    window.inspect("setup-computer");
    window.click("Start");
}

}  // namespace seedstakes::testing
