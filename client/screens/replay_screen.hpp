// One finished round's race, to watch again.
#pragma once

#include "client/model/narration.hpp"
#include "client/screens/app.hpp"

namespace seedstakes {

[[nodiscard]] std::unique_ptr<Screen> replay_screen(App& app, RevealedRound round);

}  // namespace seedstakes
