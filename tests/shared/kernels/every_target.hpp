// Runs a test's body under each instruction set that this processor has.
#pragma once

#include <hwy/targets.h>

#include "tests/support/catch.hpp"

namespace seedstakes::testing {

// Highway's dispatch is the whole program's, so no other thread may be in a kernel meanwhile.
template <typename Body>
void for_every_target(const Body& body) {
    struct Restore {
        ~Restore() { hwy::SetSupportedTargetsForTest(0); }
    } const restore;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        INFO("instruction set " << hwy::TargetName(target));
        // The weaker sets stay allowed, for a kernel that is not compiled for this one.
        hwy::SetSupportedTargetsForTest(~(target - 1));
        body();
    }
}

}  // namespace seedstakes::testing
