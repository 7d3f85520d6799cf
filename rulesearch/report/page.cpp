#include "rulesearch/report/page.hpp"

#include <cereal/external/base64.hpp>
#include <kainjow/mustache.hpp>

#include <algorithm>
#include <cmath>

#include "rulesearch/report/durations.hpp"
#include "rulesearch/report/in_parallel.hpp"
#include "rulesearch/report/pictures.hpp"
#include "shared/animation/gif.hpp"
#include "shared/automaton/notation.hpp"
#include "shared/base/text.hpp"
#include "shared/base/version.hpp"

namespace seedstakes::rulesearch {
namespace {

using kainjow::mustache::data;
using kainjow::mustache::list;
using kainjow::mustache::object;

constexpr const char* page_template =
#include "page.inc"
    ;

constexpr int cards_of_each_score = 3;
constexpr int plotted_seeds = 2048;
constexpr int animations_of_each_rule = 3;

// Small, and so quick to encode. The page enlarges it and draws the gaps between cells.
constexpr GifStyle animation_style{.cell_pixels = 2, .frame_hundredths = 8};

std::string base64(const std::string& bytes) {
    return cereal::base64::encode(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

std::string percent(double share) {
    return fmt::format("{:.1f}%", 100 * share);
}

std::string score_name(ScoreKind score) {
    return score == ScoreKind::lifetime ? "Lifetime" : "Cell count";
}

// From each third of the sample by complexity, the seed with the middle score: typical, not the prettiest.
list animations(const Rule& rule, ScoreKind score, const Sample& sample, std::span<const Fate> fates) {
    const std::size_t share = sample.size() / animations_of_each_rule;
    list shown;
    for (int third = 0; third < animations_of_each_rule; ++third) {
        const auto part = sample.by_complexity().subspan(third * share, share);
        std::vector<int> indexes(part.begin(), part.end());
        std::ranges::stable_sort(indexes, {}, [&](int index) { return fates[index].scores.of(score); });
        const int index = indexes[share / 2];
        const Run run(rule, sample.seeds()[index]);
        const int value = fates[index].scores.of(score);
        shown.emplace_back(object{{"gif", base64(encode_gif({&run, 1}, score, animation_style))},
                                  {"complexity", std::to_string(sample.complexities()[index])},
                                  {"outcome", score == ScoreKind::cells ? counted(value, "cell")
                                              : value == never_dies     ? "never dies"
                                                                        : fmt::format("dies at {}", value)}});
    }
    return shown;
}

object figures_of(const Leader& leader) {
    const Measures& measures = leader.fresh.measures;
    const std::string title = rule_title(rule_of(leader.finding));
    return {{"name", title == leader.finding.rule ? data(false) : data(title)},
            {"rule", leader.finding.rule},
            {"baseline", leader.role == Role::baseline},
            {"wins", percent(measures.fairness)},
            {"margin", percent(leader.fresh.margin)},
            {"fresh", describe(leader.fresh)},
            {"searched", fmt::format("{:.3f}", leader.finding.measures.fairness)},
            {"draws", percent(measures.draws)},
            {"settles", measures.settles == never_settles ? "never" : std::to_string(measures.settles)},
            {"euclidean", measures.euclidean ? with_commas(std::llround(*measures.euclidean)) : ""},
            {"cosine", measures.cosine ? fmt::format("{:.4f}", *measures.cosine) : ""},
            {"playable", measures.playable()}};
}

void add_pictures(data& card, const Finding& finding, const Sample& sample) {
    const Rule rule = rule_of(finding);
    const auto fates = run_seeds(rule, sample.seeds());
    card.set("plot", score_plot(sample, fates, finding.score));
    card.set("picture", rule_picture(rule));
    card.set("animations", animations(rule, finding.score, sample, fates));
}

// The last of the leaders is the baseline.
object section_of(std::span<const Finding> findings, std::span<const Leader> leaders, const Sample& plotted,
                  int threads) {
    list rows;
    list cards;
    std::vector<Finding> pictured;
    for (const Leader& leader : leaders) {
        if (leader.role == Role::relative) continue;
        rows.emplace_back(figures_of(leader));
        rows.back().set("place", std::to_string(rows.size()));
        if (leader.role == Role::leader && cards.size() >= cards_of_each_score) continue;
        cards.push_back(rows.back());
        pictured.push_back(leader.finding);
    }
    in_parallel(cards.size(), threads,
                [&](std::size_t index) { add_pictures(cards[index], pictured[index], plotted); });

    const ScoreKind score = leaders.back().finding.score;
    const auto playable = std::ranges::count_if(findings, [](const Finding& each) { return each.measures.playable(); });
    return {{"score", std::string(to_keyword(score))},
            {"heading", score_name(score)},
            {"best", leaders.size() > 1 ? rows.front() : data(false)},
            {"baseline_wins", percent(leaders.back().fresh.measures.fairness)},
            {"rule_count", counted(std::ssize(findings), "rule")},
            {"playable_count", with_commas(playable)},
            {"cards", cards},
            {"rows", rows},
            {"settling", settling_plot(findings, leaders)}};
}

list settings_of(const Settings& settings) {
    list shown;
    for (const auto& [flag, value] : to_flags(settings)) shown.emplace_back(object{{"flag", flag}, {"value", value}});
    return shown;
}

}  // namespace

std::string describe_progress(const StoredSearch& search) {
    const Flags flags = to_flags(search.settings);
    const std::int64_t tried = search.results.rules_tried;
    const auto total = rule_count(search.settings);
    const std::string amount = !total            ? with_commas(tried)
                               : tried == *total ? "all " + with_commas(tried)
                                                 : fmt::format("{} of {}", with_commas(tried), with_commas(*total));
    const std::string shard = search.settings.shard.count > 1 ? " of shard " + flags.at("shard") : "";
    return fmt::format("Measured {} {} rules{} in {}", amount, flags.at("space"), shard, describe(search.results.time));
}

std::string report_page(const StoredSearch& search, std::span<const Leader> leaders, const Sample& fresh, int threads) {
    const Sample plotted = fresh.part(0, plotted_seeds);
    list sections;
    for (const ScoreKind score : search.settings.scores) {
        const auto score_of = [](const Leader& leader) { return leader.finding.score; };
        sections.emplace_back(section_of(std::ranges::equal_range(search.results.findings, score, {}, &Finding::score),
                                         std::ranges::equal_range(leaders, score, {}, score_of), plotted, threads));
    }
    const auto total = rule_count(search.settings);
    const object page{{"progress", describe_progress(search)},
                      {"unfinished", total && search.results.rules_tried < *total},
                      {"space", to_flags(search.settings).at("space")},
                      {"rank", to_flags(search.settings).at("rank")},
                      {"families", search.settings.space == SpaceKind::isotropic},
                      {"fresh_seeds", with_commas(fresh.size())},
                      {"sections", sections},
                      {"settings", settings_of(search.settings)},
                      {"version", std::string(version())}};
    kainjow::mustache::mustache layout(page_template);
    ensure(layout.is_valid(), "the report's template is well formed");
    return layout.render(page);
}

}  // namespace seedstakes::rulesearch
