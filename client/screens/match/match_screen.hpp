// A match from the first drawing to the end, whoever plays it and wherever its table is.
#pragma once

#include "client/screens/common/app.hpp"
#include "client/session/sitting.hpp"

namespace seedstakes {

enum class Occasion { new_match, continued, lesson };

[[nodiscard]] std::unique_ptr<Screen> match_screen(App& app, std::unique_ptr<Sitting> sitting, Occasion occasion);

}  // namespace seedstakes
