#include "client/link/discovery.hpp"

#include <algorithm>

namespace seedstakes {

Result<Announcer> Announcer::on(std::vector<OwnAddress> addresses) {
    // A rented machine's neighbours are strangers.
    std::erase_if(addresses, [](const OwnAddress& own) { return !own.broadcast || own.reach == Reach::internet; });
    if (addresses.empty()) return fail("this game is not listening on a local network, so nobody could find it");
    return DatagramSocket::for_broadcasting().map(
        [&](DatagramSocket socket) { return Announcer(std::move(socket), std::move(addresses)); });
}

void Announcer::announce(Beacon beacon, std::chrono::steady_clock::time_point now) {
    if (now < next_) return;
    next_ = now + beacon_period;
    for (const OwnAddress& own : addresses_) {
        beacon.invite.address.host = own.address;
        socket_.send(*own.broadcast, beacon_port, to_text(beacon));
    }
}

Result<NearbyGames> NearbyGames::listen() {
    return DatagramSocket::listening(beacon_port).map([](DatagramSocket socket) {
        return NearbyGames(std::move(socket));
    });
}

std::vector<Beacon> NearbyGames::games(std::chrono::steady_clock::time_point now) {
    std::erase_if(heard_, [&](const Heard& heard) { return now - heard.when > beacon_lifetime; });
    for (std::size_t count = 0; count < 2 * most_nearby_games; ++count) {
        const auto datagram = socket_.receive(largest_beacon + 1);
        if (!datagram) break;
        auto beacon = parse_beacon(datagram->bytes);
        if (!beacon) continue;
        beacon->invite.address.host = datagram->sender;
        const auto known =
            std::ranges::find(heard_, beacon->invite.code, [](const Heard& heard) { return heard.beacon.invite.code; });
        if (known != heard_.end()) {
            if (known->beacon == *beacon) known->when = now;
        } else if (heard_.size() < most_nearby_games) {
            heard_.push_back({std::move(*beacon), now});
        }
    }
    std::vector<Beacon> beacons(heard_.size());
    std::ranges::transform(heard_, beacons.begin(), &Heard::beacon);
    return beacons;
}

}  // namespace seedstakes
