// One player's private turn: drawing, trials and locking in.
#pragma once

#include <optional>

#include "client/screens/match/seed_pad.hpp"
#include "client/session/match_session.hpp"

namespace seedstakes {

class DrawPanel {
public:
    DrawPanel(App& app, MatchSession& session, Hints hints);

    // Locks a legal drawing in just before time runs out.
    void update();
    void show(Ui& ui, Rect room);

    [[nodiscard]] const SeedPad& pad() const { return pad_; }

private:
    [[nodiscard]] int cells_lacking() const;
    [[nodiscard]] std::string instruction() const;
    void show_complexity(Ui& ui, Rect room);
    void show_trials(Ui& ui, Rect room);
    void show_trial_card(Ui& ui, Rect rect, std::size_t index);
    void show_actions(Ui& ui, Rect row);
    void play_trial(std::size_t index);

    App& app_;
    MatchSession& session_;
    Seat seat_;
    SeedPad pad_;
    std::optional<Playback> playback_;
    std::size_t trials_seen_ = 0;
    bool locking_ = false;
};

}  // namespace seedstakes
