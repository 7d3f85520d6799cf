#include "client/storage/match_recorder.hpp"

#include <algorithm>

#include "client/storage/history.hpp"
#include "client/storage/stored_files.hpp"
#include "shared/json/transcript_file.hpp"

namespace seedstakes {
namespace {

// How far back a resumed match looks for its file.
constexpr std::size_t most_files_searched = 200;

bool has_begun(const Transcript& transcript) {
    return !transcript.races.empty() || transcript.outcome;
}

bool leads_to(Transcript earlier, const Transcript& later) {
    const auto differs = std::ranges::mismatch(earlier.races, later.races);
    if (!has_begun(earlier) || differs.in1 != earlier.races.end()) return false;
    earlier.date = later.date;
    if (!earlier.outcome) {
        earlier.races = later.races;
        earlier.outcome = later.outcome;
    }
    return earlier == later;
}

}  // namespace

Result<> MatchRecorder::record(const TableView& view, std::chrono::system_clock::time_point now) {
    if (!view.match) return {};
    const SeatView& match = *view.match;
    if (match.match_number != match_number_) {
        const bool is_first_view = match_number_ == 0;
        match_number_ = match.match_number;
        file_.reset();
        transcript_ = {.date = std::chrono::floor<std::chrono::seconds>(now),
                       .names = view.names,
                       .own_seat = match.settings.seating == Seating::one_screen ? std::nullopt : match.seat,
                       .settings = match.settings,
                       .races = match.races,
                       .outcome = match.outcome};
        if (is_first_view && has_begun(transcript_)) find_earlier_file();
    } else if (match.races == transcript_.races && match.outcome == transcript_.outcome) {
        return {};
    }
    transcript_.races = match.races;
    transcript_.outcome = match.outcome;
    if (!has_begun(transcript_)) return {};

    // A file that somebody has changed meanwhile is theirs now.
    if (!file_ || !file_holds(transcript_)) file_ = new_dated_file(folder_, now);
    return audit(transcript_, Scrutiny::quick).and_then([&] {
        return save_with_folder(*file_, write_transcript(transcript_));
    });
}

bool MatchRecorder::file_holds(const Transcript& transcript) const {
    const auto saved = load_transcript(*file_, Scrutiny::quick);
    return saved && leads_to(*saved, transcript);
}

void MatchRecorder::find_earlier_file() {
    auto files = dated_files(folder_).value_or(std::vector<std::filesystem::path>());
    files.resize(std::min(files.size(), most_files_searched));
    for (const auto& file : files) {
        if (const auto saved = load_transcript(file, Scrutiny::quick); saved && leads_to(*saved, transcript_)) {
            file_ = file;
            transcript_.date = saved->date;
            return;
        }
    }
}

}  // namespace seedstakes
