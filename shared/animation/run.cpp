#include "shared/animation/run.hpp"

#include <algorithm>
#include <set>

namespace seedstakes {

Run::Run(const Rule& rule, Seed seed, std::vector<Spark> sparks) : rule_(rule), sparks_(std::move(sparks)) {
    std::set<Board> seen;
    Board board(seed);
    int cells = 0;
    for (int generation = 0; generation <= last_generation; ++generation) {
        const int live = board.population();
        boards_.push_back(board);
        cells_until_.push_back(cells += live);
        if (live == 0 && generation > 0) lifetime_ = std::min(lifetime_, generation);
        const bool is_left_alone = sparks_.empty() || generation > sparks_.back().generation;
        if (is_left_alone && !seen.insert(board).second) first_repeat_ = std::min(first_repeat_, generation);
        board = struck(board, generation, sparks_).stepped(rule);
    }
}

Board Run::steady_cells(int generation) const {
    return rule_.background(generation) ? true_cells(generation).inverted() : true_cells(generation);
}

int background_cells(const Rule& rule, int generation) {
    int cells = 0;
    for (int each = 0; each <= generation; ++each) cells += rule.background(each) ? Board::area : 0;
    return cells;
}

}  // namespace seedstakes
