// Why an action was not taken.
#pragma once

#include <cstdint>
#include <string_view>

namespace seedstakes {

enum class Refusal : std::uint8_t {
    not_started,
    match_over,
    match_not_over,
    not_your_turn,
    not_drawing,
    not_betting,
    not_watching,
    already_done,
    screen_not_taken,
    no_trials_left,
    pins_broken,
    too_few_cells,
    must_answer_bet,
    no_bet_to_answer,
    cannot_raise,
    bet_too_small,
    bet_too_large,
    too_early_to_claim,
    only_watching,
    wrong_number_of_cells,
    cannot_double,
    must_answer_double,
    no_double_to_answer,
    does_not_follow,  // A log entry that the referee could not have made at this point.
};

// One sentence for the player.
[[nodiscard]] std::string_view describe(Refusal refusal);

}  // namespace seedstakes
