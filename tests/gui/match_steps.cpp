#include "tests/gui/match_steps.hpp"

#include <catch2/catch.hpp>

#include "shared/automaton/seed.hpp"

namespace seedstakes::testing {

Point cell_of(WindowDriver& window, std::string_view grid, int x, int y) {
    return window.await_widget(grid).column(x, Seed::side, 0).row(y, Seed::side, 0).centre();
}

void lock_in_a_random_seed(WindowDriver& window) {
    window.click("Seed: Random");
    window.click("Lock in");
    window.await_gone("Seed: Random");
}

void stay_in(WindowDriver& window) {
    REQUIRE(eventually([&] {
        if (window.offers("Check or call")) window.press("c");
        return window.offers("Timeline");
    }));
}

void skip_the_race(WindowDriver& window) {
    window.await_widget("Timeline");
    REQUIRE(eventually([&] {
        if (window.offers("Skip to result")) window.press("End");
        return !window.shows("Skip to result");
    }));
}

}  // namespace seedstakes::testing
