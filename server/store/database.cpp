#include "server/store/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <cstring>

#include "shared/base/text.hpp"
#include "shared/system/file_lock.hpp"
#include "shared/system/files.hpp"

namespace seedstakes {
namespace fs = std::filesystem;
namespace {

constexpr int application_id = 0x53656564;  // "Seed".
constexpr int busy_timeout_milliseconds = 200;

constexpr const char* schema = R"(
    CREATE TABLE identity (
        id INTEGER PRIMARY KEY CHECK (id = 1), private_key BLOB NOT NULL, code BLOB NOT NULL, port INTEGER NOT NULL);
    CREATE TABLE rooms (
        id INTEGER PRIMARY KEY, code BLOB NOT NULL UNIQUE, host_token BLOB NOT NULL UNIQUE,
        finished INTEGER NOT NULL, changed INTEGER NOT NULL);
    CREATE INDEX unfinished_rooms ON rooms (finished) WHERE finished = 0;
    CREATE TABLE entries (
        room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE, number INTEGER NOT NULL, entry BLOB NOT NULL,
        PRIMARY KEY (room, number)) WITHOUT ROWID;
)";

void bind_one(SQLite::Statement& statement, int place, std::int64_t number) {
    statement.bind(place, number);
}

template <std::ranges::contiguous_range Bytes>
void bind_one(SQLite::Statement& statement, int place, const Bytes& bytes) {
    statement.bind(place, static_cast<const void*>(bytes.data()), static_cast<int>(bytes.size()));
}

Secret secret_in(const SQLite::Column& column) {
    Secret secret{};
    if (std::cmp_not_equal(column.getBytes(), secret.size())) throw SQLite::Exception("a code in it is damaged");
    std::memcpy(secret.data(), column.getBlob(), secret.size());
    return secret;
}

std::string cause_of(const SQLite::Exception& error) {
    switch (error.getErrorCode()) {
        case SQLITE_FULL: return "the disk is full";
        case SQLITE_IOERR: return "the disk is full or failing";
        case SQLITE_READONLY: return "its database is read-only";
        default: return error.what();
    }
}

class SqliteDatabase : public Database {
public:
    SqliteDatabase(const fs::path& file, FileLock lock)
        : lock_(std::move(lock)), database_(file.string(), SQLite::OPEN_READWRITE, busy_timeout_milliseconds) {
        const int found_version = database_.execAndGet("PRAGMA user_version").getInt();
        const bool is_new = database_.execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0;
        if (!is_new && database_.execAndGet("PRAGMA application_id").getInt() != application_id) {
            throw SQLite::Exception("it is not a Seedstakes server's database");
        }
        if (found_version > database_version) {
            throw SQLite::Exception(fmt::format("a newer Seedstakes wrote it (format {}; this one reads up to {})",
                                                found_version, database_version));
        }
        if (sqlite3_db_readonly(database_.getHandle(), "main") == 1) throw SQLite::Exception("it is read-only");
        database_.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
        if (!is_new) return;
        database_.exec(fmt::format("BEGIN; {} PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT", schema,
                                   application_id, database_version));
    }

    Result<std::optional<Identity>> identity() override {
        return guarded([&]() -> std::optional<Identity> {
            auto row = query("SELECT private_key, code, port FROM identity");
            if (!row.executeStep()) return std::nullopt;
            return Identity{row.getColumn(0).getString(), secret_in(row.getColumn(1)),
                            static_cast<std::uint16_t>(row.getColumn(2).getInt())};
        });
    }

    Result<> save_identity(const Identity& identity) override {
        return guarded([&] {
            query("REPLACE INTO identity VALUES (1, ?, ?, ?)", identity.private_key, identity.code, identity.port)
                .exec();
        });
    }

    Result<std::optional<StoredRoom>> load(const Secret& code) override {
        return guarded([&] {
            std::optional<StoredRoom> room;
            auto rows = query(
                "SELECT finished, entry FROM rooms JOIN entries ON room = id WHERE code = ? ORDER BY number", code);
            while (rows.executeStep()) {
                if (!room) room = StoredRoom{.finished = rows.getColumn(0).getInt() != 0};
                room->entries.push_back(rows.getColumn(1).getString());
            }
            return room;
        });
    }

    Result<std::optional<Secret>> room_hosted_by(const Secret& token) override {
        return guarded([&] {
            auto row = query("SELECT code FROM rooms WHERE host_token = ?", token);
            return row.executeStep() ? std::optional(secret_in(row.getColumn(0))) : std::nullopt;
        });
    }

    Result<std::size_t> unfinished_rooms() override {
        return guarded([&]() -> std::size_t {
            return database_.execAndGet("SELECT count(*) FROM rooms WHERE finished = 0").getUInt();
        });
    }

    Result<> commit(std::span<const RoomChange> changes, Date date) override {
        return guarded([&] {
            SQLite::Transaction transaction(database_);
            for (const RoomChange& change : changes) write(change, date.time_since_epoch().count());
            transaction.commit();
        });
    }

    Result<std::vector<Secret>> expire(Date date, std::size_t most_finished) override {
        return guarded([&] {
            auto rows = query(
                "DELETE FROM rooms WHERE changed < ? OR id IN "
                "(SELECT id FROM rooms WHERE finished ORDER BY changed DESC LIMIT -1 OFFSET ?) RETURNING code",
                date.time_since_epoch().count(), static_cast<std::int64_t>(most_finished));
            std::vector<Secret> codes;
            while (rows.executeStep()) codes.push_back(secret_in(rows.getColumn(0)));
            return codes;
        });
    }

private:
    template <typename Work>
    static Result<std::invoke_result_t<Work>> guarded(Work work) try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const SQLite::Exception& error) {
        return fail("{}", cause_of(error));
    }

    template <typename... Values>
    SQLite::Statement query(const char* text, const Values&... values) {
        SQLite::Statement statement(database_, text);
        [[maybe_unused]] int place = 0;
        (bind_one(statement, ++place, values), ...);
        return statement;
    }

    void write(const RoomChange& change, std::int64_t date) {
        if (change.host_token) {
            query("INSERT INTO rooms VALUES (NULL, ?, ?, 0, 0)", change.code, *change.host_token).exec();
        }
        query("UPDATE rooms SET finished = ?, changed = ? WHERE code = ?", change.finished, date, change.code).exec();
        for (const std::string& entry : change.entries) {
            query(
                "INSERT INTO entries SELECT id, (SELECT coalesce(max(number), 0) + 1 FROM entries WHERE room = id), ? "
                "FROM rooms WHERE code = ?",
                entry, change.code)
                .exec();
        }
    }

    FileLock lock_;
    SQLite::Database database_;
};

}  // namespace

Result<std::unique_ptr<Database>> Database::open(const fs::path& folder) {
    if (const auto made = make_folder(folder); !made) return failure_of(made);
    auto lock = FileLock::try_take(folder / "server.lock");
    if (!lock) return failure_of(lock);
    if (!*lock) return fail("another Seedstakes server is already using the folder {}", in_quotes(folder.string()));

    // SQLite would let anybody read a file of its own making, and its side files take after the main one.
    const fs::path file = folder / database_name;
    if (std::error_code error; !fs::exists(file, error) && !error) {
        if (const auto made = save_file(file, "", Readers::owner); !made) return failure_of(made);
    }
    try {
        return std::make_unique<SqliteDatabase>(file, std::move(**lock));
    } catch (const SQLite::Exception& error) {
        return fail("cannot use {}: {}", in_quotes(file.string()), cause_of(error));
    }
}

}  // namespace seedstakes
