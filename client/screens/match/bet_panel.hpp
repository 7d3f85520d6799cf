// Wager's bets, between the two seeds. It is also where a player or a spectator waits for a drawing.
#pragma once

#include "client/screens/match/mode_panels.hpp"
#include "client/session/match_session.hpp"

namespace seedstakes {

class BetPanel : public Panel {
public:
    explicit BetPanel(MatchSession& session) : session_(session) {}

    void show(Ui& ui, Rect room) override;

private:
    void show_bets(Ui& ui, Rect room);
    void show_actions(Ui& ui, Rect row);
    void show_raise(Ui& ui, Rect row, const std::string& situation);

    MatchSession& session_;
    int amount_ = 0;
    std::size_t bets_seen_ = 0;
};

}  // namespace seedstakes
