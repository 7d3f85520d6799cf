#include "shared/automaton/rule_figures.hpp"

#include "tests/support/catch.hpp"

namespace seedstakes {

TEST_CASE("figures are read in any order") {
    CHECK(parse_figures("lively=true,skill=.77,sample=derby,fairness=0.631").value() ==
          RuleFigures{SeedKind::derby, 0.631, 0.77, true});
    CHECK(parse_figures("sample=Spread, fairness=1").value() == RuleFigures{SeedKind::spread, 1});
    CHECK(parse_figures("sample=other,fairness=0.52958877536927930000000001").value().fairness == Approx(0.5295888));
}

TEST_CASE("bad figures are refused with the cause") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"0.6", "'0.6' is not of the form"},
        {"fairness=0.6", "sample is missing"},
        {"sample=derby", "fairness is missing"},
        {"sample=wager,fairness=0.6", "unknown sample 'wager'"},
        {"sample=derby,fairness=61", "from 0 to 1, not '61'"},
        {"sample=derby,fairness=-0.1", "from 0 to 1"},
        {"sample=derby,fairness=0.6.1", "from 0 to 1"},
        {"sample=derby,fairness=nan", "from 0 to 1"},
        {"sample=derby,fairness=", "from 0 to 1"},
        {"sample=derby,fairness=99999999999999999999999", "from 0 to 1"},
        {"sample=derby,fairness=0.6,fairness=0.7", "twice"},
        {"sample=derby,fairness=0.6,luck=1", "unknown figure 'luck'"},
        {"sample=derby,fairness=0.6,skill=0.7,lively=very", "true or false"},
        {"sample=derby,fairness=0.6,lively=true", "has a skill"},
        {"sample=spread,fairness=0.6,skill=0.7", "only on the derby sample"},
    }));
    CHECK_THAT(parse_figures(text).error().message, Catch::Contains(cause));
}

}  // namespace seedstakes
