// What each command of seedstakes-rulesearch does, given its flags as they were typed.
#pragma once

#include <string>
#include <vector>

#include "rulesearch/spaces/settings.hpp"

namespace seedstakes::rulesearch {

struct RateOptions {
    bool fresh = false;
    bool json = false;
};

[[nodiscard]] Result<> run_command(const Flags& flags);
[[nodiscard]] Result<> report_command(const std::string& folder, const Flags& flags);
[[nodiscard]] Result<> merge_command(const std::vector<std::string>& folders, const std::string& out);
[[nodiscard]] Result<> rate_command(const std::vector<std::string>& rules, const Flags& flags, RateOptions options);
void bench_command();

// Reads the sample's file, if the flags name one.
[[nodiscard]] Result<Settings> settings_from(const Flags& flags);

}  // namespace seedstakes::rulesearch
