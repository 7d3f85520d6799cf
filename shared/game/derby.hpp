// Derby: seeds of exactly twenty cells, drawn by a preview, and doubling while the race runs.
#pragma once

#include "shared/game/derby_race.hpp"
#include "shared/game/mode.hpp"

namespace seedstakes {

inline constexpr int derby_cells = 20;
inline constexpr int preview_generation = spark_generations.front();

extern const ModeRules derby_rules;

// Uniform over the seeds that keep the pins and have derby_cells.
[[nodiscard]] Seed random_derby_seed(Pins pins, Random& random);

// The board at preview_generation, which no spark has touched.
[[nodiscard]] Board preview_of(const Rule& rule, Seed seed);

// Of the round that follows the `earlier` ones.
[[nodiscard]] RaceTerms terms_after(const MatchSettings& settings, std::span<const RoundRecord> earlier,
                                    const Rule& rule, PerSeat<Seed> seeds);

// The race of a view that has its seeds.
[[nodiscard]] Result<DerbyRace> race_in(const SeatView& view);

// The record of a race that is over. `stacks` are from before the ante.
[[nodiscard]] RoundRecord settle(const DerbyRace& race, Pins pins, PerSeat<Chips> stacks);

}  // namespace seedstakes
