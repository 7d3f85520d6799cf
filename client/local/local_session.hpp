// A match with no network: two people on one screen, or one against the computer.
#pragma once

#include <memory>
#include <optional>

#include "client/local/computer_seat.hpp"
#include "client/local/local_table.hpp"
#include "client/session/match_session.hpp"
#include "client/storage/unfinished_match.hpp"

namespace seedstakes {

struct LocalSetup {
    MatchSettings settings;  // Its seating follows from `computer`.
    PerSeat<std::string> names;
    std::optional<BotLevel> computer;  // Takes the second seat, under its own name.
    std::uint64_t chance = 0;
    std::optional<std::filesystem::path> save_folder;  // Where it is kept for Continue.
};

class LocalSession : public MatchSession {
public:
    [[nodiscard]] static Result<std::unique_ptr<MatchSession>> start(LocalSetup setup);
    [[nodiscard]] static Result<std::unique_ptr<MatchSession>> resume(UnfinishedMatch saved, std::uint64_t chance);

    News update(Seconds now, bool attending) override;
    void abandon() override;
    [[nodiscard]] bool is_local() const override { return true; }
    [[nodiscard]] bool is_kept() const override { return saved_.has_value(); }

private:
    explicit LocalSession(std::optional<UnfinishedMatch> saved) : saved_(std::move(saved)) {}

    [[nodiscard]] LocalTableHooks hooks();
    void sit_at(const LocalTable& table, const Players& players, std::uint64_t chance);
    void note(const Result<>& stored);

    std::optional<UnfinishedMatch> saved_;
    std::vector<ComputerSeat> computers_;
    std::optional<std::string> storage_problem_;
    Seconds table_time_{0};
    std::optional<Seconds> last_update_;
};

}  // namespace seedstakes
