#include "client/local/local_session.hpp"

#include <utility>

namespace seedstakes {

Result<std::unique_ptr<MatchSession>> LocalSession::start(LocalSetup setup) {
    const Players players{.second = setup.computer};
    setup.settings.seating = setup.computer ? Seating::apart : Seating::one_screen;
    if (setup.computer) setup.names.second = bot_name(*setup.computer);
    std::optional<UnfinishedMatch> saved;
    if (setup.save_folder) saved.emplace(*setup.save_folder, players, std::chrono::system_clock::now());

    std::unique_ptr<LocalSession> session(new LocalSession(std::move(saved)));
    Random random(setup.chance);
    const auto table = LocalTable::open(setup.settings, setup.names, random.bits(), session->hooks());
    if (!table) return failure_of(table);
    session->sit_at(*table, players, random.bits());
    return session;
}

Result<std::unique_ptr<MatchSession>> LocalSession::resume(UnfinishedMatch saved, std::uint64_t chance) {
    const Players players = saved.players();
    if (players.first && players.second) return fail("it has no seat for a person");
    const std::string state = saved.table_state();
    std::unique_ptr<LocalSession> session(new LocalSession(std::move(saved)));
    const auto table = LocalTable::resume(state, session->hooks());
    if (!table) return failure_of(table);
    session->sit_at(*table, players, chance);
    return session;
}

LocalTableHooks LocalSession::hooks() {
    using Clock = std::chrono::steady_clock;
    return {.save =
                [this](const std::string& state) {
                    if (saved_) note(saved_->save(state));
                },
            .now = [this] { return Clock::time_point(std::chrono::round<Clock::duration>(table_time_)); }};
}

void LocalSession::sit_at(const LocalTable& table, const Players& players, std::uint64_t chance) {
    for (const Seat seat : both_seats) {
        if (players[seat]) {
            computers_.emplace_back(table.link(seat), *players[seat], chance);
        } else {
            add_place(table.link(seat));
        }
    }
    MatchSession::update(table_time_, true);
}

MatchSession::News LocalSession::update(Seconds now, bool attending) {
    if (attending) table_time_ += now - last_update_.value_or(now);
    last_update_ = now;
    for (ComputerSeat& computer : computers_) computer.update(table_time_);
    News news = MatchSession::update(table_time_, attending);
    if (news.changed && match().phase == Phase::finished) abandon();
    if (storage_problem_) news.warnings.push_back(*std::exchange(storage_problem_, std::nullopt));
    return news;
}

void LocalSession::abandon() {
    if (saved_) note(saved_->discard());
}

void LocalSession::note(const Result<>& stored) {
    if (stored) return;
    storage_problem_ = fmt::format("this match cannot be continued after you leave it: {}", stored.error().message);
    saved_.reset();
}

}  // namespace seedstakes
