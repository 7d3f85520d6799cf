#include "shared/base/version.hpp"

namespace seedstakes {

std::string_view version() {
    return SEEDSTAKES_VERSION;
}

}  // namespace seedstakes
