// Where the playback of one or two runs has got to. The pace and the timeline are the same for every race, slow at
// first and quickening, so that neither gives away when it will end.
#pragma once

#include <span>

#include "shared/animation/run.hpp"
#include "shared/base/seconds.hpp"

namespace seedstakes {

// Between generations and places on the timeline, which run from 0 to 1.
[[nodiscard]] double timeline_place(double generation);
[[nodiscard]] double generation_at(double place);

class Playhead {
public:
    // Under lifetime it ends when the first board dies. Once every board repeats, it hurries.
    Playhead(std::span<const Run> runs, ScoreKind score);

    // The same place in other runs.
    void follow(std::span<const Run> runs, ScoreKind score);

    // It waits at generation `until`.
    void advance(Seconds elapsed, int until = last_generation);

    // Both stop at the first and the last generation.
    void seek(int generation);
    void skip_to_end();

    [[nodiscard]] int generation() const { return static_cast<int>(position_); }
    [[nodiscard]] double place() const { return timeline_place(position_); }
    [[nodiscard]] bool at_last_generation() const { return generation() == last_; }
    [[nodiscard]] bool hurrying() const { return generation() >= hurry_from_ && !at_last_generation(); }

    // True a moment after the last generation is reached, so that it can be taken in.
    [[nodiscard]] bool finished() const { return at_last_generation() && closing_ <= Seconds(0); }

private:
    int last_ = last_generation;
    int hurry_from_ = 0;
    double position_ = 0;
    Seconds opening_;
    Seconds closing_;
};

}  // namespace seedstakes
