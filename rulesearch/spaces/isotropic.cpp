// The isotropic space, searched by many climbs. A climb founds a family of rules, or crosses the champions of a few.
// Its result replaces only the champion that it most resembles, so that the families stay unlike each other.
#include <algorithm>
#include <bit>
#include <cmath>
#include <mutex>
#include <set>

#include "rulesearch/spaces/climb.hpp"
#include "rulesearch/spaces/space.hpp"
#include "shared/automaton/notation.hpp"

namespace seedstakes::rulesearch {
namespace {

// A family keeps one aim, by its number. Each is a little inside its limit, to hold on fresh seeds too:
// playable, under 5% draws, and (one family in five) slow to settle.
constexpr auto aims = std::to_array<Aim>({{0.18, 21}, {0.045, 21}, {0.18, 45}});
constexpr auto aim_by_number = std::to_array({0, 0, 1, 1, 2});

constexpr double least_founding_share = 0.35;
constexpr double first_families = 4;
constexpr int founding_seeds = 256;
constexpr int crossing_seeds = 768;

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
    std::vector<Champion> parents;  // Those that share its aim and its way of growing.

    [[nodiscard]] std::int64_t family() const {
        const auto distance = [this](const Champion& parent) { return (parent.genes ^ climb.best()).count(); };
        return parents.empty() ? new_family : std::ranges::min(parents, {}, distance).family;
    }
};

// These births decide whether a pattern can outgrow its bounding box or diamond, and so what a rule looks like.
// A climb left to itself always picks the same ones, so each family is dealt its own, with these chances.
struct GrowthGene {
    int gene;
    double chance;
};

const std::vector<GrowthGene>& growth_genes() {
    static const auto genes = [] {
        std::vector<GrowthGene> all;
        for (const auto& [births, chance] : std::map<std::string_view, double>{{"B0/S", 0.03},
                                                                               {"B1c/S", 0.02},
                                                                               {"B1e/S", 0.03},
                                                                               {"B2a/S", 0.08},
                                                                               {"B2c/S", 0.4},
                                                                               {"B2e/S", 0.4},
                                                                               {"B3i/S", 0.1}}) {
            all.push_back({std::countr_zero(parse_notation(births)->births().to_ullong()), chance});
        }
        return all;
    }();
    return genes;
}

bool grow_alike(const Champion& one, const Champion& other) {
    return std::ranges::all_of(growth_genes(),
                               [&](GrowthGene each) { return one.genes[each.gene] == other.genes[each.gene]; });
}

Odds founding_odds(Random& random) {
    Odds odds{};
    std::fill_n(odds.begin(), hensel_class_count, 0.15 + 0.3 * random.fraction());
    std::fill_n(odds.begin() + hensel_class_count, hensel_class_count, 0.3 + 0.3 * random.fraction());
    for (const auto [gene, chance] : growth_genes()) odds[gene] = random.chance(chance) ? 1 : 0;
    return odds;
}

// Genes on which the parents differ are left open, and so are a few others. It grows like the first parent.
Odds crossing_odds(std::span<const Champion> parents, Random& random) {
    const double reopened = 0.5 * random.fraction();
    Odds odds{};
    for (int gene = 0; gene < gene_count; ++gene) {
        for (const Champion& parent : parents) odds[gene] += parent.genes[gene] ? 1 : 0;
        odds[gene] /= static_cast<double>(parents.size());
        if (random.chance(reopened)) odds[gene] = std::clamp(odds[gene], 0.35, 0.65);
    }
    for (const GrowthGene each : growth_genes()) odds[each.gene] = parents.front().genes[each.gene] ? 1 : 0;
    return odds;
}

// The champions are in order, best first.
Champion favour_the_best(const std::vector<Champion>& champions, Random& random) {
    const double fraction = random.fraction();
    return champions[static_cast<std::size_t>(std::pow(fraction, 3) * static_cast<double>(champions.size()))];
}

// A way of growing is chosen first, so that the best one's many families do not crowd out the rest.
std::vector<Champion> choose_parents(const std::vector<Champion>& champions, Random& random) {
    std::vector<Champion> unlike;
    for (const Champion& champion : champions) {
        if (std::ranges::none_of(unlike, std::bind_front(grow_alike, champion))) unlike.push_back(champion);
    }
    std::vector<Champion> kin;
    std::ranges::copy_if(champions, std::back_inserter(kin),
                         std::bind_front(grow_alike, favour_the_best(unlike, random)));
    std::vector<Champion> parents{favour_the_best(kin, random)};
    for (int mates = random.between(0, 3); mates > 0; --mates) {
        parents.push_back(favour_the_best(random.chance(0.7) ? kin : champions, random));
    }
    return parents;
}

class IsotropicSpace : public Space {
public:
    IsotropicSpace(const Settings& settings, const SearchResults& earlier, Seconds allowed)
        : settings_(settings),
          sample_(search_sample(settings)),
          turn_(std::min(longest_turn, allowed / (2 * settings.scores.size()))) {
        for (const ScoreKind score : settings.scores) {
            efforts_[score].climbs = earlier.climbs.contains(score) ? earlier.climbs.at(score) : 0;
        }
        for (const Finding& finding : earlier.findings) crown(finding, genes_of(rule_of(finding)));
    }

