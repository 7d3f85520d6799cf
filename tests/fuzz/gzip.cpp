#include <cstdio>
#include <memory>

#include "shared/pattern/seed_text.hpp"
#include "shared/system/given_file.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace seedstakes;
    constexpr std::size_t most_bytes = 100'000;
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
    std::fwrite(data, 1, size, file.get());
    std::fflush(file.get());
    const auto text = read_given_file(fmt::format("/dev/fd/{}", fileno(file.get())), most_bytes);
    ensure(!text || text->size() <= 2 * most_bytes, "it keeps to its limit, give or take UTF-16's growth");
    if (text) std::ignore = read_seed(*text);
    return 0;
}
