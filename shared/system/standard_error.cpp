#include "shared/system/standard_error.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>

#include "shared/base/text.hpp"

namespace seedstakes {

std::optional<int> error_terminal_width() {
    constexpr int usual_width = 80;
    winsize size{};
    if (::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0) return std::nullopt;
    return size.ws_col > 0 ? size.ws_col : usual_width;
}

void print_error_line(std::string_view line) {
    const std::string wipe = error_terminal_width() ? "\r\x1b[K" : "";
    std::fputs((wipe + plain_line(line, line.size()) + '\n').c_str(), stderr);
}

MutedErrors::MutedErrors() : original_(::fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
    const Descriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC));
    if (original_ && nowhere) ::dup2(nowhere.number(), STDERR_FILENO);
}

MutedErrors::~MutedErrors() {
    if (original_) ::dup2(original_.number(), STDERR_FILENO);
}

}  // namespace seedstakes
