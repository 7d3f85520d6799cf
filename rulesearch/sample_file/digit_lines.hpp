// A seed to a line, as 49 binary digits. Spaces, commas, semicolons, quotes and a comment after # mean nothing.
#pragma once

#include <optional>
#include <string_view>

#include "rulesearch/sample_file/seed_list.hpp"

namespace seedstakes::rulesearch {

[[nodiscard]] std::optional<Seed> seed_in_digits(std::string_view line);

[[nodiscard]] bool looks_like_digit_lines(std::string_view text);
[[nodiscard]] Result<SeedList> read_digit_lines(std::string_view text);

// Whether text was meant for a seed's digits, even if it is damaged, and so is no title.
[[nodiscard]] bool resembles_digits(std::string_view text);

// Why text is not a seed's digits.
[[nodiscard]] Error fault_in_digits(std::string_view text);

}  // namespace seedstakes::rulesearch
