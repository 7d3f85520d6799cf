#include "shared/system/text_encoding.hpp"

#include "tests/support/catch.hpp"

namespace seedstakes {
using namespace std::string_literals;

TEST_CASE("UTF-16 of either byte order becomes UTF-8") {
    CHECK(as_utf8("\xff\xfeZ\0\xac\x20\x3d\xd8\x00\xde"s).value() == "Z€😀");
    CHECK(as_utf8("\xfe\xff\0Z\x20\xac\xd8\x3d\xde\x00"s).value() == "Z€😀");
    CHECK(as_utf8("\xff\xfe").value().empty());
}

TEST_CASE("UTF-16 with half a character is refused, with the place") {
    for (const std::string& bytes : {"\xff\xfeZ\0Z"s, "\xff\xfeZ\0\x3d\xd8"s, "\xff\xfeZ\0\x00\xdeZ\0"s}) {
        CHECK(as_utf8(bytes).error().message == "it is damaged: it is not valid UTF-16 after 4 bytes");
    }
}

}  // namespace seedstakes
