#include "shared/automaton/rule_figures.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

constexpr auto seed_keywords = std::to_array<std::string_view>({"spread", "uniform", "derby", "other"});

// Not every standard library that builds this has from_chars for a double.
Result<double> parse_decimal_share(std::string_view key, std::string_view text) {
    constexpr std::size_t most_digits = 18;
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::string_view decimals = text.substr(std::min(point + 1, text.size()));
    const std::string digits = fmt::format("{}{}", text.substr(0, point), decimals);
    const std::size_t kept = std::min(digits.size(), std::max(point, most_digits));
    std::uint64_t number = 0;
    const auto error = std::from_chars(digits.data(), digits.data() + kept, number).ec;
    double scale = 1;
    for (std::size_t place = point; place < kept; ++place) scale *= 10;
    const double share = static_cast<double>(number) / scale;
    if (error == std::errc() && digits.find_first_not_of("0123456789") == std::string::npos && share <= 1) return share;
    return fail("{} is from 0 to 1, not {}", key, in_quotes(text));
}

Result<> read_figure(std::string_view key, std::string_view value, RuleFigures& figures) {
    if (key == "sample") return parse_seed_kind(value).map([&](SeedKind seeds) { figures.seeds = seeds; });
    if (key == "fairness") return parse_decimal_share(key, value).map([&](double share) { figures.fairness = share; });
    if (key == "skill") return parse_decimal_share(key, value).map([&](double share) { figures.skill = share; });
    if (key != "lively") return fail("unknown figure {}: use sample, fairness, skill or lively", in_quotes(key));
    if (value != "true" && value != "false") return fail("lively is true or false, not {}", in_quotes(value));
    figures.lively = value == "true";
    return {};
}

}  // namespace

std::string_view to_keyword(SeedKind seeds) {
    return seed_keywords.at(static_cast<std::size_t>(seeds));
}

Result<SeedKind> parse_seed_kind(std::string_view keyword) {
    for (std::size_t index = 0; index < seed_keywords.size(); ++index) {
        if (lowercase(keyword) == seed_keywords[index]) return static_cast<SeedKind>(index);
    }
    return fail("unknown sample {}: use spread, uniform, derby or other", in_quotes(keyword));
}

std::string to_text(const RuleFigures& figures) {
    std::string text = fmt::format("sample={},fairness={:.3f}", to_keyword(figures.seeds), figures.fairness);
    if (figures.skill) text += fmt::format(",skill={:.3f},lively={}", *figures.skill, figures.lively);
    return text;
}

Result<RuleFigures> parse_figures(std::string_view text) {
    RuleFigures figures;
    std::set<std::string_view> keys;
    for (const std::string_view pair : split(text, ',')) {
        const std::size_t sign = pair.find('=');
        if (sign == std::string_view::npos) return fail("{} is not of the form fairness=0.61", in_quotes(pair));
        const std::string_view key = trimmed(pair.substr(0, sign));
        if (const auto read = read_figure(key, trimmed(pair.substr(sign + 1)), figures); !read) return failure_of(read);
        if (!keys.insert(key).second) return fail("{} is given twice", key);
    }
    for (const std::string_view key : {"sample", "fairness"}) {
        if (!keys.contains(key)) return fail("{} is missing", key);
    }
    if (figures.lively && !figures.skill) return fail("a lively rule has a skill");
    if (figures.skill && figures.seeds != SeedKind::derby) return fail("skill is measured only on the derby sample");
    return figures;
}

}  // namespace seedstakes
