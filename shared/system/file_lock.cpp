#include "shared/system/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "shared/base/text.hpp"

namespace seedstakes {

Result<std::optional<FileLock>> FileLock::try_take(const std::filesystem::path& file) {
    Descriptor opened(::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (opened && ::flock(opened.number(), LOCK_EX | LOCK_NB) == 0) return FileLock(std::move(opened));
    if (opened && errno == EWOULDBLOCK) return std::nullopt;
    const std::string cause = system_error_text();
    return fail("cannot write {}: {}", in_quotes(file.string()), cause);
}

}  // namespace seedstakes
