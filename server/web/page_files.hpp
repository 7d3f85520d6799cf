// The browser page's files, which the build embeds.
#pragma once

#include <span>
#include <string_view>

namespace seedstakes {

struct PageFile {
    std::string_view name;
    std::string_view digest;
    std::span<const unsigned char> plain;
    std::span<const unsigned char> gzipped;
};

// None in a build that lacked the web tools.
[[nodiscard]] std::span<const PageFile> page_files();

}  // namespace seedstakes
