#include "shared/protocol/messages.hpp"

#include "shared/base/text.hpp"
#include "shared/game/validation.hpp"

namespace seedstakes {

Moment moment_of(const TableView& view) {
    if (!view.match) return {};
    return {view.match->match_number, view.match->round, view.match->moves()};
}

std::string player_name(std::string_view given, Seat seat) {
    std::string name(trimmed(plain_line(trimmed(given), longest_name)));
    if (!is_invisible(name)) return name;
    return seat == Seat::first ? "Player 1" : "Player 2";
}

}  // namespace seedstakes
