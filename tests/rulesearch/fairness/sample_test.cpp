#include "rulesearch/fairness/sample.hpp"

#include <catch2/catch.hpp>

namespace seedstakes::rulesearch {

TEST_CASE("a spread sample fills its eight bands in turn, with no empty seed") {
    const Sample sample(spread_seeds(1000, Random(5)));
    for (int index = 0; index < sample.size(); ++index) {
        const int band = index % 8;
        CHECK(sample.complexities()[index] >= 112.5 * band);
        CHECK((band == 7 || sample.complexities()[index] < 112.5 * (band + 1)));
        CHECK(sample.seeds()[index] != Seed());
    }
}

TEST_CASE("a smaller sample is the beginning of a larger") {
    const auto make = GENERATE(as<decltype(&spread_seeds)>(), spread_seeds, uniform_seeds);
    auto larger = make(500, Random(1));
    larger.resize(101);
    CHECK(larger == make(101, Random(1)));
    CHECK(larger != make(101, Random(2)));
}

}  // namespace seedstakes::rulesearch
