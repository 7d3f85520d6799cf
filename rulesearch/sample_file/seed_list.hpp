// What the readers of a sample file gather.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/automaton/seed.hpp"
#include "shared/base/result.hpp"

namespace seedstakes::rulesearch {

struct SeedList {
    std::vector<Seed> seeds;
    std::string note;  // How the file was read, if any of it was passed over or joined into blocks.
};

class SeedGatherer {
public:
    // Refuses more than a sample may hold.
    [[nodiscard]] Result<> add(Seed seed);
    [[nodiscard]] bool empty() const { return seeds_.empty(); }

    // Records a line that was taken for a title or heading.
    void pass_over(int line);

    // `source` is such as " from column 2", or empty where there was no choice.
    [[nodiscard]] SeedList finish(std::string_view source = {}) &&;

private:
    std::vector<Seed> seeds_;
    int titles_ = 0;
    int first_title_ = 0;
    int last_title_ = 0;
};

}  // namespace seedstakes::rulesearch
