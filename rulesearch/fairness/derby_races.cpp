#include "rulesearch/fairness/derby_races.hpp"

#include <algorithm>
#include <numeric>

#include "shared/chances/careful_player.hpp"
#include "shared/chances/run_pool.hpp"
#include "shared/game/derby.hpp"

namespace seedstakes::rulesearch {
namespace {

static_assert(preview_generation == leg_generations);

void run_leg(LegKernel& kernel, std::span<Leg> legs) {
    for (std::size_t first = 0; first < legs.size(); first += kernel.lanes()) {
        kernel.run(legs.subspan(first, std::min(kernel.lanes(), legs.size() - first)));
    }
}

}  // namespace

std::vector<Seed> careful_seeds(LegKernel& kernel, std::vector<Drawer> drawers) {
    std::vector<Seed> seeds(drawers.size()), tried(drawers.size());
    std::vector<int> sizes(drawers.size());
    std::vector<Leg> previews(drawers.size());
    for (int move = 0; move <= careful_moves; ++move) {
        for (std::size_t index = 0; index < drawers.size(); ++index) {
            auto& [pins, random] = drawers[index];
            tried[index] = move == 0 ? random_derby_seed(pins, random) : with_random_move(seeds[index], pins, random);
            previews[index].board = packed(tried[index]);
        }
        run_leg(kernel, previews);
        for (std::size_t index = 0; index < drawers.size(); ++index) {
            const int size = previews[index].board.population();
            if (size < sizes[index]) continue;
            seeds[index] = tried[index];
            sizes[index] = size;
        }
    }
    return seeds;
}

Position SparkedRun::position_at(std::size_t pause) const {
    const int generation = spark_generations.at(pause);
    if (pause >= pauses.size()) return {.generation = generation, .cells = scores.cells};
    return {.board = unpacked(pauses[pause].board), .generation = generation, .cells = pauses[pause].cells};
}

std::vector<SparkedRun> run_with_sparks(LegKernel& kernel, std::span<const Seed> seeds, std::uint64_t chance,
                                        std::size_t keep_pauses) {
    std::vector<SparkedRun> runs(seeds.size());
    std::vector<Leg> legs(seeds.size());
    std::vector<std::size_t> run_in(seeds.size());  // For each leg.
    std::iota(run_in.begin(), run_in.end(), 0);
    for (const std::size_t index : run_in) {
        legs[index].board = packed(seeds[index]);
        runs[index].scores = {.lifetime = never_dies, .cells = seeds[index].population()};
    }
    const RunPool::SparkSource spark_for = fresh_sparks(chance);
    for (int generation = leg_generations; generation <= last_generation; generation += leg_generations) {
        run_leg(kernel, legs);
        const bool pause = std::ranges::binary_search(spark_generations, generation);
        for (std::size_t lane = legs.size(); lane-- > 0;) {
            Leg& leg = legs[lane];
            SparkedRun& run = runs[run_in[lane]];
            run.scores.cells += leg.cells;
            if (leg.lived < leg_generations) {
                run.scores.lifetime = generation - leg_generations + leg.lived + 1;
                leg = legs.back();
                run_in[lane] = run_in.back();
                legs.pop_back();
                run_in.pop_back();
            } else if (pause) {
                if (run_in[lane] < keep_pauses) run.pauses.push_back({leg.board, run.scores.cells});
                leg.board.flip(spark_for(run_in[lane], generation, leg.board));
            }
        }
    }
    return runs;
}

}  // namespace seedstakes::rulesearch
