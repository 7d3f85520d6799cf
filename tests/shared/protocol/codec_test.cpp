#include "shared/protocol/codec.hpp"

#include <catch2/catch.hpp>

#include "shared/protocol/framing.hpp"

namespace seedstakes {
namespace {

using namespace std::string_literals;
using Catch::Contains;

std::string fault_in(const std::string& bytes) {
    const auto message = decode_client_message(bytes);
    return message ? "none" : message.error().message;
}

TEST_CASE("the greeting that tells versions apart is these bytes for ever") {
    CHECK(framed(encode(Hello{1})) == "\x08\0\0\0"s + "\0\0\0\0"s + "\x01\0\0\0"s);
    CHECK(encode(Rejected{Rejection::version, "no"}) == "\0\0\0\0"s + '\0' + "\x02\0\0\0\0\0\0\0no"s);
}

TEST_CASE("the reader refuses what cereal's own would take") {
    CHECK(fault_in("\x04\0\0\0\x05"s) == "none");
    CHECK_THAT(fault_in("\x04\0\0\0\xc8"s), Contains("200 is no known choice"));
    CHECK_THAT(fault_in("\x04\0\0\0\x05!"s), Contains("past its end"));
    CHECK(fault_in("\x06\0\0\0"s) != "none");
    CHECK(fault_in("\xff\xff\xff\xff"s) != "none");

    const std::string gigabyte_name = "\x02\0\0\0"s + std::string(32, 's') + "\0\0\0\x40\0\0\0\0"s;
    CHECK_THAT(fault_in(gigabyte_name), Contains("length in it is too great"));

    std::string lock_in = encode(Act{1, {}, LockIn{Seed(1)}});
    lock_in.back() = '\x01';
    CHECK_THAT(fault_in(lock_in), Contains("more than 49 cells"));

    const std::string flag_of_seven = "\x01\0\0\0"s + std::string(16, 'c') + '\x07' + std::string(8, '\0');
    CHECK_THAT(decode_server_message(flag_of_seven).error().message, Contains("neither true nor false"));
}

TEST_CASE("no part of a message passes for the whole") {
    const std::string whole = encode(OpenRoom{{}, {{}, "Ada"}, {.rules = {default_rule(), conways_life()}}});
    CHECK(std::get<OpenRoom>(decode_client_message(whole).value()).settings.rules.at(1) == conways_life());
    for (std::size_t length = 0; length < whole.size(); ++length) REQUIRE(fault_in(whole.substr(0, length)) != "none");
}

TEST_CASE("a server's words reach the client as plain text") {
    const auto message = decode_server_message(encode(Update{{.names = {"A\x1b[2J\nda", "\xff"}}, 0, "no\rway"}));
    CHECK(std::get<Update>(*message).view.names == PerSeat<std::string>{"A[2Jda", "\ufffd"});
    CHECK(std::get<Update>(*message).refusal == "noway");
}

TEST_CASE("a view that no match could give is refused") {
    const auto passes = [](SeatView view) {
        return decode_server_message(encode(Update{{.match = view}})).has_value();
    };
    CHECK(passes({}));
    CHECK_FALSE(passes({.settings = {.rules = {}}}));
    CHECK_FALSE(passes({.phase = Phase::finished}));
    CHECK_FALSE(passes({.phase = Phase::watching}));
    CHECK_FALSE(passes({.round = 2}));
    CHECK_FALSE(passes({.pot = {201}}));
    CHECK_FALSE(passes({.trials = {{}, {}, {}, {}}}));
    CHECK_FALSE(passes({.legal = {.raise = RaiseRange{{9}, {5}}}}));
}

TEST_CASE("frames come out whole however the bytes arrive") {
    const std::string stream = framed("one") + framed("") + framed(std::string(300, 'x'));
    const std::size_t piece = GENERATE(1, 2, 5, 1000);
    FrameReader reader(300);
    std::vector<std::string> messages;
    for (std::size_t start = 0; start < stream.size(); start += piece) {
        reader.feed(stream.substr(start, piece));
        while (const auto message = reader.next().value()) messages.push_back(*message);
    }
    CHECK(messages == std::vector<std::string>{"one", "", std::string(300, 'x')});
    reader.feed("\x2d\x01\0\0"s);
    CHECK(reader.next().error().message == "it is 301 bytes long, and the limit is 300");
}

}  // namespace
}  // namespace seedstakes
