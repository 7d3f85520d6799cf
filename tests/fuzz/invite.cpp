// Whatever is pasted or overheard, it is refused in one plain line or gives an invite that survives being copied again.
#include "shared/protocol/invite.hpp"
#include "shared/base/text.hpp"
#include "shared/protocol/beacon.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace seedstakes;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    if (const auto invite = parse_invite(text)) {
        ensure(parse_invite(to_text(*invite)).value() == *invite, "an invite survives a round trip");
    } else {
        const std::string& message = invite.error().message;
        ensure(plain_line(message, 300) == message, "an error is one short, plain line");
    }
    if (const auto address = parse_address(text)) {
        ensure(parse_address(to_text(*address)).value() == *address, "an address survives a round trip");
    }
    if (const auto beacon = parse_beacon(text)) {
        ensure(parse_beacon(to_text(*beacon)) == beacon, "a beacon survives a round trip");
    }
    return 0;
}
