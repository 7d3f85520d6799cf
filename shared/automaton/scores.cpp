#include "shared/automaton/scores.hpp"

#include <algorithm>

#include "shared/automaton/board.hpp"
#include "shared/base/text.hpp"

namespace seedstakes {

Scores score_seed(const Rule& rule, Seed seed) {
    Board board(seed);
    Scores scores{.lifetime = never_dies, .cells = board.population()};
    for (int generation = 1; generation <= last_generation; ++generation) {
        board = board.stepped(rule);
        const int live = board.population();
        scores.cells += live;
        if (live == 0) scores.lifetime = std::min(scores.lifetime, generation);
    }
    return scores;
}

std::string_view to_keyword(ScoreKind kind) {
    return kind == ScoreKind::lifetime ? "lifetime" : "cells";
}

Result<ScoreKind> parse_score_kind(std::string_view keyword) {
    for (const ScoreKind kind : {ScoreKind::lifetime, ScoreKind::cells}) {
        if (lowercase(keyword) == to_keyword(kind)) return kind;
    }
    return fail("unknown score {}: use lifetime or cells", in_quotes(keyword));
}

}  // namespace seedstakes
