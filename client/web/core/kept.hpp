// What the page keeps in the browser's storage. The keys and their forms are a stored format: add to them, and change
// none.
#pragma once

#include <optional>
#include <string>

#include "shared/game/seat_view.hpp"
#include "shared/protocol/secret.hpp"

namespace seedstakes::web::kept {

[[nodiscard]] std::optional<Secret> token(const Secret& room);
void keep_token(const Secret& room, const Secret& token);
void forget_room(const Secret& room);

// The last that were entered and used.
[[nodiscard]] std::optional<Secret> last_room();
[[nodiscard]] std::optional<Secret> server_code();
void keep_server_code(const Secret& code);

struct Drawing {
    Seed present;
    Seed best;

    bool operator==(const Drawing&) const = default;
};

// Nothing unless it is of this view's round.
[[nodiscard]] std::optional<Drawing> drawing(const Secret& room, const SeatView& match);
void keep_drawing(const Secret& room, const SeatView& match, Drawing drawing);

[[nodiscard]] std::string name();
void keep_name(std::string_view name);

[[nodiscard]] bool knows(Mode mode);
void keep_knowing(Mode mode);

[[nodiscard]] bool is_silent();
void keep_silent(bool silent);

}  // namespace seedstakes::web::kept
