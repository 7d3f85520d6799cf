// How soon a long history shows its first page, and how long all of it takes to read.
#include "client/storage/history.hpp"

#include <fmt/core.h>

#include "shared/json/transcript_file.hpp"
#include "tests/support/benchmark/main.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/sample_match.hpp"

namespace seedstakes::testing {

void run_benchmark() {
    constexpr int matches = 5000;
    constexpr std::size_t first_page = 20;
    const ScratchFolder folder;
    Transcript match = sample_transcript(2, 6, Length::full);
    for (int number = 0; number < matches; ++number) {
        match.date += std::chrono::hours(1);
        folder.write(fmt::format("{:05}.json", number), write_transcript(match));
    }

    const auto start = std::chrono::steady_clock::now();
    const auto milliseconds = [&] { return (std::chrono::steady_clock::now() - start) / std::chrono::milliseconds(1); };
    History history(folder.path());
    history.read_more(first_page);
    fmt::print("{} saved matches of {} rounds: the newest {} in {} ms", matches, match.races.size(), first_page,
               milliseconds());
    history.read_more(matches);
    fmt::print(", all {} in {} ms\n", history.matches().size(), milliseconds());
}

}  // namespace seedstakes::testing
