#include "shared/database/schema.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <set>
#include <span>
#include <stdexcept>
#include <string>

#include "shared/database/damage.hpp"

namespace seedstakes {
namespace {

std::set<std::string> columns_in(const SQLite::Database& database) {
    std::set<std::string> columns;
    SQLite::Statement row(database,
                          "SELECT tables.name || '.' || columns.name FROM sqlite_master AS tables, "
                          "pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'");
    while (row.executeStep()) columns.insert(row.getColumn(0).getString());
    return columns;
}

}  // namespace

int format_of(SQLite::Database& database, const Schema& schema) {
    if (database.execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0) return 0;
    if (database.execAndGet("PRAGMA application_id").getInt() != schema.application_id) {
        throw std::runtime_error(fmt::format("it is not {}", schema.title));
    }
    const int format = database.execAndGet("PRAGMA user_version").getInt();
    if (format < 1) throw damaged("it names no format");
    if (format > schema.newest_format()) {
        throw std::runtime_error(fmt::format("a newer Seedstakes wrote it (format {}; this one reads up to {})", format,
                                             schema.newest_format()));
    }
    return format;
}

void check_tables(SQLite::Database& database, const Schema& schema) {
    SQLite::Database model(":memory:", SQLite::OPEN_READWRITE);
    for (const auto& step : std::span(schema.steps).first(format_of(database, schema))) step(model);
    const auto found = columns_in(database);
    for (const std::string& column : columns_in(model)) {
        if (!found.contains(column)) throw damaged(fmt::format("it lacks the column {}", column));
    }
}

void migrate(SQLite::Database& database, const Schema& schema) {
    if (format_of(database, schema) == schema.newest_format()) return;
    SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
    // Asked again, as another process may have got there first.
    for (int format = format_of(database, schema); format < schema.newest_format(); ++format) {
        schema.steps[format](database);
    }
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", schema.application_id,
                              schema.newest_format()));
    transaction.commit();
}

std::optional<SQLite::Database> migrated_copy(SQLite::Database& database, const Schema& schema) {
    if (format_of(database, schema) == schema.newest_format()) return std::nullopt;
    SQLite::Database copy(":memory:", SQLite::OPEN_READWRITE);
    if (SQLite::Backup(copy, database).executeStep() != SQLITE_DONE) throw std::runtime_error("it is in use");
    migrate(copy, schema);
    return copy;
}

}  // namespace seedstakes
