#include "rulesearch/sample_file/digit_lines.hpp"

#include <algorithm>

#include "shared/base/text.hpp"
#include "shared/pattern/scanning.hpp"

namespace seedstakes::rulesearch {
namespace {

struct Digits {
    std::uint64_t bits = 0;
    unsigned count = 0;
};

// Nothing if the line holds anything else.
std::optional<Digits> digits_in(std::string_view line) {
    Digits digits;
    for (const char each : line) {
        if (each == '0' || each == '1') {
            digits.bits |= static_cast<std::uint64_t>(each - '0') << (digits.count++ % 64);
        } else if (each == '#') {
            break;
        } else if (each != ',' && each != ' ' && each != '\t' && each != ';' && each != '"') {
            return std::nullopt;
        }
    }
    return digits;
}

// What a spreadsheet makes of 49 digits that it takes for a number: "1.01E+48".
bool is_rounded(std::string_view text) {
    const auto exponent = text.find_first_of("eE");
    return exponent != std::string_view::npos && text.starts_with('1') && made_of(text.substr(0, exponent), "01.,") &&
           parse_integer(text.substr(exponent + 1)) > 0;
}

}  // namespace

std::optional<Seed> seed_in_digits(std::string_view line) {
    const auto digits = digits_in(line);
    return digits && digits->count == Seed::area ? std::optional(Seed(digits->bits)) : std::nullopt;
}

bool looks_like_digit_lines(std::string_view text) {
    for (LineReader lines(text); lines.next();) {
        const auto digits = digits_in(lines.line());
        if (!digits || (digits->count != 0 && digits->count != Seed::area)) return false;
    }
    return true;
}

Result<SeedList> read_digit_lines(std::string_view text) {
    SeedGatherer seeds;
    for (LineReader lines(text); lines.next();) {
        const auto seed = seed_in_digits(lines.line());
        if (const auto added = seed ? seeds.add(*seed) : Result<>(); !added) return lines.refuse(added.error().message);
    }
    return std::move(seeds).finish();
}

bool resembles_digits(std::string_view text) {
    if (is_rounded(text) || digits_in(text).value_or(Digits{}).count > 0) return true;
    const auto binary = std::ranges::count(text, '0') + std::ranges::count(text, '1');
    return binary > Seed::area / 2 && 5 * binary > 2 * std::ssize(text);
}

Error fault_in_digits(std::string_view text) {
    if (is_rounded(text)) {
        return {fmt::format("{} is a seed that a spreadsheet has rounded; format the column as text and enter it again",
                            in_quotes(text))};
    }
    if (const auto digits = digits_in(text); digits && !text.starts_with('#')) {
        return {fmt::format("a seed has {} digits, but this has {}", Seed::area, digits->count)};
    }
    return {fmt::format("a seed has only the digits 0 and 1, but this is {}", in_quotes(text))};
}

}  // namespace seedstakes::rulesearch
