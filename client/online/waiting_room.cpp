#include "client/online/waiting_room.hpp"

namespace seedstakes {

bool WaitingRoom::update() {
    std::vector<LinkEvent> events = link_->poll();
    for (LinkEvent& event : events) {
        if (auto* view = std::get_if<TableView>(&event)) view_ = std::move(*view);
        if (auto* notice = std::get_if<Notice>(&event)) notices_.push_back(std::move(notice->message));
    }
    const LinkStatus before = std::exchange(status_, link_->status());
    return !events.empty() || status_ != before;
}

std::string_view describe(Reach reach) {
    switch (reach) {
        case Reach::local_network: return "Same network";
        case Reach::internet: return "Internet";
        case Reach::vpn: return "Same VPN";
        case Reach::virtual_machines: return "Virtual machines";
        case Reach::this_computer: break;
    }
    return "This computer only";
}

}  // namespace seedstakes
