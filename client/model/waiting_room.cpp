#include "client/model/waiting_room.hpp"

#include "shared/system/environment.hpp"
#include "shared/system/files.hpp"

namespace seedstakes {
namespace {

std::filesystem::path server_file() {
    return data_folder() / "last-server.txt";
}

}  // namespace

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

std::string remembered_server() {
    const auto server = read_file(server_file(), longest_invite_text).and_then(parse_invite);
    return server ? to_text(*server) : "";
}

void remember_server(const Invite& server) {
    static_cast<void>(save_file(server_file(), to_text(server) + '\n', Readers::owner));
}

}  // namespace seedstakes
