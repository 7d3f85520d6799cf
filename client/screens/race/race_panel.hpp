// A round's race: both boards, the running scores, the controls, and then who won and why.
#pragma once

#include <optional>

#include "client/screens/common/app.hpp"
#include "client/session/narration.hpp"
#include "client/session/playback.hpp"
#include "client/ui/widgets.hpp"

namespace seedstakes {

class RacePanel {
public:
    // With a `viewer`, only that seat's wins are cheered.
    RacePanel(App& app, RevealedRound round, std::optional<Seat> viewer = {});

    // `onward` takes the place of "Skip to result" once the result is out. Gives true when it is pressed.
    bool show(Ui& ui, Rect room, Button onward, bool lab_is_open);

    [[nodiscard]] bool result_shown() const { return result_time_.has_value(); }

private:
    void advance(Ui& ui);
    void draw_headline(Ui& ui, Rect strip) const;
    void draw_side(Ui& ui, Rect room, Seat seat) const;
    void draw_middle(Ui& ui, Rect room) const;
    void draw_tie_break(Ui& ui, Rect room) const;
    void show_transport(Ui& ui, Rect& row);

    // From 0 to 1 over an animation that began at `start`, easing out. Asks for frames meanwhile.
    [[nodiscard]] float progress(Ui& ui, std::optional<Seconds> start, Seconds length) const;
    [[nodiscard]] bool has_tie_break() const;

    App& app_;
    RevealedRound round_;
    std::optional<Seat> viewer_;
    Playback playback_;
    int known_ = 0;  // The furthest generation that has been shown.
    bool death_heard_ = false;
    std::optional<Seconds> finish_time_;
    std::optional<Seconds> result_time_;
};

}  // namespace seedstakes
