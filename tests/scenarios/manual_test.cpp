#include "shared/base/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace seedstakes::testing {
namespace {

// The flags that --help lists, and the commands with theirs.
std::vector<std::string> words_in_help(Command command) {
    command.emplace_back("--help");
    const std::string help = run(command).output;
    std::vector<std::string> words;
    bool in_commands = false;
    for (const std::string_view line : split(help, '\n')) {
        in_commands = in_commands || line == "Subcommands:";
        if (!line.starts_with("  ") || line.starts_with("   ") || !(in_commands || line.starts_with("  --"))) continue;
        words.emplace_back(line.substr(2, line.find(' ', 2) - 2));
        if (in_commands) std::ranges::move(words_in_help({command.front(), words.back()}), std::back_inserter(words));
    }
    return words;
}

}  // namespace

TEST_CASE("each program's manual page names all its commands and flags") {
    const std::string name = GENERATE("seedstakes", "seedstakes-server", "seedstakes-rulesearch");
    std::string page = contents_of(source_folder() / "docs/man" / (name + ".6"));
    std::erase(page, '\\');
    const auto words = words_in_help({program(name)});
    REQUIRE(words.size() > 5);
    for (const std::string& word : words) {
        CAPTURE(name, word);
        CHECK(page.find(word) != std::string::npos);
    }
}

}  // namespace seedstakes::testing
