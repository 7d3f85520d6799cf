#include "shared/game/validation.hpp"

#include <algorithm>
#include <array>

#include "shared/automaton/notation.hpp"
#include "shared/base/text.hpp"
#include "shared/game/mode.hpp"

namespace seedstakes {
namespace {

constexpr std::size_t most_bytes_in_code_point = 4;

Result<> validate_rules(const std::vector<Rule>& rules) {
    if (rules.empty()) return fail("choose at least one rule");
    if (rules.size() > most_rules_in_set) {
        return fail("a set holds at most {} rules, not {}", most_rules_in_set, rules.size());
    }
    for (const Rule& rule : rules) {
        if (std::ranges::count(rules, rule) > 1) return fail("{} is in the set twice", rule_title(rule));
    }
    return {};
}

Result<> validate_clock(std::string_view purpose, std::chrono::seconds clock) {
    if (clock.count() >= 0 && clock <= longest_clock) return {};
    return fail("the {} clock must be from 0 (off) to {} seconds, not {}", purpose, longest_clock.count(),
                clock.count());
}

}  // namespace

Result<> validate(const MatchSettings& settings) {
    if (std::ranges::count(all_modes, settings.mode) == 0) return fail("unknown mode: use {}", mode_keywords(" or "));
    if (settings.score > ScoreKind::cells) return fail("unknown score: use lifetime or cells");
    if (settings.length > Length::quick) return fail("unknown length: use full or quick");
    if (settings.seating > Seating::one_screen) return fail("unknown seating: play apart or on one screen");
    for (const Rule& rule : settings.rules) {
        if (auto usable = rules_of(settings.mode).check_rule(rule, settings.score); !usable) return usable;
    }
    return validate_rules(settings.rules)
        .and_then([&] { return validate_clock("drawing", settings.clocks.drawing); })
        .and_then([&] { return validate_clock("betting", settings.clocks.betting); });
}

Result<std::string> valid_name(std::string_view name) {
    name = trimmed(name);
    if (name.empty()) return fail("a name cannot be blank");
    if (name.size() > most_bytes_in_code_point * longest_name || to_code_points(name).size() > longest_name) {
        return fail("the name {} is longer than {} characters", in_quotes(name), longest_name);
    }
    if (plain_line(name, longest_name) != name) {
        return fail("the name {} holds a control character or is not UTF-8", in_quotes(name));
    }
    return std::string(name);
}

bool is_invisible(std::string_view name) {
    // Unicode's white space and default-ignorable code points, and the blank Braille cell.
    static constexpr auto unseen = std::to_array<std::pair<char32_t, char32_t>>(
        {{0x00, 0x20},       {0x7f, 0xa0},      {0xad, 0xad},     {0x34f, 0x34f},   {0x61c, 0x61c},
         {0x115f, 0x1160},   {0x1680, 0x1680},  {0x17b4, 0x17b5}, {0x180b, 0x180f}, {0x2000, 0x200f},
         {0x2028, 0x202f},   {0x205f, 0x206f},  {0x2800, 0x2800}, {0x3000, 0x3000}, {0x3164, 0x3164},
         {0xfe00, 0xfe0f},   {0xfeff, 0xfeff},  {0xffa0, 0xffa0}, {0xfff0, 0xfff8}, {0x1bca0, 0x1bca3},
         {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff}});
    return std::ranges::all_of(to_code_points(name), [](char32_t each) {
        return std::ranges::any_of(unseen,
                                   [&](const auto& range) { return each >= range.first && each <= range.second; });
    });
}

Result<std::string> typed_name(std::string_view name) {
    return valid_name(is_invisible(name) ? "" : name);
}

}  // namespace seedstakes
