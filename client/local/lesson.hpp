// The guided first round: a real round of Derby against the easy computer, with advice on how to win it.
#pragma once

#include <string>

#include "client/local/local_session.hpp"
#include "client/session/race_telling.hpp"

namespace seedstakes {

inline constexpr int lesson_steps = 5;

struct Advice {
    int step;  // From 1 to lesson_steps.
    std::string text;
};

[[nodiscard]] LocalSetup lesson_setup(const std::string& name);

[[nodiscard]] Advice advise_on_drawing(const SeatView& match, Seed drawing);
[[nodiscard]] Advice advise_on_race(const SeatView& match, const RaceTelling& race, bool result_shown);

}  // namespace seedstakes
