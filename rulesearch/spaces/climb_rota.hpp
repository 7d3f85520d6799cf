// Shares a call's time equally among the scores, in turns at climbs.
#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "rulesearch/spaces/space.hpp"

namespace seedstakes::rulesearch {

// An Expedition has a `score` and a `climb`. Its owner lets one thread in at a time, but for is_turn_over.
template <typename Expedition>
class ClimbRota {
public:
    ClimbRota(const Settings& settings, const SearchResults& earlier, Seconds allowed)
        : random_seed_(settings.random_seed),
          shard_(settings.shard),
          turn_(std::min(longest_turn, allowed / (2 * settings.scores.size()))) {
        for (const ScoreKind score : settings.scores) {
            efforts_[score].climbs = earlier.climbs.contains(score) ? earlier.climbs.at(score) : 0;
        }
    }

    // For the score that has had the least time. A new one comes from `plan(score, climbs begun, chance)`, and is
    // counted in the results.
    template <typename Plan>
    Expedition begin_turn(SearchResults& results, const Plan& plan) {
        auto& [score, effort] = *std::ranges::min_element(efforts_, {}, [](auto& each) { return each.second.time; });
        effort.time += turn_;
        if (effort.set_aside.empty()) {
            ++results.climbs[score];
            const Random random = chance_for(score, effort.climbs++);
            return plan(score, effort.climbs, random);
        }
        Expedition resumed = std::move(effort.set_aside.back());
        effort.set_aside.pop_back();
        return resumed;
    }

    [[nodiscard]] bool is_turn_over(const Expedition& expedition, const Timekeeper& time, Seconds start) const {
        return expedition.climb.finished() || time.must_stop() || time.elapsed() - start >= turn_;
    }

    void end_turn(Expedition expedition, Seconds taken) {
        Effort& effort = efforts_[expedition.score];
        effort.time += taken - turn_;
        if (!expedition.climb.finished()) effort.set_aside.push_back(std::move(expedition));
    }

private:
    // A climb that takes longer is set aside, and its best so far saved, so that a crash loses little.
    static constexpr Seconds longest_turn{15};

    struct Effort {
        Seconds time{};  // In this call. A turn under way counts as if it took all that it may.
        std::int64_t climbs = 0;
        std::vector<Expedition> set_aside;
    };

    // Each climb of each shard has chance of its own, and a later call never repeats one.
    [[nodiscard]] Random chance_for(ScoreKind score, std::int64_t climb) const {
        Random random(random_seed_);
        for (const std::int64_t part :
             std::to_array<std::int64_t>({shard_.number, shard_.count, static_cast<int>(score), climb})) {
            random = Random(random.bits() + part);
        }
        return Random(random.bits());
    }

    std::uint64_t random_seed_;
    Shard shard_;
    Seconds turn_;
    std::map<ScoreKind, Effort> efforts_;
};

}  // namespace seedstakes::rulesearch
