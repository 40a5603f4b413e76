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

// first if the condition holds. Unlike ?: it never becomes a branch, which would split a shuffle.
template <Scalar T>
__device__ T chosen(bool condition, T first, T second) {
    using Words = std::array<unsigned, sizeof(T) / 4>;
    auto words = std::bit_cast<Words>(first);
    const unsigned mask = 0U - static_cast<unsigned>(condition);
#pragma unroll
    for (std::size_t i = 0; i < words.size(); ++i)
        words[i] = (words[i] & mask) | (std::bit_cast<Words>(second)[i] & ~mask);
    return std::bit_cast<T>(words);
}

// Among each kLanes lanes, the c-th kLanes / kCount get the total of sums[c]. Each exchange halves
// what a lane carries.
template <int kLanes, class T, std::size_t kCount>
__device__ T totals_across_lanes(const std::array<T, kCount>& sums, int lane = lane_index()) {
    static_assert(std::has_single_bit(kCount) && kCount <= kLanes);
    if constexpr (kLanes == 1) {
        return sums[0];
    } else {
        const bool is_upper = (lane & kLanes / 2) != 0;
        std::array<T, ceil_div<std::size_t>(kCount, 2)> kept;
#pragma unroll
        for (std::size_t c = 0; c < kept.size(); ++c) {
            const auto& [lower, upper] = std::pair{sums[c], sums[c + kCount / 2]};
            kept[c] = chosen(is_upper, upper, lower) +
                      shuffle(chosen(is_upper, lower, upper), lane ^ kLanes / 2);
        }
        return totals_across_lanes<kLanes / 2>(kept, lane);
    }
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
