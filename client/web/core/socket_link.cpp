#include "client/web/core/socket_link.hpp"

#include <algorithm>
#include <array>

#include "client/web/core/browser.hpp"
#include "shared/protocol/codec.hpp"

namespace seedstakes::web {
namespace {

constexpr Seconds shortest_pause{0.1};
constexpr int most_doublings = 4;
constexpr Seconds time_to_connect{5};
constexpr Seconds time_to_answer_after_sleep{2.5};
constexpr int tries_at_first_contact = 4;

constexpr const char* no_answer =
    "The server does not answer. The host may have closed the game, or you may be on another network.";

}  // namespace

SocketLink::~SocketLink() {
    hang_up();
}

void SocketLink::act(const Action& action) {
    conversation_.act(action);
    send_outgoing();
}

void SocketLink::say(Phrase phrase) {
    conversation_.say(phrase);
    send_outgoing();
}

std::vector<LinkEvent> SocketLink::poll() {
    keep_up();
    return conversation_.poll();
}

void SocketLink::keep_up() {
    if (glimpse_ || status_.state == LinkState::failed) return;
    const Seconds now = browser::now();
    if (now < deadline_) {
        if (now >= next_ping_) ping();
    } else if (socket_ == Socket::none) {
        socket_ = Socket::opening;
        deadline_ = now + time_to_connect;
        browser::connect();
    } else {
        on_closed();
    }
}

void SocketLink::ping() {
    next_ping_ = browser::now() + heartbeat_period;
    if (socket_ == Socket::open && welcome_) browser::send(encode(Ping{}));
}

void SocketLink::wake() {
    deadline_ =
        std::min(deadline_, browser::now() + (socket_ == Socket::none ? Seconds(0) : time_to_answer_after_sleep));
    ping();
}

void SocketLink::on_opened() {
    socket_ = Socket::open;
    deadline_ = browser::now() + longest_silence;
    browser::send(encode(Hello{}));
    browser::send(std::visit([](const auto& request) { return encode(ClientMessage(request)); }, request_));
}

void SocketLink::on_message(std::string_view bytes) {
    deadline_ = browser::now() + longest_silence;
    const auto message = decode_server_message(bytes);
    if (const auto taken = message ? conversation_.receive(*message) : failure_of(message); !taken)
        return break_off(unreadable_message(taken.error()), true);

    if (const auto* rejected = std::get_if<Rejected>(&*message)) {
        if (rejected->cause != Rejection::unavailable) rejection_ = rejected->cause;
        return break_off(rejected->message, rejection_.has_value());
    }
    if (const auto* glimpse = std::get_if<Glimpse>(&*message)) {
        glimpse_ = *glimpse;
        return hang_up();
    }
    if (const auto* welcome = std::get_if<Welcome>(&*message)) {
        welcome_ = *welcome;
        if (const auto* opening = std::get_if<OpenRoom>(&request_))
            request_ = EnterRoom{welcome->room_code, opening->visitor};
    }
    // A server that cannot save lets us in, and sends us away again at the action that we repeat.
    if (std::holds_alternative<Update>(*message) && conversation_.all_answered()) {
        status_ = {.state = LinkState::connected};
        failures_ = 0;
    }
    send_outgoing();
}

void SocketLink::on_closed() {
    break_off(welcome_ ? connection_lost : no_answer, false);
}

void SocketLink::send_outgoing() {
    for (const ClientMessage& message : conversation_.take_outgoing()) browser::send(encode(message));
}

void SocketLink::hang_up() {
    if (std::exchange(socket_, Socket::none) != Socket::none) browser::disconnect();
    conversation_.disconnect();
}

void SocketLink::break_off(std::string detail, bool is_final) {
    hang_up();
    // Chance keeps all the pages of a restarted server from coming back in the same instant.
    std::array<std::uint8_t, 1> chance{};
    browser::fill_with_random(chance);
    deadline_ = browser::now() + shortest_pause * (1 << std::min(failures_, most_doublings)) * (1 + chance[0] / 512.0);
    ++failures_;
    const bool gives_up = is_final || (!welcome_ && failures_ >= tries_at_first_contact);
    const LinkState waiting = welcome_ ? LinkState::reconnecting : LinkState::connecting;
    status_ = {.state = gives_up ? LinkState::failed : waiting, .detail = std::move(detail)};
}

}  // namespace seedstakes::web
