// The isotropic space, searched by many climbs. A climb founds a family of rules, or crosses the champions of a few.
// Its result replaces only the champion that it most resembles, so that the families stay unlike each other.
#include <algorithm>
#include <mutex>
#include <set>

#include "rulesearch/spaces/climb.hpp"
#include "rulesearch/spaces/space.hpp"

namespace seedstakes::rulesearch {
namespace {

// A family keeps one aim, by its number. Each is a little inside its limit, to hold on fresh seeds too:
// playable, under 5% draws, and (one family in five) slow to settle.
constexpr auto aims = std::to_array<Aim>({{0.18, 21}, {0.045, 21}, {0.18, 45}});
constexpr auto aim_by_number = std::to_array({0, 0, 1, 1, 2});

constexpr double least_founding_share = 0.1;
constexpr double first_families = 4;
constexpr int founding_seeds = 512;
constexpr int crossing_seeds = 1024;

// A climb that takes longer is set aside, and its best so far saved, so that a crash loses little.
constexpr Seconds longest_turn{15};

int aim_of(std::int64_t family) {
    return aim_by_number[family % aim_by_number.size()];
}

struct Champion {
    std::int64_t family = 0;
    Genes genes;
    double merit = 0;
};

struct Expedition {
    ScoreKind score;
    Climb climb;
    std::int64_t new_family;        // The result's, if it has no parents.
    std::vector<Champion> parents;  // Those that share its aim.

    [[nodiscard]] std::int64_t family() const {
        const auto distance = [this](const Champion& parent) { return (parent.genes ^ climb.best()).count(); };
        return parents.empty() ? new_family : std::ranges::min(parents, {}, distance).family;
    }
};

// Births on few neighbours usually flood the board, so most families begin with few of them.
Odds founding_odds(Random& random) {
    const bool wild = random.chance(0.1);
    const double early_births = 0.25 * random.fraction();
    Odds odds{};
    for (int gene = 0; gene < hensel_class_count; ++gene) {
        const int neighbours = hensel_classes()[gene].neighbours;
        odds[gene] = wild ? 0.5 : neighbours < 2 ? 0 : neighbours < 4 ? early_births : 0.4;
        odds[hensel_class_count + gene] = 0.5;
    }
    return odds;
}

// Genes on which the parents differ are left open, and so are a few others.
Odds crossing_odds(std::span<const Champion> parents, Random& random) {
    const double reopened = 0.3 * random.fraction();
    Odds odds{};
    for (int gene = 0; gene < gene_count; ++gene) {
        for (const Champion& parent : parents) odds[gene] += parent.genes[gene] ? 1 : 0;
        odds[gene] /= static_cast<double>(parents.size());
        if (random.chance(reopened)) odds[gene] = std::clamp(odds[gene], 0.35, 0.65);
    }
    return odds;
}

class IsotropicSpace : public Space {
public:
    IsotropicSpace(const Settings& settings, const Harvest& earlier, Seconds allowed)
        : settings_(settings),
          sample_(search_sample(settings)),
          turn_(std::min(longest_turn, allowed / (2 * settings.scores.size()))) {
        for (const ScoreKind score : settings.scores) {
            efforts_[score].climbs = earlier.climbs.contains(score) ? earlier.climbs.at(score) : 0;
        }
        for (const Finding& finding : earlier.findings) crown(finding, genes_of(rule_of(finding)));
    }

    std::optional<Harvest> work(const Timekeeper& time) override {
        const Seconds start = time.elapsed();
        Harvest harvest;
        Expedition expedition = next_expedition(harvest);
        do {
            harvest.rules_tried += expedition.climb.step(settings_);
        } while (!expedition.climb.finished() && !time.must_stop() && time.elapsed() - start < turn_);
        const Genes best = expedition.climb.best();
        const Finding finding = rate(rule_of(best), sample_, {&expedition.score, 1}, expedition.family()).front();

        const std::scoped_lock lock(mutex_);
        Effort& effort = efforts_[expedition.score];
        effort.time += time.elapsed() - start - turn_;
        if (crown(finding, best)) harvest.findings.push_back(finding);
        if (!expedition.climb.finished()) effort.set_aside.push_back(std::move(expedition));
        return harvest;
    }

private:
    struct Effort {
        Seconds time{};  // In this call. A turn under way counts as if it took all that it may.
        std::int64_t climbs = 0;
        std::vector<Champion> champions;  // Best first.
        std::set<std::string> rules_found;
        std::vector<Expedition> set_aside;
    };

