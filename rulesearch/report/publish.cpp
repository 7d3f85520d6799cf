#include "rulesearch/report/publish.hpp"

#include <algorithm>

#include "rulesearch/report/page.hpp"
#include "rulesearch/report/ranking_csv.hpp"
#include "shared/system/files.hpp"

namespace seedstakes::rulesearch {
namespace {

std::string summary_of(std::span<const Leader> leaders, ScoreKind score) {
    constexpr int shown = 3;
    std::string text = fmt::format("\n{:<10}{:<16}{:<7}{}\n", to_keyword(score), "fresh fairness", "draws", "settles");
    int place = 0;
    for (const Leader& leader : leaders) {
        if (leader.finding.score != score || leader.role == Role::relative) continue;
        if (leader.role == Role::leader && ++place > shown) continue;
        const Measures& measures = leader.fresh.measures;
        text += fmt::format("{:>8}  {}   {:.3f}  {:>7}  {}{}\n",
                            leader.role == Role::leader ? fmt::format("{}.", place) : "against", describe(leader.fresh),
                            measures.draws, measures.settles, full_title(leader.finding),
                            measures.playable() ? "" : ", not playable");
    }
    return text;
}

}  // namespace

Result<std::string> publish(StoredSearch search, const std::filesystem::path& folder, int threads) {
    const Settings& settings = search.settings;
    std::ranges::sort(search.results.findings, [&](const Finding& one, const Finding& other) {
        return ranks_before(one, other, settings.rank);
    });
    const Sample fresh = fresh_sample(settings);
    const auto leaders = find_leaders(search.results.findings, settings, fresh, threads);

    const auto ranking = folder / ranking_file_name;
    const auto report = folder / report_file_name;
    auto saved = save_file(ranking, ranking_csv(search.results.findings, leaders));
    if (saved) saved = save_file(report, report_page(search, leaders, fresh, threads));
    if (!saved) return failure_of(saved);

    std::string summary = describe_progress(search) + ".\n";
    for (const ScoreKind score : settings.scores) summary += summary_of(leaders, score);
    return summary + fmt::format("\nRanking: {}\nReport:  {}\n", ranking.string(), report.string());
}

}  // namespace seedstakes::rulesearch
