#include "rulesearch/sample_file/seed_list.hpp"

#include "rulesearch/fairness/sample.hpp"
#include "shared/base/text.hpp"

namespace seedstakes::rulesearch {

Result<> SeedGatherer::add(Seed seed) {
    if (seeds_.size() == most_seeds) return fail("the limit is {}", counted(most_seeds, "seed"));
    seeds_.push_back(seed);
    return {};
}

void SeedGatherer::pass_over(int line) {
    if (titles_++ == 0) first_title_ = line;
    last_title_ = line;
}

SeedList SeedGatherer::finish(std::string_view source) && {
    std::string note;
    if (titles_ > 0 || !source.empty()) note = fmt::format("read {}{}", counted(std::ssize(seeds_), "seed"), source);
    if (titles_ == 1) note += fmt::format(", and took line {} for a heading", first_title_);
    if (titles_ > 1) {
        note += fmt::format(", and took {} for headings, from line {} to line {}", counted(titles_, "line"),
                            first_title_, last_title_);
    }
    return {std::move(seeds_), std::move(note)};
}

}  // namespace seedstakes::rulesearch
