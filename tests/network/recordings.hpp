// Reading the conversations that are kept under tests/data/network.
#pragma once

#include <string>
#include <vector>

#include "shared/protocol/codec.hpp"
#include "tests/support/catch.hpp"

namespace seedstakes::testing {

inline std::string bytes_of(const std::string& digits) {
    std::vector<std::uint8_t> bytes(digits.size() / 2);
    REQUIRE(read_hex(digits, bytes));
    return {bytes.begin(), bytes.end()};
}

// The wording of a message for people may improve.
inline std::string without_prose(ServerMessage message, ProtocolVersion version) {
    if (auto* rejected = std::get_if<Rejected>(&message)) rejected->message.clear();
    if (auto* update = std::get_if<Update>(&message); update != nullptr && update->refusal) update->refusal = "";
    return encode(message, version);
}

}  // namespace seedstakes::testing
