// What version 1 stored and said, which every later version must open and answer. The files never change.
#include <SQLiteCpp/Database.h>

#include "client/local/local_table.hpp"
#include "client/online/online_seat.hpp"
#include "server/rooms/lobby.hpp"
#include "server/store/database.hpp"
#include "shared/protocol/codec.hpp"
#include "tests/network/recordings.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/network_play.hpp"

namespace seedstakes::testing {
namespace {

namespace fs = std::filesystem;

fs::path kept(const std::string& name) {
    return test_data("network/version-1/" + name);
}

TEST_CASE("a version 1 conversation gets the same answers from a version 1 database") {
    const ScratchFolder folder;
    fs::copy(kept("server.sqlite3"), folder.path());
    const auto database = Database::open(folder.path()).value();
    Lobby lobby(*database, {database->identity().value()->code, {}, [] { return 1; }}, {});

    std::set<ConnectionId> connected;
    std::vector<Delivery> answers;
    std::set<std::size_t> kinds_asked;
    std::set<std::size_t> kinds_answered;
    for (const Row& row : read_rows(kept("conversation.tsv"))) {
        CAPTURE(row.at("what"));
        const ConnectionId id = std::stoull(row.at("connection"));
        const std::string bytes = bytes_of(row.at("bytes"));
        if (row.at("from") == "client") {
            REQUIRE(answers.empty());
            if (connected.insert(id).second) REQUIRE(lobby.connect(id, "here", {}));
            lobby.receive(id, bytes, {});
            answers = lobby.flush({}, {});
            kinds_asked.insert(decode_client_message(bytes, 1).value().index());
            continue;
        }
        REQUIRE_FALSE(answers.empty());
        CHECK(answers.front().to == id);
        CHECK(answers.front().protocol == 1);
        CHECK(encode(decode_server_message(bytes, 1).value(), 1) == bytes);
        CHECK(without_prose(answers.front().message, 1) == without_prose(decode_server_message(bytes, 1).value(), 1));
        kinds_answered.insert(answers.front().message.index());
        answers.erase(answers.begin());
    }
    CHECK(answers.empty());
    CHECK(kinds_asked.size() == 6);
    CHECK(kinds_answered.size() == 5);
}

TEST_CASE("a server opens a version 1 database with its old invite, and a version 1 seat goes on with its match") {
    ServerProcess server;
    server.kill();
    const fs::path file = server.folder / database_name;
    fs::remove(file.string() + "-wal");
    fs::copy(kept("server.sqlite3"), file, fs::copy_options::overwrite_existing);
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("UPDATE rooms SET changed = strftime('%s')");
    const Invite invite = server.start();

    const ScratchFolder seats;
    fs::copy(kept("seat.json"), seats.path());
    const Invite old_room = parse_invite(seats_to_rejoin(seats.path()).at(0).invite).value();
    CHECK(invite.key == old_room.key);
    const auto link = OnlineSeat::join({invite.address, old_room.code, old_room.key}, "", seats.path()).value();
    Witness witness;
    REQUIRE(eventually([&] { return witness.see(link->poll()), witness.view.match.has_value(); }));
    CHECK(witness.view.names == PerSeat<std::string>{"Åda", "Bo"});
    CHECK(witness.view.match->seat == Seat::second);
    CHECK(witness.view.match->round == 3);
    CHECK(witness.view.match->phase == Phase::betting);
    CHECK(witness.view.match->trials.size() == 1);
}

TEST_CASE("a version 1 local table goes on") {
    const auto link = LocalTable::resume(contents_of(kept("local-table"))).value().link(Seat::first);
    Witness witness;
    witness.see(link->poll());
    CHECK(witness.view.names == PerSeat<std::string>{"Åda", "Bo"});
    CHECK(witness.view.match->trials.size() == 1);
    CHECK(witness.view.match->ready == PerSeat<bool>{false, true});
}

}  // namespace
}  // namespace seedstakes::testing
