// Derby's measures, beside races that are stepped one board at a time.
#include "rulesearch/fairness/derby_trial.hpp"

#include "rulesearch/fairness/sample.hpp"
#include "shared/automaton/complexity.hpp"
#include "shared/automaton/notation.hpp"
#include "shared/chances/careful_player.hpp"
#include "shared/chances/run_pool.hpp"
#include "shared/game/derby.hpp"
#include "tests/support/catch.hpp"

namespace seedstakes::rulesearch {
namespace {

struct PlainRun {
    Scores scores{.lifetime = never_dies};
    std::vector<Position> pauses;
};

// From a pause whose spark has yet to fall, or from generation 0.
template <typename SparkFor>
PlainRun run_plainly(const Rule& rule, Position now, const SparkFor& spark_for) {
    PlainRun run;
    while (now.generation < last_generation && now.board.population() > 0) {
        if (std::ranges::count(spark_generations, now.generation) > 0) {
            run.pauses.push_back(now);
            now.board = now.board.flipped(spark_for(now));
        }
        now.board = now.board.stepped(rule);
        now.cells += now.board.population();
        ++now.generation;
    }
    run.scores = {now.board.population() == 0 ? now.generation : never_dies, now.cells};
    return run;
}

class PlainDerby {
public:
    PlainDerby(const Rule& rule, ScoreKind score) : rule_(rule), score_(score) {}

    // Every race between careful players counts for every measure.
    Liveliness measure(int deals, int runs_for_a_chance) {
        Liveliness found{.score = score_, .skill = 0, .ties = 0};
        Suspense suspense;
        std::vector<int> lengths;
        for (int deal = 0; deal < deals; ++deal) {
            const Pins pins = deal_pins(random_);
            const Entry one = enter(careful_derby_seed(rule_, pins, random_));
            const Entry other = enter(careful_derby_seed(rule_, pins, random_));
            const Entry careless = enter(random_derby_seed(pins, random_));
            found.skill += (won(one, careless) + won(other, careless)) / (2 * deals);
            found.ties += one.run.scores.of(score_) == other.run.scores.of(score_) ? 1.0 / deals : 0;
            lengths.push_back(std::min({one.run.scores.lifetime, other.run.scores.lifetime, last_generation}));
            if (runs_for_a_chance == 0) continue;
            const bool first_won = won(one, other) > 0.5;
            const auto chances = chances_of(first_won ? one : other, first_won ? other : one, runs_for_a_chance);
            const bool turned = std::ranges::any_of(chances, [](double chance) { return chance < 0.35; });
            suspense.comebacks += turned ? 1.0 / deals : 0;
            suspense.foregone += chances.empty() || std::abs(chances.front() - 0.5) > 0.4 ? 1.0 / deals : 0;
        }
        std::ranges::sort(lengths);
        found.length = lengths[lengths.size() / 2];
        found.suspense = suspense;
        return found;
    }

private:
    struct Entry {
        Seed seed;
        PlainRun run;
    };

    PlainRun run_from(const Position& position) {
        return run_plainly(rule_, position,
                           [&](const Position& now) { return draw_spark(now.board, random_).value(); });
    }
    Entry enter(Seed seed) { return {seed, run_from({.board = Board(seed), .cells = seed.population()})}; }

    [[nodiscard]] double won(const Entry& own, const Entry& other) const {
        const auto standing = [&](const Entry& each) {
            return std::pair(each.run.scores.of(score_), complexity(each.seed));
        };
        if (standing(own) == standing(other)) return 0.5;
        return standing(own) > standing(other) ? 1 : 0;
    }

    std::vector<double> chances_of(const Entry& own, const Entry& other, int runs) {
        std::vector<double> chances(std::min(own.run.pauses.size(), other.run.pauses.size()));
        for (std::size_t pause = 0; pause < chances.size(); ++pause) {
            std::vector<Entry> others;
            others.reserve(runs);
            for (int run = 0; run < runs; ++run) others.push_back({other.seed, run_from(other.run.pauses[pause])});
            for (int run = 0; run < runs; ++run) {
                const Entry future{own.seed, run_from(own.run.pauses[pause])};
                for (const Entry& rival : others) chances[pause] += won(future, rival) / (runs * runs);
            }
        }
        return chances;
    }

