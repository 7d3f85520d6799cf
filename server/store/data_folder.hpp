// The files in a server's data folder, and the checks that its database passes before it is served or copied.
// Failures that are not a Result are thrown, for cause_of.
#pragma once

#include <SQLiteCpp/Database.h>

#include <filesystem>
#include <optional>
#include <string_view>

#include "server/store/database.hpp"
#include "shared/database/damage.hpp"
#include "shared/system/file_lock.hpp"

namespace seedstakes {

inline constexpr std::string_view lock_name = "server.lock";

// An empty file, made once the database holds a key. It tells a key that is lost from one that was never made.
inline constexpr std::string_view key_mark_name = "server.has-key";

// Makes the folder if need be. Refuses one that a server is using.
[[nodiscard]] Result<FileLock> lock_data_folder(const std::filesystem::path& folder);

void leave_key_mark(const std::filesystem::path& folder);

enum class Access {
    live,  // Others may have it open.
    copy,  // Nobody writes it, and it may be on a read-only disk.
};

// Refuses a database that is missing, damaged, newer or not a server's. It may be of an older format, and hold no key.
// Changes that wait in its WAL stay there when it is closed, unless checkpoint_on_close says otherwise.
[[nodiscard]] SQLite::Database open_checked(const std::filesystem::path& file, Access access);
void checkpoint_on_close(SQLite::Database& database, bool wanted);

[[nodiscard]] Secret secret_in(const SQLite::Column& column);
[[nodiscard]] std::optional<Identity> read_identity(const SQLite::Database& database);
[[nodiscard]] Damage lost_key();

}  // namespace seedstakes
