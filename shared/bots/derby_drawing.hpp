// How the computer draws in Derby.
#pragma once

#include "shared/automaton/scores.hpp"
#include "shared/base/random.hpp"
#include "shared/bots/level.hpp"
#include "shared/game/pins.hpp"

namespace seedstakes {

// Easy draws at random and medium as a careful person does. Hard races many careful seeds, and keeps the best.
[[nodiscard]] Seed draw_derby_seed(BotLevel level, const Rule& rule, ScoreKind score, Pins pins, Random& random);

}  // namespace seedstakes