    Rule rule_;
    ScoreKind score_;
    Random random_{7};
};

// Of the design's table in which careful players win 76%, races last 65 generations, and 2% tie.
const char* const brisk_rule = "B2-ae3-aiky4cintwz5ac6-ik7e8/S2-ce3-aejk4aijnqyz5acjk6-ce7e8";

}  // namespace

TEST_CASE("many careful players at once draw what each would draw alone") {
    const Rule rule = parse_rule(GENERATE("Ember", "Life")).value();
    Random random(1);
    std::vector<Drawer> drawers;
    std::vector<Seed> alone;
    for (int player = 0; player < 600; ++player) {
        Drawer drawer{deal_pins(random), Random(random.bits())};
        drawers.push_back(drawer);
        alone.push_back(careful_derby_seed(rule, drawer.pins, drawer.random));
    }
    CHECK((careful_seeds(*vector_leg_kernel(rule), drawers) == alone));
}

TEST_CASE("runs with sparks have the scores and the pauses of the plain stepper") {
    const Rule rule = parse_rule(GENERATE("Ember", "Gem")).value();
    const std::vector<Seed> seeds = derby_seeds(40, Random(1));
    const auto runs = run_with_sparks(*vector_leg_kernel(rule), seeds, 5, seeds.size());
    for (std::size_t index = 0; index < seeds.size(); ++index) {
        const PlainRun plain = run_plainly(rule, position_of(seeds[index]), [&](const Position& now) {
            return fresh_sparks(5)(index, now.generation, packed(now.board));
        });
        CHECK(runs[index].scores == plain.scores);
        REQUIRE(runs[index].pauses.size() == plain.pauses.size());
        for (std::size_t pause = 0; pause < plain.pauses.size(); ++pause) {
            CHECK(runs[index].position_at(pause).board == plain.pauses[pause].board);
            CHECK(runs[index].position_at(pause).cells == plain.pauses[pause].cells);
        }
    }
}

TEST_CASE("skill, length and ties agree with a plain simulation") {
    const Rule rule = parse_rule(brisk_rule).value();
    const Liveliness plain = PlainDerby(rule, ScoreKind::lifetime).measure(600, 0);
    const Liveliness fast = DerbyTrial(rule, 2048, Random(1)).liveliness(ScoreKind::lifetime);
    CHECK(fast.skill == Approx(plain.skill).margin(0.04));
    CHECK(fast.length == Approx(plain.length).margin(6));
    CHECK(fast.ties == Approx(plain.ties).margin(0.015));
    CHECK(fast.skill == Approx(0.76).margin(0.02));
}

// It takes minutes, so it runs only by name: test_rulesearch_fairness [plain-suspense] -s
TEST_CASE("every measure agrees with a long plain simulation", "[.][plain-suspense]") {
    const Rule rule = parse_rule(brisk_rule).value();
    const Liveliness plain = PlainDerby(rule, ScoreKind::lifetime).measure(1500, 64);
    const DerbyTrial trial(rule, 8000, Random(1));
    CHECK(trial.liveliness(ScoreKind::lifetime).skill == Approx(plain.skill).margin(0.025));
    const Suspense fast = trial.suspense(ScoreKind::lifetime);
    CHECK(fast.comebacks == Approx(plain.suspense.value().comebacks).margin(0.035));
    CHECK(fast.foregone == Approx(plain.suspense.value().foregone).margin(0.025));
}

TEST_CASE("comebacks and foregone races are as the design's simulation found") {
    const Suspense ember = DerbyTrial(parse_rule("Ember").value(), 1024, Random(1)).suspense(ScoreKind::lifetime);
    CHECK(ember.comebacks == Approx(0.25).margin(0.06));
    CHECK(ember.foregone < 0.2);

    // Every board is empty at generation 1, so complexity decides before the first pause.
    const DerbyTrial barren(parse_rule("B/S").value(), 64, Random(1));
    CHECK(barren.suspense(ScoreKind::lifetime) == Suspense{.comebacks = 0, .foregone = 1});
    CHECK(barren.liveliness(ScoreKind::lifetime).length == 1);
    CHECK(barren.liveliness(ScoreKind::lifetime).ties == 1);
}

TEST_CASE("a rule is lively at each limit, and not past it") {
    const Liveliness edge{.skill = 0.70, .length = 50, .ties = 0.03, .suspense = Suspense{0.15, 0.20}};
    const auto lively_with = [&](auto Liveliness::*measure, auto value) {
        Liveliness changed = edge;
        changed.*measure = value;
        return changed.lively();
    };
    CHECK(edge.lively());
    CHECK(lively_with(&Liveliness::length, 200));
    CHECK_FALSE(lively_with(&Liveliness::length, 201));
    CHECK_FALSE(lively_with(&Liveliness::length, 49));
    CHECK_FALSE(lively_with(&Liveliness::skill, 0.699));
    CHECK_FALSE(lively_with(&Liveliness::ties, 0.031));
    CHECK_FALSE(lively_with(&Liveliness::suspense, Suspense{0.149, 0.20}));
    CHECK_FALSE(lively_with(&Liveliness::suspense, Suspense{0.15, 0.201}));
    CHECK_FALSE(lively_with(&Liveliness::suspense, std::nullopt));
    CHECK(Liveliness{ScoreKind::cells, 0.70, 400, 0, 0, edge.suspense}.lively());
}

}  // namespace seedstakes::rulesearch
