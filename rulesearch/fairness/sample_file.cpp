#include "rulesearch/fairness/sample_file.hpp"

#include <string>

#include "rulesearch/fairness/sample.hpp"
#include "shared/base/saved_text.hpp"
#include "shared/base/text.hpp"

namespace seedstakes::rulesearch {

Result<std::vector<Seed>> parse_seeds(std::string_view bytes) {
    const std::string decoded = tidy_saved_text(bytes);
    std::string_view text = decoded;
    std::vector<Seed> seeds;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view whole_line = take_line(text);
        std::string digits(whole_line.substr(0, whole_line.find('#')));
        std::erase_if(digits, [](char each) { return std::string_view(" \t,;\"").find(each) != std::string::npos; });
        if (digits.empty()) continue;
        if (digits.find_first_not_of("01") != std::string::npos) {
            return fail("line {}: a seed has only the digits 0 and 1, but this is {}", number, in_quotes(whole_line));
        }
        const auto seed = seed_from_digits(digits);
        if (!seed) return fail("line {}: a seed has {} digits, but this has {}", number, Seed::area, digits.size());
        if (seeds.size() == most_seeds) return fail("line {}: the limit is {}", number, counted(most_seeds, "seed"));
        seeds.push_back(*seed);
    }
    return seeds;
}

}  // namespace seedstakes::rulesearch
