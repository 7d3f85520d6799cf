// What the server answers to each HTTP request. It has no socket.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "server/web/page_files.hpp"

namespace seedstakes {

// Of each header, the last.
struct WebRequest {
    std::string method;
    std::string target;
    std::string host;
    std::string origin;
    std::string forwarded_for;
    std::string known_digests;  // If-None-Match.
    bool takes_gzip = false;
    bool wants_socket = false;
};

enum class WebStatus {
    switching_to_socket = 101,
    found = 200,
    unchanged = 304,
    unreadable = 400,
    forbidden = 403,
    missing = 404,
    wrong_method = 405,
    too_large = 431,
    busy = 503,
};

struct WebResponse {
    WebStatus status;
    std::vector<std::pair<std::string, std::string>> headers;
    std::span<const unsigned char> body;  // It lasts as long as the program.
};

[[nodiscard]] WebResponse refusal(WebStatus status);

// `public_page` is the page's address behind a proxy, or empty.
[[nodiscard]] WebResponse answer(const WebRequest& request, std::span<const PageFile> files,
                                 std::string_view public_page);

}  // namespace seedstakes
