#include "shared/system/given_file.hpp"

#include <unistd.h>
#include <zlib.h>

#include <array>
#include <memory>
#include <utility>

#include "shared/base/text.hpp"
#include "shared/system/descriptor.hpp"
#include "shared/system/files.hpp"

namespace seedstakes {
namespace {

Result<std::string> unpacked_bytes(const std::filesystem::path& file, std::size_t most_bytes) {
    const bool is_input = file == standard_input_name;
    if (const auto stamp = stamp_of(file); !is_input && stamp && std::cmp_greater(stamp->size, most_bytes)) {
        return larger_than(most_bytes);
    }
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> input(
        is_input ? ::gzdopen(::dup(STDIN_FILENO), "rb") : ::gzopen(file.c_str(), "rbe"), gzclose);
    if (!input) return fail("{}", system_error_text());

    std::string bytes;
    std::array<char, 1 << 16> block{};
    for (int count = 0; (count = ::gzread(input.get(), block.data(), block.size())) > 0;) {
        if (bytes.size() + count > most_bytes) return larger_than(most_bytes);
        bytes.append(block.data(), static_cast<std::size_t>(count));
    }
    int fault = Z_OK;
    ::gzerror(input.get(), &fault);
    if (fault == Z_ERRNO) return fail("{}", system_error_text());
    if (fault != Z_OK)
        return fail("it is compressed with gzip, and {}", fault == Z_BUF_ERROR ? "cut short" : "damaged");
    return bytes;
}

}  // namespace

Result<std::string> read_given_file(const std::filesystem::path& file, std::size_t most_bytes) {
    return unpacked_bytes(file, most_bytes).and_then(as_utf8).map_error([&](const Error& cause) {
        return cannot_read(file, cause);
    });
}

}  // namespace seedstakes
