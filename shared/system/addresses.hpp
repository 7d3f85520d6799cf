// The machine's own network addresses, as numeric text, without brackets.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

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

}  // namespace seedstakes
