#include "rulesearch/spaces/sampling.hpp"

#include <algorithm>

#include "rulesearch/fairness/derby_trial.hpp"

namespace seedstakes::rulesearch {
namespace {

std::optional<DerbyTrial> trial_of(const Rule& rule, const Settings& settings, Random random, const Pulse& pulse) {
    if (settings.sample != SampleKind::derby || rule.fills_empty_space()) return std::nullopt;
    pulse(0);
    return DerbyTrial(rule, std::clamp(settings.seeds, 256, 16'384), Random(~random.bits()));
}

}  // namespace

Sample search_sample(const Settings& settings, const Pulse& pulse) {
    if (settings.sample == SampleKind::file) return Sample(settings.file_seeds);
    return draw_sample(settings, settings.seeds, Random(settings.random_seed), pulse);
}

Sample draw_sample(const Settings& settings, int count, Random random, const Pulse& pulse) {
    if (settings.sample == SampleKind::uniform) return Sample(uniform_seeds(count, random));
    if (settings.sample == SampleKind::derby) return Sample(derby_seeds(count, random));
    return Sample(spread_seeds(count, random, pulse));
}

Sample fresh_sample(const Settings& settings, const Pulse& pulse) {
    return draw_sample(settings, fresh_sample_size(settings), fresh_chance(settings), pulse);
}

int fresh_sample_size(const Settings& settings) {
    return 4 * std::max(settings.seeds, (settings.sample == SampleKind::derby ? 4 : 1) * default_seeds);
}

Random fresh_chance(const Settings& settings) {
    return Random(Random(~settings.random_seed).bits());
}

void add_races(std::span<Finding> findings, const Settings& settings, Thoroughness thoroughness, const Pulse& pulse) {
    if (settings.sample != SampleKind::derby) return;
    const auto trial = trial_of(rule_of(findings.front()), settings, Random(settings.random_seed), pulse);
    if (!trial) return;
    for (Finding& finding : findings) {
        Liveliness& races = finding.measures.races.emplace(trial->liveliness(finding.score));
        if (thoroughness == Thoroughness::whole || races.may_be_lively()) {
            races.suspense = trial->suspense(finding.score, pulse);
        }
    }
}

std::optional<Liveliness> fresh_races(const Rule& rule, ScoreKind score, const Settings& settings, const Pulse& pulse) {
    const auto trial = trial_of(rule, settings, fresh_chance(settings), pulse);
    if (!trial) return std::nullopt;
    Liveliness races = trial->liveliness(score);
    races.suspense = trial->suspense(score, pulse);
    return races;
}

}  // namespace seedstakes::rulesearch
