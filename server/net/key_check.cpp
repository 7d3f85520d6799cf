#include "server/net/key_check.hpp"

#include <openssl/ssl.h>

#include <memory>

#include "shared/net/tls.hpp"

namespace seedstakes {

Result<> check_private_key(std::string_view private_key) {
    const std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> context(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
    ensure(context != nullptr, "OpenSSL can make a context");
    if (const auto key = serve_with_key(context.get(), private_key); !key) return failure_of(key);
    return {};
}

}  // namespace seedstakes
