// Finds the damage that SQLite would pass over, and puts its failures in plain words.
#pragma once

#include <SQLiteCpp/Database.h>

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace seedstakes {

// A file has lost something that it once held. The text is a whole cause.
class Damage : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// "it is damaged: DETAIL".
[[nodiscard]] Damage damaged(std::string_view detail);

// Call it before opening the file. SQLite takes an empty one for a new database, and deletes the journal beside it.
void check_not_emptied(const std::filesystem::path& file);

// Reads the whole database.
void check_integrity(SQLite::Database& database);

// Where SQLite keeps a database's latest changes in WAL mode.
[[nodiscard]] std::filesystem::path wal_of(const std::filesystem::path& file);
[[nodiscard]] bool has_changes_in_wal(const std::filesystem::path& file);

// Whether it is a Damage, or SQLite's own report of some.
[[nodiscard]] bool is_damage(const std::exception& error);

// A bare cause, such as "the disk is full".
[[nodiscard]] std::string cause_of(const std::exception& error);

}  // namespace seedstakes
