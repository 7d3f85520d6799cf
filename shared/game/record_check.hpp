// Whether the rules could have given a match's record. Scores are taken on trust, within their range.
#pragma once

#include <span>
#include <string>

#include "shared/base/result.hpp"
#include "shared/game/match_settings.hpp"
#include "shared/game/round_record.hpp"

namespace seedstakes {

// The message follows "the player's".
[[nodiscard]] Result<> check_result(const MatchSettings& settings, Pins pins, const SeedResult& result);

[[nodiscard]] Result<> check_deal(const MatchSettings& settings, const Rule& rule, Pins pins);

// Names the first thing that a referee could not have revealed. The settings are valid.
[[nodiscard]] Result<> check_record(const MatchSettings& settings, const PerSeat<std::string>& names,
                                    std::span<const RoundRecord> races, const std::optional<Outcome>& outcome);

}  // namespace seedstakes
