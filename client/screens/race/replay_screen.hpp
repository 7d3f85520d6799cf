// One finished round's race, to watch again.
#pragma once

#include "client/screens/common/app.hpp"
#include "client/session/narration.hpp"

namespace seedstakes {

[[nodiscard]] std::unique_ptr<Screen> replay_screen(App& app, RevealedRound round);

}  // namespace seedstakes
