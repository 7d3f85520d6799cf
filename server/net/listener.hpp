// The server's listening socket, and the addresses that go with it. It brings in Asio.
#pragma once

#include "shared/net/channel.hpp"

#include <boost/asio/ip/v6_only.hpp>

#include "server/net/server.hpp"
#include "shared/base/text.hpp"

namespace seedstakes {

inline ErrorCode listen_at(Tcp::acceptor& acceptor, const Tcp::endpoint& endpoint) {
    ErrorCode error;
    ErrorCode ignored;
    acceptor.close(ignored);
    acceptor.open(endpoint.protocol(), error);
    acceptor.set_option(Tcp::acceptor::reuse_address(true), ignored);
    if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false), ignored);
    if (!error) acceptor.bind(endpoint, error);
    if (!error) acceptor.listen(Tcp::acceptor::max_listen_connections, error);
    return error;
}

// Gives the port that it wanted and could not have, if it took another.
inline Result<std::optional<std::uint16_t>> listen_as_asked(Tcp::acceptor& acceptor, const ServerOptions& options,
                                                            std::uint16_t last_port) {
    ErrorCode error;
    const auto named = options.listen.empty() ? Address{"::"} : parse_address(options.listen, 0).value_or(Address{});
    auto address = asio::ip::make_address(named.host == "localhost" ? "127.0.0.1" : named.host, error);
    if (error || (!options.listen.empty() && named.port != 0)) {
        return fail("cannot listen on {}: give an IP address of this machine, with no port", in_quotes(options.listen));
    }
    const bool any_port = options.port == 0;
    const std::uint16_t port = any_port ? last_port : options.port.value_or(last_port != 0 ? last_port : default_port);
    error = listen_at(acceptor, {address, port});
    if (error && error != asio::error::address_in_use && options.listen.empty()) {  // The machine has no IPv6.
        address = asio::ip::address_v4::any();
        error = listen_at(acceptor, {address, port});
    }
    if (!error) return std::nullopt;
    if (error != asio::error::address_in_use) {
        return fail("cannot listen on {}: {}", to_text(Address{address.to_string(), port}), error.message());
    }
    if ((any_port || options.may_change_port) && !listen_at(acceptor, {address, 0})) return port;
    return fail("port {} is in use by another program: close that, or choose another port with --port", port);
}

inline std::vector<OwnAddress> addresses_behind(const asio::ip::address& listened) {
    const std::string text = listened.to_string();
    std::vector<OwnAddress> addresses = own_addresses();
    std::erase_if(addresses, [&](const OwnAddress& own) {
        if (!listened.is_unspecified()) return own.address != text;
        return listened.is_v4() && own.address.find(':') != std::string::npos;
    });
    if (addresses.empty()) addresses.push_back({text, "", reach_of(text, "")});
    return addresses;
}

// A socket that listens on IPv6 sees an IPv4 peer under an IPv6 form of its address.
inline asio::ip::address unmapped(const asio::ip::address& peer) {
    if (peer.is_v4() || !peer.to_v6().is_v4_mapped()) return peer;
    return asio::ip::make_address_v4(asio::ip::v4_mapped, peer.to_v6());
}

// An IPv6 customer has a whole /64, so that is what counts as one address.
inline std::string source_of(const asio::ip::address& peer) {
    if (unmapped(peer).is_v4() || peer.is_loopback()) return unmapped(peer).to_string();
    auto bytes = peer.to_v6().to_bytes();
    std::fill(bytes.begin() + bytes.size() / 2, bytes.end(), 0);
    return asio::ip::address_v6(bytes).to_string() + "/64";
}

}  // namespace seedstakes
