#include "shared/animation/gif.hpp"

#include <cgif.h>

#include <algorithm>
#include <cmath>

#include "shared/animation/colour.hpp"
#include "shared/animation/fading_board.hpp"
#include "shared/animation/playhead.hpp"

namespace seedstakes {
namespace {

constexpr int shades = 12;
constexpr std::uint8_t backdrop_index = 0;
constexpr int last_frame_hundredths = 150;

std::uint8_t shade_index(std::size_t board, float level) {
    return static_cast<std::uint8_t>(1 + board % 2 * shades + std::lround(level * (shades - 1)));
}

std::vector<std::uint8_t> palette_bytes() {
    std::vector<std::uint8_t> bytes;
    const auto add = [&](Colour colour) { bytes.insert(bytes.end(), {colour.red, colour.green, colour.blue}); };
    add(palette::panel);
    for (const Colour alive : {palette::blue, palette::orange}) {
        for (int shade = 0; shade < shades; ++shade) {
            add(mix(palette::empty_cell, alive, static_cast<float>(shade) / (shades - 1)));
        }
    }
    return bytes;
}

class Picture {
public:
    Picture(int boards, int pitch)
        : pitch_(pitch),
          width_((boards * (Board::side + 1) + 1) * pitch),
          pixels_(static_cast<std::size_t>(width_) * height(), backdrop_index) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return (Board::side + 3) * pitch_; }
    [[nodiscard]] std::uint8_t* pixels() { return pixels_.data(); }

    void draw(std::span<const FadingBoard> boards, double progress) {
        const int size = pitch_ - (pitch_ + 3) / 8;
        for (std::size_t board = 0; board < boards.size(); ++board) {
            const int left = 1 + static_cast<int>(board) * (Board::side + 1);
            for (int index = 0; index < Board::area; ++index) {
                const Cell cell{index % Board::side, index / Board::side};
                fill((left + cell.x) * pitch_, (1 + cell.y) * pitch_, size, size,
                     shade_index(board, boards[board].level(cell)));
            }
        }
        const int length = width_ - 2 * pitch_;
        const int top = height() - pitch_ * 5 / 4;
        const int thickness = std::max(1, pitch_ / 3);
        fill(pitch_, top, length, thickness, shade_index(0, 0));
        fill(pitch_, top, static_cast<int>(length * progress), thickness, shade_index(0, 0.5F));
    }

private:
    void fill(int left, int top, int across, int down, std::uint8_t index) {
        for (std::ptrdiff_t y = top; y < top + down; ++y) std::fill_n(pixels() + y * width_ + left, across, index);
    }

    int pitch_;
    int width_;
    std::vector<std::uint8_t> pixels_;
};

int append_bytes(void* text, const std::uint8_t* bytes, std::size_t count) {
    static_cast<std::string*>(text)->append(bytes, bytes + count);
    return 0;
}

}  // namespace

std::string encode_gif(std::span<const Run> runs, ScoreKind score, GifStyle style) {
    Picture picture(static_cast<int>(runs.size()), style.cell_pixels);
    std::vector<FadingBoard> boards;
    for (const Run& run : runs) boards.emplace_back(run.steady_cells(0));

    std::string bytes;
    auto colours = palette_bytes();
    CGIF_Config config{.pGlobalPalette = colours.data(),
                       .attrFlags = CGIF_ATTR_IS_ANIMATED,
                       .width = static_cast<std::uint16_t>(picture.width()),
                       .height = static_cast<std::uint16_t>(picture.height()),
                       .numGlobalPaletteEntries = static_cast<std::uint16_t>(colours.size() / 3),
                       .pWriteFn = append_bytes,
                       .pContext = &bytes};
    CGIF* const gif = cgif_newgif(&config);
    ensure(gif != nullptr, "a GIF can be made in memory");

    const Seconds frame_time(style.frame_hundredths / 100.0);
    Playhead playhead(runs, score);
    for (bool last = false; !last; playhead.advance(frame_time)) {
        last = playhead.finished();
        for (std::size_t board = 0; board < runs.size(); ++board) {
            boards[board].follow(runs[board].steady_cells(playhead.generation()), frame_time);
        }
        picture.draw(boards, playhead.place());
        CGIF_FrameConfig frame{
            .pImageData = picture.pixels(),
            .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
            .delay = static_cast<std::uint16_t>(last ? last_frame_hundredths : style.frame_hundredths)};
        cgif_addframe(gif, &frame);
    }
    ensure(cgif_close(gif) == CGIF_OK, "a GIF can be made in memory");
    return bytes;
}

}  // namespace seedstakes
