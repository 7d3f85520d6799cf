// The saved matches: a folder of transcripts, which only MatchRecorder writes.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "shared/game/seat_view.hpp"
#include "shared/game/transcript.hpp"

namespace seedstakes {

[[nodiscard]] std::filesystem::path history_folder();

// From anywhere, as for `seedstakes replay`. An error names the file and the cause.
[[nodiscard]] Result<Transcript> load_transcript(const std::filesystem::path& file, Scrutiny scrutiny = Scrutiny::full);

struct MatchSummary {
    std::filesystem::path file;
    std::chrono::sys_seconds date{};
    PerSeat<std::string> names;
    std::optional<Seat> own_seat;
    Mode mode = Mode::wager;
    PerSeat<Chips> stacks;
    std::optional<Outcome> outcome;
};

// The finished matches between two players, whichever seats they had.
struct RunningScore {
    PerSeat<std::string> names;  // In the tally's order, and as in their latest match.
    bool first_is_you = false;   // If so, it counts your matches against the second under any name of yours.
    Tally tally;
};

// The seat that the score's first player had in the match, if the match was between those two.
[[nodiscard]] std::optional<Seat> seat_of_first(const RunningScore& score, const MatchSummary& match);

// Opening lists the folder and reads no file. Files are then read a few at a time, newest first, so a window can show
// the top of the list at once and stay responsive with thousands.
class History {
public:
    explicit History(const std::filesystem::path& folder);

    void read_more(std::size_t most_files);
    [[nodiscard]] bool is_complete() const { return read_ == files_.size(); }

    // Newest first.
    [[nodiscard]] const std::vector<MatchSummary>& matches() const { return matches_; }

    // The most recent opponent first.
    [[nodiscard]] const std::vector<RunningScore>& running_scores() const { return running_scores_; }

    // One for each file that cannot be opened, or for the folder.
    [[nodiscard]] const std::vector<Error>& problems() const { return problems_; }

private:
    void count(const MatchSummary& match);

    std::vector<std::filesystem::path> files_;
    std::size_t read_ = 0;
    std::vector<MatchSummary> matches_;
    std::vector<RunningScore> running_scores_;
    std::vector<Error> problems_;
};

}  // namespace seedstakes
