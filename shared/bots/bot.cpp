#include "shared/bots/bot.hpp"

#include "shared/bots/mode_bot.hpp"

namespace seedstakes {
namespace {

const ModeBot& bot_for(Mode mode) {
    switch (mode) {
        case Mode::derby: return derby_bot;
        case Mode::wager: return wager_bot;
        case Mode::classic: return classic_bot;
    }
    broken_invariant("a mode is one of those that exist");
}

}  // namespace

std::string_view describe(BotLevel level, Mode mode) {
    return bot_for(mode).descriptions.at(static_cast<std::size_t>(level));
}

std::optional<Action> choose_action(BotLevel level, const SeatView& view, Random& random, Pace pace) {
    if (!view.seat) return std::nullopt;
    const LegalActions& legal = view.legal;
    const bool other_is_ready = view.ready[other(*view.seat)];
    if (legal.begin_drawing) return BeginDrawing{};
    if (legal.lock_in) return bot_for(view.settings.mode).draw(level, view, random);
    if (legal.may_bet()) return bot_for(view.settings.mode).bet(level, view, random);
    if (legal.finish_watching && (pace == Pace::eager || other_is_ready)) return FinishWatching{};
    if (legal.rematch && other_is_ready) return Rematch{};
    return std::nullopt;
}

}  // namespace seedstakes
