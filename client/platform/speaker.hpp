// Plays short sounds, several at once.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "shared/base/result.hpp"

namespace seedstakes {

class Speaker {
public:
    // Fails when there is no sound device.
    [[nodiscard]] static Result<std::unique_ptr<Speaker>> open();
    ~Speaker();

    // Mono samples at 44,100 Hz. The volume runs from 0 to 1.
    void play(std::span<const std::int16_t> samples, float volume);

private:
    Speaker();

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace seedstakes
