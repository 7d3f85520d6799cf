#include "shared/protocol/codec.hpp"

#include "shared/protocol/binary.hpp"
#include "shared/protocol/plausible.hpp"

namespace seedstakes {

SEEDSTAKES_KEYWORDS(Rejection, "version", "wrong_code", "room_full", "bad_request", "displaced", "unavailable")
SEEDSTAKES_FIELDS(Hello, value.protocol)
SEEDSTAKES_FIELDS(Visitor, value.token, value.name, value.instance)
SEEDSTAKES_FIELDS(OpenRoom, value.server_code, value.visitor, value.settings)
SEEDSTAKES_FIELDS(EnterRoom, value.room_code, value.visitor)
SEEDSTAKES_FIELDS(Moment, value.match_number, value.round, value.bets)
SEEDSTAKES_FIELDS(Act, value.number, value.moment, value.action)
SEEDSTAKES_FIELDS(Say, value.phrase)
SEEDSTAKES_FIELDS(Rejected, value.cause, value.message)
SEEDSTAKES_FIELDS(Welcome, value.room_code, value.seat, value.answered)
SEEDSTAKES_FIELDS(Update, value.view, value.answered, value.refusal)
SEEDSTAKES_FIELDS(Spoke, value.seat, value.phrase)

std::string encode(const ClientMessage& message) {
    return to_binary(message);
}

std::string encode(const ServerMessage& message) {
    return to_binary(message);
}

Result<ClientMessage> decode_client_message(std::string_view bytes) {
    return from_binary<ClientMessage>(bytes);
}

Result<ServerMessage> decode_server_message(std::string_view bytes) {
    constexpr std::size_t longest_text = 400;
    auto message = from_binary<ServerMessage>(bytes);
    if (!message) return message;
    if (auto* rejected = std::get_if<Rejected>(&*message)) {
        rejected->message = plain_line(rejected->message, longest_text);
    } else if (auto* update = std::get_if<Update>(&*message)) {
        if (!is_plausible(update->view)) return fail("it shows an impossible match");
        if (update->refusal) update->refusal = plain_line(*update->refusal, longest_text);
        for (const Seat seat : both_seats)
            update->view.names[seat] = plain_line(update->view.names[seat], longest_name);
    }
    return message;
}

}  // namespace seedstakes
