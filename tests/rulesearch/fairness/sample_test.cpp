#include "rulesearch/fairness/sample.hpp"

#include <catch2/catch.hpp>

#include "rulesearch/fairness/sample_file.hpp"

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

TEST_CASE("a sample file may have comments, blank lines, spaces and any line ends") {
    const std::string first = "1" + std::string(48, '0');
    const std::string second = "0100000 0000000 0000000 0000000 0000000 0000000 0000000";
    const auto seeds = parse_seeds(fmt::format("\ufeff# Mine\r\n{}\r\n\r\n\"{}\", # two\r", first, second));
    CHECK(seeds.value() == std::vector{Seed(1), Seed(2)});
}

TEST_CASE("a malformed sample is refused with its line") {
    const std::string good = std::string(49, '1') + "\n\n";
    CHECK(parse_seeds(good + "101").error().message == "line 3: a seed has 49 digits, but this has 3");
    CHECK_THAT(parse_seeds(good + "1.01E+48").error().message,
               Catch::StartsWith("line 3") && Catch::Contains("'1.01E+48'"));
}

}  // namespace seedstakes::rulesearch
