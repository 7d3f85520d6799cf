#include "rulesearch/report/outlook.hpp"

#include "tests/support/catch.hpp"

namespace seedstakes::rulesearch {

using namespace std::chrono_literals;

TEST_CASE("another night is judged by the second half of the search") {
    const std::vector<AtlasMoment> history{{1min, 10, 0, {}}, {10min, 30, 4, 0.610}, {90min, 33, 5, 0.622}};
    CHECK(night_outlook(history, 2h) ==
          "In the second half of its 2 h 0 min, the search filled 3 more cells, gained 1 lively cell and raised the "
          "best fairness by 0.012. It is still improving, so another night is likely to pay.");
    CHECK_THAT(night_outlook(history, 4h), Catch::Contains("gained no cell") && Catch::Contains("unlikely to pay"));
    CHECK_THAT(night_outlook(std::span(history).first(2), 30min), Catch::Contains("cannot tell"));
}

TEST_CASE("a gain within luck, or one that took days, promises nothing from one night") {
    const std::vector<AtlasMoment> slight{{1h, 30, 4, 0.610}, {7h, 31, 4, 0.612}};
    CHECK_THAT(night_outlook(slight, 8h), Catch::Contains("by 0.002") && Catch::Contains("unlikely to pay"));
    const std::vector<AtlasMoment> slow{{1h, 30, 4, 0.610}, {70h, 30, 9, 0.610}};
    CHECK_THAT(night_outlook(slow, 72h), Catch::Contains("several nights"));
}

}  // namespace seedstakes::rulesearch