    std::optional<SearchResults> work(const Timekeeper& time) override {
        const Seconds start = time.elapsed();
        SearchResults results;
        Expedition expedition = next_expedition(results);
        do {
            results.rules_tried += expedition.climb.step(settings_);
        } while (!expedition.climb.finished() && !time.must_stop() && time.elapsed() - start < turn_);
        const Genes best = expedition.climb.best();
        const Finding finding = rate(rule_of(best), sample_, {&expedition.score, 1}, expedition.family()).front();

        const std::scoped_lock lock(mutex_);
        Effort& effort = efforts_[expedition.score];
        effort.time += time.elapsed() - start - turn_;
        if (crown(finding, best)) results.findings.push_back(finding);
        if (!expedition.climb.finished()) effort.set_aside.push_back(std::move(expedition));
        return results;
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

    // For the score that has had the least time. A new climb is counted in the results.
    Expedition next_expedition(SearchResults& results) {
        const std::scoped_lock lock(mutex_);
        auto& [score, effort] = *std::ranges::min_element(efforts_, {}, [](auto& each) { return each.second.time; });
        effort.time += turn_;
        if (effort.set_aside.empty()) {
            ++results.climbs[score];
            return plan(score, effort, chance_for(score, effort.climbs++));
        }
        Expedition resumed = std::move(effort.set_aside.back());
        effort.set_aside.pop_back();
        return resumed;
    }

    static Expedition plan(ScoreKind score, const Effort& effort, Random random) {
        const double founding_share = first_families / static_cast<double>(effort.climbs);
        if (effort.champions.empty() || random.chance(std::max(least_founding_share, founding_share))) {
            const auto family = static_cast<std::int64_t>(random.bits() >> 1);
            const Odds odds = founding_odds(random);
            return {score, Climb(score, aims[aim_of(family)], odds, founding_seeds, random), family, {}};
        }
        std::vector<Champion> parents = choose_parents(effort.champions, random);
        const Odds odds = crossing_odds(parents, random);
        const Champion first = parents.front();
        std::erase_if(parents, [&](const Champion& parent) {
            return aim_of(parent.family) != aim_of(first.family) || !grow_alike(parent, first);
        });
        return {score, Climb(score, aims[aim_of(first.family)], odds, crossing_seeds, random), 0, parents};
    }

    const Settings settings_;
    const Sample sample_;
    const Seconds turn_;
    std::mutex mutex_;
    std::map<ScoreKind, Effort> efforts_;
};

}  // namespace

std::unique_ptr<Space> isotropic_space(const Settings& settings, const SearchResults& earlier, Seconds allowed) {
    return std::make_unique<IsotropicSpace>(settings, earlier, allowed);
}

}  // namespace seedstakes::rulesearch
