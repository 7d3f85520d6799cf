// Whole messages in both directions over one connection. Use a stream from its executor's thread alone.
#pragma once

#include <optional>
#include <string>

#include "shared/base/result.hpp"
#include "shared/net/asio.hpp"

namespace seedstakes {

class MessageStream {
public:
    virtual ~MessageStream() = default;

    // Nothing once the connection has ended. It may fail on a length past the limit.
    virtual asio::awaitable<Result<std::optional<std::string>>> receive() = 0;

    // Does nothing before the handshake, or after finish().
    virtual void send(std::string_view message) = 0;
    [[nodiscard]] virtual std::size_t backlog() const = 0;  // Bytes.

    // Ends our side after what is queued. To close outright could reset the connection, and lose the last message.
    virtual void finish() = 0;
    virtual void close() = 0;
};

}  // namespace seedstakes
