#include "client/session/playback.hpp"

#include <algorithm>

namespace seedstakes {
namespace {

std::vector<Run> runs_of(const Rule& rule, const std::vector<Seed>& seeds) {
    std::vector<Run> runs;
    runs.reserve(seeds.size());
    for (const Seed seed : seeds) runs.emplace_back(rule, seed);
    return runs;
}

}  // namespace

Playback::Playback(const Rule& rule, ScoreKind score, const std::vector<Seed>& seeds)
    : score_(score), runs_(runs_of(rule, seeds)), playhead_(runs_, score) {
    for (const Run& run : runs_) boards_.emplace_back(run.steady_cells(0));
}

void Playback::advance_to(Seconds now) {
    constexpr Seconds longest_step{0.1};
    const Seconds elapsed = std::min(now - last_time_.value_or(now), longest_step);
    last_time_ = now;
    if (!paused_ || playhead_.at_last_generation()) playhead_.advance(elapsed * speed());
    for (std::size_t index = 0; index < runs_.size(); ++index) {
        boards_[index].follow(runs_[index].steady_cells(generation()), elapsed);
    }
}

bool Playback::moving() const {
    const bool closing = playhead_.at_last_generation() && !playhead_.finished();
    return playing() || closing || !std::ranges::all_of(boards_, &FadingBoard::at_rest);
}

void Playback::play() {
    if (playhead_.finished()) playhead_ = Playhead(runs_, score_);
    paused_ = false;
}

void Playback::step(int generations) {
    pause();
    seek(generation() + generations);
}

}  // namespace seedstakes
