// Messages in a stream of bytes: each is its length in four little-endian bytes, and then itself.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "shared/base/result.hpp"

namespace seedstakes {

inline constexpr std::size_t largest_client_message = 4096;   // Bytes.
inline constexpr std::size_t largest_server_message = 65536;  // Bytes.

[[nodiscard]] std::string framed(std::string_view message);

class FrameReader {
public:
    explicit FrameReader(std::size_t largest) : largest_(largest) {}

    void feed(std::string_view bytes) { bytes_.append(bytes); }

    // Nothing until a whole message has come. A length past the limit fails as soon as it is seen.
    [[nodiscard]] Result<std::optional<std::string>> next();

private:
    std::size_t largest_;
    std::string bytes_;
};

}  // namespace seedstakes
