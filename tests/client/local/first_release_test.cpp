// The same settings and matches in each version of their files, which every later release must open. The files never
// change.
#include <catch2/catch.hpp>

#include "client/local/local_session.hpp"
#include "client/storage/history.hpp"
#include "client/storage/settings.hpp"
#include "shared/automaton/notation.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/sample_match.hpp"

namespace seedstakes {
namespace {

using namespace std::chrono_literals;

std::filesystem::path kept(const std::string& name) {
    return testing::test_data(fmt::format("storage/version-{}/{}", GENERATE(1, 2), name));
}

MatchSettings kept_setup() {
    const Rule rule = parse_notation("B2cik3cq4cewy5e6e7e/S0123ijnq4nqwyz5jkr6-ac").value();
    return {.score = ScoreKind::cells, .rules = {rule}, .length = Length::quick, .clocks = {180s, 60s}};
}

}  // namespace

TEST_CASE("settings of each version open whole") {
    const auto file = kept("settings.json");
    CHECK(load_settings(file).value() == Settings{.names = {"Ada", "Player 2"},
                                                  .volume = 0,
                                                  .reduced_motion = true,
                                                  .match = kept_setup(),
                                                  .bot_level = BotLevel::hard,
                                                  .offer_derby = true});
}

TEST_CASE("a match of each version opens whole, and its seeds still score what it says") {
    const Transcript match = load_transcript(kept("match.json"), Scrutiny::full).value();
    CHECK(match.names == PerSeat<std::string>{"Ada", "Ζωή"});
    CHECK(match.date == testing::sample_date);
    CHECK(match.races.size() == 2);
    CHECK(match.races.at(0).pot() == Chips{40});
    CHECK(match.races.back().stacks == PerSeat<Chips>{{160}, {40}});
    CHECK(match.outcome);
}

TEST_CASE("an unfinished match of each version goes on where it stopped") {
    const testing::ScratchFolder folder;
    std::filesystem::copy(kept("unfinished.json"), folder.path());
    UnfinishedMatch saved = UnfinishedMatch::take_newest(folder.path()).match.value();
    CHECK(saved.players() == Players{std::nullopt, BotLevel::hard});

    const auto session = LocalSession::resume(std::move(saved), {folder.path(), folder / "matches"}, 0).value();
    CHECK(session->table().names == PerSeat<std::string>{"Ada", "Computer (hard)"});
    CHECK(session->match().settings == kept_setup());
    CHECK(session->match().stacks == PerSeat<Chips>{{40}, {120}});
    CHECK(session->match().trials.at(0).score == 11'196);

    session->act(LockIn{session->match().trials.at(0).seed});
    session->update(Seconds(0), true);
    CHECK(session->match().phase == Phase::betting);
}

}  // namespace seedstakes
