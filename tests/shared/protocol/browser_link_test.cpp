#include "shared/protocol/browser_link.hpp"

#include "tests/support/catch.hpp"

namespace seedstakes {
namespace {

constexpr std::string_view code_digits = "0102ab00000000000000000000000000";
constexpr std::string_view token_digits = "ff000000000000000000000000000000";

}  // namespace

TEST_CASE("a browser's link is read back through what a chat program adds to it") {
    const BrowserLink link{page_of("", {"fd00::1", 7175}), {1, 2, 0xab}};
    const std::string text = fmt::format("http://[fd00::1]:7175/#{}", code_digits);
    CHECK(to_text(link) == text);
    for (const char* tail : {"", ".", ").", "%20", "?from=chat"}) CHECK(parse_browser_link(text + tail) == link);

    const std::string carrying = fmt::format("{}.{}", text, token_digits);
    CHECK(parse_browser_link(carrying).value().token == Secret{0xff});
    CHECK(to_text(parse_browser_link(carrying + '.').value()) == carrying);
}

TEST_CASE("a damaged link says how, and does not repeat its code") {
    const auto [fragment, words] = GENERATE(
        table<std::string, std::string>({{"", "has no code"},
                                         {"#", "has no code"},
                                         {"#0102ab", "cut short"},
                                         {fmt::format("#{}0", code_digits), "cut short"},
                                         {fmt::format("#{}.ff00", code_digits), "private link is cut short"}}));
    CHECK_THAT(parse_browser_link("https://games.test/" + fragment).error().message,
               Catch::Contains(words) && !Catch::Contains("0102ab"));
}

TEST_CASE("a public address is written as a browser writes it") {
    CHECK(parse_page_address("HTTPS://Games.Test:443") == "https://games.test/");
    CHECK(parse_page_address(" http://games.test:8080/Seeds ") == "http://games.test:8080/Seeds/");
    CHECK(parse_page_address("https://[fd00::1]/") == "https://[fd00::1]/");
    for (const char* text :
         {"games.test", "https://", "https://a b/", "https://games.test/?a", "https://me@games.test"})
        CHECK_FALSE(parse_page_address(text));
}

}  // namespace seedstakes
