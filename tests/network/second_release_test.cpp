// What version 2 stored and said of Derby, which every later version must open and answer. The files never change.
#include "shared/net/asio.hpp"

#include <SQLiteCpp/Database.h>
#include <boost/asio/io_context.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "client/online/online_seat.hpp"
#include "server/net/server.hpp"
#include "server/store/database.hpp"
#include "tests/network/raw_client.hpp"
#include "tests/network/recordings.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/network_play.hpp"

namespace seedstakes::testing {
namespace {

// One connection of either kind, which carries whole messages.
class Line {
public:
    Line(const Invite& server, bool as_browser) {
        if (!as_browser) {
            tls_.emplace(server);
            return;
        }
        const std::string host = to_text(server.address);
        web_.next_layer().connect({asio::ip::address_v4::loopback(), server.address.port});
        web_.next_layer().set_option(Tcp::no_delay(true));
        web_.set_option(boost::beast::websocket::stream_base::decorator(
            [host](boost::beast::websocket::request_type& request) { request.set("Origin", "http://" + host); }));
        web_.handshake(host, "/play");
        web_.binary(true);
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
    boost::beast::websocket::stream<Tcp::socket, false> web_{io_};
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
    CHECK(witness.view.match->pauses.size() == 2);
}

// RECORDER
std::string hex_of(const std::string& b) {
    std::string t;
    for (unsigned char c : b) t += fmt::format("{:02x}", c);
    return t;
}
struct Recorder {
    Server& server;
    bool web;
    std::string text = "from\tconnection\twhat\tbytes\n";
    std::map<int, Line> lines;
    std::set<int> in;
    std::map<int, TableView> views;
    std::map<int, ActionNumber> numbers;
    Secret room{};
    Line& line(int id) { return lines.try_emplace(id, server.facts().invite, web).first->second; }
    bool hear(int id, bool pong_too) {
        static const char* names[] = {"Rejected", "Welcome", "Update", "Spoke", "Pong", "Glimpse"};
        const std::string b = line(id).receive();
        const auto m = decode_server_message(b).value();
        if (m.index() == 4 && !pong_too) return false;
        if (auto* u = std::get_if<Update>(&m)) views[id] = u->view;
        if (auto* w = std::get_if<Welcome>(&m)) room = w->room_code, in.insert(id);
        text += fmt::format("server\t{}\t{}\t{}\n", id, names[m.index()], hex_of(b));
        return true;
    }
    void say(int id, const ClientMessage& m, std::string what, int answers = 0) {
        const std::string b = encode(m);
        line(id).send(b);
        text += fmt::format("client\t{}\t{}\t{}\n", id, what, hex_of(b));
        while (answers-- > 0) hear(id, true);
        if (!in.contains(id)) return;
        std::this_thread::sleep_for(std::chrono::milliseconds(250));
        for (int each : in) {
            line(each).send(encode(ClientMessage(Ping{})));
            while (hear(each, false)) {
            }
        }
    }
    void act(int id, const Action& a) {
        say(id, Act{++numbers[id], moment_of(views[id]), a}, fmt::format("Act {}", a.index()));
    }
    void begin(std::uint8_t t) {
        MatchSettings s = unhurried(Mode::derby);
        s.rules = {rules_of(Mode::derby).first_rule(s.score)};
        say(1, Hello{}, "Hello");
        say(1, Peek{server.facts().invite.code}, "Peek", 1);
        say(1, OpenRoom{server.facts().invite.code, {Secret{t, 1}, "Åda", 1, true}, s}, "OpenRoom", 1);
        say(2, Hello{}, "Hello");
        say(2, Peek{room}, "Peek", 1);
        say(2, EnterRoom{room, {Secret{t, 2}, "Bo", 2, true}}, "EnterRoom", 1);
    }
    void play(Random& random, std::function<bool(const SeatView&)> enough) {
        for (int turn = 0; turn < 400 && !enough(*views[1].match); ++turn) {
            const int id = 1 + turn % 2;
            const SeatView& m = *views[id].match;
            std::optional<Action> a;
            if (views[id].unready[*m.seat]) a = BeginDrawing{};
            if (!a) a = choose_action(BotLevel::medium, m, random);
            if (a) act(id, *a);
        }
    }
};
TEST_CASE("record", "[.record]") {
    namespace fs = std::filesystem;
    const fs::path out = test_data("network/version-2");
    fs::remove_all(out);
    fs::create_directories(out);
    {
        const ScratchFolder folder;
        Random random(5);
        auto server = Server::start({.folder = folder.path(), .listen = "127.0.0.1", .port = 0, .web = true}).value();
        Recorder r{*server, false};
        r.begin(9);
        r.play(random, [](const SeatView& m) { return m.round == 2 && m.pauses.size() >= 2; });
        const auto& m = *r.views[2].match;
        fmt::print("kept: round {} pauses {} stacks {} {}\n", m.round, m.pauses.size(), m.stacks.first.count,
                   m.stacks.second.count);
        const ScratchFolder seats;
        std::ignore = HeldSeat::create(seats.path(),
                                       {.token = to_hex(Secret{9, 2}),
                                        .invite = to_text(Invite{{"127.0.0.1"}, r.room, server->facts().invite.key}),
                                        .stage = SeatStage::playing,
                                        .opponent = "Åda",
                                        .browsers = true})
                          .value();
        for (auto& e : fs::directory_iterator(seats.path()))
            if (e.path().extension() == ".json") fs::copy(e.path(), out / "seat.json");
        r.lines.clear();
        server.reset();
        fs::copy(folder / database_name, out / "server.sqlite3");
    }
    for (bool web : {false, true}) {
        const ScratchFolder folder;
        Random random(web ? 3 : 4);
        auto server = start_kept_server(folder);
        Recorder r{*server, web};
        r.begin(1);
        r.say(2, Say{Phrase::good_luck}, "Say");
        r.say(1, Ping{}, "Ping", 1);
        r.play(random, [](const SeatView& m) { return m.round == 3; });
        r.act(1, Check{});
        r.act(2, Resign{});
        r.say(3, Hello{}, "Hello");
        r.say(3, EnterRoom{Secret{7}, {Secret{3}, "Cy", 3}}, "EnterRoom", 1);
        REQUIRE(save_file(out / (web ? "websocket.tsv" : "tls.tsv"), r.text));
    }
}
// END

}  // namespace
}  // namespace seedstakes::testing
