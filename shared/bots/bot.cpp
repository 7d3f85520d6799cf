#include "shared/bots/bot.hpp"

#include "shared/bots/drawing.hpp"
#include "shared/bots/simple_betting.hpp"
#include "shared/bots/solved_betting.hpp"

namespace seedstakes {
namespace {

Action draw(BotLevel level, const SeatView& view, Random& random) {
    if (level == BotLevel::easy) return draw_casually(view, random);
    return draw_best_of(level == BotLevel::hard ? hard_trials : trials_each_round, view, random);
}

Action bet(BotLevel level, const SeatView& view, Random& random) {
    if (level == BotLevel::easy) return bet_naively(view, random);
    return level == BotLevel::hard ? bet_as_solved(view, hard_trials, random) : bet_by_strength(view);
}

}  // namespace

std::optional<Action> choose_action(BotLevel level, const SeatView& view, Random& random, Pace pace) {
    if (!view.seat) return std::nullopt;
    const LegalActions& legal = view.legal;
    const bool other_is_ready = view.ready[other(*view.seat)];
    if (legal.begin_drawing) return BeginDrawing{};
    if (legal.lock_in) return draw(level, view, random);
    if (view.locked && (legal.check || legal.call)) return bet(level, view, random);
    if (legal.finish_watching && (pace == Pace::eager || other_is_ready)) return FinishWatching{};
    if (legal.rematch && other_is_ready) return Rematch{};
    return std::nullopt;
}

}  // namespace seedstakes
