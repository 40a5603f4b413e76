// Keeps the library's OpenMP regions safe across a fork.
#pragma once

#include <omp.h>
#include <pthread.h>

namespace gemmlib::host {

// The condition of every parallel region. GCC's runtime keeps a region's threads for the next one,
// and a forked child would wait for them forever. So they are dismissed before each fork.
inline bool in_parallel_if(bool is_worth_it) {
    if (!is_worth_it) return false;
    [[maybe_unused]] static const int registered =
        pthread_atfork([] { omp_pause_resource_all(omp_pause_soft); }, nullptr, nullptr);
    return true;
}

}  // namespace gemmlib::host
