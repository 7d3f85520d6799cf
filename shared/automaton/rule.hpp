// A two-state rule on the 3×3 neighbourhood: one table of 512 entries, whatever notation it came from.
#pragma once

#include <bitset>
#include <optional>

#include "shared/automaton/neighbourhood.hpp"

namespace seedstakes {

// Bit i stands for hensel_classes()[i].
using ClassSet = std::bitset<hensel_class_count>;

// Bit n stands for n live neighbours.
using CountSet = std::bitset<9>;

struct LifelikeCounts {
    CountSet births;
    CountSet survivals;
};

inline constexpr int totalistic_code_count = 1024;

class Rule {
public:
    Rule() = default;  // Every cell dies.
    Rule(ClassSet births, ClassSet survivals);

    [[nodiscard]] static Rule lifelike(LifelikeCounts counts);

    // Wolfram's numbering: the next state is bit s of the code, where s counts the live cells among all nine.
    [[nodiscard]] static Rule totalistic(int code);

    [[nodiscard]] bool next(Neighbourhood cells) const { return table_[cells]; }

    [[nodiscard]] ClassSet births() const;
    [[nodiscard]] ClassSet survivals() const;

    // Nothing if the rule depends on where the neighbours are, and not only on their number.
    [[nodiscard]] std::optional<LifelikeCounts> lifelike_counts() const;
    [[nodiscard]] std::optional<int> totalistic_code() const;

    // B0: an empty board fills.
    [[nodiscard]] bool fills_empty_space() const { return table_[0]; }

    // The state of every cell, at a generation, on a board that began empty.
    [[nodiscard]] bool background(long long generation) const;

    bool operator==(const Rule&) const = default;

private:
    std::bitset<neighbourhood_count> table_;
};

// All the classes with one of these numbers of neighbours.
[[nodiscard]] ClassSet classes_with(CountSet counts);

[[nodiscard]] Rule default_rule();  // Code 175.
[[nodiscard]] Rule conways_life();

}  // namespace seedstakes
