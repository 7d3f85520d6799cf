#include "shared/automaton/scores.hpp"

#include "shared/automaton/board.hpp"
#include "shared/automaton/complexity.hpp"
#include "shared/automaton/notation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folders.hpp"

namespace seedstakes {

TEST_CASE("scores equal the independent vectors") {
    const auto rows = testing::read_rows(testing::test_data("scores.tsv"));
    REQUIRE(rows.size() == 150);
    for (const auto& row : rows) {
        CAPTURE(row.at("rule"), row.at("seed"));
        const Scores scores = score_seed(parse_rule(row.at("rule")).value(), seed_from_digits(row.at("seed")).value());
        CHECK(scores.lifetime == std::stoi(row.at("lifetime")));
        CHECK(scores.cells == std::stoi(row.at("cells")));
    }
}

TEST_CASE("under 175 the empty board fills again and the count goes on") {
    CHECK(score_seed(default_rule(), Seed()) == Scores{.lifetime = 2, .cells = 88'200});
}

TEST_CASE("the background is what an empty board shows") {
    const Rule rule = parse_rule(GENERATE("Life", "175", "B0/S8")).value();
    Board board;
    for (int generation = 0; generation < 6; ++generation, board = board.stepped(rule)) {
        CHECK(board.population() == (rule.background(generation) ? Board::area : 0));
    }
}

TEST_CASE("code 682 grows from one cell as OEIS A246035 says") {
    Board board(Seed().with({3, 3}, true));
    for (const int expected : {1, 9, 9, 25, 9, 81, 25, 121, 9, 81, 81}) {
        CHECK(board.population() == expected);
        board = board.stepped(Rule::totalistic(682));
    }
}

TEST_CASE("complexity equals the independent vectors") {
    const auto rows = testing::read_rows(testing::test_data("complexity.tsv"));
    REQUIRE(rows.size() == 200);
    for (const auto& row : rows) {
        const Seed seed = seed_from_digits(row.at("seed")).value();
        CHECK(to_digits(seed) == row.at("seed"));
        CHECK(seed.population() == std::stoi(row.at("live")));
        CHECK(count_shapes(seed) == std::stoi(row.at("shapes")));
        CHECK(complexity(seed) == std::stoi(row.at("complexity")));
    }
}

TEST_CASE("only the cells of a shape are marked as costing complexity") {
    const Seed line = Seed().with({4, 6}, true).with({5, 5}, true).with({6, 4}, true);
    CHECK(cells_in_shapes(line.with({0, 0}, true)) == line);
    CHECK(cells_in_shapes(~line.with({0, 0}, true)) == line);
}

}  // namespace seedstakes
