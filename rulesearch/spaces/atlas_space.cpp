// The isotropic space, searched for an atlas (MAP-Elites). Each climb aims at one kind of game, starting afresh or from
// rules that hold cells. Whatever it passes on the way may take any cell.
#include <algorithm>
#include <cmath>
#include <mutex>

#include "rulesearch/fairness/derby_trial.hpp"
#include "rulesearch/spaces/climb.hpp"
#include "rulesearch/spaces/climb_rota.hpp"
#include "shared/automaton/notation.hpp"

namespace seedstakes::rulesearch {
namespace {

// Of the climbs after the first few. The rest start from any cell, and aim at it or at one beside it.
constexpr double newcomer_share = 0.2;
constexpr double polishing_share = 0.3;
constexpr double first_newcomers = 6;

constexpr int newcomer_seeds = 512;
constexpr int neighbour_seeds = 1024;
constexpr int most_polishing_seeds = 8192;

// A challenger must look better on each of these in turn, so that luck seldom wins a cell.
struct Heat {
    int seeds;
    int deals;
};
constexpr auto heats = std::to_array<Heat>({{4096, 256}, {16'384, 1024}, {65'536, 2048}});

// A cell changes hands only for this much, which bounds the atlas's history however long it runs.
constexpr double least_gain = 0.0005;

struct AtlasExpedition {
    ScoreKind score;
    Climb climb;
    Random random;  // For the heats.
};

Aim aim_at(const AtlasGrid& grid, AtlasCell cell) {
    return {.pace = band_at(grid.paces, cell.pace), .colony = band_at(grid.colonies, cell.colony)};
}

AtlasCell beside(const AtlasGrid& grid, AtlasCell cell, Random& random) {
    const auto moved = [&](int band, const std::vector<int>& edges) {
        return std::clamp(band + random.between(-1, 1), 0, static_cast<int>(edges.size()));
    };
    return {moved(cell.pace, grid.paces), moved(cell.colony, grid.colonies)};
}

// Small gains show only on many seeds, so polishing takes more of them as the night goes on.
int polishing_seeds(std::int64_t climbs) {
    const auto doublings = static_cast<int>(std::log2(1 + static_cast<double>(climbs) / 32) / 1.5);
    return std::min(most_polishing_seeds, neighbour_seeds << std::min(doublings, 8));
}

AtlasExpedition plan(const AtlasGrid& grid, const Atlas& atlas, ScoreKind score, std::int64_t climbs, Random random) {
    const Random for_heats(random.bits());
    if (atlas.cells().empty() ||
        random.chance(std::max(newcomer_share, first_newcomers / static_cast<double>(climbs)))) {
        const AtlasCell cell{random.between(0, static_cast<int>(grid.paces.size())),
                             random.between(0, static_cast<int>(grid.colonies.size()))};
        const Aim aim = random.chance(0.5) ? aim_at(grid, cell) : Aim{.least_settles = least_playable_settles};
        const Odds odds = founding_odds(random);
        return {score, Climb(score, aim, odds, newcomer_seeds, random), for_heats};
    }
    const std::vector<Elite> elites = atlas.best_first();
    const bool polishing = random.chance(polishing_share / (1 - newcomer_share));
    const Elite& first = elites[polishing ? favour_the_first(std::min<std::size_t>(elites.size(), 12), random)
                                          : static_cast<std::size_t>(random.below(static_cast<int>(elites.size())))];
    std::vector parents{genes_of(rule_of(first.finding))};
    for (int mates = random.between(0, 3); mates > 0; --mates) {
        const Genes mate = genes_of(rule_of(elites[favour_the_first(elites.size(), random)].finding));
        if (grow_alike(mate, parents.front()) || random.chance(0.3)) parents.push_back(mate);
    }
    const Odds odds = crossing_odds(parents, random);
    const AtlasCell home = grid.cell_of(first.trial);
    Aim aim = aim_at(grid, polishing || random.chance(0.4) ? home : beside(grid, home, random));
    if (polishing && random.chance(0.5)) aim.colony = {};
    return {score, Climb(score, aim, odds, polishing ? polishing_seeds(climbs) : neighbour_seeds, random), for_heats};
}

class AtlasSpace : public Space {
public:
    AtlasSpace(const Settings& settings, const AtlasGrid& grid, Sample sample, const SearchResults& earlier,
               Seconds allowed)
        : settings_(settings),
          grid_(grid),
          sample_(std::move(sample)),
          time_before_(earlier.time),
          rota_(settings, earlier, allowed) {
        for (const ScoreKind score : settings.scores) atlases_.try_emplace(score, grid, score, earlier.elites);
    }

