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

// Whether nothing of it would be seen: it has only spaces of any width, joiners, fillers and the like.
[[nodiscard]] bool is_invisible(std::string_view name);

// As valid_name, but an invisible name is blank too. Release 1.0.0 stored such names, so files may hold them.
[[nodiscard]] Result<std::string> typed_name(std::string_view name);

}  // namespace seedstakes
