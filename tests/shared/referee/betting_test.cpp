#include "tests/shared/referee/staging.hpp"

namespace seedstakes::testing {

TEST_CASE("the antes of a full match and a quick one rise as the rules say, and equal chips draw") {
    const auto [length, antes] = GENERATE(std::pair{Length::full, std::vector{5, 5, 10, 15, 25, 40}},
                                          std::pair{Length::quick, std::vector{10, 20, 40}});
    Staged table({.length = length});
    for (const int ante : antes) {
        CHECK(table.view().pot == Chips{2 * ante});
        CHECK(table.view().stacks == chips(100 - ante, 100 - ante));
        table.play_round(0);
    }
    CHECK(table.view().outcome == Outcome{std::nullopt, Ending::played_out});
    CHECK(table.view().tally == Tally{.draws = 1});
}

TEST_CASE("a bet is from one ante to three, and a raise adds as much as the last one") {
    Staged table;
    table.lock_in({9}, {1});
    CHECK(table.view().legal.raise == RaiseRange{{5}, {15}});
    CHECK(table.refusal(first, RaiseTo{{4}}) == Refusal::bet_too_small);
    CHECK(table.refusal(first, RaiseTo{{16}}) == Refusal::bet_too_large);
    CHECK(table.refusal(first, Fold{}) == Refusal::no_bet_to_answer);
    CHECK(table.refusal(second, Check{}) == Refusal::not_your_turn);
    table.act(first, Check{});
    table.act(second, RaiseTo{{6}});
    CHECK(table.view().legal.raise == RaiseRange{{12}, {15}});
    CHECK(table.refusal(first, Check{}) == Refusal::must_answer_bet);
    table.act(first, RaiseTo{{12}});
    CHECK(table.view(second).legal.call == Chips{6});
    table.act(second, Call{});
    CHECK(table.view().stacks == chips(117, 83));
}

TEST_CASE("a fold gives the pot to the worse seed, and both seeds are still shown") {
    Staged table;
    table.lock_in({3}, {401});
    table.act(first, RaiseTo{{15}});
    table.act(second, Fold{});
    const RoundRecord race = table.view(second).races.at(0);
    CHECK(race.winner == first);
    CHECK(race.reason == Reason::fold);
    CHECK(race.paid == chips(20, 5));
    CHECK(race.stacks == chips(105, 95));
    CHECK(race.seeds.first.score == 3);
}

TEST_CASE("equal scores go to the more complex seed, and complexity never beats a score") {
    const auto [score, winner, reason] =
        GENERATE(std::tuple{400, second, Reason::complexity}, std::tuple{401, first, Reason::score});
    Staged table;
    table.lock_in({score, 100}, {400, 900});
    table.act(first, Check{});
    table.act(second, Check{});
    CHECK(table.view().races.at(0).winner == winner);
    CHECK(table.view().races.at(0).reason == reason);
}

TEST_CASE("a tied all-in gives both their chips back, and the match goes on") {
    Staged table;
    for (const int gain : {-20, 0, 0, 0}) table.play_round(gain);
    table.lock_in({401, 900}, {401, 900});
    table.act(first, RaiseTo{{55}});
    CHECK(table.view().stacks.first == Chips{0});
    table.act(second, Call{});
    CHECK(table.view().races.back().reason == Reason::tie);
    CHECK(table.view().races.back().pot() == Chips{160});
    CHECK(table.view().stacks == chips(80, 120));
    CHECK(table.view().phase == Phase::watching);
}

TEST_CASE("a stack below the ante sets the ante, and the betting is skipped") {
    // No deal leads here with the present antes, because the leader is out of reach first.
    Staged table;
    table.lock_in({1}, {1});
    table.act(first, Check{});
    table.act(second, Check{});
    for (const Seat seat : both_seats) table.act(seat, FinishWatching{});
    table.match.races.back().stacks = chips(3, 197);
    table.deal(second);
    CHECK(table.view().ante == Chips{3});
    CHECK(table.view().stacks == chips(0, 194));
    table.lock_in({9}, {1});
    CHECK(table.view().races.at(1).bets.empty());
    CHECK(table.view().stacks == chips(6, 194));
}

TEST_CASE("an all-in below the least raise is legal, and can only be called or folded") {
    Staged table({.length = Length::quick});
    table.play_round(-30);
    table.lock_in({9}, {1});
    table.act(second, RaiseTo{{30}});
    CHECK(table.view().legal.raise == RaiseRange{{50}, {50}});
    CHECK(table.refusal(first, RaiseTo{{49}}) == Refusal::bet_too_small);
    table.act(first, RaiseTo{{50}});
    CHECK_FALSE(table.view(second).legal.raise);
    CHECK(table.refusal(second, RaiseTo{{70}}) == Refusal::cannot_raise);
    table.act(second, Call{});
    CHECK(table.view().stacks == chips(140, 60));
}

TEST_CASE("a match finishes early once the leader could fold every ante and still win") {
    Staged table({.length = Length::quick});
    table.play_round(0);
    SECTION("140 less the last ante of 40 is not enough") {
        table.play_round(40);
        CHECK_FALSE(table.view().outcome);
    }
    SECTION("141 is") {
        table.play_round(41);
        CHECK(table.view().outcome == Outcome{first, Ending::out_of_reach});
        CHECK(table.view().phase == Phase::finished);
    }
}

TEST_CASE("a match finishes early when a player has no chips") {
    Staged table({.length = Length::quick});
    table.play_round(-40);
    table.play_round(-60);
    CHECK(table.view().stacks == chips(0, 200));
    CHECK(table.view().outcome == Outcome{second, Ending::no_chips});
}

}  // namespace seedstakes::testing
