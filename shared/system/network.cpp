#include "shared/system/network.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <thread>

#include "shared/base/text.hpp"

namespace seedstakes {
namespace {

std::optional<std::string> numeric(const sockaddr* address) {
    if (address == nullptr || (address->sa_family != AF_INET && address->sa_family != AF_INET6)) return std::nullopt;
    const socklen_t size = address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
    std::array<char, NI_MAXHOST> text{};
    if (::getnameinfo(address, size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST) != 0) return std::nullopt;
    return text.data();
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

bool in_ipv4_block(std::string_view address, const char* block, int bits) {
    in_addr parsed{};
    if (::inet_pton(AF_INET, std::string(address).c_str(), &parsed) != 1) return false;
    return ntohl(parsed.s_addr ^ ::inet_addr(block)) >> (32 - bits) == 0;
}

std::optional<std::string> broadcast_of(const ifaddrs& entry) {
    if (entry.ifa_addr->sa_family != AF_INET || (entry.ifa_flags & IFF_BROADCAST) == 0) return std::nullopt;
    // Worked out from the mask, as an address may have been set up without one.
    auto address = *reinterpret_cast<const sockaddr_in*>(entry.ifa_addr);
    address.sin_addr.s_addr |= ~reinterpret_cast<const sockaddr_in*>(entry.ifa_netmask)->sin_addr.s_addr;
    return numeric(reinterpret_cast<const sockaddr*>(&address));
}

Result<std::vector<std::string>> resolve(const std::string& host) {
    const addrinfo wanted{.ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (const int error = ::getaddrinfo(host.c_str(), nullptr, &wanted, &found)) {
        return fail("cannot find the host {}: {}", in_quotes(host), ::gai_strerror(error));
    }
    std::vector<std::string> addresses;
    for (const addrinfo* entry = found; entry != nullptr; entry = entry->ai_next) {
        if (auto address = numeric(entry->ai_addr)) addresses.push_back(std::move(*address));
    }
    ::freeaddrinfo(found);
    return addresses;
}

Descriptor datagram_socket(int option) {
    Descriptor socket(::socket(AF_INET, SOCK_DGRAM, 0));
    const int on = 1;
    ::fcntl(socket.number(), F_SETFD, FD_CLOEXEC);
    ::setsockopt(socket.number(), SOL_SOCKET, option, &on, sizeof on);
    return socket;
}

sockaddr_in ipv4_endpoint(const char* address, std::uint16_t port) {
    sockaddr_in endpoint{};
    endpoint.sin_family = AF_INET;
    endpoint.sin_port = htons(port);
    endpoint.sin_addr.s_addr = ::inet_addr(address);
    return endpoint;
}

}  // namespace

Reach reach_of(std::string_view address, std::string_view interface) {
    if (address == "::1" || in_ipv4_block(address, "127.0.0.0", 8)) return Reach::this_computer;
    if (starts_with_any(interface, {"docker", "br-", "virbr", "vbox", "vmnet", "lxc", "lxd", "podman", "cni"})) {
        return Reach::virtual_machines;
    }
    if (starts_with_any(interface, {"tun", "utun", "tap", "wg", "tailscale", "zt", "ham"})) return Reach::vpn;
    const bool is_private = in_ipv4_block(address, "10.0.0.0", 8) || in_ipv4_block(address, "172.16.0.0", 12) ||
                            in_ipv4_block(address, "192.168.0.0", 16) || in_ipv4_block(address, "169.254.0.0", 16) ||
                            in_ipv4_block(address, "100.64.0.0", 10) || starts_with_any(address, {"fc", "fd"});
    return is_private ? Reach::local_network : Reach::internet;
}

std::vector<OwnAddress> own_addresses() {
    std::vector<OwnAddress> addresses;
    if (ifaddrs* found = nullptr; ::getifaddrs(&found) == 0) {
        for (const ifaddrs* entry = found; entry != nullptr; entry = entry->ifa_next) {
            const auto address = numeric(entry->ifa_addr);
            // A link-local IPv6 address means nothing without the name of the friend's own interface.
            if (!address || (entry->ifa_flags & IFF_RUNNING) == 0 || address->starts_with("fe80:")) continue;
            addresses.push_back({*address, entry->ifa_name, reach_of(*address, entry->ifa_name), broadcast_of(*entry)});
        }
        ::freeifaddrs(found);
    }
    if (addresses.empty()) addresses.push_back({"127.0.0.1", "lo"});
    std::ranges::stable_sort(addresses, {}, [](const OwnAddress& own) {
        return std::tuple(own.reach >= Reach::virtual_machines, own.reach == Reach::this_computer,
                          own.address.find(':') != std::string::npos, own.reach != Reach::internet, own.reach);
    });
    return addresses;
}

std::future<Result<std::vector<std::string>>> look_up(const std::string& host) {
    std::packaged_task<Result<std::vector<std::string>>()> task([host] { return resolve(host); });
    auto answer = task.get_future();
    std::thread(std::move(task)).detach();
    return answer;
}

std::size_t raise_open_file_limit() {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{limit.rlim_max, limit.rlim_max};
    return ::setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

Result<DatagramSocket> DatagramSocket::for_broadcasting() {
    if (Descriptor socket = datagram_socket(SO_BROADCAST)) return DatagramSocket(std::move(socket));
    return fail("cannot broadcast: {}", system_error_text());
}

Result<DatagramSocket> DatagramSocket::listening(std::uint16_t port) {
    Descriptor socket = datagram_socket(SO_REUSEADDR);
    const sockaddr_in endpoint = ipv4_endpoint("0.0.0.0", port);
    if (::bind(socket.number(), reinterpret_cast<const sockaddr*>(&endpoint), sizeof endpoint) != 0) {
        return fail("cannot listen on UDP port {}: {}", port, system_error_text());
    }
    return DatagramSocket(std::move(socket));
}

void DatagramSocket::send(const std::string& address, std::uint16_t port, std::string_view bytes) const {
    const sockaddr_in endpoint = ipv4_endpoint(address.c_str(), port);
    ::sendto(socket_.number(), bytes.data(), bytes.size(), MSG_DONTWAIT, reinterpret_cast<const sockaddr*>(&endpoint),
             sizeof endpoint);
}

std::optional<Datagram> DatagramSocket::receive(std::size_t most_bytes) const {
    std::string bytes(most_bytes, '\0');
    sockaddr_in sender{};
    socklen_t size = sizeof sender;
    auto* from = reinterpret_cast<sockaddr*>(&sender);
    const auto count = ::recvfrom(socket_.number(), bytes.data(), bytes.size(), MSG_DONTWAIT, from, &size);
    if (count < 0) return std::nullopt;
    bytes.resize(static_cast<std::size_t>(count));
    return Datagram{numeric(from).value_or(""), std::move(bytes)};
}

}  // namespace seedstakes
