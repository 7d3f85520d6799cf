// A folder keeps its key, or is refused. It never gets another in silence.
#include "server/store/server_schema.hpp"
#include "tests/server/store/stored_server.hpp"

namespace seedstakes::testing {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

// Also at the second try, with the way on, and with nothing changed.
void check_folder_refused(const fs::path& folder, const std::string& cause) {
    const std::string before = data_in(folder);
    for (int attempt = 1; attempt <= 2; ++attempt) {
        CAPTURE(attempt);
        const auto database = Database::open(folder);
        REQUIRE_FALSE(database);
        CHECK_THAT(database.error().message, Contains((folder / database_name).string()) && Contains(cause) &&
                                                 Contains("--restore") && Contains("move the folder away"));
        CHECK((data_in(folder) == before));
    }
}

// Release 1.0.0 went into WAL mode first, made its tables there, and saved its key once it listened.
SQLite::Database begin_as_first_release(const ScratchFolder& folder) {
    folder.write(lock_name, "");
    SQLite::Database database(folder.write(database_name, ""), SQLite::OPEN_READWRITE);
    database.exec("PRAGMA journal_mode = WAL");
    Schema first = server_schema();
    first.steps.resize(1);
    migrate(database, first);
    checkpoint_on_close(database, false);
    return database;
}

constexpr const char* save_old_key = "INSERT INTO identity VALUES (1, 'old', zeroblob(16), 7175)";

TEST_CASE_METHOD(StoredServer, "a new key is in the main file at once") {
    const ScratchFolder elsewhere;
    fs::copy(folder / database_name, elsewhere.path());
    CHECK(key_in(elsewhere.path()) == "mine");
}

TEST_CASE_METHOD(StoredServer, "a folder that has lost its key or is damaged is refused") {
    const fs::path left = killed();
    database.reset();
    const fs::path file = folder / database_name;
    SECTION("emptied") {
        const fs::path emptied = GENERATE(true, false) ? left : folder;
        fs::resize_file(emptied / database_name, GENERATE(0, 1));
        check_folder_refused(emptied, "it is empty");
    }
    SECTION("deleted") {
        fs::remove(file);
        check_folder_refused(folder, "it is missing");
    }
    SECTION("deleted, with only its WAL to tell of it") {
        fs::remove(left / database_name);
        fs::remove(left / key_mark_name);
        check_folder_refused(left, "it is missing");
    }
    SECTION("without its key") {
        edit_database(file, "DELETE FROM identity; DELETE FROM entries; DELETE FROM rooms");
        check_folder_refused(folder, "lost the server's key");
    }
    SECTION("with only its rooms to tell of the key") {
        edit_database(file, "DELETE FROM identity");
        fs::remove(folder / key_mark_name);
        check_folder_refused(folder, "lost the server's key");
    }
    SECTION("cut short") {
        fs::resize_file(file, fs::file_size(file) - GENERATE(1, 4096, 10'000));
        check_folder_refused(folder, "damaged");
    }
    SECTION("with a page wiped") {
        scratch.write("data/server.sqlite3", contents_of(file).replace(std::size_t{3} * 4096, 4096, 4096, '\0'));
        check_folder_refused(folder, "damaged");
    }
}

TEST_CASE("a first start that ended before it had a key can be repeated") {
    const ScratchFolder folder;
    SECTION("once it had the lock") {
        folder.write(lock_name, "");
    }
    SECTION("once it had a database") {
        REQUIRE(Database::open(folder.path()));
    }
    SECTION("in release 1.0.0") {
        begin_as_first_release(folder);
    }
    REQUIRE(Database::open(folder.path()).value()->save_identity({"new"}));
    CHECK(key_in(folder.path()) == "new");
}

TEST_CASE("a key that release 1.0.0 left in the WAL moves to the main file") {
    const ScratchFolder folder;
    begin_as_first_release(folder).exec(save_old_key);
    REQUIRE_THAT(contents_of(folder / database_name), !Contains("identity"));
    const auto running = Database::open(folder.path()).value();
    const ScratchFolder elsewhere;
    fs::copy(folder / database_name, elsewhere.path());
    CHECK(key_in(elsewhere.path()) == "old");
}

TEST_CASE("a main file that was copied from release 1.0.0 without the key in its WAL is refused") {
    const ScratchFolder folder;
    SQLite::Database old = begin_as_first_release(folder);
    const bool an_earlier_start_failed = GENERATE(false, true);
    if (an_earlier_start_failed) old.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    old.exec(save_old_key);
    const ScratchFolder elsewhere;
    fs::copy(folder / database_name, elsewhere.path());
    check_folder_refused(elsewhere.path(), "lost the server's key");
}

}  // namespace
}  // namespace seedstakes::testing
