// The random numbers that open doors, and the fingerprint that names a server's key.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace seedstakes {

// The code of a server or of a room, or the token of a seat.
using Secret = std::array<std::uint8_t, 16>;

// The first 160 bits of the SHA-256 of a public key, as DER SubjectPublicKeyInfo.
using Fingerprint = std::array<std::uint8_t, 20>;

// Takes as long wherever they differ.
[[nodiscard]] bool same_secret(const Secret& one, const Secret& other);

// Two lower-case digits a byte.
[[nodiscard]] std::string to_hex(std::span<const std::uint8_t> bytes);

// False unless the digits fill `bytes` exactly.
[[nodiscard]] bool read_hex(std::string_view digits, std::span<std::uint8_t> bytes);

template <typename Bytes>
[[nodiscard]] std::optional<Bytes> from_hex(std::string_view digits) {
    Bytes bytes{};
    return read_hex(digits, bytes) ? std::optional(bytes) : std::nullopt;
}

}  // namespace seedstakes
