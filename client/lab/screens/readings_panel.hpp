// The generation, population, births, deaths and speed, with a graph of the population.
#pragma once

#include "client/lab/editing/readings.hpp"
#include "client/lab/screens/workbench.hpp"

namespace seedstakes::lab {

class ReadingsPanel {
public:
    void show(Ui& ui, Rect rect, Workbench& bench);

private:
    std::int64_t revision_ = -1;
    Census census_;
    RateMeter meter_;
};

}  // namespace seedstakes::lab
