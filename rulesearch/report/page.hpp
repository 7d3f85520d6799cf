// report.html: one page that needs no other file, no script and no network.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "rulesearch/report/leaders.hpp"
#include "rulesearch/store/store.hpp"

namespace seedstakes::rulesearch {

// The findings and the leaders are in the order to show, score by score, and each score's leaders include rule 175 in
// some role. `fresh` is the sample that they were measured on. The settings' rank is that of this order; `searched_by`
// is the search's own, where that is another.
[[nodiscard]] std::string report_page(const StoredSearch& search, std::span<const Leader> leaders, const Sample& fresh,
                                      int threads, std::optional<RankBy> searched_by = {});

// Such as "Measured all 1,024 totalistic rules in 2.1 s".
[[nodiscard]] std::string describe_progress(const StoredSearch& search);

}  // namespace seedstakes::rulesearch
