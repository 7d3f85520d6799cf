#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "server/net/server_flags.hpp"
#include "shared/base/text.hpp"
#include "shared/base/version.hpp"
#include "shared/system/environment.hpp"
#include "shared/system/service.hpp"

namespace seedstakes {
namespace {

constexpr int failure_status = 1;
constexpr int usage_status = 2;

int complain(std::string_view message, int status) {
    constexpr std::size_t longest_message = 2000;
    std::fputs(fmt::format("seedstakes-server: {}\n", plain_line(message, longest_message)).c_str(), stderr);
    return status;
}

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
    if (!server) return complain(server.error().message, failure_status);

    const ServerFacts& facts = (*server)->facts();
    if (std::puts(to_text(facts.invite).c_str()) < 0 || std::fflush(stdout) != 0) {
        return complain("cannot write the invite to standard output", failure_status);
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
                     "seedstakes-server");
    program.set_version_flag("--version", fmt::format("seedstakes-server {}", version()));
    add_server_flags(program, options);
    add_limit_flags(program, options.limits);
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return program.exit(request);
    }
    return serve(options);
} catch (const CLI::ParseError& error) {
    return complain(fmt::format("{} (see --help)", error.what()), usage_status);
} catch (const std::exception& error) {
    return complain(error.what(), failure_status);
}

}  // namespace
}  // namespace seedstakes

int main(int argc, char** argv) {
    return seedstakes::run_server(argc, argv);
}
