#include "shared/database/schema.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/folders.hpp"

namespace seedstakes {
namespace {

using Catch::Contains;

// Each step after the first adds its number to the one row.
Schema diary_of(int formats) {
    Schema schema{.title = "a diary", .application_id = 7};
    schema.steps.emplace_back([](SQLite::Database& database) {
        database.exec("CREATE TABLE diary (steps); INSERT INTO diary VALUES ('1')");
    });
    for (int format = 2; format <= formats; ++format) {
        schema.steps.emplace_back([format](SQLite::Database& database) {
            database.exec("UPDATE diary SET steps = steps || " + std::to_string(format));
        });
    }
    return schema;
}

std::string steps_in(SQLite::Database& database) {
    return database.execAndGet("SELECT steps FROM diary").getString();
}

struct Diary {
    [[nodiscard]] std::string bytes() const { return testing::contents_of(folder / "diary"); }

    testing::ScratchFolder folder;
    SQLite::Database database{(folder / "diary").string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE};
};

TEST_CASE_METHOD(Diary, "a database takes the steps that it lacks, in order and once") {
    CHECK(format_of(database, diary_of(2)) == 0);
    migrate(database, diary_of(2));
    CHECK(steps_in(database) == "12");
    migrate(database, diary_of(5));
    CHECK(steps_in(database) == "12345");
    CHECK(format_of(database, diary_of(5)) == 5);
    const std::string before = bytes();
    migrate(database, diary_of(5));
    CHECK((bytes() == before));
}

TEST_CASE_METHOD(Diary, "a step that fails undoes those before it, and leaves the file as it was") {
    migrate(database, diary_of(1));
    const std::string before = bytes();
    Schema faulty = diary_of(3);
    faulty.steps.emplace_back([](SQLite::Database& half) { half.exec("DROP TABLE diary; DROP TABLE absent"); });
    CHECK_THROWS_WITH(migrate(database, faulty), Contains("absent"));
    CHECK((bytes() == before));
    migrate(database, diary_of(3));
    CHECK(steps_in(database) == "123");
}

TEST_CASE_METHOD(Diary, "a database that is newer, another program's or of no format is refused by name") {
    migrate(database, diary_of(3));
    const std::string before = bytes();
    CHECK_THROWS_WITH(migrate(database, diary_of(2)), "a newer Seedstakes wrote it (format 3; this one reads up to 2)");
    Schema ledger = diary_of(4);
    ledger.title = "a ledger";
    ++ledger.application_id;
    CHECK_THROWS_WITH(migrate(database, ledger), "it is not a ledger");
    CHECK((bytes() == before));
    database.exec("PRAGMA user_version = -1");
    CHECK_THROWS_WITH(migrate(database, diary_of(3)), Contains("damaged"));
}

TEST_CASE_METHOD(Diary, "a reader gets an older database in the newest format, and the file stays as it is") {
    migrate(database, diary_of(2));
    const std::string before = bytes();
    CHECK_FALSE(migrated_copy(database, diary_of(2)));
    auto copy = migrated_copy(database, diary_of(4));
    CHECK(steps_in(copy.value()) == "1234");
    CHECK((bytes() == before));
}

}  // namespace
}  // namespace seedstakes
