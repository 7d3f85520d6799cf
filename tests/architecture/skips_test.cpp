#include "tests/support/process.hpp"

#include "tests/support/catch.hpp"

namespace seedstakes::testing {

TEST_CASE("a test counts as skipped only if it says so and nothing went wrong") {
    const auto status_after = [](const std::string& script) {
        return run({source_folder() / "tests/support/tools/report_skip", "sh", "-c", script}).status;
    };
    CHECK(status_after("echo All tests passed") == 0);
    CHECK(status_after("echo skipped: no disk") == 77);
    CHECK(status_after("echo skipped: no disk; exit 2") == 1);
    CHECK(status_after("exit 77") == 1);  // Catch2 exits with the number of failed assertions.
    CHECK(status_after("echo skipped: no disk; echo LeakSanitizer") == 1);
    CHECK(status_after("echo No test cases matched") == 1);
}

}  // namespace seedstakes::testing
