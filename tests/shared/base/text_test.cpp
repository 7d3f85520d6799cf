#include "shared/base/text.hpp"

#include "tests/support/catch.hpp"

namespace seedstakes {

TEST_CASE("a plain line keeps every script and drops what could steer a terminal") {
    CHECK(plain_line("Žofia 李雷 Аня", 24) == "Žofia 李雷 Аня");
    CHECK(plain_line("a\x1b[2J\nb\x7f", 24) == "a[2Jb");
    CHECK(plain_line("李雷雷", 2) == "李雷");
    CHECK(plain_line("cut \xe6\x9d", 24) == "cut \ufffd");
}

TEST_CASE("long input is cut short in a message") {
    CHECK(in_quotes("x") == "'x'");
    CHECK(in_quotes(std::string(100'000, 'x')) == "'" + std::string(120, 'x') + "…'");
}

TEST_CASE("numbers are grouped in threes") {
    CHECK(with_commas(-123) == "-123");
    CHECK(with_commas(-1'234'567) == "-1,234,567");
    CHECK(counted(1, "chip") == "1 chip");
    CHECK(counted(88'200, "cell") == "88,200 cells");
}

}  // namespace seedstakes
