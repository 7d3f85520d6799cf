// A bot at a local table. It thinks on another thread, and pauses before a bet so that a person can follow.
#pragma once

#include <future>
#include <memory>
#include <optional>

#include "client/session/seat_feed.hpp"
#include "shared/base/seconds.hpp"
#include "shared/bots/bot.hpp"

namespace seedstakes {

class ComputerSeat {
public:
    ComputerSeat(std::unique_ptr<Link> link, BotLevel level, std::uint64_t chance)
        : link_(std::move(link)), level_(level), random_(chance) {}

    void update(Seconds now);

private:
    std::unique_ptr<Link> link_;
    SeatFeed feed_;
    BotLevel level_;
    Random random_;
    std::optional<SeatView> unanswered_;
    std::future<std::optional<Action>> thought_;
    Seconds not_before_{0};
};

}  // namespace seedstakes
