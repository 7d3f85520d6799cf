#include "client/session/match_session.hpp"

#include <algorithm>
#include <utility>

#include "shared/base/overloaded.hpp"
#include "shared/base/result.hpp"

namespace seedstakes {

MatchSession::MatchSession(std::unique_ptr<Link> link, TableView view) {
    ensure(view.match.has_value(), "a session begins with a match");
    places_.push_back({std::move(link), std::move(view)});
}

void MatchSession::add_place(std::unique_ptr<Link> link) {
    places_.push_back({std::move(link)});
}

MatchSession::News MatchSession::update(Seconds now, bool /*attending*/) {
    now_ = now;
    News news{.changed = std::exchange(last_status_, status()) != status()};
    for (Place& place : places_) {
        if (!place.received) place.received = now;
        for (const LinkEvent& event : place.link->poll()) {
            news.changed = true;
            std::visit(Overloaded{[&](const TableView& view) {
                                      if (!view.match) return;
                                      place.view = view;
                                      place.received = now;
                                  },
                                  [&](const Notice& notice) { news.warnings.push_back(notice.message); },
                                  [&](const Said& said) { news.said.push_back(said); }},
                       event);
        }
    }
    return news;
}

const SeatView* MatchSession::view_of(Seat seat) const {
    const auto found =
        std::ranges::find_if(places_, [&](const Place& place) { return place.view.match->seat == seat; });
    return found == places_.end() ? nullptr : &*found->view.match;
}

bool MatchSession::busy() const {
    return std::ranges::any_of(places_, [](const Place& place) { return place.link->awaiting_answer(); });
}

void MatchSession::act(Seat seat, const Action& action) {
    for (Place& place : places_) {
        if (place.view.match->seat == seat) place.link->act(action);
    }
}

void MatchSession::act_together(const Action& action) {
    for (Place& place : places_) {
        if (!place.view.match->ready[place.view.match->seat.value()]) place.link->act(action);
    }
}

std::size_t MatchSession::in_charge() const {
    return shares_screen() && places_.front().view.match->to_act == Seat::second ? 1 : 0;
}

std::optional<Seconds> MatchSession::left_of(std::optional<std::chrono::milliseconds> when_received) const {
    if (!when_received) return std::nullopt;
    return std::max<Seconds>(Seconds(0), *when_received - (now_ - places_[in_charge()].received.value_or(now_)));
}

}  // namespace seedstakes
