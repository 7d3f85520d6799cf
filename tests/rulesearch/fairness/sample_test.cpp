#include "rulesearch/fairness/sample.hpp"

#include "tests/support/catch.hpp"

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

TEST_CASE("a derby sample has twenty cells in each seed, and favours no cell") {
    std::array<int, Seed::area> alive{};
    for (const Seed seed : derby_seeds(4900, Random(1))) {
        CHECK(seed.population() == 20);
        for (int cell = 0; cell < Seed::area; ++cell) alive[cell] += static_cast<int>(seed.bits() >> cell & 1);
    }
    for (const int count : alive) CHECK(count == Approx(2000).margin(130));
}

TEST_CASE("a smaller sample is the beginning of a larger") {
    const auto spread = [](int count, Random random) { return spread_seeds(count, random); };
    const auto make = GENERATE_COPY(as<decltype(&uniform_seeds)>(), +spread, uniform_seeds, derby_seeds);
    auto larger = make(500, Random(1));
    larger.resize(101);
    CHECK(larger == make(101, Random(1)));
    CHECK(larger != make(101, Random(2)));
}

}  // namespace seedstakes::rulesearch