    std::optional<SearchResults> work(const Timekeeper& time) override {
        const Seconds start = time.elapsed();
        SearchResults results;
        std::unique_lock lock(mutex_);
        AtlasExpedition expedition = rota_.begin_turn(results, [this](ScoreKind score, auto climbs, Random random) {
            return plan(grid_, atlases_.at(score), score, climbs, random);
        });
        lock.unlock();
        try {
            for (int brood = 1; brood == 1 || !rota_.is_turn_over(expedition, time, start); ++brood) {
                results.rules_tried += expedition.climb.step(settings_, time.pulse);
                if (brood % broods_to_a_challenge != 0 && !rota_.is_turn_over(expedition, time, start)) continue;
                if (auto elite = challenge(expedition, time)) results.elites.push_back(std::move(*elite));
            }
        } catch (const Stopped&) {
            return results;
        }
        lock.lock();
        rota_.end_turn(std::move(expedition), time.elapsed() - start);
        return results;
    }

private:
    static constexpr int broods_to_a_challenge = 4;

    // Until its suspense is measured, a rule is given the benefit of the doubt.
    bool could_win(Measures measures, const std::string& rule) {
        if (!measures.races) return false;
        if (!measures.races->suspense) measures.races->suspense = Suspense{.comebacks = 1, .foregone = 0};
        const std::scoped_lock lock(mutex_);
        const Atlas& atlas = atlases_.at(measures.races->score);
        const auto holder = atlas.cells().find(grid_.cell_of(measures));
        if (holder != atlas.cells().end() && atlas_merit(measures) < atlas_merit(holder->second.trial) + least_gain) {
            return false;
        }
        return std::ranges::none_of(atlas.cells(), [&](const auto& each) { return each.second.finding.rule == rule; });
    }

    std::optional<Elite> challenge(AtlasExpedition& expedition, const Timekeeper& time) {
        const Rule rule = rule_of(expedition.climb.best().genes);
        const std::string notation = to_notation(rule);
        const ScoreKind score = expedition.score;
        Measures trial = expedition.climb.best().measures;
        for (const Heat& heat : heats) {
            if (!could_win(trial, notation)) return std::nullopt;
            const Sample sample = draw_sample(settings_, heat.seeds, Random(expedition.random.bits()));
            trial = measure(sample, fates_of(rule, sample, time.pulse), score);
            const DerbyTrial derby(rule, heat.deals, Random(expedition.random.bits()));
            Liveliness& races = trial.races.emplace(derby.liveliness(score));
            if (races.may_be_lively() && could_win(trial, notation)) races.suspense = derby.suspense(score, time.pulse);
        }
        if (!could_win(trial, notation)) return std::nullopt;

        const AtlasCell cell = grid_.cell_of(trial);
        const auto origin = cell.pace * (std::ssize(grid_.colonies) + 1) + cell.colony;
        Elite elite{rate(rule, sample_, {&score, 1}, origin, time.pulse).front(), trial, time_before_ + time.elapsed()};
        elite.finding.measures.races = trial.races;
        const std::scoped_lock lock(mutex_);
        return atlases_.at(score).offer(elite) ? std::optional(elite) : std::nullopt;
    }

    const Settings settings_;
    const AtlasGrid grid_;
    const Sample sample_;
    const Seconds time_before_;
    std::mutex mutex_;
    ClimbRota<AtlasExpedition> rota_;
    std::map<ScoreKind, Atlas> atlases_;
};

}  // namespace

std::unique_ptr<Space> atlas_space(const Settings& settings, const AtlasGrid& grid, Sample sample,
                                   const SearchResults& earlier, Seconds allowed) {
    return std::make_unique<AtlasSpace>(settings, grid, std::move(sample), earlier, allowed);
}

}  // namespace seedstakes::rulesearch
