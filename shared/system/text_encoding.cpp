#include "shared/system/text_encoding.hpp"

#include <iconv.h>

#include <cstddef>
#include <cstdint>

#include "shared/base/text.hpp"
#include "shared/system/descriptor.hpp"

namespace seedstakes {

Result<std::string> as_utf8(std::string bytes) {
    if (!bytes.starts_with("\xff\xfe") && !bytes.starts_with("\xfe\xff")) return bytes;

    iconv_t converter = ::iconv_open("UTF-8", "UTF-16");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return fail("it is UTF-16, which this system cannot convert: {}", system_error_text());
    }
    std::string text(bytes.size() / 2 * 3, '\0');
    char* input = bytes.data();
    char* output = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    ::iconv(converter, &input, &unread, &output, &room);
    ::iconv_close(converter);
    if (unread > 0) {
        return fail("it is damaged: it is not valid UTF-16 after {}", counted(input - bytes.data(), "byte"));
    }
    text.resize(text.size() - room);
    return text;
}

}  // namespace seedstakes
