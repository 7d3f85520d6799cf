// An advisory lock that ends with its holder, even after kill -9.
#pragma once

#include <filesystem>
#include <optional>

#include "shared/base/result.hpp"
#include "shared/system/descriptor.hpp"

namespace seedstakes {

class FileLock {
public:
    // Makes the file if need be, and never waits. Gives nothing if another holds the lock.
    [[nodiscard]] static Result<std::optional<FileLock>> try_take(const std::filesystem::path& file);

private:
    explicit FileLock(Descriptor file) : file_(std::move(file)) {}

    Descriptor file_;
};

}  // namespace seedstakes
