// The guided first round: a real round against the easy computer, with a line of advice for each step.
#pragma once

#include <string_view>

#include "client/local/local_session.hpp"

namespace seedstakes {

inline constexpr int lesson_steps = 6;

struct Advice {
    int step;  // From 1 to lesson_steps.
    std::string_view text;
};

[[nodiscard]] LocalSetup lesson_setup(const std::string& name);

[[nodiscard]] Advice advise(const SeatView& match, Seed drawing, bool result_shown);

}  // namespace seedstakes
