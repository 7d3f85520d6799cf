// report.html: one page that needs no other file, no script and no network.
#pragma once

#include <span>
#include <string>

#include "rulesearch/report/leaders.hpp"
#include "rulesearch/store/store.hpp"

namespace seedstakes::rulesearch {

// The search's findings are in ranking order, and `fresh` is the sample that the leaders were measured on.
[[nodiscard]] std::string report_page(const StoredSearch& search, std::span<const Leader> leaders, const Sample& fresh,
                                      int threads);

// Such as "Measured all 1,024 totalistic rules in 2.1 s".
[[nodiscard]] std::string describe_progress(const StoredSearch& search);

}  // namespace seedstakes::rulesearch
