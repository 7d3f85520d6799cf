// What version 2 stored and said of Derby, which every later version must open and answer. The files never change.
#include <SQLiteCpp/Database.h>

#include "client/online/online_seat.hpp"
#include "server/net/server.hpp"
#include "server/store/database.hpp"
#include "tests/network/raw_client.hpp"
#include "tests/network/recordings.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/network_play.hpp"
#include "tests/support/websocket_connection.hpp"

namespace seedstakes::testing {
namespace {

// One connection of either kind, which carries whole messages.
class Line {
public:
    Line(const Invite& server, bool as_browser) {
        if (as_browser) {
            connect_as_page(web_, server.address);
        } else {
            tls_.emplace(server);
        }
    }

    void send(const std::string& message) {
        tls_ ? tls_->send_bytes(framed(message)) : web_.write(asio::buffer(message));
    }

    std::string receive() {
        if (tls_) return tls_->next_bytes();
        boost::beast::flat_buffer bytes;
        web_.read(bytes);
        return boost::beast::buffers_to_string(bytes.data());
    }

private:
    std::optional<RawClient> tls_;
    asio::io_context io_;
    PageSocket web_{io_};
};

// With the chance that the conversations were recorded under.
std::unique_ptr<Server> start_kept_server(const ScratchFolder& folder) {
    const std::filesystem::path file = folder / database_name;
    std::filesystem::copy(test_data("network/version-2/server.sqlite3"), file);
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("UPDATE rooms SET changed = strftime('%s')");
    return Server::start({.folder = folder.path(),
                          .listen = "127.0.0.1",
                          .port = 0,
                          .web = true,
                          .chance = [random = Random(2)]() mutable { return random.bits(); }})
        .value();
}

TEST_CASE("a version 2 match of Derby gets the same answers over TLS and over WebSocket") {
    const bool as_browser = GENERATE(false, true);
    const ScratchFolder folder;
    const auto server = start_kept_server(folder);
    std::map<std::string, Line> lines;
    std::set<std::size_t> kinds_asked;
    std::set<std::size_t> kinds_answered;
    for (const Row& row :
         read_rows(test_data(as_browser ? "network/version-2/websocket.tsv" : "network/version-2/tls.tsv"))) {
        CAPTURE(as_browser, row.at("what"));
        Line& line = lines.try_emplace(row.at("connection"), server->facts().invite, as_browser).first->second;
        const std::string bytes = bytes_of(row.at("bytes"));
        if (row.at("from") == "client") {
            kinds_asked.insert(decode_client_message(bytes, 2).value().index());
            line.send(bytes);
            continue;
        }
        const ServerMessage recorded = decode_server_message(bytes, 2).value();
        kinds_answered.insert(recorded.index());
        REQUIRE(encode(recorded, 2) == bytes);
        REQUIRE(without_prose(decode_server_message(line.receive(), 2).value(), 2) == without_prose(recorded, 2));
    }
    CHECK(kinds_asked.size() == 7);
    CHECK(kinds_answered.size() == 6);
}

TEST_CASE("a version 2 seat goes on with its race in a version 2 database") {
    const ScratchFolder folder;
    const auto server = start_kept_server(folder);
    const Invite& invite = server->facts().invite;

    const ScratchFolder seats;
    std::filesystem::copy(test_data("network/version-2/seat.json"), seats.path());
    const Invite old_room = parse_invite(seats_to_rejoin(seats.path()).at(0).invite).value();
    CHECK(invite.key == old_room.key);
    const auto link = OnlineSeat::join({invite.address, old_room.code, old_room.key}, "", seats.path()).value();
    Witness witness;
    REQUIRE(eventually([&] { return witness.see(link->poll()), witness.view.match.has_value(); }));
    CHECK(witness.view.names == PerSeat<std::string>{"Åda", "Bo"});
    CHECK(witness.view.match->seat == Seat::second);
    CHECK(witness.view.match->settings.mode == Mode::derby);
    CHECK(witness.view.match->round == 2);
    CHECK(witness.view.match->pauses.size() == 4);
}

}  // namespace
}  // namespace seedstakes::testing
