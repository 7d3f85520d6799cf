// Whether more time would improve an atlas.
#pragma once

#include <span>
#include <string>

#include "rulesearch/spaces/atlas.hpp"

namespace seedstakes::rulesearch {

// What the second half of a search of this length gained, and from that, whether another night is likely to pay.
[[nodiscard]] std::string night_outlook(std::span<const AtlasMoment> history, Seconds time);

}  // namespace seedstakes::rulesearch
