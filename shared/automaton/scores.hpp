// The two ways to score a seed's run of 400 generations.
#pragma once

#include <cstdint>
#include <string_view>

#include "shared/automaton/rule.hpp"
#include "shared/automaton/seed.hpp"
#include "shared/base/result.hpp"

namespace seedstakes {

inline constexpr int last_generation = 400;
inline constexpr int never_dies = last_generation + 1;

enum class ScoreKind : std::uint8_t { lifetime, cells };

struct Scores {
    int lifetime = 0;  // The first generation from 1 with an empty board, or never_dies.
    int cells = 0;     // Live cells summed over generations 0 to 400.

    [[nodiscard]] int of(ScoreKind kind) const { return kind == ScoreKind::lifetime ? lifetime : cells; }
    bool operator==(const Scores&) const = default;
};

// By plain stepping. For many seeds, see kernels/.
[[nodiscard]] Scores score_seed(const Rule& rule, Seed seed);

// "lifetime" and "cells", as flags and files have them.
[[nodiscard]] std::string_view to_keyword(ScoreKind kind);
[[nodiscard]] Result<ScoreKind> parse_score_kind(std::string_view keyword);

}  // namespace seedstakes
