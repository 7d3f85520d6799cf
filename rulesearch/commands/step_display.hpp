// Shows on standard error how far a long step has come. A step that ends within a second shows nothing.
#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "shared/base/seconds.hpp"

namespace seedstakes::rulesearch {

class StepDisplay {
public:
    explicit StepDisplay(std::string what) : what_(std::move(what)) {}
    StepDisplay(const StepDisplay&) = delete;
    StepDisplay& operator=(const StepDisplay&) = delete;
    ~StepDisplay();

    // From any thread.
    void show(double share);

    [[nodiscard]] Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

private:
    const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::string what_;
    std::mutex mutex_;
    Seconds next_{1};
    bool line_open_ = false;
};

}  // namespace seedstakes::rulesearch
