// How far a search has come, as a line for standard error.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "rulesearch/spaces/space.hpp"

namespace seedstakes::rulesearch {

class Progress {
public:
    // A search has a last rule, an allowed time, or both.
    Progress(const Settings& settings, const SearchResults& earlier, std::optional<Seconds> allowed);

    void add(const SearchResults& results);

    // `elapsed` is this call's time. Nothing until there is something to go by.
    [[nodiscard]] std::optional<Seconds> time_left(Seconds elapsed) const;

    // At most `width` characters. What matters least is left out first.
    [[nodiscard]] std::string line(Seconds elapsed, std::size_t width) const;

private:
    void note_best(const SearchResults& results);
    [[nodiscard]] double share_done(Seconds elapsed) const;
    [[nodiscard]] std::string best_so_far(bool with_rules) const;

    RankBy rank_;
    std::optional<std::int64_t> rule_count_;
    std::optional<Seconds> allowed_;
    std::int64_t tried_before_;
    std::int64_t tried_now_ = 0;
    std::map<ScoreKind, Finding> best_;
    std::map<ScoreKind, Atlas> atlases_;
};

// A terminal has one line rewritten. A log gets a line now and then. Failing to write either does not end a search.
class ProgressDisplay {
public:
    ProgressDisplay() = default;
    ProgressDisplay(const ProgressDisplay&) = delete;
    ProgressDisplay& operator=(const ProgressDisplay&) = delete;
    ~ProgressDisplay();

    void show(const Progress& progress, Seconds elapsed, bool last);

private:
    Seconds next_log_{1};
};

}  // namespace seedstakes::rulesearch
