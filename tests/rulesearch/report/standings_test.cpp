#include "rulesearch/report/standings.hpp"

#include "tests/support/catch.hpp"

namespace seedstakes::rulesearch {
namespace {

Finding at_distance(int code, std::optional<double> distance, int seeds = 100) {
    return {.rule = std::to_string(code), .code = code, .measures = {.seeds = seeds, .cosine = distance}};
}

}  // namespace

TEST_CASE("the nearest three are among the fully measured rules that have the distance") {
    const std::vector findings{at_distance(1, 0.5),  at_distance(175, 0.4), at_distance(2, std::nullopt),
                               at_distance(3, 0.1),  at_distance(4, 0.2),   at_distance(5, 0.3),
                               at_distance(6, 0, 10)};
    const DistanceStandings standings = standings_by(&Measures::cosine, findings, findings[1]);
    REQUIRE(standings.best.size() == 3);
    CHECK(standings.best[0].finding.code == 3);
    CHECK(standings.best[2].finding.code == 5);
    CHECK(standings.best[2].place == 3);
    CHECK(where_175_stands(standings) == "Rule 175 is no. 4 of 5.");
}

TEST_CASE("rules at one distance share a place, in the order of the ranking") {
    const std::vector findings{at_distance(9, 2), at_distance(8, 0), at_distance(7, 0), at_distance(175, 0)};
    const DistanceStandings standings = standings_by(&Measures::cosine, findings, findings[3]);
    CHECK(standings.best[0].finding.code == 8);
    CHECK(standings.best[1].place == 1);
    CHECK(standings.best[1].equals == 2);
    CHECK(where_175_stands(standings) == "Rule 175 is no. 1 of 4, level with 2 others.");
}

TEST_CASE("rule 175 is given the place that it would take among rules that lack it") {
    const std::vector findings{at_distance(1, 0.1), at_distance(2, 0.3)};
    const auto where = [&](std::optional<double> distance) {
        return where_175_stands(standings_by(&Measures::cosine, findings, at_distance(175, distance)));
    };
    CHECK_THAT(where(0.9), Catch::EndsWith("would be no. 3 of 3."));
    CHECK_THAT(where(0.3), Catch::EndsWith("would be no. 2 of 3, level with 1 other."));
    CHECK_THAT(where(std::nullopt), Catch::Contains("no such distance"));
}

}  // namespace seedstakes::rulesearch
