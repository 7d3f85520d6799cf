#include "shared/protocol/framing.hpp"

namespace seedstakes {
namespace {

constexpr std::size_t length_bytes = 4;

}  // namespace

std::string framed(std::string_view message) {
    std::string frame;
    for (std::size_t index = 0; index < length_bytes; ++index) frame += static_cast<char>(message.size() >> 8 * index);
    return frame.append(message);
}

Result<std::optional<std::string>> FrameReader::next() {
    if (bytes_.size() < length_bytes) return std::nullopt;
    std::size_t length = 0;
    for (std::size_t index = 0; index < length_bytes; ++index) {
        length |= std::size_t{static_cast<unsigned char>(bytes_[index])} << 8 * index;
    }
    if (length > largest_) return fail("it is {} bytes long, and the limit is {}", length, largest_);
    if (bytes_.size() < length_bytes + length) return std::nullopt;
    std::string message = bytes_.substr(length_bytes, length);
    bytes_.erase(0, length_bytes + length);
    return message;
}

}  // namespace seedstakes
