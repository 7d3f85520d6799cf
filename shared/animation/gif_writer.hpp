// Makes a looping GIF file in memory, frame by frame.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "shared/animation/colour.hpp"

namespace seedstakes {

// Each pixel is a place in a palette, and starts as the first.
class IndexedPicture {
public:
    IndexedPicture(int width, int height);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] std::span<std::uint8_t> pixels() { return pixels_; }

    // Whatever falls outside the picture is left out.
    void fill(int left, int top, int across, int down, std::uint8_t index);

private:
    int width_;
    int height_;
    std::vector<std::uint8_t> pixels_;
};

class GifWriter {
public:
    // The palette has at most 255 colours.
    GifWriter(int width, int height, std::span<const Colour> colours);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    [[nodiscard]] IndexedPicture& picture() { return picture_; }

    // Shows the picture as it now is, for this many hundredths of a second.
    void add_frame(int hundredths);

    // The file. No frame may follow.
    [[nodiscard]] std::string finish();

private:
    struct Encoder;

    IndexedPicture picture_;
    std::unique_ptr<Encoder> encoder_;
};

}  // namespace seedstakes
