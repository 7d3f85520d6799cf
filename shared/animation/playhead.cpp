#include "shared/animation/playhead.hpp"

#include <algorithm>
#include <cmath>

namespace seedstakes {
namespace {

constexpr Seconds opening_pause{1.5};
constexpr Seconds timeline_length{12};
constexpr Seconds closing_pause{1.2};
constexpr double hurry_factor = 4;

// The generation grows as a hyperbolic sine of the place: from about two a second to over a hundred.
constexpr double quickening = 5;

}  // namespace

double timeline_place(double generation) {
    return std::asinh(generation / last_generation * std::sinh(quickening)) / quickening;
}

double generation_at(double place) {
    return last_generation * std::sinh(quickening * place) / std::sinh(quickening);
}

Playhead::Playhead(std::span<const Run> runs, ScoreKind score) : opening_(opening_pause), closing_(closing_pause) {
    follow(runs, score);
}

void Playhead::follow(std::span<const Run> runs, ScoreKind score) {
    last_ = last_generation;
    hurry_from_ = 0;
    int extinct = 0;
    bool has_sparks = false;
    for (const Run& run : runs) {
        if (score == ScoreKind::lifetime) last_ = std::min(last_, run.lifetime());
        hurry_from_ = std::max(hurry_from_, run.first_repeat());
        // With sparks, a cell count is over once every board is empty.
        extinct = std::max(extinct, run.lifetime());
        has_sparks = has_sparks || !run.sparks().empty();
    }
    if (has_sparks) last_ = std::min(last_, extinct);
    position_ = std::min<double>(position_, last_);
}

void Playhead::advance(Seconds elapsed, int until) {
    if (opening_ > Seconds(0)) {
        opening_ -= elapsed;
    } else if (at_last_generation()) {
        closing_ -= elapsed;
    } else if (elapsed > Seconds(0) && generation() < until) {
        const double step = elapsed / timeline_length * (hurrying() ? hurry_factor : 1);
        position_ = std::min(generation_at(place() + step), static_cast<double>(std::min(last_, until)));
    }
}

void Playhead::seek(int generation) {
    position_ = std::clamp(generation, 0, last_);
    opening_ = Seconds(0);
    closing_ = closing_pause;
}

void Playhead::skip_to_end() {
    seek(last_);
    closing_ = Seconds(0);
}

}  // namespace seedstakes
