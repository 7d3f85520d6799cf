#include "client/storage/history.hpp"

#include <algorithm>

#include "client/storage/stored_files.hpp"
#include "shared/game/showdown.hpp"
#include "shared/json/transcript_file.hpp"
#include "shared/system/environment.hpp"

namespace seedstakes {
namespace {

MatchSummary summarise(const std::filesystem::path& file, const Transcript& transcript) {
    return {.file = file,
            .date = transcript.date,
            .names = transcript.names,
            .own_seat = transcript.own_seat,
            .mode = transcript.settings.mode,
            .stacks = stacks_after(transcript.settings.mode, transcript.races),
            .outcome = transcript.outcome};
}

}  // namespace

std::optional<Seat> seat_of_first(const RunningScore& score, const MatchSummary& match) {
    if (score.first_is_you != match.own_seat.has_value()) return std::nullopt;
    for (const Seat seat : both_seats) {
        const bool is_first = match.own_seat ? match.own_seat == seat : match.names[seat] == score.names.first;
        if (is_first && match.names[other(seat)] == score.names.second) return seat;
    }
    return std::nullopt;
}

std::filesystem::path history_folder() {
    return data_folder() / "matches";
}

Result<Transcript> load_transcript(const std::filesystem::path& file, Scrutiny scrutiny) {
    return load_file(file, largest_transcript,
                     [&](std::string_view bytes) { return read_transcript(bytes, scrutiny); });
}

History::History(const std::filesystem::path& folder) {
    if (auto files = dated_files(folder)) {
        files_ = std::move(*files);
    } else {
        problems_.push_back(files.error());
    }
}

void History::read_more(std::size_t most_files) {
    for (; most_files > 0 && !is_complete(); --most_files) {
        const auto& file = files_[read_++];
        const auto transcript = load_transcript(file, Scrutiny::quick);
        if (!transcript) {
            problems_.push_back(transcript.error());
            continue;
        }
        // A friend's file that was dropped into the folder may have any name.
        const auto place = std::ranges::upper_bound(matches_, transcript->date, std::greater(), &MatchSummary::date);
        count(*matches_.insert(place, summarise(file, *transcript)));
    }
}

void History::count(const MatchSummary& match) {
    if (!match.outcome) return;
    auto score =
        std::ranges::find_if(running_scores_, [&](const auto& each) { return seat_of_first(each, match).has_value(); });
    if (score == running_scores_.end()) {
        const Seat first = match.own_seat.value_or(Seat::first);
        score = running_scores_.insert(score, {.names = {match.names[first], match.names[other(first)]},
                                               .first_is_you = match.own_seat.has_value()});
    }
    const auto winner = match.outcome->winner;
    Tally& tally = score->tally;
    ++(winner ? tally.wins[winner == seat_of_first(*score, match) ? Seat::first : Seat::second] : tally.draws);
}

}  // namespace seedstakes
