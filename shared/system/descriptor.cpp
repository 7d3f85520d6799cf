#include "shared/system/descriptor.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace seedstakes {

Descriptor::~Descriptor() {
    if (number_ >= 0) ::close(number_);
}

std::string system_error_text() {
    return std::generic_category().message(errno);
}

}  // namespace seedstakes
