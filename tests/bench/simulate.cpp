// `seedstakes simulate` beside bgolly, on the same files.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <thread>

#include "client/lab/world/shapes.hpp"
#include "client/lab/world/simulation.hpp"
#include "shared/automaton/notation.hpp"
#include "shared/base/text.hpp"
#include "shared/pattern/formats.hpp"
#include "shared/pattern_files/pattern_files.hpp"
#include "tests/support/benchmark/main.hpp"
#include "tests/support/process.hpp"

namespace seedstakes::testing {
namespace {

struct Race {
    std::string title;
    lab::Scene scene;
    int golly_steps;  // Both must reach the same cells there.
    int our_steps;
};

double median_seconds(const Command& command, int runs) {
    std::vector<double> times;
    while (std::ssize(times) < runs) {
        const auto start = std::chrono::steady_clock::now();
        Process process(command);
        while (process.running()) std::this_thread::sleep_for(std::chrono::microseconds(200));
        times.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        if (process.wait() != 0) throw std::runtime_error(command.front() + " failed: " + process.errors());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

// Starting up, reading and writing are timed on a run of no generations, and taken off.
double generations_a_second(Command command, const std::string& file, int steps) {
    constexpr int runs = 3;
    command.insert(command.end(), {"0", file});
    const double overhead = median_seconds(command, runs);
    command[command.size() - 2] = std::to_string(steps);
    return steps / (median_seconds(command, runs) - overhead);
}

void time_race(const Race& race) {
    const ScratchFolder folder;
    const std::string file =
        folder.write("start.rle", write_pattern(pattern_of(race.scene), PatternFormat::rle).value());
    const double theirs =
        generations_a_second({"bgolly", "-q", "-q", "-o", folder / "theirs.rle", "-m"}, file, race.golly_steps);
    const double ours = generations_a_second({program("seedstakes"), "simulate", "--steps"}, file, race.our_steps);

    const auto world = make_world(race.scene).value();
    ensure(world->step(race.golly_steps).has_value(), "the race can be run");
    const CellSet cells = pattern_of(scene_of(*world)).cells;
    if (cells != read_pattern_file(folder / "theirs.rle").value().cells)
        throw std::runtime_error(race.title + " differs");
    fmt::print("  {:<44} {:>10} {:>10} {:>7.1f}×   (signature {})\n", race.title, with_commas(std::llround(ours)),
               with_commas(std::llround(theirs)), ours / theirs, cells.population());
}

lab::Scene soup(std::string_view rule, Edges edges) {
    constexpr int side = 1024;
    Random random(1);
    return {parse_rule(rule).value(), {edges, side, side}, lab::random_cells({0, 0, side, side}, 0.3, random)};
}

}  // namespace

void run_benchmark() {
    fmt::print("Generations a second on one core with {}, median of three (target 40× for Life on the torus)\n",
               large::best_kernel().instruction_set);
    fmt::print(
        "On boards bgolly is timed over the first 500 or 200 generations. Our speed there is the same at any.\n");
    fmt::print("  {:<44} {:>10} {:>10}\n", "", "ours", "bgolly");
    const lab::Scene acorn{.cells = read_pattern("bo$3bo$2o2b3o!").value().cells};
    for (const Race& race : {Race{"Life, 1024×1024 torus, 30% full", soup("Life", Edges::wrap), 500, 50'000},
                             Race{"Life, 1024×1024 dead edges, 30% full", soup("Life", Edges::dead), 500, 50'000},
                             Race{"HighLife, 1024×1024 torus", soup("HighLife", Edges::wrap), 200, 15'000},
                             Race{"B2-a3ce/S12ak4i, 1024×1024 torus", soup("B2-a3ce/S12ak4i", Edges::wrap), 200, 3'000},
                             Race{"Acorn on the plane, 5,206 generations", acorn, 5206, 5206},
                             Race{"Acorn on the plane, 100,000 generations", acorn, 100'000, 100'000}}) {
        time_race(race);
    }
}

}  // namespace seedstakes::testing
