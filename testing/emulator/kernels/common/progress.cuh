// Stands in for the counters between blocks. Blocks take turns at them, so one that follows another
// keeps as close behind as its waits allow.
#pragma once

#include "kernels/common/launch.cuh"

namespace gemmlib {

inline void publish_progress(int* counter, int progress) {
    __syncthreads();
    *counter = progress;
    emulator::give_way();
}

inline void await_progress(const int* counter, int progress) {
    while (*counter < progress) emulator::give_way();
    __syncthreads();
}

}  // namespace gemmlib
