// Checks on what set-up chooses, whether it comes from a form, a flag, a file or the network.
#pragma once

#include <string>
#include <string_view>

#include "shared/base/result.hpp"
#include "shared/game/match_settings.hpp"

namespace seedstakes {

[[nodiscard]] Result<> validate(const MatchSettings& settings);

// The name without the spaces around it. Any script is fine; a blank, long or unprintable name is not.
[[nodiscard]] Result<std::string> valid_name(std::string_view name);

}  // namespace seedstakes
