// Takes an invite, by paste or from a list, and connects with it.
#pragma once

#include <optional>

#include "client/screens/common/app.hpp"
#include "shared/protocol/invite.hpp"

namespace seedstakes {

// With an invite, it connects at once.
[[nodiscard]] std::unique_ptr<Screen> join_screen(App& app, const std::optional<Invite>& invite = {});

}  // namespace seedstakes
