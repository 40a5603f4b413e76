// Lets a block wait for another that has already started, through a counter in global memory. Every
// thread of the block makes these calls.
#pragma once

#include "kernels/common/launch.cuh"

namespace gemmlib {

// The block's writes so far are visible to one that then sees this progress.
__device__ inline void publish_progress(volatile int* counter, int progress) {
    __syncthreads();
    if (threadIdx.x != 0) return;
    __threadfence();
    *counter = progress;
}

__device__ inline void await_progress(const volatile int* counter, int progress) {
    if (threadIdx.x == 0) {
        while (*counter < progress) {
        }
        __threadfence();
    }
    __syncthreads();
}

}  // namespace gemmlib
