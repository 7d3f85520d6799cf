#include "shared/game/validation.hpp"

#include "tests/support/catch.hpp"

namespace seedstakes {
using Catch::Contains;
using namespace std::chrono_literals;

TEST_CASE("a name may be in any script, and loses the spaces around it") {
    CHECK(valid_name("  Ada L. ").value() == "Ada L.");
    std::string longest;
    for (int letter = 0; letter < 24; ++letter) longest += "😀";
    CHECK(valid_name(longest).value() == longest);
    CHECK_THAT(valid_name(longest + "a").error().message, Contains("longer than 24"));
}

TEST_CASE("a blank, long or unprintable name is refused") {
    CHECK_THAT(valid_name(" \t").error().message, Contains("blank"));
    CHECK_THAT(valid_name(std::string(25, 'a')).error().message, Contains("longer than 24"));
    CHECK_THAT(valid_name("a\x1b[2Jb").error().message, Contains("control character") && !Contains("\x1b"));
    CHECK_THAT(valid_name("caf\xe9").error().message, Contains("not UTF-8"));
}

TEST_CASE("a name of only invisible characters counts as empty") {
    const std::string name =
        GENERATE("\u200b", "\u00a0\u3000", "\u3164", "\u2800 \u2060", "\u200d\ufe0f", "\U000e0020");
    CHECK_THAT(typed_name(name).error().message, Contains("blank"));
    CHECK(typed_name("a" + name + "b").value() == "a" + name + "b");
}

TEST_CASE("settings are refused with their cause") {
    CHECK(validate({}));
    CHECK(validate({.clocks = {0s, 3600s}}));
    CHECK_THAT(validate({.clocks = {-1s, 30s}}).error().message, Contains("drawing clock") && Contains("not -1"));
    CHECK_THAT(validate({.clocks = {90s, 3601s}}).error().message, Contains("betting clock"));
    CHECK_THAT(validate({.rules = {}}).error().message, Contains("at least one rule"));
    CHECK_THAT(validate({.rules = {conways_life(), conways_life()}}).error().message,
               Contains("Life is in the set twice"));

    MatchSettings settings{.rules = {}};
    for (int code = 0; code < 16; ++code) settings.rules.push_back(Rule::totalistic(code));
    CHECK(validate(settings));
    settings.rules.push_back(default_rule());
    CHECK_THAT(validate(settings).error().message, Contains("at most 16 rules"));
}

}  // namespace seedstakes
