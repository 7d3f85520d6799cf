// TLS 1.3 in which the client trusts one key, the invite's, and no authority.
#pragma once

#include <string>
#include <string_view>

#include "shared/base/result.hpp"
#include "shared/protocol/secret.hpp"

struct ssl_ctx_st;

namespace seedstakes {

// A new P-256 key, as DER.
[[nodiscard]] std::string make_private_key();

// Makes `context` a server's, with a certificate that the key signs for itself.
[[nodiscard]] Result<Fingerprint> serve_with_key(ssl_ctx_st* context, std::string_view private_key);

struct KeyPin {
    Fingerprint expected{};
    bool met_other_key = false;
};

// Makes `context` a client's, whose handshake fails with any other key. The pin must outlive it.
void pin_key(ssl_ctx_st* context, KeyPin& pin);

}  // namespace seedstakes
