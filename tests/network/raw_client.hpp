// A TLS client that sends whatever it is told to, and waits for each thing that it reads.
#pragma once

#include <openssl/ssl.h>

#include <memory>

#include "shared/net/tls.hpp"
#include "shared/protocol/codec.hpp"
#include "shared/protocol/framing.hpp"
#include "shared/protocol/invite.hpp"
#include "shared/system/signals.hpp"
#include "tests/support/sockets.hpp"

namespace seedstakes::testing {

class RawClient {
public:
    explicit RawClient(const Invite& invite, int newest_tls = TLS1_3_VERSION)
        : socket_(connect_to_loopback(invite.address.port, small_buffer)), pin_{invite.key} {
        survive_failed_writes();
        pin_key(context_.get(), pin_);
        SSL_CTX_set_min_proto_version(context_.get(), newest_tls);
        SSL_CTX_set_max_proto_version(context_.get(), newest_tls);
        tls_.reset(SSL_new(context_.get()));
        SSL_set_fd(tls_.get(), socket_.number());
        is_secure = SSL_connect(tls_.get()) == 1;
    }

    bool send_bytes(std::string_view bytes) {
        return SSL_write(tls_.get(), bytes.data(), static_cast<int>(bytes.size())) > 0;
    }

    bool send(const ClientMessage& message) { return send_bytes(framed(encode(message))); }

    void ask(const ClientMessage& request) {
        send(Hello{});
        send(request);
    }

    // Throws if the connection ends first.
    std::string next_bytes() {
        while (true) {
            if (auto bytes = frames_.next().value()) return *std::move(bytes);
            std::array<char, small_buffer> block{};
            const int count = SSL_read(tls_.get(), block.data(), block.size());
            if (count <= 0) throw std::runtime_error("the connection ended");
            frames_.feed({block.data(), static_cast<std::size_t>(count)});
        }
    }

    // Passes over other kinds.
    template <typename Message>
    Message next() {
        while (true) {
            const ServerMessage message = decode_server_message(next_bytes()).value();
            if (const auto* wanted = std::get_if<Message>(&message)) return *wanted;
        }
    }

    [[nodiscard]] bool is_closed() const { return is_closed_by_peer(socket_); }

    bool is_secure = false;

private:
    static constexpr int small_buffer = 4096;

    Descriptor socket_;
    KeyPin pin_;
    std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> context_{SSL_CTX_new(TLS_client_method()), SSL_CTX_free};
    std::unique_ptr<SSL, decltype(&SSL_free)> tls_{nullptr, SSL_free};
    FrameReader frames_{largest_server_message};
};

}  // namespace seedstakes::testing
