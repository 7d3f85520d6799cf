// seedstakes rules: the rules on offer.
#pragma once

namespace seedstakes {

void print_offered_rules(bool as_json);

}  // namespace seedstakes
