// The figures that the Lab keeps from frame to frame.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <utility>

#include "shared/base/seconds.hpp"

namespace seedstakes::lab {

// The population at the latest generations that were shown.
class PopulationHistory {
public:
    static constexpr std::size_t most_samples = 240;

    struct Sample {
        std::int64_t generation;
        std::int64_t population;
    };

    // Going back in time forgets what came later.
    void note(Sample sample);

    [[nodiscard]] const std::deque<Sample>& samples() const { return samples_; }
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> range() const;  // The lowest and highest of at least one.

private:
    std::deque<Sample> samples_;
};

// Frames and generations a second, over stretches of half a second.
class RateMeter {
public:
    struct Rates {
        double frames;
        double generations;
    };

    void note_frame(Seconds now, std::int64_t generation);

    // Nothing until the first stretch has ended.
    [[nodiscard]] std::optional<Rates> rates() const { return rates_; }

private:
    std::optional<Seconds> stretch_start_;
    std::int64_t first_generation_ = 0;
    int frames_ = 0;
    std::optional<Rates> rates_;
};

}  // namespace seedstakes::lab
