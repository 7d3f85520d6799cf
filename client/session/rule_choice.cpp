#include "client/session/rule_choice.hpp"

#include <algorithm>

#include "shared/game/mode.hpp"

namespace seedstakes {

const OfferedRule& suggested_rule(Mode mode, ScoreKind score) {
    const OfferedRule* const offer = find_offer(rules_of(mode).first_rule(score), score);
    ensure(offer != nullptr, "a mode starts on a rule that is offered");
    return *offer;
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
        settings.rules = {rules_of(settings.mode).first_rule(score)};
    }
    settings.score = score;
}

void change_mode(MatchSettings& settings, Mode mode) {
    if (mode == settings.mode) return;
    const ModeRules& rules = rules_of(mode);
    const bool was_chosen = settings.rules != std::vector{rules_of(settings.mode).first_rule(settings.score)};
    std::erase_if(settings.rules, [&](const Rule& rule) { return !rules.check_rule(rule, settings.score); });
    if (!was_chosen || settings.rules.empty() || (rules.has_one_round() && settings.rules.size() > 1))
        settings.rules = {rules.first_rule(settings.score)};
    settings.mode = mode;
}

}  // namespace seedstakes
