#include "shared/animation/gif.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "shared/animation/colour.hpp"
#include "shared/animation/fading_board.hpp"
#include "shared/animation/gif_writer.hpp"
#include "shared/animation/playhead.hpp"

namespace seedstakes {
namespace {

constexpr int shades = 12;
constexpr int last_frame_hundredths = 150;

std::uint8_t shade_index(std::size_t board, float level) {
    return static_cast<std::uint8_t>(1 + board % 2 * shades + std::lround(level * (shades - 1)));
}

std::vector<Colour> plain_palette() {
    std::vector<Colour> colours{palette::panel};
    for (const Colour alive : {palette::blue, palette::orange}) {
        for (int shade = 0; shade < shades; ++shade) {
            colours.push_back(mix(palette::empty_cell, alive, static_cast<float>(shade) / (shades - 1)));
        }
    }
    return colours;
}

void draw_boards(IndexedPicture& picture, int pitch, std::span<const FadingBoard> boards, double progress) {
    const int size = pitch - (pitch + 3) / 8;
    for (std::size_t board = 0; board < boards.size(); ++board) {
        const int left = 1 + static_cast<int>(board) * (Board::side + 1);
        for (int index = 0; index < Board::area; ++index) {
            const Cell cell{index % Board::side, index / Board::side};
            picture.fill((left + cell.x) * pitch, (1 + cell.y) * pitch, size, size,
                         shade_index(board, boards[board].level(cell)));
        }
    }
    const int length = picture.width() - 2 * pitch;
    const int top = picture.height() - pitch * 5 / 4;
    const int thickness = std::max(1, pitch / 3);
    picture.fill(pitch, top, length, thickness, shade_index(0, 0));
    picture.fill(pitch, top, static_cast<int>(length * progress), thickness, shade_index(0, 0.5F));
}

}  // namespace

std::string encode_gif(std::span<const Run> runs, ScoreKind score, GifStyle style) {
    const int pitch = style.cell_pixels;
    GifWriter gif((static_cast<int>(runs.size()) * (Board::side + 1) + 1) * pitch, (Board::side + 3) * pitch,
                  plain_palette());
    std::vector<FadingBoard> boards;
    for (const Run& run : runs) boards.emplace_back(run.steady_cells(0));

    const Seconds frame_time(style.frame_hundredths / 100.0);
    Playhead playhead(runs, score);
    for (bool last = false; !last; playhead.advance(frame_time)) {
        last = playhead.finished();
        for (std::size_t board = 0; board < runs.size(); ++board) {
            boards[board].follow(runs[board].steady_cells(playhead.generation()), frame_time);
        }
        draw_boards(gif.picture(), pitch, boards, playhead.place());
        gif.add_frame(last ? last_frame_hundredths : style.frame_hundredths);
    }
    return gif.finish();
}

}  // namespace seedstakes
