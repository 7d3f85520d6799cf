// seedstakes duel: Classic between two seed files, with no window.
#pragma once

#include <optional>
#include <string>

#include "shared/automaton/scores.hpp"
#include "shared/game/seat.hpp"

namespace seedstakes {

struct Duel {
    PerSeat<std::string> files;
    Rule rule;
    ScoreKind score;
    bool as_json;
    std::optional<std::string> gif_file;
};

[[nodiscard]] Result<> play_duel(const Duel& duel);

}  // namespace seedstakes
