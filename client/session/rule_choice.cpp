#include "client/session/rule_choice.hpp"

#include <algorithm>

namespace seedstakes {

const OfferedRule& suggested_rule(ScoreKind score) {
    return *std::ranges::find(offered_rules(), score, &OfferedRule::score);
}

std::vector<Rule> rule_set(ScoreKind score) {
    std::vector<Rule> rules;
    for (const OfferedRule& offer : offered_rules()) {
        if (offer.score == score && offer.in_set) rules.push_back(offer.rule);
    }
    return rules;
}

const OfferedRule* find_offer(const Rule& rule, ScoreKind score) {
    for (const OfferedRule& offer : offered_rules()) {
        if (offer.rule == rule && offer.score == score) return &offer;
    }
    return nullptr;
}

void change_score(MatchSettings& settings, ScoreKind score) {
    if (score == settings.score) return;
    if (settings.rules == rule_set(settings.score)) {
        settings.rules = rule_set(score);
    } else if (find_offer(settings.rules.front(), settings.score) != nullptr) {
        settings.rules = {suggested_rule(score).rule};
    }
    settings.score = score;
}

}  // namespace seedstakes
