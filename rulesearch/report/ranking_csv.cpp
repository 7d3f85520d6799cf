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

template <typename Whole, typename Value>
RankingField part_of(const std::optional<Whole>& whole, Value Whole::*part) {
    return whole ? RankingField((*whole).*part) : RankingField();
}

}  // namespace

RankingRow ranking_row(const Finding& finding, const std::optional<FreshFigures>& fresh, SampleKind sample,
                       std::string_view note) {
    const auto fresh_plus = [&](int margins) {
        return fresh ? RankingField(fresh->measures.fairness + margins * fresh->margin) : RankingField();
    };
    const Measures& measures = finding.measures;
    const Measures& raced = fresh && fresh->measures.races ? fresh->measures : measures;
    const auto suspense = raced.races ? raced.races->suspense : std::nullopt;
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
            fresh_plus(1),
            part_of(raced.races, &Liveliness::skill),
            part_of(raced.races, &Liveliness::length),
            part_of(raced.races, &Liveliness::ties),
            part_of(suspense, &Suspense::comebacks),
            part_of(suspense, &Suspense::foregone),
            sample == SampleKind::derby ? RankingField(raced.lively()) : RankingField(),
            to_keyword(sample),
            note.empty() ? RankingField() : RankingField(note)};
}

// No field needs quotes, and numbers have every digit, so that rounding makes no false ties.
std::string ranking_csv(std::span<const Finding> ranked, std::span<const Leader> leaders, SampleKind sample) {
    std::string text = fmt::format("{}\n", fmt::join(ranking_columns, ","));
    const Overloaded append{[](std::monostate) {},
                            [&](auto value) { fmt::format_to(std::back_inserter(text), "{}", value); }};
    for (const Finding& finding : ranked) {
        const auto leader = std::ranges::find_if(leaders, [&](const Leader& each) {
            return each.finding.score == finding.score && each.finding.rule == finding.rule;
        });
        const auto fresh = leader == leaders.end() ? std::nullopt : std::optional(leader->fresh);
        const std::string note = fresh ? lost_place(*leader, leaders) : "";
        for (const RankingField& field : ranking_row(finding, fresh, sample, note)) {
            std::visit(append, field);
            text += ',';
        }
        text.back() = '\n';
    }
    return text;
}

}  // namespace seedstakes::rulesearch
