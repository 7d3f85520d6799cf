// Data folders as servers leave them.
#pragma once

#include <SQLiteCpp/Database.h>

#include "server/store/data_folder.hpp"
#include "server/store/database.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folders.hpp"

namespace seedstakes::testing {

// A server that has the key "mine" and room 1, which is still only in its WAL.
struct StoredServer {
    StoredServer() {
        REQUIRE(database->save_identity({"mine", {5}, 7000}));
        add_room(1);
    }

    void add_room(std::uint8_t number) const {
        REQUIRE(database->commit(std::vector<RoomChange>{{{number}, Secret{number}, {std::string(9000, 'e')}}}, {}));
    }

    // Gives a copy of the folder as kill -9 would leave it.
    [[nodiscard]] std::filesystem::path killed() const {
        std::filesystem::copy(folder, scratch / "killed");
        return scratch / "killed";
    }

    ScratchFolder scratch;
    std::filesystem::path folder = scratch / "data";
    std::unique_ptr<Database> database = Database::open(folder).value();
};

inline std::string key_in(const std::filesystem::path& folder) {
    const auto database = Database::open(folder);
    if (!database) FAIL(database.error().message);
    return (*database)->identity().value().value().private_key;
}

inline std::size_t rooms_in(const std::filesystem::path& folder) {
    return Database::open(folder).value()->unfinished_rooms().value();
}

// The bytes of a folder's database and of its WAL.
inline std::string data_in(const std::filesystem::path& folder) {
    std::string bytes;
    for (const auto& file : {folder / database_name, wal_of(folder / database_name)}) {
        if (std::filesystem::exists(file)) bytes += contents_of(file);
    }
    return bytes;
}

inline void edit_database(const std::filesystem::path& file, const std::string& statements) {
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec(statements);
}

}  // namespace seedstakes::testing
