#include "shared/base/result.hpp"

#include <cstdlib>

namespace seedstakes {

void broken_invariant(std::string_view invariant) {
    fmt::print(stderr, "Seedstakes has a bug. It should always hold that {}.\n", invariant);
    std::abort();
}

}  // namespace seedstakes
