#include "client/lab/editing/runner.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "shared/base/text.hpp"

namespace seedstakes::lab {
namespace {

struct Speed {
    std::int64_t generations;
    bool a_second = false;  // Otherwise a frame.
};

// The steps of a frame are odd beyond the first few, so that blinkers still blink.
constexpr auto speeds = std::to_array<Speed>(
    {{1, true}, {2, true}, {4, true}, {10, true}, {30, true}, {1}, {2}, {5}, {25}, {125}, {625}, {longest_run}});
constexpr int one_a_frame = 5;

}  // namespace

Runner::Runner(Sandbox& sandbox) : sandbox_(sandbox), speed_(one_a_frame) {}

void Runner::start() {
    sandbox_.begin_run();
    running_ = true;
    left_.reset();
    owed_ = 1;
}

void Runner::stop() {
    running_ = false;
    left_.reset();
}

void Runner::run_for(std::int64_t generations) {
    if (generations == 0) return;
    start();
    left_ = generations;
    generations_a_sample_ = 1 + generations / static_cast<std::int64_t>(PopulationHistory::most_samples);
}

Result<> Runner::step() {
    stop();
    sandbox_.begin_run();
    return sandbox_.step();
}

bool Runner::can_change_speed(int notches) const {
    return speed_ + notches >= 0 && speed_ + notches < std::ssize(speeds);
}

void Runner::change_speed(int notches) {
    if (can_change_speed(notches)) speed_ += notches;
}

std::string Runner::speed_text() const {
    const auto [generations, a_second] = speeds[speed_];
    if (generations == longest_run) return "Flat out";
    return fmt::format("{} a {}", with_commas(generations), a_second ? "second" : "frame");
}

std::int64_t Runner::generations_due(Seconds elapsed) {
    if (left_) return *left_;
    const auto [generations, a_second] = speeds[speed_];
    if (!a_second) return generations;
    constexpr double most_owed = 2;  // A stall is not made up for.
    owed_ = std::min(owed_ + elapsed.count() * static_cast<double>(generations), most_owed);
    return static_cast<std::int64_t>(std::exchange(owed_, owed_ - std::floor(owed_)));
}

Result<> Runner::run_frame(Seconds since_last_frame, const std::function<bool()>& out_of_time) {
    for (std::int64_t due = running_ ? generations_due(since_last_frame) : 0; due > 0; --due) {
        auto stepped = sandbox_.step();
        if (!stepped || (left_ && --*left_ == 0)) {
            stop();
            return stepped;
        }
        if (left_ && *left_ % generations_a_sample_ == 0) {
            history_.note({sandbox_.world().generation(), sandbox_.world().census().population});
        }
        if (due > 1 && out_of_time()) break;
    }
    return {};
}

}  // namespace seedstakes::lab
