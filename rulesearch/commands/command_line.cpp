#include "rulesearch/commands/command_line.hpp"

#include <CLI/CLI.hpp>

#include "rulesearch/commands/commands.hpp"
#include "shared/base/complaint.hpp"
#include "shared/base/text.hpp"
#include "shared/base/version.hpp"
#include "shared/system/long_job.hpp"

namespace seedstakes::rulesearch {
namespace {

constexpr std::string_view program_name = "seedstakes-rulesearch";
constexpr int signal_status = 128;

struct Typed {
    Flags flags;
    std::vector<std::string> words;
    RateOptions rate;
    Result<> outcome;
};

struct FlagHelp {
    const char* name;
    const char* value;
    const char* help;
};

constexpr auto sample_flags = std::to_array<FlagHelp>({
    {"score", "SCORE", "lifetime, cells or both (default)"},
    {"sample", "SAMPLE", "spread (default), uniform, or a file with 49 binary digits a line"},
    {"seeds", "N", "How many seeds: 2048, or all of a file"},
    {"random-seed", "N", "Decides the sample and the isotropic search's chance (default 1)"},
});

constexpr auto search_flags = std::to_array<FlagHelp>({
    {"space", "SPACE", "totalistic (1,024 rules; default), lifelike (262,144) or isotropic (2^102)"},
    {"rank", "MEASURE", "fairness (default), euclidean, cosine, correlation, draws or settles"},
    {"for", "TIME", "Stop after this long, such as 8h or 30m (isotropic: 10m by default)"},
    {"threads", "N", "Default: one for each core"},
    {"shard", "K/N", "Do part K of N, to be joined by merge"},
    {"out", "DIR", "The search's folder (default searches/SPACE)"},
});

void add_flags(CLI::App& command, std::span<const FlagHelp> known, Flags& flags) {
    for (const FlagHelp& flag : known) {
        const auto keep = [&flags, name = flag.name](const std::string& value) { flags[name] = value; };
        command.add_option_function<std::string>(fmt::format("--{}", flag.name), keep, flag.help)
            ->type_name(flag.value);
    }
}

void add_commands(CLI::App& program, Typed& typed) {
    CLI::App& run = *program.add_subcommand("run", "Search, or resume the search in the folder");
    add_flags(run, search_flags, typed.flags);
    add_flags(run, sample_flags, typed.flags);
    run.callback([&] { typed.outcome = run_command(typed.flags); });

    CLI::App& report = *program.add_subcommand("report", "Write the ranking and report again, also in mid-run");
    report.add_option("DIR", typed.words, "A search's folder")->required()->expected(1)->allow_extra_args(false);
    report.callback([&] { typed.outcome = report_command(typed.words.front()); });

    CLI::App& merge = *program.add_subcommand("merge", "Join the shards of a search");
    merge.add_option("DIR", typed.words, "The folder of each shard")->required();
    add_flags(merge, std::array{FlagHelp{"out", "DIR", "A new folder for the whole search"}}, typed.flags);
    merge.get_option("--out")->required();
    merge.callback([&] { typed.outcome = merge_command(typed.words, typed.flags.at("out")); });

    CLI::App& rate = *program.add_subcommand("rate", "Measure the given rules");
    rate.add_option("RULE", typed.words, "A code, B/S or Hensel notation, or a name")->required();
    add_flags(rate, sample_flags, typed.flags);
    rate.add_flag("--fresh", typed.rate.fresh, "Also measure on fresh seeds, as for a search's leaders");
    rate.add_flag("--json", typed.rate.json, "Print a list of objects with the ranking's keys");
    rate.callback([&] { typed.outcome = rate_command(typed.words, typed.flags, typed.rate); });

    program.add_subcommand("bench", "Print board-steps a second, and a signature of the results")
        ->callback(bench_command);
}

}  // namespace

int run_command_line(int argc, char** argv) try {
    CLI::App program("Looks for rules under which the more complex seed tends to win.", "seedstakes-rulesearch");
    program.set_version_flag("--version", fmt::format("seedstakes-rulesearch {}", version()));
    program.require_subcommand(0, 1);
    Typed typed;
    add_commands(program, typed);
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return program.exit(request);
    }
    if (program.get_subcommands().empty())
        return complain(program_name, "give a command: run, report, merge, rate or bench", usage_status);
    if (!typed.outcome) return complain(program_name, typed.outcome.error().message);
    if (std::fflush(stdout) != 0) return complain(program_name, "cannot write to standard output");
    return caught_stop_signal() == 0 ? 0 : signal_status + caught_stop_signal();
} catch (const CLI::ParseError& error) {
    return complain(program_name, fmt::format("{} (see --help)", error.what()), usage_status);
} catch (const std::exception& error) {
    return complain(program_name, error.what());
}

}  // namespace seedstakes::rulesearch
