#include "client/local/local_sitting.hpp"

#include <utility>

namespace seedstakes {

Result<std::unique_ptr<Sitting>> LocalSitting::start(LocalSetup setup) {
    const Players players{.second = setup.computer};
    setup.settings.seating = setup.computer ? Seating::apart : Seating::one_screen;
    if (setup.computer) setup.names.second = bot_name(*setup.computer);
    std::optional<UnfinishedMatch> saved;
    if (setup.save_folder) saved.emplace(*setup.save_folder, players, std::chrono::system_clock::now());

    std::unique_ptr<LocalSitting> sitting(new LocalSitting(std::move(saved)));
    Random random(setup.chance);
    const auto table = LocalTable::open(setup.settings, setup.names, random.bits(), sitting->hooks());
    if (!table) return failure_of(table);
    sitting->sit_at(*table, players, random.bits());
    return sitting;
}

Result<std::unique_ptr<Sitting>> LocalSitting::resume(UnfinishedMatch saved, std::uint64_t chance) {
    const Players players = saved.players();
    if (players.first && players.second) return fail("it has no seat for a person");
    const std::string state = saved.table_state();
    std::unique_ptr<LocalSitting> sitting(new LocalSitting(std::move(saved)));
    const auto table = LocalTable::resume(state, sitting->hooks());
    if (!table) return failure_of(table);
    sitting->sit_at(*table, players, chance);
    return sitting;
}

LocalTableHooks LocalSitting::hooks() {
    using Clock = std::chrono::steady_clock;
    return {.save =
                [this](const std::string& state) {
                    if (saved_) note(saved_->save(state));
                },
            .now = [this] { return Clock::time_point(std::chrono::round<Clock::duration>(table_time_)); }};
}

void LocalSitting::sit_at(const LocalTable& table, const Players& players, std::uint64_t chance) {
    for (const Seat seat : both_seats) {
        if (players[seat]) {
            computers_.emplace_back(table.link(seat), *players[seat], chance);
        } else {
            add_place(table.link(seat));
        }
    }
    Sitting::update(table_time_, true);
}

Sitting::News LocalSitting::update(Seconds now, bool attending) {
    if (attending) table_time_ += now - last_update_.value_or(now);
    last_update_ = now;
    for (ComputerSeat& computer : computers_) computer.update(table_time_);
    News news = Sitting::update(table_time_, attending);
    if (news.changed && match().phase == Phase::finished) abandon();
    if (storage_problem_) news.warnings.push_back(*std::exchange(storage_problem_, std::nullopt));
    return news;
}

void LocalSitting::abandon() {
    if (saved_) note(saved_->discard());
}

void LocalSitting::note(const Result<>& stored) {
    if (stored) return;
    storage_problem_ = fmt::format("this match cannot be continued after you leave it: {}", stored.error().message);
    saved_.reset();
}

}  // namespace seedstakes
