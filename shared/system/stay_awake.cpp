#include "shared/system/stay_awake.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace seedstakes {

// The inhibitor runs `cat` on a pipe that only this process can write to, so it ends even after kill -9.
StayAwake::StayAwake(const std::string& who, const std::string& why) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) return;
    const Descriptor far_end(ends[0]);
    lifeline_ = Descriptor(ends[1]);

    auto words = std::to_array<std::string>({"systemd-inhibit", "--what=sleep", "--who=" + who, "--why=" + why, "cat"});
    std::array<char*, words.size() + 1> arguments{};
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t streams;
    ::posix_spawn_file_actions_init(&streams);
    ::posix_spawn_file_actions_adddup2(&streams, far_end.number(), STDIN_FILENO);
    ::posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    ::posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
    if (::posix_spawnp(&inhibitor_, arguments[0], &streams, nullptr, arguments.data(), environ) != 0) inhibitor_ = 0;
    ::posix_spawn_file_actions_destroy(&streams);
}

StayAwake::~StayAwake() {
    if (inhibitor_ == 0) return;
    lifeline_ = Descriptor();
    ::kill(inhibitor_, SIGTERM);
    ::waitpid(inhibitor_, nullptr, 0);
}

}  // namespace seedstakes
