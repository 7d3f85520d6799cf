// Messages to and from bytes. Nothing that is decoded is trusted.
#pragma once

#include <string>
#include <string_view>

#include "shared/base/result.hpp"
#include "shared/protocol/messages.hpp"

namespace seedstakes {

// The version is one that this release speaks, and has a form for all that is in the message.
[[nodiscard]] std::string encode(const ClientMessage& message, ProtocolVersion version = protocol_version);
[[nodiscard]] std::string encode(const ServerMessage& message, ProtocolVersion version = protocol_version);

[[nodiscard]] Result<ClientMessage> decode_client_message(std::string_view bytes,
                                                          ProtocolVersion version = protocol_version);

// Also refuses a view that no match could give, and makes every text in the message plain.
[[nodiscard]] Result<ServerMessage> decode_server_message(std::string_view bytes,
                                                          ProtocolVersion version = protocol_version);

}  // namespace seedstakes
