#include "shared/automaton/wolfram_rule.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>
#include <vector>

namespace seedstakes {
namespace {

using Weights = std::array<std::uint64_t, 9>;  // In the order of a Neighbourhood's bits.

Result<Rule> weighted_rule(std::uint64_t code, const Weights& weights) {
    constexpr std::uint64_t code_bits = 64;
    std::uint64_t most = 0;
    for (const std::uint64_t weight : weights) most += std::min(weight, code_bits);
    if (most >= code_bits - 1) return fail("its weights add up to more than {}", code_bits - 2);
    if (code >> (most + 1) != 0) return fail("its codes run from 0 to {}", (std::uint64_t{2} << most) - 1);

    const auto next = [&](unsigned cells) {
        std::uint64_t total = 0;
        for (std::size_t cell = 0; cell < weights.size(); ++cell) total += (cells >> cell & 1) * weights[cell];
        return (code >> total & 1) != 0;
    };
    ClassSet births;
    ClassSet survivals;
    for (int index = 0; index < hensel_class_count; ++index) {
        births[index] = next(hensel_classes()[index].example);
        survivals[index] = next(hensel_classes()[index].example | centre_bit);
    }
    const Rule rule(births, survivals);
    for (Neighbourhood cells = 0; cells < neighbourhood_count; ++cells) {
        if (rule.next(cells) != next(cells)) return fail("it must stay the same when the board is turned or flipped");
    }
    return rule;
}

}  // namespace

Result<Rule> outer_totalistic(std::uint64_t code) {
    return weighted_rule(code, {2, 2, 2, 2, 1, 2, 2, 2, 2});
}

Result<Rule> parse_wolfram_rule(std::string_view text) {
    std::string shape;  // The text with no spaces, and with an n for each number.
    std::vector<std::uint64_t> numbers;
    for (const char* at = text.data(); at != text.data() + text.size();) {
        std::uint64_t number = 0;
        if (const auto [end, error] = std::from_chars(at, text.data() + text.size(), number); error == std::errc()) {
            numbers.push_back(number);
            shape += 'n';
            at = end;
        } else if (const char each = *at++; each != ' ' && each != '\n') {
            shape += each;
        }
    }
    const bool is_totalistic = shape == "{n,{n,n},{n,n}}" && numbers[2] == 1;
    if (!is_totalistic && shape != "{n,{n,{{n,n,n},{n,n,n},{n,n,n}}},{n,n}}") {
        return fail(
            "Wolfram's form is {{175, {{2, 1}}, {{1, 1}}}}, or the same with 3×3 weights in place of the first 1");
    }
    if (numbers[1] != 2) return fail("it has more than two states");
    if (numbers[numbers.size() - 2] != 1 || numbers.back() != 1) return fail("its range must be {{1, 1}}");
    Weights weights{};
    for (std::size_t cell = 0; cell < weights.size(); ++cell) weights[cell] = numbers[is_totalistic ? 2 : 2 + cell];
    return weighted_rule(numbers[0], weights);
}

}  // namespace seedstakes
