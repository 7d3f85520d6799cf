// The formats that a kind of SQLite file has had, and the way from each to the next. Failures are thrown, as
// SQLiteCpp's are, and a store turns them into a Result with cause_of.
#pragma once

#include <SQLiteCpp/Database.h>

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace seedstakes {

struct Schema {
    std::string_view title;  // Ends the sentence "it is not ...".
    int application_id = 0;

    // The first makes format 1 from nothing, the second format 2 from format 1, and so on. A released step never
    // changes. Steps run inside a transaction, with foreign keys off.
    std::vector<std::function<void(SQLite::Database&)>> steps;

    [[nodiscard]] int newest_format() const { return static_cast<int>(steps.size()); }
};

// 0 for a database with nothing in it. Refuses another program's, and one that is newer than the schema.
[[nodiscard]] int format_of(SQLite::Database& database, const Schema& schema);

// Refuses as damaged a database that lacks a table or a column of its format.
void check_tables(SQLite::Database& database, const Schema& schema);

// Takes the steps that the database lacks: all of them, or none.
void migrate(SQLite::Database& database, const Schema& schema);

// For a reader that must leave the file as it is: a migrated copy in memory, or nothing if no step is lacking.
[[nodiscard]] std::optional<SQLite::Database> migrated_copy(SQLite::Database& database, const Schema& schema);

}  // namespace seedstakes
