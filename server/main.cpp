#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <thread>

#include "server/net/server_flags.hpp"
#include "shared/base/text.hpp"
#include "shared/program/command_line.hpp"
#include "shared/system/environment.hpp"
#include "shared/system/signals.hpp"

namespace seedstakes {
namespace {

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

Result<> serve(ServerOptions options) {
    const auto logger = spdlog::stderr_logger_mt("server");
    logger->set_pattern("%Y-%m-%d %H:%M:%S %v");
    options.log = [logger](std::string_view line) { logger->info("{}", line); };
    catch_stop_signals();
    const auto server = Server::start(options);
    if (!server) return failure_of(server);

    const ServerFacts& facts = (*server)->facts();
    if (std::puts(to_text(facts.invite).c_str()) < 0 || std::fflush(stdout) != 0) {
        return fail("cannot write the invite to standard output");
    }
    logger->info("listening on port {}, with data in {}", facts.nearest.port, in_quotes(options.folder.string()));
    logger->info("whoever has the invite can open rooms: seedstakes host --server INVITE");
    while (caught_stop_signal() == 0) std::this_thread::sleep_for(std::chrono::milliseconds{200});
    logger->info("stopping; every match is saved");
    return {};
}

void add_commands(CLI::App& program) {
    const auto options =
        std::make_shared<ServerOptions>(ServerOptions{.folder = data_folder() / "server", .port = default_port});
    add_server_flags(program, *options);
    add_limit_flags(program, options->limits);
    on_command(program, [options] { return serve(*options); });
}

}  // namespace
}  // namespace seedstakes

int main(int argc, char** argv) {
    return seedstakes::run_program(
        {"seedstakes-server", "Serves Seedstakes matches. The first line of output is the invite that opens rooms.",
         seedstakes::add_commands},
        argc, argv);
}
