#include "shared/system/descriptor.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace seedstakes {

Descriptor::~Descriptor() {
    if (number_ >= 0) ::close(number_);
}

bool has_hung_up(int socket) {
    pollfd watched{.fd = socket};
#ifdef POLLRDHUP
    watched.events = POLLRDHUP;
#endif
    return ::poll(&watched, 1, 0) > 0;
}

std::string system_error_text() {
    return std::generic_category().message(errno);
}

}  // namespace seedstakes
