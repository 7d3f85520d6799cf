// A 7×7 seed to and from pattern text.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/automaton/rule.hpp"
#include "shared/automaton/seed.hpp"
#include "shared/base/result.hpp"

namespace seedstakes {

inline constexpr std::size_t most_seed_bytes = std::size_t{1} << 20;

struct SeedReading {
    Seed seed;
    std::optional<Rule> rule;        // The rule that the text names, if we know it.
    std::vector<std::string> notes;  // See Pattern.
};

struct Pattern;

// Centres the pattern by its declared size. Refuses only live cells that cannot fit.
[[nodiscard]] Result<Seed> place_as_seed(Pattern pattern);

// A paste or a file's text, in any format.
[[nodiscard]] Result<SeedReading> read_seed(std::string_view text);

// Reads back as the same 7×7 cells, and opens in Golly on the game's board.
[[nodiscard]] std::string seed_to_rle(Seed seed, const Rule& rule);

// For a Mathematica notebook: {{0, 1, …}, …}.
[[nodiscard]] std::string seed_to_list(Seed seed);

}  // namespace seedstakes
