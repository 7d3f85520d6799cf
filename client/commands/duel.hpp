// seedstakes duel: one race between two seed files, with no window.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "shared/automaton/scores.hpp"
#include "shared/game/match_settings.hpp"
#include "shared/game/seat.hpp"

namespace seedstakes {

struct Duel {
    PerSeat<std::string> files;
    Mode mode;
    Rule rule;
    ScoreKind score;
    bool as_json;
    std::optional<std::string> gif_file;
    std::optional<std::uint64_t> random_seed;  // Decides the sparks. Without it, the system does.
};

[[nodiscard]] Result<> play_duel(const Duel& duel);

}  // namespace seedstakes
