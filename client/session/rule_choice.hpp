// Which rules go with which mode and score.
#pragma once

#include <vector>

#include "shared/automaton/offered_rules.hpp"
#include "shared/game/match_settings.hpp"

namespace seedstakes {

[[nodiscard]] const OfferedRule& suggested_rule(Mode mode, ScoreKind score);

// The rules that a match of several rounds can deal from.
[[nodiscard]] std::vector<Rule> rule_set(ScoreKind score);

// Nothing if the game does not offer the rule for that score.
[[nodiscard]] const OfferedRule* find_offer(const Rule& rule, ScoreKind score);

// A rule or set that was offered for the old score gives way to its like for the new one. Any other rule stays.
void change_score(MatchSettings& settings, ScoreKind score);

// The old mode's starting rule gives way to the new mode's. What the player chose stays, if the new mode can use it.
void change_mode(MatchSettings& settings, Mode mode);

}  // namespace seedstakes
