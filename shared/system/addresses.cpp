#include "shared/system/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include <algorithm>
#include <array>
#include <tuple>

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

}  // namespace seedstakes
