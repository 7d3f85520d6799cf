// What can be said of one of our JSON files before its fields are read: its kind, its version and its checksum.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "shared/base/result.hpp"

namespace seedstakes {

struct JsonFormat {
    std::string_view name;  // The file's "format", such as "Seedstakes match".
    int version = 1;        // The newest that this release reads, and the one that it writes.
};

struct JsonOutline {
    std::string text;  // As UTF-8 with no byte order mark.
    std::string stated_checksum;
    std::string checksum;  // Of every other value with its path, whatever the spacing and the order of keys.
    std::size_t values = 0;
};

// Refuses bad or deeply nested JSON, another kind of file, a newer version, and a number that is not small and whole.
// A message reads "it is …".
[[nodiscard]] Result<JsonOutline> outline_json(std::string_view bytes, JsonFormat format);

}  // namespace seedstakes
