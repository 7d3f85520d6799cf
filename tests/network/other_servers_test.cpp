// A client against servers that are older than it, or faulty.
#include "tests/network/mock_server.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/network_play.hpp"

namespace seedstakes::testing {
namespace {

using Catch::Contains;

const SeatView classic_drawing{.seat = Seat::second,
                               .settings = {.mode = Mode::classic},
                               .rule = default_rule(),
                               .legal = {.lock_in = true, .resign = true}};

// As release 1.0.0 does.
std::vector<std::string> answer_in_version_1(ProtocolVersion greeting) {
    if (greeting != 1) return {encode(Rejected{Rejection::version, "Update the server."}, 1)};
    return {encode(Welcome{.seat = Seat::second}, 1), encode(Update{{.match = classic_drawing}}, 1)};
}

std::string failure_with(const Invite& invite, const std::optional<MatchSettings>& settings = {}) {
    const RemotePlayer player(invite, settings);
    REQUIRE(eventually([&] { return player.link->status().state == LinkState::failed; }));
    return player.link->status().detail;
}

}  // namespace

TEST_CASE("a client that a version 1 server rejects tries again with version 1") {
    const MockServer server(answer_in_version_1);
    RemotePlayer player(server.invite);
    REQUIRE(eventually([&] { return player.look().match.has_value(); }));
    CHECK(player.look().match == classic_drawing);
    CHECK(player.link->welcome()->protocol == 1);
}

TEST_CASE("hosting Derby on a version 1 server says that it needs updating, and offers Wager") {
    const MockServer server(answer_in_version_1);
    CHECK_THAT(failure_with(server.invite, MatchSettings{.mode = Mode::derby, .rules = {conways_life()}}),
               Contains("needs updating") && Contains("Wager"));
}

TEST_CASE("a client gives up on a server that speaks none of its versions") {
    const MockServer server([](ProtocolVersion) {
        return std::vector{encode(Rejected{Rejection::version, "Update your game."})};
    });
    CHECK(failure_with(server.invite) == "Update your game.");
}

TEST_CASE("an impossible view gets a message and a closed connection") {
    using Bend = std::pair<void (*)(SeatView&), std::string>;
    const Bend bend =
        GENERATE(Bend{[](SeatView& view) { view.phase = Phase::betting; }, "impossible match"},
                 Bend{[](SeatView& view) { view.seat = Seat::first; }, "another seat"},
                 Bend{[](SeatView& view) { view.settings.score = ScoreKind::cells; }, "another seat or match"},
                 Bend{[](SeatView& view) { view.settings.seating = Seating::one_screen; }, "does not follow"});
    SeatView bent = classic_drawing;
    bend.first(bent);
    const MockServer server([&](ProtocolVersion version) {
        return std::vector{encode(Welcome{.seat = Seat::second, .protocol = version}),
                           encode(Update{{.match = classic_drawing}}), encode(Update{{.match = bent}})};
    });
    RemotePlayer player(server.invite);
    REQUIRE(eventually([&] { return player.link->status().state == LinkState::failed; }));
    CHECK_THAT(player.link->status().detail, Contains(bend.second));
    CHECK(player.look().match == classic_drawing);
    CHECK(eventually([&] { return server.hang_ups == 1; }));
}

}  // namespace seedstakes::testing
