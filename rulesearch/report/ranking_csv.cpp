#include "rulesearch/report/ranking_csv.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/base/overloaded.hpp"

namespace seedstakes::rulesearch {
namespace {

template <typename Value>
RankingField or_empty(std::optional<Value> value) {
    return value ? RankingField(*value) : RankingField();
}

}  // namespace

RankingRow ranking_row(const Finding& finding, const std::optional<FreshFigures>& fresh) {
    const auto fresh_plus = [&](int margins) {
        return fresh ? RankingField(fresh->measures.fairness + margins * fresh->margin) : RankingField();
    };
    const Measures& measures = finding.measures;
    return {std::string_view(finding.rule),
            or_empty(finding.code),
            to_keyword(finding.score),
            measures.fairness,
            measures.draws,
            measures.settles,
            measures.playable(),
            or_empty(measures.euclidean),
            or_empty(measures.cosine),
            or_empty(measures.correlation),
            measures.seeds,
            fresh_plus(0),
            fresh_plus(-1),
            fresh_plus(1)};
}

// No field needs quotes, and numbers have every digit, so that rounding makes no false ties.
std::string ranking_csv(std::span<const Finding> ranked, std::span<const Leader> leaders) {
    std::string text = fmt::format("{}\n", fmt::join(ranking_columns, ","));
    const Overloaded append{[](std::monostate) {},
                            [&](auto value) { fmt::format_to(std::back_inserter(text), "{}", value); }};
    for (const Finding& finding : ranked) {
        const auto leader = std::ranges::find_if(leaders, [&](const Leader& each) {
            return each.finding.score == finding.score && each.finding.rule == finding.rule;
        });
        const auto fresh = leader == leaders.end() ? std::nullopt : std::optional(leader->fresh);
        for (const RankingField& field : ranking_row(finding, fresh)) {
            std::visit(append, field);
            text += ',';
        }
        text.back() = '\n';
    }
    return text;
}

}  // namespace seedstakes::rulesearch