    // Whether the rule is new, and the best of its family.
    bool crown(const Finding& finding, Genes genes) {
        Effort& effort = efforts_[finding.score];
        const Champion rival{finding.origin, genes,
                             merit(finding.measures, settings_.rank, aims[aim_of(finding.origin)])};
        const auto holder = std::ranges::find(effort.champions, rival.family, &Champion::family);
        if (holder != effort.champions.end() && holder->merit >= rival.merit) return false;
        if (!effort.rules_found.insert(finding.rule).second) return false;
        if (holder != effort.champions.end()) effort.champions.erase(holder);
        const auto place = std::ranges::upper_bound(effort.champions, rival.merit, std::greater(), &Champion::merit);
        effort.champions.insert(place, rival);
        return true;
    }

    // Each climb of each shard has chance of its own, and a later call never repeats one.
    Random chance_for(ScoreKind score, std::int64_t climb) const {
        Random random(settings_.random_seed);
        for (const std::int64_t part : std::to_array<std::int64_t>(
                 {settings_.shard.number, settings_.shard.count, static_cast<int>(score), climb})) {
            random = Random(random.bits() + part);
        }
        return Random(random.bits());
    }

    // For the score that has had the least time. A new climb is counted in the harvest.
    Expedition next_expedition(Harvest& harvest) {
        const std::scoped_lock lock(mutex_);
        auto& [score, effort] = *std::ranges::min_element(efforts_, {}, [](auto& each) { return each.second.time; });
        effort.time += turn_;
        if (effort.set_aside.empty()) {
            ++harvest.climbs[score];
            return plan(score, effort, chance_for(score, effort.climbs++));
        }
        Expedition resumed = std::move(effort.set_aside.back());
        effort.set_aside.pop_back();
        return resumed;
    }

    static Expedition plan(ScoreKind score, const Effort& effort, Random random) {
        const auto family = static_cast<std::int64_t>(random.bits() >> 1);
        const Aim aim = aims[aim_of(family)];

        std::vector<Champion> kin;
        std::ranges::copy_if(effort.champions, std::back_inserter(kin),
                             [&](const Champion& champion) { return aim_of(champion.family) == aim_of(family); });
        const double founding_share = first_families / static_cast<double>(effort.climbs);
        if (kin.empty() || random.chance(std::max(least_founding_share, founding_share))) {
            const Odds odds = founding_odds(random);
            return {score, Climb(score, aim, odds, founding_seeds, random), family, {}};
        }
        std::vector<Champion> parents{favour_the_best(kin, random)};
        for (int mates = random.between(0, 3); mates > 0; --mates) {
            parents.push_back(favour_the_best(effort.champions, random));
        }
        const Odds odds = crossing_odds(parents, random);
        std::erase_if(parents, [&](const Champion& parent) { return aim_of(parent.family) != aim_of(family); });
        return {score, Climb(score, aim, odds, crossing_seeds, random), family, parents};
    }

    static const Champion& favour_the_best(const std::vector<Champion>& champions, Random& random) {
        const double fraction = random.fraction();
        return champions[static_cast<std::size_t>(fraction * fraction * fraction *
                                                  static_cast<double>(champions.size()))];
    }

    const Settings settings_;
    const Sample sample_;
    const Seconds turn_;
    std::mutex mutex_;
    std::map<ScoreKind, Effort> efforts_;
};

}  // namespace

std::unique_ptr<Space> isotropic_space(const Settings& settings, const Harvest& earlier, Seconds allowed) {
    return std::make_unique<IsotropicSpace>(settings, earlier, allowed);
}

}  // namespace seedstakes::rulesearch
