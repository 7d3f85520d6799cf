#include "client/local/local_session.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace seedstakes {

Result<std::unique_ptr<MatchSession>> LocalSession::start(LocalSetup setup) {
    const Players players{.second = setup.computer};
    setup.settings.seating = setup.computer ? Seating::apart : Seating::one_screen;
    if (setup.computer) setup.names.second = bot_name(*setup.computer);

    std::unique_ptr<LocalSession> session(new LocalSession());
    Random random(setup.chance);
    const auto table = LocalTable::open(setup.settings, setup.names, random.bits(), session->hooks());
    if (!table) return failure_of(table);
    if (setup.folders) {
        session->saver_.emplace(setup.folders->history,
                                UnfinishedMatch(setup.folders->unfinished, players, std::chrono::system_clock::now()));
    }
    session->sit_at(*table, players, random.bits());
    return session;
}

Result<std::unique_ptr<MatchSession>> LocalSession::resume(UnfinishedMatch saved, const MatchFolders& folders,
                                                           std::uint64_t chance) {
    const Players players = saved.players();
    if (players.first && players.second) return fail("it has no seat for a person");
    std::unique_ptr<LocalSession> session(new LocalSession());
    session->state_ = saved.table_state();
    const auto table = LocalTable::resume(saved.table_state(), session->hooks());
    if (!table) return failure_of(table);
    session->saver_.emplace(folders.history, std::move(saved));
    session->sit_at(*table, players, chance);
    return session;
}

LocalSession::~LocalSession() {
    if (!saver_ || !state_is_new_) return;
    MatchSession::update(table_time_, false);
    save();
}

LocalTableHooks LocalSession::hooks() {
    using Clock = std::chrono::steady_clock;
    return {.save =
                [this](const std::string& state) {
                    state_ = state;
                    state_is_new_ = true;
                },
            .sparked = [this] { holds_sparks_ = true; },
            .now = [this] { return Clock::time_point(std::chrono::round<Clock::duration>(table_time_)); }};
}

void LocalSession::sit_at(const LocalTable& table, const Players& players, std::uint64_t chance) {
    table_ = table;
    for (const Seat seat : both_seats) {
        if (players[seat]) {
            computers_.emplace_back(table.link(seat), *players[seat], chance);
        } else {
            add_place(table.link(seat));
        }
    }
    MatchSession::update(table_time_, true);
    save();
}

MatchSession::News LocalSession::update(Seconds now, bool attending) {
    if (attending) table_time_ += now - last_update_.value_or(now);
    last_update_ = now;
    for (ComputerSeat& computer : computers_) computer.update(table_time_);
    table_->advance();
    if (holds_sparks_ && state_is_new_) save();
    holds_sparks_ = holds_sparks_ && saver_ && saver_->is_behind();
    News news = holds_sparks_ ? News{} : MatchSession::update(table_time_, attending);
    if (news.changed || state_is_new_) save();
    if (saver_) std::ranges::move(saver_->take_warnings(), std::back_inserter(news.warnings));
    return news;
}

void LocalSession::abandon() {
    is_abandoned_ = true;
    state_is_new_ = true;
}

// The state is saved with the view that it led to, which says which match it is and whether that is over.
void LocalSession::save() {
    state_is_new_ = false;
    if (saver_) saver_->save({table(), state_, std::chrono::system_clock::now(), is_abandoned_});
}

}  // namespace seedstakes
