// A network link from the moment that it is made until its match begins.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "client/online/online_seat.hpp"

namespace seedstakes {

class WaitingRoom {
public:
    explicit WaitingRoom(std::unique_ptr<OnlineSeat> link) : link_(std::move(link)) {}

    // Gives whether anything has changed.
    bool update();

    [[nodiscard]] const LinkStatus& status() const { return status_; }
    [[nodiscard]] const std::optional<TableView>& view() const { return view_; }
    [[nodiscard]] bool has_match() const { return view_ && view_->match; }
    [[nodiscard]] std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

    [[nodiscard]] OnlineSeat& link() { return *link_; }

    // Nothing else may be called afterwards.
    [[nodiscard]] std::unique_ptr<Link> release() { return std::move(link_); }

private:
    std::unique_ptr<OnlineSeat> link_;
    LinkStatus status_;
    std::optional<TableView> view_;
    std::vector<std::string> notices_;
};

// Who can use an invite that names such an address, in a few words.
[[nodiscard]] std::string_view describe(Reach reach);

}  // namespace seedstakes
