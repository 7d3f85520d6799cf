// Framed messages over one TLS connection, for the server and the client alike.
// Use a channel from its executor's thread alone.
#pragma once

#include <memory>

#include "shared/net/asio.hpp"
#include "shared/protocol/framing.hpp"

namespace seedstakes {

class Channel : public std::enable_shared_from_this<Channel> {
public:
    Channel(Tcp::socket socket, asio::ssl::context& tls, std::size_t largest_message)
        : stream_(std::move(socket), tls), frames_(largest_message) {}

    [[nodiscard]] Tcp::socket& socket() { return stream_.next_layer(); }

    asio::awaitable<bool> shake_hands(asio::ssl::stream_base::handshake_type side) {
        ErrorCode error;
        socket().set_option(Tcp::no_delay(true), error);
        co_await stream_.async_handshake(side, noting(error));
        secure_ = !error;
        co_return secure_;
    }

    // Nothing once the connection has ended. Fails on a length past the limit.
    asio::awaitable<Result<std::optional<std::string>>> receive() {
        while (true) {
            auto message = frames_.next();
            if (!message || *message) co_return message;
            ErrorCode error;
            const std::size_t count = co_await stream_.async_read_some(asio::buffer(block_), noting(error));
            if (error) co_return message;
            frames_.feed({block_.data(), count});
        }
    }

    void send(std::string_view message) {
        if (!secure_ || finishing_) return;
        queued_ += framed(message);
        write();
    }

    [[nodiscard]] std::size_t backlog() const { return queued_.size() + writing_.size(); }

    // Ends our side after what is queued. To close outright could reset the connection, and lose the last message.
    void finish() {
        finishing_ = true;
        secure_ ? write() : close();
    }

    void close() {
        ErrorCode ignored;
        socket().close(ignored);
    }

private:
    void write() {
        if (!writing_.empty()) return;
        if (queued_.empty()) {
            ErrorCode ignored;
            if (finishing_) socket().shutdown(Tcp::socket::shutdown_send, ignored);
            return;
        }
        writing_ = std::exchange(queued_, {});
        asio::async_write(stream_, asio::buffer(writing_), [self = shared_from_this()](ErrorCode error, std::size_t) {
            self->writing_.clear();
            error ? self->close() : self->write();
        });
    }

    asio::ssl::stream<Tcp::socket> stream_;
    FrameReader frames_;
    std::array<char, largest_client_message> block_{};
    std::string queued_;
    std::string writing_;
    bool secure_ = false;
    bool finishing_ = false;
};

}  // namespace seedstakes
