#include "client/storage/history.hpp"

#include <catch2/catch.hpp>

#include "client/storage/match_recorder.hpp"
#include "shared/json/transcript_file.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/sample_match.hpp"

namespace seedstakes {
namespace {

using Catch::Contains;
using testing::sample_date;
using testing::sample_transcript;
using testing::view_of;
using namespace std::chrono_literals;

History read_all(const testing::ScratchFolder& folder) {
    History history(folder.path());
    while (!history.is_complete()) history.read_more(2);
    return history;
}

Transcript only_match(const testing::ScratchFolder& folder) {
    const History history = read_all(folder);
    REQUIRE(history.matches().size() == 1);
    return load_transcript(history.matches().front().file).value();
}

}  // namespace

TEST_CASE("a match is saved after every race, in one file") {
    const testing::ScratchFolder folder;
    MatchRecorder recorder(folder.path());
    REQUIRE(recorder.record({}, sample_date));
    REQUIRE(recorder.record(view_of(sample_transcript(1, 0)), sample_date));
    CHECK(std::filesystem::is_empty(folder.path()));
    for (std::size_t rounds = 1; rounds <= 3; ++rounds) {
        REQUIRE(recorder.record(view_of(sample_transcript(1, rounds)), sample_date + 5min));
        CHECK(only_match(folder) == sample_transcript(1, rounds));
    }
}

TEST_CASE("a rematch has its own file, even if it goes the same way") {
    const testing::ScratchFolder folder;
    MatchRecorder recorder(folder.path());
    REQUIRE(recorder.record(view_of(sample_transcript(1), 1), sample_date));
    REQUIRE(recorder.record(view_of(sample_transcript(1), 2), sample_date + 1min));
    const History history = read_all(folder);
    REQUIRE(history.matches().size() == 2);
    CHECK(history.matches().front().date == sample_date + 1min);
}

TEST_CASE("a match that is taken up by a new process goes on in its file") {
    const testing::ScratchFolder folder;
    REQUIRE(MatchRecorder(folder.path()).record(view_of(sample_transcript(1, 1)), sample_date));
    for (int restart = 0; restart < 2; ++restart) {
        REQUIRE(MatchRecorder(folder.path()).record(view_of(sample_transcript(1)), sample_date + 24h));
        CHECK(only_match(folder) == sample_transcript(1));
    }
    REQUIRE(MatchRecorder(folder.path()).record(view_of(sample_transcript(2, 1)), sample_date + 25h));
    CHECK(read_all(folder).matches().size() == 2);
}

TEST_CASE("a file that is edited in mid-match is left untouched, and the match is saved beside it") {
    const testing::ScratchFolder folder;
    MatchRecorder recorder(folder.path());
    REQUIRE(recorder.record(view_of(sample_transcript(1, 1)), sample_date));
    const auto file = read_all(folder).matches().at(0).file;
    const std::string changed = testing::edited(testing::contents_of(file), "Ada", "Eve");
    folder.write(file.filename().string(), changed);

    REQUIRE(recorder.record(view_of(sample_transcript(1)), sample_date));
    CHECK(testing::contents_of(file) == changed);
    CHECK(only_match(folder) == sample_transcript(1));
    CHECK_THAT(read_all(folder).problems().at(0).message, Contains(file.filename().string()) && Contains("edited"));
}

TEST_CASE("history is newest first whatever the files are called, and names those that it cannot open") {
    const testing::ScratchFolder folder;
    Transcript match = sample_transcript(1);
    for (const auto& [name, age] : {std::pair{"a.json", 2h}, {"b.json", 1h}, {"c.json", 3h}}) {
        match.date = sample_date - age;
        folder.write(name, write_transcript(match));
    }
    folder.write("d.json", "{");
    folder.write("notes.txt", "not a match");
    const History history = read_all(folder);
    std::string order;
    for (const MatchSummary& summary : history.matches()) order += summary.file.stem().string();
    CHECK(order == "bac");
    REQUIRE(history.problems().size() == 1);
    CHECK_THAT(history.problems().front().message, Contains("d.json") && Contains("damaged"));
    CHECK(History(folder / "absent").problems().empty());
}

TEST_CASE("the running score follows the players and not the seats") {
    const testing::ScratchFolder folder;
    auto now = sample_date;
    const auto play = [&](PerSeat<std::string> names, std::optional<Seat> own_seat, std::optional<Seat> winner) {
        Transcript match = sample_transcript(1, 1);
        match.names = std::move(names);
        match.own_seat = own_seat;
        if (winner) match.outcome = Outcome{winner, Ending::resigned};
        now += 1min;
        MatchRecorder recorder(folder.path());
        REQUIRE(
            recorder.record(view_of({.names = match.names, .own_seat = own_seat, .settings = match.settings}), now));
        REQUIRE(recorder.record(view_of(match), now));
    };
    play({"Ada", "Bo"}, std::nullopt, Seat::first);
    play({"Bo", "Ada"}, std::nullopt, Seat::second);
    play({"Old name", "Cy"}, Seat::first, Seat::first);
    play({"Cy", "Ada"}, Seat::second, Seat::first);
    play({"Cy", "Ada"}, Seat::second, Seat::second);
    play({"Cy", "Ada"}, Seat::second, std::nullopt);

    const std::vector<RunningScore> scores = read_all(folder).running_scores();
    REQUIRE(scores.size() == 2);
    CHECK(scores[0].names == PerSeat<std::string>{"Ada", "Cy"});
    CHECK(scores[0].tally == Tally{{2, 1}});
    CHECK(scores[1].names == PerSeat<std::string>{"Bo", "Ada"});
    CHECK(scores[1].tally == Tally{{0, 2}});
}

TEST_CASE("a match that cannot be saved says so once for each race") {
    const testing::ScratchFolder folder;
    MatchRecorder recorder(std::filesystem::path(folder.write("home", "a file")) / "matches");
    const TableView view = view_of(sample_transcript(1, 1));
    CHECK_THAT(recorder.record(view, sample_date).error().message,
               Contains("cannot make the folder") && Contains("matches"));
    CHECK(recorder.record(view, sample_date));
}

}  // namespace seedstakes
