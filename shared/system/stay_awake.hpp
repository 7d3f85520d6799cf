// Asks that the machine not sleep until this object or the process ends.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/system/descriptor.hpp"

namespace seedstakes {

class StayAwake {
public:
    // Waits up to a few seconds for the answers.
    StayAwake(const std::string& who, const std::string& why);

    // That the machine may sleep, and what to do; or nothing, if a lock is held that this desktop honours.
    [[nodiscard]] std::optional<std::string> warning() const;

private:
    // A program that holds a lock for as long as the command after its own arguments runs.
    class Inhibitor {
    public:
        explicit Inhibitor(std::vector<std::string> words);
        Inhibitor(const Inhibitor&) = delete;
        Inhibitor& operator=(const Inhibitor&) = delete;
        ~Inhibitor();

        [[nodiscard]] bool holds() const { return holds_; }

    private:
        Descriptor lifeline_;
        int process_ = 0;
        bool holds_ = false;
    };

    Inhibitor logind_;
    Inhibitor gnome_;
};

}  // namespace seedstakes
