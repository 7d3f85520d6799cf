#include "shared/pattern/seed_text.hpp"

#include "shared/base/random.hpp"
#include "tests/support/catch.hpp"

namespace seedstakes {
namespace {

using Catch::Contains;

Seed centred_glider() {
    return seed_from_digits(
               "0000000"
               "0000000"
               "0001000"
               "0000100"
               "0011100"
               "0000000"
               "0000000")
        .value();
}

std::string seed_refusal(std::string_view text) {
    const auto reading = read_seed(text);
    return reading ? "accepted" : reading.error().message;
}

}  // namespace

TEST_CASE("every format gives the same centred seed, however it was saved") {
    using namespace std::string_view_literals;
    const auto text = GENERATE(
        "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"sv, "bo$2bo$3o!"sv, "bo$2bo$3o"sv, "x=3,y=3\r\n.A$2.A$3A! Enjoy"sv,
        "\xef\xbb\xbf  #C caf\xe9\n  x = 3, y = 3\n  bx$2by$3\n  z!"sv, "Try this:\n\nx = 3, y = 3\nbo$2bo$3o!"sv,
        "x = 0, y = 0\rbo$2bo$3o!"sv, "```rle\nx = 3, y = 3\nbo$2bo$3o!\n```\n"sv, "[code]bo$2bo$3o![/code]"sv,
        "!Name: Glider\n.O\n..O\nOOO\n\n\n"sv, "-*-\n--*\n***"sv, "\t.O\n\t..O\n\tOOO"sv, ".#.\n..#\n###"sv,
        " O\n  O\nOOO"sv, "0 1 0\n0 0 1\n1 1 1"sv, "```\n.O\n..O\nOOO\n```"sv,
        "#Life 1.05\n#N\n#P 10 -40\n.*\n..*\n#P 10 -38\n***"sv, "#Life 1.06\n1 1\n0 -1\n1 0\n-1 1\n0 1\n"sv,
        "0,1,0\n0,0,1\n1,1,1\n"sv, "\tx\t\r\n\t\tx\r\nx\tx\tx\r\n"sv, "sep=;\n\"\";\"●\";\"\"\n;;●\n●;●;●"sv,
        "My glider,,\n\n0.0,1.0,0.0\n0,0,1\nTRUE,TRUE,TRUE"sv, ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1"sv,
        "A,B,C\n,x\n,,x\nx,x,x"sv);
    CAPTURE(text);
    REQUIRE(seed_refusal(text) == "accepted");
    CHECK(to_digits(read_seed(text)->seed) == to_digits(centred_glider()));
}

TEST_CASE("a seed is placed by its declared size, and dead margins never push it out") {
    CHECK(read_seed("x = 2, y = 2\no!")->seed == Seed().with({2, 2}, true));
    CHECK(read_seed("x = 7, y = 7\no!")->seed == Seed().with({0, 0}, true));
    CHECK(read_seed("x = 21, y = 21\n8$9bo!")->seed == Seed().with({2, 1}, true));
    CHECK(read_seed("x = 40, y = 40\no!")->seed == Seed().with({0, 0}, true));
    CHECK(read_seed("#CXRLE Pos=2,-3\nx = 1, y = 1\no!")->seed == Seed().with({3, 3}, true));
    CHECK(read_seed("#CXRLE Pos=2,-3\nx = 1, y = 1, rule = Life:T21,21\no!")->seed == Seed().with({5, 0}, true));
}

TEST_CASE("a seed and its rule survive being copied") {
    Random random(1);
    for (int trial = 0; trial < 500; ++trial) {
        std::uint64_t bits = trial == 0 ? 0 : Seed::all_bits;
        for (int thinning = 0; thinning < trial % 6; ++thinning) bits &= random.bits();
        const Rule rule = Rule::totalistic(random.below(totalistic_code_count));
        const SeedReading reading = read_seed(seed_to_rle(Seed(bits), rule)).value();
        REQUIRE(reading.seed == Seed(bits));
        REQUIRE(reading.rule == rule);
    }
    CHECK_FALSE(read_seed("x = 1, y = 1, rule = Unheard\no!")->rule);
}

TEST_CASE("ordinary text is no pattern") {
    const std::string text = GENERATE(
        "", " \n", "hello", "Hello, world", "Good luck!", "Oh boy!", "...", "100", "1,000", "$100", "a, b", "yes, no",
        "Dear Bob,\n\nI won, at last; good game.\n\nLove,\nA", "name,age\nAda,36\nBo,41", "https://example.org/a,b",
        "int main() {\n\treturn 0;\n}", "# Title\n\n- one\n- two\n", "seedstakes://localhost:7175/abc#def", "x = 5");
    CAPTURE(text);
    CHECK_THAT(seed_refusal(text), Contains("no pattern"));
}

TEST_CASE("a refused seed names the cause") {
    CHECK_THAT(seed_refusal("8o$o!"), Contains("too large") && Contains("8×2"));
    CHECK_THAT(seed_refusal(std::string("\x89PNG\r\n\x1a\n\0\0", 10)), Contains("binary"));
    CHECK_THAT(seed_refusal(std::string(most_seed_bytes + 1, '.')), Contains("too large"));
}

}  // namespace seedstakes
