#include "client/local/continuing.hpp"

#include <chrono>
#include <optional>

#include "client/local/local_table.hpp"
#include "client/session/seat_feed.hpp"
#include "client/storage/match_identity.hpp"
#include "client/storage/match_recorder.hpp"
#include "shared/system/files.hpp"

namespace seedstakes {
namespace {

// As the person who saved it saw it.
std::optional<TableView> last_view_of(const UnfinishedMatch& match) {
    const auto table = LocalTable::resume(match.table_state());
    if (!table) return std::nullopt;
    SeatFeed feed;
    News news;
    feed.follow(*table->link(match.players().first ? Seat::second : Seat::first), news);
    return feed.match() != nullptr ? feed.view() : std::nullopt;
}

Result<> record_ending(const UnfinishedMatch& match, const TableView& view, const std::filesystem::path& history) {
    using Clock = std::chrono::system_clock;
    const auto stamp = stamp_of(match.file());
    MatchRecorder recorder(history, match.history_file());
    recorder.note(view, stamp ? std::chrono::floor<Clock::duration>(stamp->written) : Clock::now());
    return recorder.save();
}

// Whether the match has ended. A file that stays is looked at again the next time.
bool settle_if_over(UnfinishedMatch& match, const std::filesystem::path& history) {
    const auto view = last_view_of(match);
    if (view && match.history_file().empty()) {
        if (const auto file = find_saved_match(history, *view, match.file())) match.adopt(file->filename().string());
    }
    const auto saved = load_transcript(history / match.history_file(), Scrutiny::quick);
    const bool is_recorded = saved && saved->outcome;
    if (!is_recorded && !(view && view->match->outcome)) return false;
    if (is_recorded || record_ending(match, *view, history)) static_cast<void>(match.discard());
    return true;
}

}  // namespace

UnfinishedMatch::Search take_match_to_continue(const MatchFolders& folders) {
    return UnfinishedMatch::take_newest(folders.unfinished,
                                        [&](UnfinishedMatch& match) { return settle_if_over(match, folders.history); });
}

}  // namespace seedstakes
