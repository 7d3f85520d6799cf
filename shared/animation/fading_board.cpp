#include "shared/animation/fading_board.hpp"

#include <cmath>

namespace seedstakes {
namespace {

// Blurring turns a fast blinker into a calm half-tone.
constexpr Seconds blur_time{0.085};

// Softens the jump after a cell has been held.
constexpr Seconds ease_time{0.025};

// The guarantee: a cell that turns brighter or darker keeps that direction this long. One second then overlaps at most
// six such stretches, and a flash takes two.
constexpr Seconds least_time_between_turns{0.21};

constexpr float invisible = 1.0F / 256;

float approach(float from, float to, float share) {
    return std::abs(to - from) < invisible ? to : std::lerp(from, to, share);
}

}  // namespace

Levels levels_of(const Board& board) {
    Levels levels{};
    for (int index = 0; index < Board::area; ++index)
        levels[index] = board.at({index % Board::side, index / Board::side}) ? 1 : 0;
    return levels;
}

FadingBoard::FadingBoard(const Levels& start) {
    for (int index = 0; index < Board::area; ++index) cells_[index] = {.blurred = start[index], .shown = start[index]};
}

void FadingBoard::follow(const Levels& target, Seconds elapsed) {
    const auto blur = static_cast<float>(1 - std::exp(-elapsed / blur_time));
    const auto ease = static_cast<float>(1 - std::exp(-elapsed / ease_time));
    at_rest_ = true;
    for (int index = 0; index < Board::area; ++index) {
        FadingCell& cell = cells_[index];
        const float goal = target[index];
        cell.blurred = approach(cell.blurred, goal, blur);
        cell.until_turn -= elapsed;

        const bool wants_to_turn = cell.blurred != cell.shown && (cell.blurred > cell.shown) != cell.rising;
        if (wants_to_turn && cell.until_turn <= Seconds(0)) {
            cell.rising = !cell.rising;
            cell.until_turn = least_time_between_turns;
        }
        if ((cell.blurred > cell.shown) == cell.rising) cell.shown = approach(cell.shown, cell.blurred, ease);
        at_rest_ = at_rest_ && cell.shown == goal;
    }
}

}  // namespace seedstakes
