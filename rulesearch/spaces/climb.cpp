#include "rulesearch/spaces/climb.hpp"

#include <algorithm>
#include <cmath>

namespace seedstakes::rulesearch {
namespace {

constexpr int broods = 36;
constexpr int brood_size = 40;
constexpr int parents_kept = 8;
constexpr double learning_rate = 0.25;
constexpr double least_odds = 0.005;
constexpr int final_seeds = 8192;

// `strictness` rises to 1 during a climb, so that early on a fair rule that settles too soon can still breed.
double merit_at(double strictness, const Measures& measures, RankBy rank, Aim aim) {
    if (rank != RankBy::fairness) return goodness(measures, rank);
    const double too_many_draws = std::max(0.0, measures.draws - aim.most_draws);
    const double too_soon = std::max(0.0, std::log(static_cast<double>(aim.least_settles) / measures.settles));
    return measures.fairness - strictness * (too_many_draws + 0.15 * too_soon);
}

Genes breed(const Odds& odds, Random& random) {
    Genes genes;
    for (int gene = 0; gene < gene_count; ++gene) genes[gene] = random.chance(odds[gene]);
    return genes;
}

Genes likeliest(const Odds& odds) {
    Genes genes;
    for (int gene = 0; gene < gene_count; ++gene) genes[gene] = odds[gene] > 0.5;
    return genes;
}

}  // namespace

Genes genes_of(const Rule& rule) {
    return Genes(rule.births().to_ullong()) | Genes(rule.survivals().to_ullong()) << hensel_class_count;
}

Rule rule_of(Genes genes) {
    const auto half = [](Genes some) { return ClassSet((some & Genes(ClassSet().set().to_ullong())).to_ullong()); };
    return {half(genes), half(genes >> hensel_class_count)};
}

double merit(const Measures& measures, RankBy rank, Aim aim) {
    return merit_at(1, measures, rank, aim);
}

Climb::Climb(ScoreKind score, Aim aim, const Odds& odds, int first_seeds, Random random)
    : score_(score), aim_(aim), odds_(odds), first_seeds_(first_seeds), random_(random) {}

int Climb::step(const Settings& settings) {
    children_.resize(brood_size);
    for (Child& child : children_) child.genes = breed(odds_, random_);
    const double progress = static_cast<double>(broods_done_++) / broods;
    const int growth = progress < 0.75 ? 1 : 2;
    keep_best(settings, growth * first_seeds_, std::lerp(0.1, 1.0, progress * progress));
    learn();
    if (finished()) {
        children_.push_back({likeliest(odds_)});
        keep_best(settings, final_seeds, 1);
    }
    return brood_size;
}

bool Climb::finished() const {
    return broods_done_ == broods;
}

void Climb::keep_best(const Settings& settings, int seeds, double strictness) {
    const Sample sample = draw_sample(settings, seeds, Random(random_.bits()));
    for (Child& child : children_) {
        const Measures measures = measure(sample, run_seeds(rule_of(child.genes), sample.seeds()), score_);
        child.merit = merit_at(strictness, measures, settings.rank, aim_);
    }
    std::ranges::stable_sort(children_, std::greater(), &Child::merit);
    children_.resize(parents_kept);
}

void Climb::learn() {
    for (int gene = 0; gene < gene_count; ++gene) {
        const auto with_gene =
            std::ranges::count_if(children_, [gene](const Child& child) { return child.genes[gene]; });
        const double share = static_cast<double>(with_gene) / parents_kept;
        odds_[gene] = std::clamp(std::lerp(odds_[gene], share, learning_rate), least_odds, 1 - least_odds);
    }
}

}  // namespace seedstakes::rulesearch
