// Saves a finished round as an animation.
#pragma once

#include <memory>

#include "client/session/narration.hpp"
#include "client/ui/screen.hpp"

namespace seedstakes {

[[nodiscard]] std::unique_ptr<Screen> gif_picker(const RevealedRound& round);

}  // namespace seedstakes
