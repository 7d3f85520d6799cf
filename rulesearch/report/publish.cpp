#include "rulesearch/report/publish.hpp"

#include <climits>

#include "rulesearch/report/page.hpp"
#include "rulesearch/report/ranking_csv.hpp"
#include "rulesearch/report/summary.hpp"
#include "shared/base/text.hpp"
#include "shared/system/files.hpp"

namespace seedstakes::rulesearch {

Result<std::string> publish(StoredSearch search, Standings standings, const std::filesystem::path& folder,
                            int threads) {
    const Settings& settings = search.settings;
    const std::vector<Leader>& leaders = standings.leaders;
    search.results.findings = std::move(standings.ranked);

    const auto ranking = folder / ranking_file_name;
    const auto report = folder / report_file_name;
    auto saved = save_file(ranking, ranking_csv(search.results.findings, leaders, settings.sample));
    if (saved) saved = save_file(report, report_page(search, leaders, standings.fresh, threads));
    if (!saved) return failure_of(saved);

    std::string summary = describe_progress(search) + ".\n";
    for (const ScoreKind score : settings.scores) summary += summary_of(search, leaders, score);
    return summary + fmt::format("\nRanking: {}\nReport:  {}\n", plain_line(ranking.string(), PATH_MAX),
                                 plain_line(report.string(), PATH_MAX));
}

}  // namespace seedstakes::rulesearch
