#include "client/local/lesson.hpp"

namespace seedstakes {

LocalSetup lesson_setup(const std::string& name) {
    constexpr std::uint64_t same_deal_for_everybody = 175;
    constexpr std::chrono::seconds off{0};
    return {.settings = {.clocks = {off, off}},
            .names = {name},
            .computer = BotLevel::easy,
            .chance = same_deal_for_everybody};
}

Advice advise(const SeatView& match, Seed drawing, bool result_shown) {
    if (!match.races.empty()) {
        if (!result_shown) return {5, "Both seeds now grow by the same rule. The one that dies out first loses."};
        return {6, "That is a round. A match has six, with rising antes, and the player with more chips wins it."};
    }
    if (match.locked) {
        return {4,
                match.legal.call
                    ? "The computer has bet. Call to stay in, raise if your seed is strong, or fold and lose only what "
                      "you have paid."
                    : "You cannot see each other’s seeds. Bet if yours is strong (or to bluff); check if it is not."};
    }
    if (!match.trials.empty()) {
        return {3,
                "Strength is your chance of winning. Change a few cells and try again, or press Lock in. Click a trial "
                "to go back to it."};
    }
    if (drawing.population() >= match.least_cells) {
        return {2, "Now press Try it to watch your seed grow in private. You get three tries a round."};
    }
    return {1,
            "Drag across the grid until at least 16 cells are lit, or press Random. You want a seed that lives a long "
            "time."};
}

}  // namespace seedstakes
