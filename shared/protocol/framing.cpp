#include "shared/protocol/framing.hpp"

#include <boost/endian/conversion.hpp>

namespace seedstakes {
namespace {

constexpr std::size_t length_bytes = 4;

}  // namespace

std::string framed(std::string_view message) {
    std::string frame(length_bytes, 0);
    boost::endian::store_little_u32(reinterpret_cast<unsigned char*>(frame.data()), message.size());
    return frame.append(message);
}

Result<std::optional<std::string>> FrameReader::next() {
    if (bytes_.size() < length_bytes) return std::nullopt;
    const std::size_t length = boost::endian::load_little_u32(reinterpret_cast<const unsigned char*>(bytes_.data()));
    if (length > largest_) return fail("it is {} bytes long, and the limit is {}", length, largest_);
    if (bytes_.size() < length_bytes + length) return std::nullopt;
    std::string message = bytes_.substr(length_bytes, length);
    bytes_.erase(0, length_bytes + length);
    return message;
}

}  // namespace seedstakes
