#include "client/web/core/pictures.hpp"

#include "client/web/core/browser.hpp"
#include "shared/animation/glow.hpp"
#include "shared/base/text.hpp"

namespace seedstakes::web {

Json seed_picture(Scene& scene, Seed seed, Colour colour) {
    return scene.picture(Seed::side, "A seed of " + counted(seed.population(), "cell"),
                         [&](Cell cell) { return seed.at(cell) ? colour : palette::empty_cell; });
}

Json still_picture(Scene& scene, const Board& board, Colour colour) {
    return scene.picture(Board::side, "A board of " + counted(board.population(), "cell"),
                         [&](Cell cell) { return board.at(cell) ? colour : palette::empty_cell; });
}

Json playing_picture(Scene& scene, const Playback& playback, std::size_t index, Colour colour) {
    const auto shade = browser::prefers_reduced_motion() ? unlit : glowing;
    return scene.picture(Board::side, "", [&](Cell cell) { return shade(colour, playback.board(index).level(cell)); });
}

void animate(Scene& scene, Playback& playback) {
    playback.advance_to(scene.now());
    if (playback.moving()) scene.keep_moving();
}

void mark(Json& picture, Cell cell, std::string_view in_tone, std::optional<int> occasion) {
    picture["marks"].push_back({{"x", cell.x}, {"y", cell.y}, {"tone", in_tone}, {"occasion", occasion.value_or(0)}});
}

}  // namespace seedstakes::web
