// For __launch_bounds__, which must not ask for more than the target's multiprocessors hold.
#pragma once

#include <algorithm>

#include "src/core/scalar.hpp"

namespace gemmlib {

#if defined(__CUDA_ARCH__) && \
    (__CUDA_ARCH__ == 800 || __CUDA_ARCH__ == 900 || __CUDA_ARCH__ == 1000)
inline constexpr int kResidentThreads = 2048;
#else
inline constexpr int kResidentThreads = 1024;
#endif

// The blocks that fit with this many registers for each thread.
constexpr int resident_blocks(int threads, int registers) {
    return std::min(65536 / round_up(registers, 8), +kResidentThreads) / threads;
}

}  // namespace gemmlib
