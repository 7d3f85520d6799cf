// A line to the server over the browser's WebSocket. It keeps up the heartbeat, and reconnects.
#pragma once

#include <variant>

#include "client/session/conversation.hpp"
#include "shared/base/seconds.hpp"

namespace seedstakes::web {

class SocketLink : public Link {
public:
    using Request = std::variant<Peek, OpenRoom, EnterRoom>;

    explicit SocketLink(Request request) : request_(std::move(request)) {}
    SocketLink(const SocketLink&) = delete;
    SocketLink& operator=(const SocketLink&) = delete;
    ~SocketLink() override;

    void act(const Action& action) override;
    void say(Phrase phrase) override;
    [[nodiscard]] std::vector<LinkEvent> poll() override;
    [[nodiscard]] bool awaiting_answer() const override { return conversation_.awaiting_answer(); }
    [[nodiscard]] LinkStatus status() const override { return status_; }

    void on_opened();
    void on_message(std::string_view bytes);
    void on_closed();

    // A socket can die in silence while a phone sleeps or changes its network, so this puts it to the test at once.
    void wake();

    // The answer to a Peek, after which the line is closed.
    [[nodiscard]] const std::optional<Glimpse>& glimpse() const { return glimpse_; }
    [[nodiscard]] const std::optional<Welcome>& welcome() const { return welcome_; }

    // Why the server turned the link away for good, if it did.
    [[nodiscard]] std::optional<Rejection> rejection() const { return rejection_; }

private:
    enum class Socket { none, opening, open };

    void keep_up();
    void ping();
    void send_outgoing();
    void hang_up();
    void break_off(std::string detail, bool is_final);

    Request request_;
    Conversation conversation_;
    LinkStatus status_;
    std::optional<Glimpse> glimpse_;
    std::optional<Welcome> welcome_;
    std::optional<Rejection> rejection_;
    Socket socket_ = Socket::none;
    int failures_ = 0;     // Since it was last in its room.
    Seconds deadline_{0};  // For the next try, or for a word from the server.
    Seconds next_ping_{0};
};

}  // namespace seedstakes::web
