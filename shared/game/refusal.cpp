#include "shared/game/refusal.hpp"

#include "shared/game/derby.hpp"
#include "shared/game/pins.hpp"

namespace seedstakes {

std::string_view describe(Refusal refusal) {
    static_assert(least_wager_cells == 16 && derby_cells == 20, "messages name these numbers");
    switch (refusal) {
        case Refusal::not_started: return "The match has not started yet.";
        case Refusal::match_over: return "The match is over.";
        case Refusal::match_not_over: return "Finish this match first.";
        case Refusal::not_your_turn: return "It is not your turn.";
        case Refusal::not_drawing: return "Drawing is over for this round.";
        case Refusal::not_betting: return "There is no betting just now.";
        case Refusal::not_watching: return "There is no race to watch just now.";
        case Refusal::already_done: return "You have already done that.";
        case Refusal::screen_not_taken: return "Take the screen over before you draw.";
        case Refusal::no_trials_left: return "You have no trial runs left.";
        case Refusal::pins_broken: return "A seed must keep the pinned cells as they were dealt.";
        case Refusal::too_few_cells: return "A seed needs at least 16 live cells.";
        case Refusal::must_answer_bet: return "There is a bet to answer, so you cannot check.";
        case Refusal::no_bet_to_answer: return "There is no bet to answer: check or bet.";
        case Refusal::cannot_raise: return "The bet is already the most allowed: call or fold.";
        case Refusal::bet_too_small: return "That is less than the least bet or raise.";
        case Refusal::bet_too_large: return "That is more than the most allowed this round.";
        case Refusal::too_early_to_claim: return "You can claim once you have waited two minutes for the other player.";
        case Refusal::only_watching: return "Spectators cannot play.";
        case Refusal::wrong_number_of_cells: return "A Derby seed has exactly 20 live cells.";
        case Refusal::cannot_double: return "It is not your turn to double: after a take, only the taker may.";
        case Refusal::must_answer_double: return "There is a double to answer: take or drop.";
        case Refusal::no_double_to_answer: return "There is no double for you to take or drop.";
        case Refusal::does_not_follow: return "The record of this match does not follow the rules.";
    }
    return "That is not allowed.";
}

}  // namespace seedstakes
