#include "shared/animation/run.hpp"

#include <algorithm>
#include <set>

namespace seedstakes {

Run::Run(const Rule& rule, Seed seed) : rule_(rule) {
    std::set<Board> seen;
    Board board(seed);
    int cells = 0;
    for (int generation = 0; generation <= last_generation; ++generation, board = board.stepped(rule)) {
        const int live = board.population();
        boards_.push_back(board);
        cells_until_.push_back(cells += live);
        if (live == 0 && generation > 0) lifetime_ = std::min(lifetime_, generation);
        if (!seen.insert(board).second) first_repeat_ = std::min(first_repeat_, generation);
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
