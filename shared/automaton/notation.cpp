#include "shared/automaton/notation.hpp"

#include <algorithm>

#include "shared/automaton/named_rules.hpp"
#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::size_t longest_rule = 400;

// A digit alone means all its classes, letters select some, and a minus excludes them.
Result<ClassSet> parse_count(int neighbours, std::string_view letters) {
    const ClassSet all = classes_with(CountSet().set(neighbours));
    if (letters.empty()) return all;
    const bool excluding = letters.starts_with('-');
    if (excluding) letters.remove_prefix(1);
    if (letters.empty()) return fail("letters must follow the minus after {}", neighbours);

    ClassSet named;
    for (const char letter : letters) {
        const auto& classes = hensel_classes();
        const auto found = std::ranges::find_if(
            classes, [&](const HenselClass& each) { return each.neighbours == neighbours && each.letter == letter; });
        if (found == classes.end() || letter == '\0') {
            return fail("{} is not a Hensel letter for {}", in_quotes({&letter, 1}), counted(neighbours, "neighbour"));
        }
        named.set(found - classes.begin());
    }
    return excluding ? all & ~named : named;
}

Result<ClassSet> parse_half(std::string_view text) {
    ClassSet classes;
    while (!text.empty()) {
        if (text[0] == '9') return fail("a cell has only 8 neighbours");
        if (text[0] < '0' || text[0] > '8') return fail("a digit must come before {}", in_quotes(text));
        const auto end = std::min(text.find_first_of(decimal_digits, 1), text.size());
        const auto some = parse_count(text[0] - '0', text.substr(1, end - 1));
        if (!some) return some;
        classes |= *some;
        text.remove_prefix(end);
    }
    return classes;
}

struct Halves {
    std::string_view births;
    std::string_view survivals;
};

// The text is in lower case. Neither b nor s is a Hensel letter, so they can only be labels.
std::optional<Halves> find_halves(std::string_view text) {
    const auto slash = text.find('/');
    const auto cut = slash != std::string_view::npos ? slash : text.find_first_of("bs", 1);
    if (cut == std::string_view::npos) return std::nullopt;
    const std::string_view left = text.substr(0, cut);
    const std::string_view right = text.substr(cut == slash ? cut + 1 : cut);
    if (left.starts_with('b') && right.starts_with('s')) return Halves{left.substr(1), right.substr(1)};
    if (left.starts_with('s') && right.starts_with('b')) return Halves{right.substr(1), left.substr(1)};
    const auto unlabelled = [](std::string_view half) {
        return half.empty() || half.find_first_of(decimal_digits) == 0;
    };
    if (cut == slash && unlabelled(left) && unlabelled(right)) return Halves{right, left};
    return std::nullopt;
}

std::string half_notation(ClassSet classes) {
    std::string text;
    for (int neighbours = 0; neighbours <= 8; ++neighbours) {
        std::string present;
        std::string absent;
        for (int index = 0; index < hensel_class_count; ++index) {
            const HenselClass& each = hensel_classes()[index];
            if (each.neighbours == neighbours) (classes[index] ? present : absent) += each.letter;
        }
        if (present.empty()) continue;
        text += decimal_digits[neighbours];
        if (!absent.empty()) text += present.size() <= absent.size() + 1 ? present : '-' + absent;
    }
    return text;
}

}  // namespace

Result<Rule> parse_halves(std::string_view text) {
    if (text.size() > longest_rule) return fail("it is longer than {} characters", longest_rule);
    std::string lower = lowercase(text);
    std::erase(lower, ' ');
    if (std::ranges::count(lower, '/') > 1 || (lower.ends_with("history") || lower.ends_with("super"))) {
        return fail("it has more than two states");
    }
    const auto halves = find_halves(lower);
    if (!halves) return fail("use a number from 0 to 1023, B/S notation such as B3/S23, or a name such as Life");
    if (lower.ends_with('h') || lower.ends_with('v')) {
        return fail("hexagonal and von Neumann neighbourhoods are not supported");
    }
    const auto births = parse_half(halves->births);
    if (!births) return failure_of(births);
    const auto survivals = parse_half(halves->survivals);
    if (!survivals) return failure_of(survivals);
    return Rule(*births, *survivals);
}

Result<Rule> parse_notation(std::string_view text) {
    auto rule = parse_halves(trimmed(text));
    if (!rule) return fail("unknown rule {}: {}", in_quotes(text), rule.error().message);
    return rule;
}

std::string to_notation(const Rule& rule) {
    return fmt::format("B{}/S{}", half_notation(rule.births()), half_notation(rule.survivals()));
}

std::string rule_title(const Rule& rule) {
    if (const auto name = name_of(rule)) return std::string(*name);
    if (const auto code = rule.totalistic_code()) return fmt::format("Rule {}", *code);
    return to_notation(rule);
}

}  // namespace seedstakes
