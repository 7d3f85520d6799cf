#include <nlohmann/json.hpp>

#include "rulesearch/commands/commands.hpp"
#include "rulesearch/report/ranking_csv.hpp"
#include "shared/automaton/notation.hpp"
#include "shared/base/overloaded.hpp"

namespace seedstakes::rulesearch {
namespace {

struct Rating {
    Finding finding;
    std::optional<FreshFigures> fresh;
};

void print_json(const std::vector<Rating>& ratings) {
    auto list = nlohmann::ordered_json::array();
    for (const auto& [finding, fresh] : ratings) {
        const RankingRow row = ranking_row(finding, fresh);
        auto& object = list.emplace_back();
        for (std::size_t column = 0; column < row.size(); ++column) {
            auto& field = object[std::string(ranking_columns[column])];
            std::visit(Overloaded{[](std::monostate) {}, [&](auto value) { field = value; }}, row[column]);
        }
    }
    fmt::print("{}\n", list.dump(2));
}

void print_table(const std::vector<Rating>& ratings, bool with_fresh) {
    const auto shown = [](std::optional<double> value, int decimals) {
        return value ? fmt::format("{:.{}f}", *value, decimals) : "-";
    };
    constexpr std::string_view layout = "{:<8}  {:>8}  {:>7}  {:>7}  {:>8}  {:>10}  {:>7}  {:>11}  {}{}\n";
    fmt::print(layout, "score", "fairness", "draws", "settles", "playable", "euclidean", "cosine", "correlation",
               with_fresh ? "fresh fairness  " : "", "rule");
    for (const auto& [finding, fresh] : ratings) {
        const Measures& measures = finding.measures;
        fmt::print(layout, to_keyword(finding.score), shown(measures.fairness, 5), shown(measures.draws, 5),
                   measures.settles, measures.playable() ? "yes" : "no", shown(measures.euclidean, 1),
                   shown(measures.cosine, 5), shown(measures.correlation, 0),
                   fresh ? fmt::format(" {}  ", describe(*fresh)) : "", full_title(finding));
    }
}

}  // namespace

Result<> rate_command(const std::vector<std::string>& rules, const Flags& flags, RateOptions options) {
    std::vector<Rule> parsed;
    for (const std::string& text : rules) {
        const auto rule = parse_rule(text);
        if (!rule) return failure_of(rule);
        parsed.push_back(*rule);
    }
    const auto settings = settings_from(flags);
    if (!settings) return failure_of(settings);
    const Sample sample = search_sample(*settings);
    const auto fresh = options.fresh ? std::optional(fresh_sample(*settings)) : std::nullopt;

    std::vector<Rating> ratings;
    for (const Rule& rule : parsed) {
        const auto fates = fresh ? run_seeds(rule, fresh->seeds()) : std::vector<Fate>();
        for (const Finding& finding : rate(rule, sample, settings->scores)) {
            ratings.push_back(
                {finding, fresh ? std::optional(fresh_figures(*fresh, fates, finding.score)) : std::nullopt});
        }
    }
    options.json ? print_json(ratings) : print_table(ratings, options.fresh);
    return {};
}

}  // namespace seedstakes::rulesearch
