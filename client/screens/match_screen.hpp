// A match from the first drawing to the end, whoever plays it and wherever its table is.
#pragma once

#include "client/model/sitting.hpp"
#include "client/screens/app.hpp"

namespace seedstakes {

enum class Occasion { new_match, continued, lesson };

[[nodiscard]] std::unique_ptr<Screen> match_screen(App& app, std::unique_ptr<Sitting> sitting, Occasion occasion);

// The view holds a match.
[[nodiscard]] std::unique_ptr<Screen> network_match_screen(App& app, std::unique_ptr<Link> link, TableView first_view);

}  // namespace seedstakes
