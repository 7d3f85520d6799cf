#include "shared/bots/bot.hpp"

#include "shared/game/betting.hpp"
#include "tests/support/catch.hpp"

namespace seedstakes {
namespace {

template <typename Wanted>
bool is(const std::optional<Action>& action) {
    return action && std::holds_alternative<Wanted>(*action);
}

// What the seat to act sees, after `played` rounds that left these stacks.
SeatView betting_view(const Betting& betting, PerSeat<Chips> stacks, std::size_t played, Strength strength) {
    SeatView view{.seat = betting.to_act(),
                  .phase = Phase::betting,
                  .round = static_cast<int>(played) + 1,
                  .ante = betting.ante,
                  .opener = betting.opener,
                  .pot = betting.paid().first + betting.paid().second,
                  .bets = betting.bets,
                  .locked = SeedResult{.strength = strength},
                  .races = std::vector(played, RoundRecord{.stacks = stacks}),
                  .legal = {.check = betting.owed() == Chips{}, .raise = betting.raise_range()}};
    if (!view.legal.check) view.legal.call = betting.owed();
    return view;
}

Result<Betting, Refusal> after(const Betting& betting, const Action& action) {
    const Seat seat = *betting.to_act();
    if (const auto* raise = std::get_if<RaiseTo>(&action))
        return place_bet(betting, seat, BetKind::raise, raise->total);
    if (is<Check>(action)) return place_bet(betting, seat, BetKind::check);
    return place_bet(betting, seat, is<Fold>(action) ? BetKind::fold : BetKind::call);
}

}  // namespace

TEST_CASE("levels are parsed by keyword, and hard owns up to its extra trials") {
    for (const BotLevel level : bot_levels) CHECK(parse_bot_level(to_keyword(level)).value() == level);
    CHECK(parse_bot_level("HARD").value() == BotLevel::hard);
    CHECK(parse_bot_level("cruel").error().message == "unknown level 'cruel': use easy, medium or hard");
    CHECK_THAT(std::string(describe(BotLevel::hard, Mode::wager)),
               Catch::Contains("six trials") && Catch::Contains("simulating"));
}

TEST_CASE("every level bets legally at any ante and stack, against bets of any size") {
    Random random(1);
    for (int round = 0; round < 150; ++round) {
        CAPTURE(round);
        const Chips stack{random.between(41, 159)};
        const PerSeat<Chips> stacks = round % 5 == 0 ? PerSeat<Chips>{{41}, {159}} : PerSeat{stack, Chips{200} - stack};
        const Seat bot = both_seats[random.below(2)];
        Betting betting = open_betting({random.between(1, 40)}, stacks, both_seats[random.below(2)]);
        while (betting.to_act()) {
            const SeatView view = betting_view(betting, stacks, random.between(1, 5), {random.below(513)});
            const auto& range = view.legal.raise;
            const Action rival =
                range ? Action{RaiseTo{{random.between(range->least.count, range->most.count)}}} : Call{};
            const auto next =
                after(betting, view.seat == bot ? choose_action(bot_levels[round % 3], view, random).value() : rival);
            REQUIRE(next);
            betting = *next;
        }
    }
}

TEST_CASE("hard folds a hopeless seed, unless folding would lose the match") {
    const PerSeat<Chips> stacks{{100}, {100}};
    const Betting betting = *place_bet(open_betting({40}, stacks, Seat::first), Seat::first, BetKind::bet, {60});
    Random random(1);
    CHECK(is<Fold>(choose_action(BotLevel::hard, betting_view(betting, stacks, 3, {0}), random)));
    CHECK(is<Call>(choose_action(BotLevel::hard, betting_view(betting, stacks, 5, {0}), random)));
}

TEST_CASE("medium bets and calls by its strength") {
    const PerSeat<Chips> stacks{{100}, {100}};
    const Betting opening = open_betting({5}, stacks, Seat::first);
    const Betting facing_most = *place_bet(opening, Seat::first, BetKind::bet, {15});
    Random random(1);
    const auto choice = [&](const Betting& betting, int points) {
        return choose_action(BotLevel::medium, betting_view(betting, stacks, 0, {points}), random);
    };
    CHECK(is<Check>(choice(opening, 20)));
    CHECK(std::get<RaiseTo>(*choice(opening, 350)).total == Chips{5});
    CHECK(std::get<RaiseTo>(*choice(opening, 500)).total == Chips{15});
    CHECK(is<Fold>(choice(facing_most, 20)));
    CHECK(is<Call>(choice(facing_most, 400)));
}

TEST_CASE("a patient bot lets the other finish watching first, and no bot asks for a rematch first") {
    Random random(1);
    SeatView view{.seat = Seat::second, .phase = Phase::watching, .legal = {.finish_watching = true, .resign = true}};
    CHECK(is<FinishWatching>(choose_action(BotLevel::easy, view, random, Pace::eager)));
    CHECK_FALSE(choose_action(BotLevel::easy, view, random, Pace::patient));
    view.ready.first = true;
    CHECK(is<FinishWatching>(choose_action(BotLevel::easy, view, random, Pace::patient)));

    view.legal = {.rematch = true};
    CHECK(is<Rematch>(choose_action(BotLevel::easy, view, random)));
    view.ready.first = false;
    CHECK_FALSE(choose_action(BotLevel::easy, view, random));
    CHECK_FALSE(choose_action(BotLevel::easy, SeatView{}, random));
}

}  // namespace seedstakes
