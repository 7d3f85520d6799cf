// The machine's addresses, names, and broadcast datagrams. Addresses are numeric text, without brackets.
#pragma once

#include <cstdint>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "shared/base/result.hpp"
#include "shared/system/descriptor.hpp"

namespace seedstakes {

// In the order in which a friend is likely to reach them.
enum class Reach : std::uint8_t { local_network, internet, vpn, virtual_machines, this_computer };

struct OwnAddress {
    std::string address;
    std::string interface;
    Reach reach = Reach::this_computer;
    std::optional<std::string> broadcast;
};

[[nodiscard]] Reach reach_of(std::string_view address, std::string_view interface);

// Of the interfaces that are up, likeliest first, and never empty. It sends nothing.
[[nodiscard]] std::vector<OwnAddress> own_addresses();

// A look-up cannot be interrupted, so it runs on a thread that nobody has to wait for.
[[nodiscard]] std::future<Result<std::vector<std::string>>> look_up(const std::string& host);

// Raises the limit on open files as far as is allowed, and gives it.
[[nodiscard]] std::size_t raise_open_file_limit();

struct Datagram {
    std::string sender;
    std::string bytes;
};

// UDP over IPv4. No call waits.
class DatagramSocket {
public:
    [[nodiscard]] static Result<DatagramSocket> for_broadcasting();

    // Several programs may listen on one port.
    [[nodiscard]] static Result<DatagramSocket> listening(std::uint16_t port);

    void send(const std::string& address, std::uint16_t port, std::string_view bytes) const;

    // A longer datagram is cut to `most_bytes`.
    [[nodiscard]] std::optional<Datagram> receive(std::size_t most_bytes) const;

private:
    explicit DatagramSocket(Descriptor socket) : socket_(std::move(socket)) {}

    Descriptor socket_;
};

}  // namespace seedstakes
