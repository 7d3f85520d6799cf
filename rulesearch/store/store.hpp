// A search's folder. Its settings and results are in search.sqlite, which is whole after any crash.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "rulesearch/spaces/space.hpp"
#include "shared/system/file_lock.hpp"

namespace SQLite {
class Database;
}

namespace seedstakes::rulesearch {

inline constexpr std::string_view ranking_file_name = "ranking.csv";
inline constexpr std::string_view report_file_name = "report.html";

struct StoredSearch {
    Settings settings;
    SearchResults results;
};

// Works while the search runs, and leaves one of an older format as it is.
[[nodiscard]] Result<StoredSearch> read_search(const std::filesystem::path& folder);

// The one writer of a folder.
class Store {
public:
    // Makes the folder if need be, and migrates an older search. Refuses a folder that is in use, or that holds a
    // damaged search, or a ranking or report of unknown origin.
    [[nodiscard]] static Result<Store> open(const std::filesystem::path& folder);

    Store(Store&&) noexcept;
    ~Store();

    // Nothing if no search has been saved here.
    [[nodiscard]] Result<std::optional<StoredSearch>> read() const;

    // Adds all of the results or none of it. The first call stores the settings too.
    [[nodiscard]] Result<> save(const Settings& settings, const SearchResults& results);

private:
    Store(std::filesystem::path folder, FileLock lock);

    std::filesystem::path folder_;
    FileLock lock_;
    std::unique_ptr<SQLite::Database> database_;  // Null until a search is saved here.
};

}  // namespace seedstakes::rulesearch
