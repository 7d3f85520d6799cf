#include "rulesearch/report/leaders.hpp"

#include <algorithm>
#include <set>

#include "rulesearch/report/in_parallel.hpp"
#include "shared/automaton/notation.hpp"

namespace seedstakes::rulesearch {
namespace {

constexpr std::size_t leader_count = 10;

void add_leaders(std::vector<Leader>& leaders, std::span<const Finding> ranked, ScoreKind score) {
    std::set<std::int64_t> origins;
    std::size_t place = 0;
    for (const Finding& finding : std::ranges::equal_range(ranked, score, {}, &Finding::score)) {
        const bool first_of_family = origins.insert(finding.origin).second;
        if (++place <= leader_count || first_of_family) {
            leaders.push_back({finding, first_of_family ? Role::leader : Role::relative, {}, static_cast<int>(place)});
        }
        if (origins.size() == leader_count) break;
    }
}

}  // namespace

FreshFigures fresh_figures(const Sample& sample, std::span<const Fate> fates, ScoreKind score) {
    return {measure(sample, fates, score), fairness_margin(sample, fates, score)};
}

std::string describe(const FreshFigures& fresh) {
    return fmt::format("{:.3f} ± {:.3f}", fresh.measures.fairness, fresh.margin);
}

std::string full_title(const Finding& finding) {
    const std::string title = rule_title(rule_of(finding));
    return title == finding.rule ? title : fmt::format("{} ({})", title, finding.rule);
}

std::string lost_place(const Leader& leader, std::span<const Leader> leaders) {
    const bool overtaken = std::ranges::any_of(leaders.data(), &leader, [&](const Leader& ahead) {
        return ahead.finding.score == leader.finding.score && ahead.sample_place > leader.sample_place;
    });
    if (leader.role != Role::leader || !overtaken) return {};
    return fmt::format("was no. {} on the search's own seeds", leader.sample_place);
}

std::vector<Leader> find_leaders(std::span<const Finding> ranked, const Settings& settings, const Sample& fresh,
                                 int threads) {
    std::vector<Leader> leaders;
    for (const Finding& baseline : rate(default_rule(), search_sample(settings), settings.scores)) {
        add_leaders(leaders, ranked, baseline.score);
        if (std::ranges::count(leaders, baseline, &Leader::finding) == 0) leaders.push_back({baseline, Role::baseline});
    }
    in_parallel(leaders.size(), threads, [&](std::size_t index) {
        Leader& leader = leaders[index];
        leader.fresh = fresh_figures(fresh, run_seeds(rule_of(leader.finding), fresh.seeds()), leader.finding.score);
    });
    std::ranges::stable_sort(leaders, {}, [&](const Leader& leader) {
        return std::tuple(leader.finding.score, leader.role, rank_key(leader.fresh.measures, settings.rank));
    });
    return leaders;
}

}  // namespace seedstakes::rulesearch
