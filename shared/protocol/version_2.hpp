// The bytes of protocol 2, where they differ from those of protocol 1. Include it only in sources.
#pragma once

#include "shared/protocol/version_1.hpp"

namespace seedstakes {

struct Version2 : Version1 {
    using Version1::lay_out;

    static void lay_out(auto& bytes, Welcome& value) {
        bytes(value.room_code, value.seat, value.answered, value.protocol);
    }
};

}  // namespace seedstakes
