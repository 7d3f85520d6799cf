// Writes a search's ranking.csv and report.html.
#pragma once

#include <filesystem>
#include <string>

#include "rulesearch/report/leaders.hpp"

namespace seedstakes::rulesearch {

// Each file is replaced whole or not at all. Gives a few lines for the terminal: the best rules, and the files.
[[nodiscard]] Result<std::string> publish(StoredSearch search, Standings standings, const std::filesystem::path& folder,
                                          int threads);

}  // namespace seedstakes::rulesearch
