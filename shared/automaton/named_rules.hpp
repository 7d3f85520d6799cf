// Rules that go by a name: the well-known ones, and those that the game offers.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "shared/automaton/rule.hpp"

namespace seedstakes {

struct NamedRule {
    std::string_view name;
    Rule rule;
};

[[nodiscard]] std::span<const NamedRule> well_known_rules();

// Case, spaces and punctuation do not matter.
[[nodiscard]] std::optional<Rule> find_named_rule(std::string_view name);
[[nodiscard]] std::optional<std::string_view> name_of(const Rule& rule);

}  // namespace seedstakes
