#include "shared/database/damage.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include "shared/base/text.hpp"

namespace seedstakes {
namespace fs = std::filesystem;
namespace {

int sqlite_code_of(const std::exception& error) {
    const auto* from_sqlite = dynamic_cast<const SQLite::Exception*>(&error);
    return from_sqlite != nullptr ? from_sqlite->getErrorCode() : SQLITE_OK;
}

}  // namespace

Damage damaged(std::string_view detail) {
    return Damage{fmt::format("it is damaged: {}", detail)};
}

void check_not_emptied(const fs::path& file) {
    // SQLite reads a file of one byte as empty too.
    if (std::error_code error; fs::file_size(file, error) <= 1) throw damaged("it is empty");
}

void check_integrity(SQLite::Database& database) {
    // SQLite notices missing pages, but fills out part of one with zeros. A checkpoint on a full disk may leave such a
    // part, of a page that is still whole in the WAL.
    const fs::path file = sqlite3_db_filename(database.getHandle(), "main");
    const unsigned page_size = database.execAndGet("PRAGMA page_size").getUInt();
    if (!has_changes_in_wal(file) && fs::file_size(file) % page_size != 0) throw damaged("it is cut short");

    const std::string verdict = database.execAndGet("PRAGMA integrity_check(1)").getString();
    if (verdict != "ok") throw damaged(fmt::format("SQLite finds {}", in_quotes(split(verdict, '\n').back())));
}

fs::path wal_of(const fs::path& file) {
    return file.string() + "-wal";
}

bool has_changes_in_wal(const fs::path& file) {
    std::error_code error;
    return fs::file_size(wal_of(file), error) > 0 && !error;
}

bool is_damage(const std::exception& error) {
    const int code = sqlite_code_of(error);
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || dynamic_cast<const Damage*>(&error) != nullptr;
}

std::string cause_of(const std::exception& error) {
    switch (sqlite_code_of(error)) {
        case SQLITE_FULL: return "the disk is full";
        case SQLITE_IOERR: return "the disk is full or failing";
        case SQLITE_READONLY: return "its database is read-only";
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB: return damaged(error.what()).what();
        default: return error.what();
    }
}

}  // namespace seedstakes
