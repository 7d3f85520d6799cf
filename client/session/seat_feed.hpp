// What has come over one link, folded into how things stand now.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "client/session/link.hpp"

namespace seedstakes {

struct News {
    bool changed = false;
    bool has_new_view = false;
    std::vector<std::string> warnings;
    std::vector<Said> said;
};

class SeatFeed {
public:
    // Adds to `news`. `before_view` sees each view while view() is still the one before it.
    void follow(Link& link, News& news, const std::function<void(const TableView&)>& before_view = {});

    // Nothing until the first has come. Once there has been a match in it, there always is.
    [[nodiscard]] const std::optional<TableView>& view() const { return view_; }
    [[nodiscard]] const SeatView* match() const { return view_ && view_->match ? &*view_->match : nullptr; }
    [[nodiscard]] const LinkStatus& status() const { return status_; }

private:
    std::optional<TableView> view_;
    LinkStatus status_;
};

}  // namespace seedstakes
