// `seedstakes simulate`.
#pragma once

#include <optional>
#include <string>

#include "client/lab/world/simulation.hpp"

namespace seedstakes {

struct SimulateRequest {
    std::string file;
    lab::SimulationFlags flags;
    std::optional<std::string> steps;
    bool text = false;
    bool json = false;
    bool like_golly = false;
    std::optional<std::string> out;
    std::optional<std::string> format;
};

// Prints to standard output.
[[nodiscard]] Result<> simulate(const SimulateRequest& request);

}  // namespace seedstakes
