// Decides how many generations each frame gets.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "client/lab/editing/readings.hpp"
#include "client/lab/editing/sandbox.hpp"
#include "shared/base/seconds.hpp"

namespace seedstakes::lab {

class Runner {
public:
    explicit Runner(Sandbox& sandbox);

    [[nodiscard]] bool running() const { return running_; }
    void start();
    void stop();

    // As fast as can be, whatever the speed.
    void run_for(std::int64_t generations);
    [[nodiscard]] std::optional<std::int64_t> generations_left() const { return left_; }

    // Stops, and goes one generation on.
    [[nodiscard]] Result<> step();

    [[nodiscard]] bool can_change_speed(int notches) const;
    void change_speed(int notches);
    [[nodiscard]] std::string speed_text() const;

    // Runs this frame's generations, or as many as there is time for, and at least one of them. A failure stops it.
    [[nodiscard]] Result<> run_frame(Seconds since_last_frame, const std::function<bool()>& out_of_time);

    // It takes samples along a run of a set length, which may pass in a single frame. The rest are for others to take.
    [[nodiscard]] PopulationHistory& history() { return history_; }

private:
    [[nodiscard]] std::int64_t generations_due(Seconds elapsed);

    Sandbox& sandbox_;
    int speed_;  // NOLINT(modernize-use-default-member-init): the source file has the table of speeds.
    bool running_ = false;
    std::optional<std::int64_t> left_;
    std::int64_t generations_a_sample_ = 1;
    PopulationHistory history_;
    double owed_ = 0;  // Generations, at the speeds that go by the clock.
};

}  // namespace seedstakes::lab
