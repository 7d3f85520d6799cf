// Broadcasts are sent only inside two network namespaces that the test makes, joined to each other and to nothing else.
#include <nlohmann/json.hpp>

#include "shared/system/addresses.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/network_play.hpp"
#include "tests/support/skip.hpp"

namespace seedstakes::testing {
namespace {

// A machine of its own, for as long as the process that holds its namespace sleeps.
class Machine {
public:
    explicit Machine(const Command& unshare)
        : holder_(joined(unshare, {"--net", "sh", "-c", "echo made; exec sleep 300"})) {
        insist(holder_.first_line() == "made", "a namespace is made");
    }

    [[nodiscard]] std::string id() const { return std::to_string(holder_.id()); }
    [[nodiscard]] Command with(const Command& command) const {
        return joined({"nsenter", "--user", "--net", "--preserve-credentials", "--target", id()}, command);
    }

    [[nodiscard]] bool runs(const std::string& script) const {
        return run(with({"sh", "-ec", "PATH=$PATH:/usr/sbin:/sbin; " + script})).status == 0;
    }

private:
    Process holder_;
};

nlohmann::json games_near(const Machine& machine) {
    return nlohmann::json::parse(run(machine.with({program("seedstakes"), "nearby", "--json"})).output);
}

TEST_CASE("a host is found on its network only if it asks to be, and only until its guest arrives", "[two-machines]") {
    const Command unshare{"unshare", "--map-root-user"};
    if (run(joined(unshare, {"--net", "true"})).status != 0) {
        return skip("this user cannot make network namespaces");
    }
    const Machine one(unshare);
    const Machine two(one.with({"unshare"}));
    if (!one.runs("ip link add eth0 type veth peer name eth0 netns " + two.id())) {
        return skip("this machine cannot join two namespaces");
    }
    REQUIRE(one.runs("ip link set lo up; ip address add 10.71.75.1/24 dev eth0; ip link set eth0 up"));
    REQUIRE(two.runs("ip link set lo up; ip address add 10.71.75.2/24 dev eth0; ip link set eth0 up"));
    REQUIRE(eventually([&] { return one.runs("ip link show eth0 | grep 'state UP'"); }));

    const Command hosting =
        one.with({program("seedstakes"), "host", "--bot", "easy", "--mode", "classic", "--pace", "100"});
    Process shy(hosting);
    CHECK(parse_invite(shy.first_line())->address == Address{"10.71.75.1", 7175});
    Process open(joined(hosting, {"--announce", "--name", "Åda"}));
    const std::string invite = open.first_line();
    CHECK_THAT(open.errors(), Catch::Contains("Port 7175 is in use"));

    nlohmann::json games;
    REQUIRE(eventually([&] { return !(games = games_near(two)).empty(); }));
    CHECK(games ==
          nlohmann::json::array({{{"name", "Åda"}, {"match", "Classic, Rule 175, lifetime"}, {"invite", invite}}}));
    const Process guest(two.with(bot_joining(parse_invite(invite).value())));
    REQUIRE(eventually([&] { return open.errors().find("is here") != std::string::npos; }));
    CHECK(games_near(two).empty());
}

TEST_CASE("addresses are told apart by who can reach them") {
    CHECK(reach_of("127.0.0.53", "lo") == Reach::this_computer);
    CHECK(reach_of("192.168.1.5", "wlan0") == Reach::local_network);
    CHECK(reach_of("172.31.255.1", "eth0") == Reach::local_network);
    CHECK(reach_of("172.32.0.1", "eth0") == Reach::internet);
    CHECK(reach_of("fd00::5", "eth0") == Reach::local_network);
    CHECK(reach_of("2001:db8::5", "eth0") == Reach::internet);
    CHECK(reach_of("100.101.1.2", "tailscale0") == Reach::vpn);
    CHECK(reach_of("172.17.0.1", "docker0") == Reach::virtual_machines);
}

}  // namespace
}  // namespace seedstakes::testing
