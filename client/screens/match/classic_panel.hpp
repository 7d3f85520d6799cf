// Classic on one screen: the two grids side by side.
#pragma once

#include "client/screens/match/seed_pad.hpp"
#include "client/session/sitting.hpp"

namespace seedstakes {

// It keeps both drawings from one game to the next.
class ClassicPanel {
public:
    ClassicPanel(App& app, Sitting& sitting);

    void show(Ui& ui, Rect room);

private:
    void show_side(Ui& ui, Rect room, Seat seat);

    Sitting& sitting_;
    PerSeat<SeedPad> pads_;
    Seat has_keys_ = Seat::first;
};

}  // namespace seedstakes
