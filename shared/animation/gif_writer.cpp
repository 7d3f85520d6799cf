#include "shared/animation/gif_writer.hpp"

#include <cgif.h>

#include <algorithm>
#include <cstddef>
#include <utility>

#include "shared/base/result.hpp"

namespace seedstakes {
namespace {

int append_bytes(void* text, const std::uint8_t* bytes, std::size_t count) {
    static_cast<std::string*>(text)->append(bytes, bytes + count);
    return 0;
}

}  // namespace

IndexedPicture::IndexedPicture(int width, int height)
    : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height) {}

void IndexedPicture::fill(int left, int top, int across, int down, std::uint8_t index) {
    const int from = std::clamp(left, 0, width_);
    const int count = std::min(left + across, width_) - from;
    for (std::ptrdiff_t y = std::max(top, 0); y < std::min(top + down, height_); ++y)
        std::fill_n(pixels_.begin() + y * width_ + from, count, index);
}

struct GifWriter::Encoder {
    std::vector<std::uint8_t> channels;
    std::string bytes;
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif{nullptr, cgif_close};  // Last, as closing it writes bytes.
};

GifWriter::GifWriter(int width, int height, std::span<const Colour> colours)
    : picture_(width, height), encoder_(std::make_unique<Encoder>()) {
    std::vector<std::uint8_t>& channels = encoder_->channels;
    for (const Colour colour : colours) channels.insert(channels.end(), {colour.red, colour.green, colour.blue});
    CGIF_Config config{.pGlobalPalette = channels.data(),
                       .attrFlags = CGIF_ATTR_IS_ANIMATED,
                       .width = static_cast<std::uint16_t>(width),
                       .height = static_cast<std::uint16_t>(height),
                       .numGlobalPaletteEntries = static_cast<std::uint16_t>(colours.size()),
                       .pWriteFn = append_bytes,
                       .pContext = &encoder_->bytes};
    encoder_->gif.reset(cgif_newgif(&config));
    ensure(encoder_->gif != nullptr, "a GIF can be made in memory");
}

GifWriter::~GifWriter() = default;

void GifWriter::add_frame(int hundredths) {
    CGIF_FrameConfig frame{.pImageData = picture_.pixels().data(),
                           .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                           .delay = static_cast<std::uint16_t>(hundredths)};
    cgif_addframe(encoder_->gif.get(), &frame);
}

std::string GifWriter::finish() {
    ensure(cgif_close(encoder_->gif.release()) == CGIF_OK, "a GIF can be made in memory");
    return std::move(encoder_->bytes);
}

}  // namespace seedstakes
