#include "client/lab/editing/readings.hpp"

#include <algorithm>

namespace seedstakes::lab {

void PopulationHistory::note(Sample sample) {
    while (!samples_.empty() && samples_.back().generation >= sample.generation) samples_.pop_back();
    samples_.push_back(sample);
    if (samples_.size() > most_samples) samples_.pop_front();
}

std::pair<std::int64_t, std::int64_t> PopulationHistory::range() const {
    const auto [lowest, highest] = std::ranges::minmax(samples_, {}, &Sample::population);
    return {lowest.population, highest.population};
}

void RateMeter::note_frame(Seconds now, std::int64_t generation) {
    constexpr Seconds stretch{0.5};
    ++frames_;
    if (stretch_start_ && generation >= first_generation_) {
        const Seconds length = now - *stretch_start_;
        if (length < stretch || generation == first_generation_) return;
        rates_ = {frames_ / length.count(), static_cast<double>(generation - first_generation_) / length.count()};
    }
    stretch_start_ = now;
    first_generation_ = generation;
    frames_ = 0;
}

}  // namespace seedstakes::lab
