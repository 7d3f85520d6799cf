#include "shared/automaton/found_names.hpp"

#include <set>

#include "shared/automaton/named_rules.hpp"
#include "shared/automaton/notation.hpp"
#include "shared/base/random.hpp"
#include "tests/support/catch.hpp"

namespace seedstakes {

TEST_CASE("a found rule's name never changes, however the rule is written") {
    const auto name = [](std::string_view notation) { return found_name(parse_rule(notation).value()); };
    CHECK(name("B34578/S26") == "Jaunty Gorge");
    CHECK(name("B0167/S034") == "Curious Nutmeg");
    CHECK(name("B2-a/S12") == "Cheery Ocean");
    CHECK(name("B2-a3/S12") == "Patient Flint");
    CHECK(name("s21b2ceikn") == "Cheery Ocean");
}

TEST_CASE("found names are short, seldom shared, and never those of other rules") {
    Random random(1);
    std::set<std::string> names;
    for (int count = 0; count < 1000; ++count) {
        const std::string name = found_name(Rule(ClassSet(random.bits()), ClassSet(random.bits())));
        REQUIRE(name.size() <= longest_found_name);
        REQUIRE(!find_named_rule(name));
        names.insert(name);
    }
    CHECK(names.size() > 980);
}

TEST_CASE("a name or a code comes before a found name") {
    CHECK(readable_name(conways_life()) == "Life");
    CHECK(readable_name(Rule::totalistic(682)) == "Rule 682");
    CHECK(readable_name(parse_rule("B34578/S26").value()) == "Jaunty Gorge");
}

}  // namespace seedstakes
