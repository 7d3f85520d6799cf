// A round's race: both boards, the running scores, the controls, and then who won and why.
#pragma once

#include <functional>
#include <optional>

#include "client/screens/common/app.hpp"
#include "client/session/race_telling.hpp"
#include "client/ui/widgets.hpp"

namespace seedstakes {

// What a race shows while it waits at an open pause.
struct RaceQuestion {
    Headline headline;
    std::optional<Seconds> clock;
    std::function<void(Ui&, Rect row)> show_answers;  // Empty where this viewer is not asked.
};

class RacePanel {
public:
    // With a `viewer`, only that seat's wins are cheered.
    RacePanel(App& app, RaceTelling telling, std::optional<Seat> viewer = {});

    // `onward` takes the place of "Skip" once the result is out. Gives true when it is pressed.
    bool show(Ui& ui, Rect room, Button onward, bool lab_is_open, const RaceQuestion& question = {});

    [[nodiscard]] RaceTelling& telling() { return telling_; }
    [[nodiscard]] const RaceTelling& telling() const { return telling_; }
    [[nodiscard]] bool result_shown() const { return result_time_.has_value(); }

private:
    [[nodiscard]] const RevealedRound& round() const { return telling_.round(); }
    [[nodiscard]] const Playback& playback() const { return telling_.playback(); }

    void advance(Ui& ui);
    void draw_headline(Ui& ui, Rect strip, const RaceQuestion& question) const;
    void draw_side(Ui& ui, Rect room, Seat seat) const;
    void draw_middle(Ui& ui, Rect room) const;
    void draw_tie_break(Ui& ui, Rect room) const;

    // From 0 to 1 over an animation that began at `start`, easing out. Asks for frames meanwhile.
    [[nodiscard]] float progress(Ui& ui, std::optional<Seconds> start, Seconds length) const;
    [[nodiscard]] bool has_tie_break() const;

    App& app_;
    RaceTelling telling_;
    std::optional<Seat> viewer_;
    std::size_t beats_heard_ = 0;
    bool death_heard_ = false;
    std::optional<Seconds> finish_time_;
    std::optional<Seconds> result_time_;
};

}  // namespace seedstakes
