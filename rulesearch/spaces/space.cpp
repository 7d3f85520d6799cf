#include "rulesearch/spaces/space.hpp"

namespace seedstakes::rulesearch {

void SearchResults::add(SearchResults more) {
    findings.insert(findings.end(), std::move_iterator(more.findings.begin()), std::move_iterator(more.findings.end()));
    elites.insert(elites.end(), more.elites.begin(), more.elites.end());
    for (const auto& [score, count] : more.climbs) climbs[score] += count;
    rules_tried += more.rules_tried;
    time += more.time;
}

}  // namespace seedstakes::rulesearch
