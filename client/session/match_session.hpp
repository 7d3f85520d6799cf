// The people at this window and their table: one seat or a spectator's place over a network, or both seats here.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "client/session/link.hpp"
#include "client/session/seat_feed.hpp"
#include "shared/base/seconds.hpp"

namespace seedstakes {

class MatchSession {
public:
    using News = seedstakes::News;

    // At a table elsewhere, whose match has begun.
    MatchSession(std::unique_ptr<Link> link, SeatFeed feed);
    virtual ~MatchSession() = default;

    // While the players are not `attending`, the clocks of a local table stand still.
    virtual News update(Seconds now, bool attending);

    // For a match that the players will not come back to.
    virtual void abandon() {}

    [[nodiscard]] virtual bool is_local() const { return false; }
    [[nodiscard]] virtual bool is_kept() const { return false; }  // For Continue.
    [[nodiscard]] bool shares_screen() const { return places_.size() > 1; }
    [[nodiscard]] LinkStatus status() const { return places_.front().link->status(); }

    // As the player in charge of the screen sees them: on a shared screen, the one whose turn it is.
    [[nodiscard]] const TableView& table() const { return *places_[in_charge()].feed.view(); }
    [[nodiscard]] const SeatView& match() const { return *table().match; }

    // Nothing unless that seat is at this window.
    [[nodiscard]] const SeatView* view_of(Seat seat) const;

    [[nodiscard]] std::optional<Seconds> clock() const { return left_of(table().clock); }
    [[nodiscard]] std::optional<Seconds> until_claim() const { return left_of(table().claim); }

    // Whether an action has yet to be answered, so that another would be based on an old view.
    [[nodiscard]] bool busy() const;

    void act(const Action& action) { places_[in_charge()].link->act(action); }
    void act(Seat seat, const Action& action);
    void act_together(const Action& action);
    void say(Phrase phrase) { places_.front().link->say(phrase); }

protected:
    MatchSession() = default;
    void add_place(std::unique_ptr<Link> link);

private:
    struct Place {
        std::unique_ptr<Link> link;
        SeatFeed feed;
        std::optional<Seconds> received;
    };

    [[nodiscard]] std::size_t in_charge() const;
    [[nodiscard]] std::optional<Seconds> left_of(std::optional<std::chrono::milliseconds> when_received) const;

    std::vector<Place> places_;
    Seconds now_{0};
};

}  // namespace seedstakes
