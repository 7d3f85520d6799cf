#include "shared/system/stay_awake.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "shared/system/environment.hpp"

namespace seedstakes {
namespace {

bool echoes(const Descriptor& socket) {
    constexpr int most_milliseconds = 3000;
    constexpr char sent = '\n';
    char heard = 0;
    pollfd answer{.fd = socket.number(), .events = POLLIN, .revents = 0};
    return ::send(socket.number(), &sent, 1, MSG_NOSIGNAL) == 1 && ::poll(&answer, 1, most_milliseconds) == 1 &&
           ::read(socket.number(), &heard, 1) == 1 && heard == sent;
}

}  // namespace

// The command is `cat` on a socket that only this process holds, so it ends even after kill -9. An inhibitor starts
// its command only once it has the lock, so an echo proves that.
StayAwake::Inhibitor::Inhibitor(std::vector<std::string> words) {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) return;
    Descriptor far_end(ends[0]);
    lifeline_ = Descriptor(ends[1]);

    words.emplace_back("cat");
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) arguments[index] = words[index].data();
    posix_spawn_file_actions_t streams;
    ::posix_spawn_file_actions_init(&streams);
    ::posix_spawn_file_actions_adddup2(&streams, far_end.number(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&streams, far_end.number(), STDOUT_FILENO);
    ::posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    if (::posix_spawnp(&process_, arguments[0], &streams, nullptr, arguments.data(), environ) != 0) process_ = 0;
    ::posix_spawn_file_actions_destroy(&streams);
    far_end = Descriptor();
    holds_ = process_ != 0 && echoes(lifeline_);
}

StayAwake::Inhibitor::~Inhibitor() {
    if (process_ == 0) return;
    lifeline_ = Descriptor();
    ::kill(process_, SIGTERM);
    ::waitpid(process_, nullptr, 0);
}

StayAwake::StayAwake(const std::string& who, const std::string& why)
    : logind_({"systemd-inhibit", "--what=sleep", "--mode=block", "--who=" + who, "--why=" + why}),
      gnome_({"gnome-session-inhibit", "--inhibit", "suspend", "--app-id", who, "--reason", why}) {}

// Before systemd 257, logind passes over a lock when the user who holds it asks to suspend, as an idle desktop does.
// KDE reads logind's locks for itself. GNOME heeds only those of its own session.
std::optional<std::string> StayAwake::warning() const {
    const bool in_kde = environment_variable("XDG_CURRENT_DESKTOP").value_or("").find("KDE") != std::string::npos;
    if (gnome_.holds() || (logind_.holds() && in_kde)) return std::nullopt;
    return std::string("This machine may sleep before the work is done: ") +
           (logind_.holds() ? "a desktop can ignore the lock against sleep" : "no lock against sleep could be taken") +
           ". If it suspends when idle, turn that off in its power settings.";
}

}  // namespace seedstakes
