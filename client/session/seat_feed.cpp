#include "client/session/seat_feed.hpp"

#include <utility>

#include "shared/base/overloaded.hpp"

namespace seedstakes {

void SeatFeed::follow(Link& link, News& news, const std::function<void(const TableView&)>& before_view) {
    for (LinkEvent& event : link.poll()) {
        news.changed = true;
        std::visit(Overloaded{[&](TableView& view) {
                                  if (match() != nullptr && !view.match) return;
                                  if (before_view) before_view(view);
                                  view_ = std::move(view);
                                  news.has_new_view = true;
                              },
                              [&](Notice& notice) { news.warnings.push_back(std::move(notice.message)); },
                              [&](Said said) { news.said.push_back(said); }},
                   event);
    }
    const LinkStatus before = std::exchange(status_, link.status());
    news.changed = news.changed || status_ != before;
}

}  // namespace seedstakes
