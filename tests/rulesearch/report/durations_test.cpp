#include "rulesearch/report/durations.hpp"

#include "tests/support/catch.hpp"

namespace seedstakes::rulesearch {

TEST_CASE("times are read with their units") {
    CHECK(parse_duration("8h") == Seconds(28'800));
    CHECK(parse_duration("1H 30min") == Seconds(5400));
    CHECK(parse_duration("0.5d") == Seconds(43'200));
    CHECK(parse_duration("2m5s") == Seconds(125));
    for (const char* bad : {"", "8", "h", "-1h", "0s", "1h-5m", "1e3s", "nanh", "infs", "8 weeks", "366d"}) {
        CAPTURE(bad);
        CHECK_FALSE(parse_duration(bad));
    }
}

TEST_CASE("times are shown in their two largest units") {
    CHECK(describe(Seconds(2.34)) == "2.3 s");
    CHECK(describe(Seconds(59.7)) == "1 min 0 s");
    CHECK(describe(Seconds(28'799)) == "7 h 59 min");
}

}  // namespace seedstakes::rulesearch
