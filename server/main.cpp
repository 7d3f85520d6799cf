#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "server/net/server_flags.hpp"
#include "shared/base/complaint.hpp"
#include "shared/base/version.hpp"
#include "shared/system/environment.hpp"
#include "shared/system/service.hpp"

namespace seedstakes {
namespace {

constexpr const char* program_name = "seedstakes-server";

void add_limit_flags(CLI::App& program, Limits& limits) {
    constexpr std::size_t greatest = 1'000'000;
    const auto add = [&](const char* flag, std::size_t& limit, const char* meaning) {
        program.add_option(flag, limit, meaning)
            ->check(CLI::Range(std::size_t{1}, greatest).description(""))
            ->type_name("N")
            ->capture_default_str();
    };
    add("--max-rooms", limits.rooms, "The most unfinished rooms");
    add("--max-connections", limits.connections, "The most connections");
    add("--max-per-address", limits.connections_per_address, "The most connections from one address");
}

int serve(ServerOptions options) {
    const auto logger = spdlog::stderr_logger_mt("server");
    logger->set_pattern("%Y-%m-%d %H:%M:%S %v");
    options.log = [logger](std::string_view line) { logger->info("{}", line); };
    hold_stop_signals();
    const auto server = Server::start(options);
    if (!server) return complain(program_name, server.error().message);

    const ServerFacts& facts = (*server)->facts();
    if (std::puts(to_text(facts.invite).c_str()) < 0 || std::fflush(stdout) != 0) {
        return complain(program_name, "cannot write the invite to standard output");
    }
    logger->info("listening on port {}, with data in {}", facts.nearest.port, in_quotes(options.folder.string()));
    logger->info("whoever has the invite can open rooms: seedstakes host --server INVITE");
    wait_for_stop_signal();
    logger->info("stopping; every match is saved");
    return 0;
}

int run_server(int argc, char** argv) try {
    ServerOptions options{.folder = data_folder() / "server", .port = default_port};
    CLI::App program("Serves Seedstakes matches. The first line of output is the invite that opens rooms.",
                     program_name);
    program.set_version_flag("--version", fmt::format("{} {}", program_name, version()));
    add_server_flags(program, options);
    add_limit_flags(program, options.limits);
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return program.exit(request);
    }
    return serve(options);
} catch (const CLI::ParseError& error) {
    return complain(program_name, fmt::format("{} (see --help)", error.what()), usage_status);
} catch (const std::exception& error) {
    return complain(program_name, error.what());
}

}  // namespace
}  // namespace seedstakes

int main(int argc, char** argv) {
    return seedstakes::run_server(argc, argv);
}
