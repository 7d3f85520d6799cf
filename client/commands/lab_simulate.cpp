#include "client/commands/lab_simulate.hpp"

#include <cstdio>
#include <nlohmann/json.hpp>

#include "shared/automaton/notation.hpp"
#include "shared/base/text.hpp"
#include "shared/pattern/formats.hpp"
#include "shared/pattern_files/pattern_files.hpp"

namespace seedstakes {
namespace {

Result<> run_as_text(lab::World& world, std::int64_t steps) {
    while (true) {
        const auto text = as_text(world);
        if (!text) return failure_of(text);
        const std::string page = fmt::format("Generation {}\n{}\n", world.generation(), *text);
        if (std::fputs(page.c_str(), stdout) < 0) return fail("cannot write to standard output");
        if (world.generation() == steps) return {};
        if (auto stepped = world.step(); !stepped) return stepped;
    }
}

void print_summary(const lab::Scene& scene, bool json) {
    const CellBox bounds = scene.cells.bounds();
    if (json) {
        const nlohmann::ordered_json summary{{"rule", to_notation(scene.rule)},
                                             {"generation", scene.generation},
                                             {"population", scene.cells.population()},
                                             {"width", bounds.width},
                                             {"height", bounds.height}};
        fmt::print("{}\n", summary.dump());
    } else {
        fmt::print("Generation {} under {}: {}, spanning {}×{}\n", with_commas(scene.generation),
                   rule_title(scene.rule), counted(scene.cells.population(), "live cell"), bounds.width, bounds.height);
    }
}

}  // namespace

Result<> simulate(const SimulateRequest& request) {
    const auto steps = lab::parse_run_length(request.steps.value_or("0"));
    if (!steps) return failure_of(steps);
    if (request.format && !request.out) return fail("--format needs --out, to name the file");
    const auto format =
        request.format ? parse_pattern_format(*request.format) : format_for_file(request.out.value_or(""));
    if (!format) return failure_of(format);
    const auto pattern = read_pattern_file(request.file);
    if (!pattern) return failure_of(pattern);
    const auto world =
        scene_for(*pattern, request.flags).and_then([](const lab::Scene& scene) { return make_world(scene); });
    if (!world) return fail("cannot run {}: {}", in_quotes(request.file), world.error().message);

    if (auto ran = request.text ? run_as_text(**world, *steps) : (*world)->step(*steps); !ran) return ran;
    const lab::Scene last = scene_of(**world);
    if (request.out) {
        Pattern result = pattern_of(last);
        result.name = pattern->name;
        result.comments = pattern->comments;
        std::fflush(stdout);  // The file may be /dev/stdout.
        if (auto saved = save_pattern_file(*request.out, result, *format); !saved) return saved;
    }
    if (request.json || !request.text) print_summary(last, request.json);
    return {};
}

}  // namespace seedstakes
