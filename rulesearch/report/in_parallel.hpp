// A loop whose turns share a few threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <thread>
#include <vector>

namespace seedstakes::rulesearch {

// Calls `work` with each index below `count`, and returns when all are done.
template <typename Work>
void in_parallel(std::size_t count, int threads, const Work& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> workers(std::min<std::size_t>(count, threads));
    for (std::jthread& member : workers) {
        member = std::jthread([&] {
            for (std::size_t index = next++; index < count; index = next++) work(index);
        });
    }
}

}  // namespace seedstakes::rulesearch
