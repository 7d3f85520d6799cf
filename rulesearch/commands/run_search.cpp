#include "rulesearch/commands/run_search.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "rulesearch/commands/progress.hpp"
#include "rulesearch/report/durations.hpp"
#include "shared/base/text.hpp"
#include "shared/system/signals.hpp"
#include "shared/system/standard_error.hpp"
#include "shared/system/stay_awake.hpp"

namespace seedstakes::rulesearch {
namespace {

constexpr Seconds default_isotropic_time{600};
constexpr Seconds tick{0.2};
constexpr Seconds save_interval{1};
constexpr Seconds log_interval{30};
constexpr Seconds long_run{30};

// Threads that take a space's jobs until none is left or they must stop.
class Crew {
public:
    Crew(Space& space, int threads, std::optional<Seconds> allowed) : allowed_(allowed), working_(threads) {
        for (int started = 0; started < threads; ++started) {
            threads_.emplace_back([this, &space](const std::stop_token& dismissal) { work(space, dismissal); });
        }
    }

    [[nodiscard]] Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

    // Waits a tick at most, and gives what was harvested since the last time. Sets `finished` with the last of it.
    Harvest collect(bool& finished) {
        std::unique_lock lock(mutex_);
        finished = all_done_.wait_for(lock, tick, [this] { return working_ == 0; });
        const Seconds now = elapsed();
        harvest_.time = now - std::exchange(collected_at_, now);
        return std::exchange(harvest_, {});
    }

private:
    void work(Space& space, const std::stop_token& dismissal) {
        const auto must_stop = [&] {
            return dismissal.stop_requested() || caught_stop_signal() != 0 || (allowed_ && elapsed() >= *allowed_);
        };
        const Timekeeper time{[this] { return elapsed(); }, must_stop};
        while (auto harvest = space.work(time)) {
            const std::scoped_lock lock(mutex_);
            harvest_.add(std::move(*harvest));
            if (must_stop()) break;
        }
        const std::scoped_lock lock(mutex_);
        if (--working_ == 0) all_done_.notify_one();
    }

    const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    const std::optional<Seconds> allowed_;
    std::mutex mutex_;
    std::condition_variable all_done_;
    int working_;
    Harvest harvest_;
    Seconds collected_at_{};
    std::vector<std::jthread> threads_;  // Last, so that they are joined before the rest is destroyed.
};

// A terminal has one line rewritten. A log gets a line now and then. Failing to write either does not end a search.
class ProgressDisplay {
public:
    ProgressDisplay() = default;
    ProgressDisplay(const ProgressDisplay&) = delete;
    ProgressDisplay& operator=(const ProgressDisplay&) = delete;
    ~ProgressDisplay() {
        if (error_terminal_width()) std::fputs("\n", stderr);
    }

    void show(const Progress& progress, Seconds elapsed, bool last) {
        constexpr int log_width = 160;
        if (const auto width = error_terminal_width()) {
            std::fputs(fmt::format("\r{}\x1b[K", progress.line(elapsed, *width - 1)).c_str(), stderr);
        } else if (last || elapsed >= next_log_) {
            std::fputs((progress.line(elapsed, log_width) + '\n').c_str(), stderr);
            next_log_ = elapsed + log_interval;
        }
    }

private:
    Seconds next_log_ = save_interval;
};

Result<Harvest> earlier_harvest(Store& store, const Settings& settings, const Call& call) {
    auto held = store.read();
    if (!held) return failure_of(held);
    if (!*held) return store.save(settings, {}).map([] { return Harvest(); });
    if (const auto other = differences((*held)->settings, settings); !other.empty()) {
        return fail("{} holds a search with other settings ({}): use those, or another --out",
                    in_quotes(call.folder.string()), other);
    }
    const Harvest& harvest = (*held)->harvest;
    fmt::print(stderr, "Resuming after {} in {}.\n", counted(harvest.rules_tried, "rule"), describe(harvest.time));
    return std::move((*held)->harvest);
}

}  // namespace

Result<> run_search(Store& store, const Settings& settings, Call call) {
    auto earlier = earlier_harvest(store, settings, call);
    if (!earlier) return failure_of(earlier);
    const bool endless = settings.space == SpaceKind::isotropic;
    if (endless && !call.allowed) call.allowed = default_isotropic_time;
    const auto space = endless ? isotropic_space(settings, *earlier, *call.allowed) : listed_space(settings, *earlier);
    Progress progress(settings, std::exchange(*earlier, {}), call.allowed);

    ProgressDisplay display;
    std::optional<StayAwake> awake;
    Crew crew(*space, call.threads, call.allowed);
    Harvest unsaved;
    for (bool finished = false; !finished;) {
        Harvest harvest = crew.collect(finished);
        progress.add(harvest);
        unsaved.add(std::move(harvest));
        if (finished || unsaved.time >= save_interval) {
            if (const auto saved = store.save(settings, std::exchange(unsaved, {})); !saved) {
                return fail("{}. The same command will resume from the last save", saved.error().message);
            }
        }
        display.show(progress, crew.elapsed(), finished);
        if (!awake && !finished && progress.time_left(crew.elapsed()) > long_run) {
            awake.emplace("seedstakes-rulesearch", "Searching for fair rules");
        }
    }
    return {};
}

}  // namespace seedstakes::rulesearch
