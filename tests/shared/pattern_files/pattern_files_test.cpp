#include "shared/pattern_files/pattern_files.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/process.hpp"

namespace seedstakes {
using Catch::Contains;
using namespace std::string_view_literals;

TEST_CASE("a seed's file may be UTF-8 or UTF-16, and a comment may hold a Latin-1 byte") {
    const testing::ScratchFolder folder;
    const auto bytes =
        GENERATE("#C caf\xe9\nbo$2bo$3o!"sv, "\xef\xbb\xbf.O\n..O\nOOO"sv, "\xff\xfe.\0O\0\n\0.\0.\0O\0\n\0O\0O\0O\0"sv,
                 "\xfe\xff\0.\0O\0\n\0.\0.\0O\0\n\0O\0O\0O"sv);
    CHECK(to_digits(read_seed_file(folder.write("glider.csv", bytes)).value().seed) ==
          "0000000000000000010000000100001110000000000000000");
}

TEST_CASE("a refusal names the file") {
    const testing::ScratchFolder folder;
    CHECK_THAT(read_seed_file(folder / "gone.rle").error().message, Contains("gone.rle") && Contains("No such file"));
    CHECK_THAT(read_seed_file(folder.write("wide.rle", "9o!")).error().message,
               Contains("wide.rle") && Contains("9×1"));
    CHECK_THAT(read_pattern_file(folder.write("half.rle", "\xff\xfeo\0!"sv)).error().message,
               Contains("half.rle") && Contains("not valid UTF-16"));
}

TEST_CASE("gzip is unpacked no further than the limit, and damage to it is named") {
    const testing::ScratchFolder folder;
    const std::string packed = testing::contents_of(testing::test_data("pasted/compressed.rle.gz"));
    CHECK_THAT(read_pattern_file(folder.write("cut.gz", packed.substr(0, packed.size() - 9))).error().message,
               Contains("cut.gz") && Contains("cut short"));
    std::string changed = packed;
    changed[packed.size() - 6] ^= 1;
    CHECK_THAT(read_pattern_file(folder.write("bad.gz", changed)).error().message, Contains("damaged"));

    // Its damaged end is never reached.
    const std::string spaces = folder.write("spaces", std::string(3 * most_seed_bytes, ' '));
    const std::string huge = testing::run({"gzip", "-c", spaces}).output;
    CHECK_THAT(read_seed_file(folder.write("huge.gz", huge.substr(0, huge.size() - 9))).error().message,
               Contains("limit of 1,048,576 bytes"));
}

TEST_CASE("a save that cannot be made leaves the old file whole") {
    const testing::ScratchFolder folder;
    const std::string file = folder.write("far.csv", "1,0\n");
    const Pattern far_apart = read_pattern("o999999$999999bo!").value();
    CHECK_THAT(save_pattern_file(file, far_apart, format_for_file(file)).error().message,
               Contains("far.csv") && Contains("RLE is smaller"));
    CHECK(testing::contents_of(file) == "1,0\n");
}

}  // namespace seedstakes
