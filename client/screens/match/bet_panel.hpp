// The two seeds face down and the bets between them. It is also where a player or a spectator waits for a drawing.
#pragma once

#include "client/screens/common/app.hpp"
#include "client/session/match_session.hpp"

namespace seedstakes {

class BetPanel {
public:
    explicit BetPanel(MatchSession& session) : session_(session) {}

    void show(Ui& ui, Rect room);

private:
    void show_card(Ui& ui, Rect rect, Seat seat);
    void show_bets(Ui& ui, Rect room);
    void show_actions(Ui& ui, Rect row);
    void show_raise(Ui& ui, Rect row, const std::string& situation);

    MatchSession& session_;
    int amount_ = 0;
    std::size_t bets_seen_ = 0;
};

}  // namespace seedstakes
