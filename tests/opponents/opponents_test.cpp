// Short, seeded runs of what `./run bench bots` measures.
#include "tests/support/bot_matches.hpp"
#include "tests/support/catch.hpp"

namespace seedstakes::testing {
namespace {

constexpr int pooled_deals = 32;

}  // namespace

TEST_CASE("each level beats the one below it") {
    Arena arena(pooled_deals);
    CHECK(arena.pair_off(bot(BotLevel::hard), bot(BotLevel::medium), 300).win_share() >= 0.65);
    CHECK(arena.pair_off(bot(BotLevel::medium), bot(BotLevel::easy), 100).win_share() >= 0.65);
}

TEST_CASE("with equal trials, hard's betting beats always calling and always betting the most") {
    Arena arena(pooled_deals);
    CHECK(arena.pair_off(hard_betting, always_call, 1500, Drawing::equal).mean_gain() > 0);
    CHECK(arena.pair_off(hard_betting, always_bet_the_most, 1500, Drawing::equal).mean_gain() > 0);
}

TEST_CASE("between equal bots neither seat is favoured, and few races tie") {
    const PairingResult result = Arena(pooled_deals).pair_off(bot(BotLevel::medium), bot(BotLevel::medium), 200);
    CHECK(result.seat_bias() < 3);
    CHECK(result.split_share() < 0.05);
}

TEST_CASE("every level finishes every kind of match, with the trials that it claims") {
    const BotLevel level = GENERATE(BotLevel::easy, BotLevel::medium, BotLevel::hard);
    const Mode mode = GENERATE(Mode::wager, Mode::classic);
    const Seating seating = GENERATE(Seating::apart, Seating::one_screen);
    Random random(1);
    Match match = new_match({mode, ScoreKind::cells, {conways_life(), Rule()}, Length::quick, {}, seating});
    for (int step = 0; step < 200 && !match.outcome; ++step) {
        if (awaits_deal(match)) match = apply_entry(match, deal_entry(match, random.bits())).value();
        const Seat seat = both_seats[step % 2];
        const auto action = choose_action(level, observe(match, seat), random);
        if (action) match = apply(match, seat, *action).value();
    }
    CHECK(match.outcome);
    CHECK(observe(match, Seat::first).trials.size() == (level != BotLevel::easy && mode == Mode::wager ? 3U : 0U));
}

}  // namespace seedstakes::testing
