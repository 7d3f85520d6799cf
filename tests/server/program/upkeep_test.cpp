// Looking after a server, as a person or a script does: its key, its backups and its limit on open files.
#include <SQLiteCpp/Database.h>

#include <algorithm>
#include <list>

#include "server/store/database.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/network_play.hpp"
#include "tests/support/sockets.hpp"

namespace seedstakes::testing {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

Command serving() {
    return joined({program("seedstakes-server")}, on_loopback());
}

Command hosting() {
    return joined({program("seedstakes"), "host", "--bot", "easy", "--quick"}, on_loopback());
}

Command with_open_files(int limit, const Command& command) {
    return joined({"sh", "-c", fmt::format(R"(ulimit -n {} && exec "$@")", limit), "sh"}, command);
}

Command upkeep(const fs::path& folder, const std::string& flag, const fs::path& file) {
    return {program("seedstakes-server"), "--data", folder, flag, file};
}

std::string refusal_of(const Command& command) {
    const Finished refused = run(command);
    CHECK(refused.status != 0);
    CHECK(refused.output.empty());
    CHECK(std::ranges::count(refused.errors, '\n') == 1);
    return refused.errors;
}

int number_after(const std::string& text, const std::string& words) {
    REQUIRE_THAT(text, Contains(words));
    return std::stoi(text.substr(text.find(words) + words.size()));
}

TEST_CASE("the main file of a killed server gives the same invite by itself") {
    ServerProcess server;
    server.kill();
    const ScratchFolder elsewhere;
    fs::copy(server.folder / database_name, elsewhere.path());
    Process copy(joined(serving(), {"--data", elsewhere.path()}));
    const Invite invite = parse_invite(copy.first_line()).value();
    CHECK(invite.key == server.invite.key);
    CHECK(invite.code == server.invite.code);
}

TEST_CASE("neither a server nor a host makes a new key for an emptied database") {
    const ScratchFolder folder;
    const std::string file = folder.write(database_name, "");
    CHECK_THAT(refusal_of(joined(GENERATE(serving(), hosting()), {"--data", folder.path()})),
               Contains(file) && Contains("it is empty") && Contains("--restore"));
    CHECK(contents_of(file).empty());
}

TEST_CASE("a room that is backed up while its server runs is played once the backup is restored") {
    ServerProcess server;
    const ScratchFolder safe;
    RemotePair pair(server.invite);
    pair.guest.room();
    REQUIRE(run(upkeep(server.folder.path(), "--backup", safe / "copy")).status == 0);
    const Invite later = RemotePlayer(server.invite, unhurried()).room();
    CHECK_THAT(refusal_of(upkeep(server.folder.path(), "--restore", safe / "copy")), Contains("already using"));

    server.kill();
    const Finished restored = run(upkeep(server.folder.path(), "--restore", safe / "copy"));
    REQUIRE(restored.status == 0);
    CHECK_THAT(restored.errors, Contains("kept as 'server.sqlite3.replaced-1'"));
    CHECK(server.start() == server.invite);
    CHECK_NOTHROW(pair.finish());
    CHECK_THAT(refusal_of(bot_joining(later)), Contains("No room"));
}

TEST_CASE("a backup or a restore that cannot be done gets one plain line") {
    const ServerProcess server;
    const ScratchFolder safe;
    const Command backing_up = upkeep(server.folder.path(), "--backup", safe / "copy");
    REQUIRE(run(backing_up).status == 0);
    const std::string whole = contents_of(safe / "copy");
    CHECK_THAT(refusal_of(joined({"sh", "-c", R"(ulimit -f 16 && exec "$@")", "sh"}, backing_up)), Contains("disk"));
    CHECK((contents_of(safe / "copy") == whole));
    CHECK(std::distance(fs::directory_iterator(safe.path()), {}) == 1);

    CHECK_THAT(refusal_of(joined(backing_up, {"--restore", "other"})), Contains("--restore"));
    CHECK_THAT(refusal_of(upkeep(safe.path(), "--backup", "")), Contains("--backup"));
    SQLite::Database(safe / "copy", SQLite::OPEN_READWRITE).exec("UPDATE identity SET private_key = 'scribble'");
    CHECK_THAT(refusal_of(upkeep(safe / "data", "--restore", safe / "copy")), Contains("key in it is damaged"));
    CHECK_FALSE(fs::exists(safe / "data"));
}

TEST_CASE("under a low limit on open files a server holds as many connections as it says") {
    Process server(with_open_files(80, serving()));
    const Invite invite = parse_invite(server.first_line()).value();
    const int promised = number_after(server.errors(), "allows only ");
    REQUIRE((promised > 20 && promised < 64));

    std::list<RemotePlayer> hosts;
    for (int count = 1; count < promised; ++count) hosts.emplace_back(invite, unhurried()).room();
    std::vector<Descriptor> idlers(100);
    for (Descriptor& idler : idlers) idler = connect_to_loopback(invite.address.port);
    hosts.emplace_back(invite, unhurried()).room();
    CHECK(is_closed_by_peer(connect_to_loopback(invite.address.port)));
    CHECK(std::ranges::all_of(hosts, &RemotePlayer::is_connected));
    CHECK_THAT(server.errors(), !Contains("cannot accept"));
}

TEST_CASE("the limit on open files that a server asks for is just enough") {
    const Command command = joined(serving(), {"--max-connections", "500"});
    const auto log_under = [&](int limit) {
        Process server(with_open_files(limit, command));
        REQUIRE(parse_invite(server.first_line()));
        return server.errors();
    };
    const int asked = number_after(log_under(600), "for 500 connections, raise it to ");
    CHECK_THAT(log_under(asked), !Contains("open files"));
    CHECK_THAT(log_under(asked - 1), Contains("allows only 499 connections"));
}

TEST_CASE("with too few open files for a match, a server or a host says so") {
    CHECK_THAT(refusal_of(with_open_files(20, GENERATE(serving(), hosting()))),
               Contains("20 open files is too low") && Contains("ulimit -n"));
}

}  // namespace
}  // namespace seedstakes::testing
