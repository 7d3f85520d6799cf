#include "shared/game/pause.hpp"

namespace seedstakes {

std::vector<Spark> sparks_of(std::span<const Pause> pauses, Seat seat) {
    std::vector<Spark> sparks;
    for (const Pause& pause : pauses) {
        if (pause.sparks[seat]) sparks.push_back({pause.generation, *pause.sparks[seat]});
    }
    return sparks;
}

int decisions_in(std::span<const Pause> pauses) {
    std::size_t count = 0;
    for (const Pause& pause : pauses) count += pause.decisions.size();
    return static_cast<int>(count);
}

}  // namespace seedstakes
