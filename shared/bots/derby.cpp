// The computer in Derby.
#include "shared/game/derby.hpp"
#include "shared/bots/mode_bot.hpp"

namespace seedstakes {
namespace {

Action decide_by_size(BotLevel /*level*/, const SeatView& view, Random& random) {
    const PerSeat<Board> boards = race_in(view).value().boards();
    const double lead = (boards[*view.seat].population() + 1.0) / (boards[other(*view.seat)].population() + 1.0) *
                        (0.6 + 0.8 * random.fraction());
    if (view.legal.take_at) return Decide{lead > 0.4 ? Reply::take : Reply::drop};
    return Decide{lead > 1.4 ? Reply::doubled : Reply::pass};
}

}  // namespace

constexpr ModeBot derby_bot{
    .draw = [](BotLevel, const SeatView& view, Random& random) -> Action {
        return LockIn{random_derby_seed(view.pins, random)};
    },
    .bet = decide_by_size,
};

}  // namespace seedstakes
