// Reductions in a fixed order. A Value has merge(other).
#pragma once

#include "kernels/common/pack.cuh"

namespace gemmlib {

// Over each `width` lanes, all of which get the result.
template <class Value>
__device__ Value merged_across_lanes(Value value, int width = 32) {
    for (int distance = 1; distance < width; distance *= 2)
        value.merge(shuffle(value, lane_index() ^ distance));
    return value;
}

// The largest among each kLanes lanes.
template <int kLanes>
__device__ unsigned largest_across(unsigned value) {
#pragma unroll
    for (int distance = 1; distance < kLanes; distance *= 2)
        value = std::max(value, shuffle(value, lane_index() ^ distance));
    return value;
}

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
template <>
__device__ inline unsigned largest_across<32>(unsigned value) {
    return __reduce_max_sync(~0U, value);
}

template <>
__device__ inline unsigned largest_across<16>(unsigned value) {
    const bool is_first = lane_index() < 16;
    const unsigned of_first = __reduce_max_sync(~0U, is_first ? value : 0);
    const unsigned of_second = __reduce_max_sync(~0U, is_first ? 0 : value);
    return is_first ? of_first : of_second;
}
#endif

// Thread 0 gets the result. Needs a Value of shared memory for each warp.
template <class Value>
__device__ Value merged_across_block(Value value) {
    Value* const of_warps = in_shared<Value>(0);
    value = merged_across_lanes(value);
    if (lane_index() == 0) of_warps[warp_index()] = value;
    __syncthreads();
    for (unsigned warp = 1; threadIdx.x == 0 && warp < blockDim.x / 32; ++warp)
        value.merge(of_warps[warp]);
    return value;
}

}  // namespace gemmlib
