#include "client/session/rule_choice.hpp"

#include <catch2/catch.hpp>

#include <string_view>
#include <utility>
#include <vector>

#include "shared/automaton/named_rules.hpp"

namespace seedstakes {
namespace {

std::vector<Rule> just(std::string_view name) {
    return {find_named_rule(name).value()};
}

std::vector<Rule> rules_after_change(Mode from, std::vector<Rule> rules, Mode to) {
    MatchSettings settings{.mode = from, .rules = std::move(rules)};
    change_mode(settings, to);
    REQUIRE(settings.mode == to);
    return settings.rules;
}

}  // namespace

TEST_CASE("a mode's starting rule gives way to the next mode's") {
    CHECK(rules_after_change(Mode::derby, just("Ember"), Mode::classic) == just("Rule 175"));
    CHECK(rules_after_change(Mode::classic, just("Rule 175"), Mode::wager) == just("Ember"));
}

TEST_CASE("a chosen rule or set stays, if the new mode can use it") {
    const std::vector<Rule> set = rule_set(ScoreKind::lifetime);
    CHECK(rules_after_change(Mode::classic, just("Life"), Mode::derby) == just("Life"));
    CHECK(rules_after_change(Mode::wager, just("Rule 175"), Mode::wager) == just("Rule 175"));
    CHECK(rules_after_change(Mode::wager, just("Rule 175"), Mode::derby) == just("Ember"));
    CHECK(rules_after_change(Mode::wager, {default_rule(), conways_life()}, Mode::derby) == just("Life"));
    CHECK(rules_after_change(Mode::wager, set, Mode::derby) == set);
    CHECK(rules_after_change(Mode::wager, set, Mode::classic) == just("Rule 175"));
}

TEST_CASE("a change of score, and the suggestion, follow the mode") {
    for (const auto& [mode, name] :
         {std::pair{Mode::derby, "Ember"}, {Mode::wager, "Ember"}, {Mode::classic, "Rule 175"}}) {
        MatchSettings settings{.mode = mode, .score = ScoreKind::cells, .rules = just("Lace")};
        change_score(settings, ScoreKind::lifetime);
        CHECK(settings.rules == just(name));
        CHECK(suggested_rule(mode, ScoreKind::lifetime).name == name);
        CHECK(suggested_rule(mode, ScoreKind::cells).name == "Gem");
    }
}

}  // namespace seedstakes
