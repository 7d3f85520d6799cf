#include "shared/system/files.hpp"

#include "shared/system/file_lock.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folders.hpp"

namespace seedstakes {
namespace fs = std::filesystem;
using Catch::Contains;

TEST_CASE("reading names the file and the cause") {
    const testing::ScratchFolder folder;
    CHECK_THAT(read_file(folder / "absent", 9).error().message, Contains("absent") && Contains("No such file"));
    CHECK_THAT(read_file(folder.path(), 9).error().message, Contains("directory"));
    CHECK_THAT(read_file(folder.write("long", "0123456789"), 9).error().message, Contains("limit of 9 bytes"));
    CHECK_THAT(read_file("/dev/zero", 9).error().message, Contains("limit of 9 bytes"));
    CHECK(read_file(folder / "long", 10).value() == "0123456789");
}

TEST_CASE("saving through a link replaces the file behind it and keeps its permissions") {
    const testing::ScratchFolder folder;
    const fs::perms permissions = fs::perms::owner_all | fs::perms::group_read;
    fs::permissions(folder.write("real", "old"), permissions);
    fs::create_symlink(folder / "real", folder / "link");
    REQUIRE(save_file(folder / "link", "new"));
    CHECK(testing::contents_of(folder / "real") == "new");
    CHECK(fs::status(folder / "real").permissions() == permissions);
}

TEST_CASE("a secret is saved for its owner alone") {
    const testing::ScratchFolder folder;
    REQUIRE(save_file(folder / "key", "secret", Readers::owner));
    CHECK(fs::status(folder / "key").permissions() == (fs::perms::owner_read | fs::perms::owner_write));
}

TEST_CASE("a full disk is named") {
    CHECK_THAT(save_file("/dev/full", "x").error().message, Contains("No space left"));
}

TEST_CASE("a lock has one holder at a time") {
    const testing::ScratchFolder folder;
    auto held = FileLock::try_take(folder / "lock").value();
    REQUIRE(held);
    CHECK(!FileLock::try_take(folder / "lock").value());
    held.reset();
    CHECK(FileLock::try_take(folder / "lock").value());
}

}  // namespace seedstakes
