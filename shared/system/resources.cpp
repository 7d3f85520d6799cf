#include "shared/system/resources.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <thread>

namespace seedstakes {

int usable_cores() {
#ifdef __linux__
    cpu_set_t cores;
    if (::sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::size_t raise_open_file_limit() {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{limit.rlim_max, limit.rlim_max};
    return ::setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

std::size_t openable_files(std::size_t enough) {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    std::size_t unused = 0;
    for (rlim_t number = 0; number < limit.rlim_cur && unused < enough; ++number) {
        if (::fcntl(static_cast<int>(number), F_GETFD) < 0) ++unused;
    }
    return unused;
}

}  // namespace seedstakes
