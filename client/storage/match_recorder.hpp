// Saves every match of one table as it goes, each in a file of its own.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>

#include "shared/game/table_view.hpp"
#include "shared/game/transcript.hpp"

namespace seedstakes {

class MatchRecorder {
public:
    explicit MatchRecorder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    // Give it every view of one seat. It writes only after a race or an ending, and a write that fails is reported
    // once. A match that is first seen part-way, after Continue or a rejoin, goes on in the file that it had.
    [[nodiscard]] Result<> record(const TableView& view, std::chrono::system_clock::time_point now);

private:
    [[nodiscard]] bool file_holds(const Transcript& transcript) const;
    void find_earlier_file();

    std::filesystem::path folder_;
    int match_number_ = 0;
    Transcript transcript_;
    std::optional<std::filesystem::path> file_;
};

}  // namespace seedstakes
