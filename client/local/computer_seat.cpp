#include "client/local/computer_seat.hpp"

namespace seedstakes {

void ComputerSeat::update(Seconds now) {
    constexpr Seconds pause_before_a_bet{1.1};
    News news;
    feed_.follow(*link_, news);
    if (news.has_new_view) unanswered_ = feed_.view()->match;
    if (thought_.valid()) {
        const bool outdated = unanswered_.has_value();
        if (thought_.wait_for(Seconds(0)) != std::future_status::ready || (now < not_before_ && !outdated)) return;
        if (const auto action = thought_.get(); action && !outdated) link_->act(*action);
    }
    if (!unanswered_) return;
    not_before_ = now + (unanswered_->phase == Phase::betting ? pause_before_a_bet : Seconds(0));
    thought_ = std::async(std::launch::async,
                          [level = level_, view = *std::move(unanswered_), random = Random(random_.bits())]() mutable {
                              return choose_action(level, view, random, Pace::patient);
                          });
    unanswered_.reset();
}

}  // namespace seedstakes
