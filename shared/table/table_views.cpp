// What each viewer of a table is shown.
#include "shared/referee/observe.hpp"
#include "shared/table/table.hpp"

namespace seedstakes {
namespace {

std::optional<std::chrono::milliseconds> time_until(std::optional<Instant> instant, Instant now) {
    if (!instant) return std::nullopt;
    return std::chrono::ceil<std::chrono::milliseconds>(std::max(*instant, now) - now);
}

}  // namespace

Table::Picture Table::picture_for(std::optional<Seat> seat, Instant now) const {
    Picture picture{.view = {.spectators = spectators()}, .deadline = clock_.deadline()};
    for (const Seat each : both_seats) {
        if (!players_[each]) continue;
        picture.view.names[each] = players_[each]->name;
        picture.view.unready[each] = is_unready(each);
        picture.view.presence[each] = is_here(each) ? Presence::here : Presence::away;
    }
    if (match_.round.number > 0) picture.view.match = observe(match_, seat);
    if (seat) picture.claim_from = claim_from(*seat);
    picture.may_claim = picture.claim_from && *picture.claim_from <= now;
    return picture;
}

Glimpse Table::glimpse() const {
    Glimpse glimpse{match_.settings};
    for (const Seat seat : both_seats) {
        if (players_[seat]) glimpse.names[seat] = players_[seat]->name;
    }
    return glimpse;
}

void Table::show(ConnectionId id, Picture picture, Instant now, std::optional<std::string> refusal) {
    Viewer& viewer = viewers_.at(id);
    Update update{picture.view, viewer.seat ? players_[*viewer.seat]->answered : 0, std::move(refusal)};
    update.view.clock = time_until(picture.deadline, now);
    update.view.claim = time_until(picture.claim_from, now);
    output_.messages.push_back({id, std::move(update)});
    viewer.shown = std::move(picture);
}

}  // namespace seedstakes
