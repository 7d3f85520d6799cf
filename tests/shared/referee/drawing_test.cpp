#include <set>

#include "shared/automaton/complexity.hpp"
#include "shared/automaton/notation.hpp"
#include "tests/shared/referee/staging.hpp"

namespace seedstakes::testing {
using namespace std::chrono_literals;

TEST_CASE("a seed must keep the pins and have sixteen cells") {
    const Staged table;
    CHECK(table.refusal(first, LockIn{seed_of(15)}) == Refusal::too_few_cells);
    CHECK(table.refusal(first, LockIn{seed_of(43)}) == Refusal::pins_broken);
    CHECK(table.refusal(first, Trial{seed_of(30).with({0, 0}, false)}) == Refusal::pins_broken);
    CHECK_FALSE(table.refusal(first, LockIn{seed_of(16)}));
}

TEST_CASE("a player has three trials, may lock in an untried seed, and then learns its result") {
    Staged table({.score = ScoreKind::cells});
    for (const int cells : {16, 17, 18}) table.act(first, Trial{seed_of(cells)});
    CHECK(table.refusal(first, Trial{seed_of(19)}) == Refusal::no_trials_left);
    table.act(first, LockIn{seed_of(19)});
    CHECK(table.view().locked->score == score_seed(default_rule(), seed_of(19)).cells);
    CHECK(table.view().locked->complexity == complexity(seed_of(19)));
    CHECK(table.refusal(first, LockIn{seed_of(20)}) == Refusal::already_done);
    CHECK(table.view(second).trials.empty());
    CHECK_FALSE(table.view(std::nullopt).locked);
}

TEST_CASE("a trial gives the same strength whether or not its opponents came in time") {
    Staged table;
    Random random(1);
    const Trial trial{careful_seed(staged_pins, random)};
    const auto result = [&] { return std::get<Acted>(action_entry(table.match, first, trial).value()).result; };
    const auto without_them = result();
    supply_opponents(table.match, score_opponents({conways_life(), staged_pins}));
    REQUIRE(wanted_opponents(table.match));
    supply_opponents(table.match, score_opponents(*wanted_opponents(table.match)));
    CHECK_FALSE(wanted_opponents(table.match));
    CHECK(result() == without_them);
    CHECK(result()->strength > Strength{});
}

TEST_CASE("a late drawer gets the best trial, or else a legal seed") {
    Staged table;
    CHECK(running_clock(table.match)->length == 90s);
    for (const SeedResult& trial : {SeedResult{seed_of(16), 50, 900}, {seed_of(17), 60, 200}, {seed_of(18), 60, 100}}) {
        table.match = apply_entry(table.match, Acted{first, Trial{trial.seed}, trial}).value();
    }
    table.expire();
    CHECK(table.view(first).locked->seed == seed_of(17));
    const Seed given = table.view(second).locked->seed;
    CHECK(staged_pins.applied_to(given) == given);
    CHECK(given.population() >= 16);
}

TEST_CASE("a late bettor checks if that is free, and otherwise folds") {
    Staged table;
    table.lock_in({9}, {1});
    CHECK(running_clock(table.match)->length == 30s);
    table.expire();
    table.act(second, RaiseTo{{5}});
    table.expire();
    CHECK(table.view().races.at(0).bets == std::vector<Bet>{{first, BetKind::check, {0}, true},
                                                            {second, BetKind::bet, {5}, false},
                                                            {first, BetKind::fold, {0}, true}});
    CHECK_FALSE(running_clock(table.match));
    table.act(first, FinishWatching{});
    CHECK(running_clock(table.match)->length == 30s);
    table.expire();
    CHECK(awaits_deal(table.match));
}

TEST_CASE("one clock runs on through trials and the first lock-in, and each bet has its own") {
    Staged table;
    const auto drawing = running_clock(table.match);
    table.act(first, Trial{seed_of(16)});
    table.act(first, LockIn{seed_of(16)});
    CHECK(running_clock(table.match) == drawing);
    table.act(second, LockIn{seed_of(16)});
    const auto opening = running_clock(table.match);
    table.act(first, Check{});
    CHECK(running_clock(table.match) != opening);
    CHECK_FALSE(running_clock(Staged({.clocks = {0s, 30s}}).match));
}

TEST_CASE("on one screen the opener draws second, passing stops the clock, and betting has none") {
    Staged table({.seating = Seating::one_screen});
    for (const Seat seat : {second, first}) {
        CHECK(table.view().to_act == seat);
        CHECK_FALSE(running_clock(table.match));
        CHECK(table.refusal(other(seat), BeginDrawing{}));
        CHECK(table.refusal(seat, LockIn{seed_of(16)}) == Refusal::screen_not_taken);
        table.act(seat, BeginDrawing{});
        CHECK(running_clock(table.match)->length == 90s);
        table.expire();
    }
    CHECK(table.view().phase == Phase::betting);
    CHECK(table.view().to_act == first);
    CHECK_FALSE(running_clock(table.match));
}

TEST_CASE("Classic has no chips, pins, trials or tie-break, and playing again keeps the tally") {
    Staged table({.mode = Mode::classic, .seating = Seating::one_screen});
    CHECK(table.view().legal == LegalActions{.lock_in = true, .resign = true});
    table.act(first, LockIn{Seed()});
    table.act(second, LockIn{Seed(0b11'0000011)});
    CHECK(table.view().races.at(0).seeds.first.score == 2);
    CHECK(table.view().races.at(0).seeds.second.score == 401);
    CHECK(table.view().outcome == Outcome{second});
    CHECK(table.view().stacks == chips(0, 0));

    for (const Seat seat : both_seats) table.act(seat, Rematch{});
    table.deal(first);
    table.lock_in({7, 100}, {7, 900});
    CHECK(table.view().match_number == 2);
    CHECK(table.view().tally == Tally{{0, 1}, 1});
}

TEST_CASE("resigning or claiming decides the winner whatever the chips") {
    const auto [seat, action, ending] = GENERATE(std::tuple{first, Action{Resign{}}, Ending::resigned},
                                                 std::tuple{second, Action{Claim{}}, Ending::claimed});
    Staged table;
    table.play_round(20);
    table.act(seat, action);
    CHECK(table.view().outcome == Outcome{second, ending});
    CHECK(table.view().stacks == chips(120, 80));
    CHECK(table.refusal(first, Claim{}) == Refusal::match_over);
}

TEST_CASE("a set is dealt without repeats until it runs out, and the opener alternates from a random start") {
    std::set<Seat> first_openers;
    Random random(1);
    for (int repeat = 0; repeat < 20; ++repeat) {
        Match match = new_match({.rules = {default_rule(), conways_life(), Rule::totalistic(996)}});
        std::array<std::set<std::string>, 2> passes;
        std::vector<Seat> openers;
        for (int round = 0; round < 6; ++round) {
            match = apply_entry(match, deal_entry(match, random.bits())).value();
            passes.at(round / 3).insert(to_notation(match.round.rule));
            const Seat opener = openers.emplace_back(observe(match, first).opener);
            CHECK((opener == openers.front()) == (round % 2 == 0));
            const SeedResult result{random_legal_seed(match.round.pins, random)};
            match = apply_entry(match, Expired{{result, result}}).value();
            for (const Seat seat : {opener, other(opener)}) match = apply(match, seat, Check{}).value();
            for (const Seat seat : both_seats) match = apply(match, seat, FinishWatching{}).value_or(match);
        }
        CHECK(passes[0].size() == 3);
        CHECK(passes[1].size() == 3);
        first_openers.insert(openers.front());
    }
    CHECK(first_openers.size() == 2);
}

TEST_CASE("a log that no referee could have written is refused") {
    const Dealt deal{default_rule(), staged_pins};
    const auto complaint = [](const std::vector<LogEntry>& log) { return rebuild({}, log).error().message; };
    CHECK_THAT(complaint({Acted{first, Resign{}}}), Catch::Contains("entry 1"));
    CHECK_THAT(complaint({Dealt{conways_life(), staged_pins}}), Catch::Contains("entry 1"));
    CHECK_THAT(complaint({Dealt{default_rule()}}), Catch::Contains("entry 1"));
    CHECK_THAT(complaint({deal, deal}), Catch::Contains("entry 2"));
    CHECK_THAT(complaint({deal, Expired{}}), Catch::Contains("entry 2"));
    CHECK_THAT(complaint({deal, Acted{first, LockIn{seed_of(16)}}}), Catch::Contains("entry 2"));
    CHECK_FALSE(rebuild({.rules = {}}, {}));
}

}  // namespace seedstakes::testing
