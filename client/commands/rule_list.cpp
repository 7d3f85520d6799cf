#include "client/commands/rule_list.hpp"

#include <nlohmann/json.hpp>

#include "shared/automaton/notation.hpp"
#include "shared/automaton/offered_rules.hpp"

namespace seedstakes {

void print_offered_rules(bool as_json) {
    if (!as_json) {
        fmt::print("{:<12} {:<9} {:<9} {}\n", "Name", "Score", "Fairness", "Rule");
        for (const OfferedRule& offer : offered_rules()) {
            fmt::print("{:<12} {:<9} {:<9.3f} {}\n", offer.name, to_keyword(offer.score), offer.fairness,
                       to_notation(offer.rule));
        }
        return;
    }
    auto list = nlohmann::ordered_json::array();
    for (const OfferedRule& offer : offered_rules()) {
        list.push_back({{"name", offer.name},
                        {"rule", to_notation(offer.rule)},
                        {"score", to_keyword(offer.score)},
                        {"fairness", offer.fairness}});
    }
    fmt::print("{}\n", list.dump());
}

}  // namespace seedstakes
