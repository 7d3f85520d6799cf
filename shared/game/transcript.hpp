// A match as it was revealed, which is all that history, replay and sharing use.
#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/base/result.hpp"
#include "shared/game/match_settings.hpp"
#include "shared/game/round_record.hpp"

namespace seedstakes {

inline constexpr std::size_t largest_transcript = std::size_t{256} * 1024;  // Bytes.

struct Transcript {
    std::chrono::sys_seconds date{};
    PerSeat<std::string> names;
    std::optional<Seat> own_seat;  // Of the player who saved it. Nothing for two on one screen, or for a spectator.
    MatchSettings settings;
    std::vector<RoundRecord> races;
    std::optional<Outcome> outcome;  // Nothing while it is unfinished.

    bool operator==(const Transcript&) const = default;
};

// Both check the file's checksum, the deals, the bets and the chips. Only `full` runs the seeds again.
enum class Scrutiny { quick, full };

[[nodiscard]] std::string write_transcript(const Transcript& transcript);

// A message reads "it is …" or "it has …", to follow the file's name.
[[nodiscard]] Result<Transcript> read_transcript(std::string_view bytes, Scrutiny scrutiny = Scrutiny::full);

// Whether a referee could have revealed this. Names the first thing that it could not have.
[[nodiscard]] Result<> audit(const Transcript& transcript, Scrutiny scrutiny);

}  // namespace seedstakes
