#include "shared/json/transcript_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/match_steps.hpp"
#include "tests/support/sample_match.hpp"
#include "tests/support/window_driver.hpp"

namespace seedstakes::testing {

TEST_CASE("a saved match is replayed from History and from the command line") {
    const ScratchFolder home;
    Transcript match = sample_transcript(1, 1);
    match.names.second = "Cy";
    match.outcome = {Seat::second, Ending::resigned};
    const std::string file = home.write(".local/share/seedstakes/matches/1.json", write_transcript(match));

    const bool from_history = GENERATE(true, false);
    WindowDriver window(from_history ? Command{} : Command{"replay", file}, {{"HOME", home.path()}});
    if (from_history) window.click("History");
    window.await("Cy wins the match");
    window.click("Round 1");
    skip_the_race(window);
    CHECK(window.shows("Replay"));
}

}  // namespace seedstakes::testing
