// A match from the first drawing to the end, whoever plays it and wherever its table is.
#pragma once

#include "client/model/sitting.hpp"
#include "client/model/waiting_room.hpp"
#include "client/screens/app.hpp"

namespace seedstakes {

enum class Occasion { new_match, continued, lesson };

[[nodiscard]] std::unique_ptr<Screen> match_screen(App& app, std::unique_ptr<Sitting> sitting, Occasion occasion);

// Looks after the room, and once its match has begun puts that in the place of `screen`. Gives true if it did.
bool wait_for_match(Ui& ui, App& app, WaitingRoom& room, Screen& screen);

}  // namespace seedstakes
