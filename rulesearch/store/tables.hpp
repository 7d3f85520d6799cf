// A search's settings and results as rows, in the newest format.
#pragma once

#include "rulesearch/store/store.hpp"

namespace seedstakes::rulesearch {

// Throws Damage at a row that no search could have written.
[[nodiscard]] StoredSearch read_all(SQLite::Database& database);

// These add to what is there, within the caller's transaction.
void write_settings(SQLite::Database& database, const Settings& settings);
void write_results(SQLite::Database& database, const SearchResults& results);

}  // namespace seedstakes::rulesearch
