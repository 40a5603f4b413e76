// A team that is one block.
#pragma once

#include "kernels/common/reduce.cuh"
#include "kernels/common/team/team.hpp"

namespace gemmlib {

// Its "warps" are groups of kLanes lanes.
template <int kMostThreads, int kLanes = 32>
class BlockTeam {
public:
    static constexpr int kVoteBytes = 128;
    // It takes this much of the start of shared memory.
    static constexpr int kBallotBytes = (kMostThreads / 32 + 2) * kVoteBytes;

    const team::ThreadGroup threads{thread_index(), blockDim.x};
    const team::ThreadGroup warps{thread_index() / kLanes, blockDim.x / kLanes};
    const team::ThreadGroup lanes{thread_index() % kLanes, kLanes};

    __device__ static void sync() { __syncthreads(); }
    __device__ static void sync_warp() { __syncwarp(); }

    template <class Value>
    __device__ Value all_merged(Value value) {
        static_assert(sizeof(Value) <= kVoteBytes);
        round_ ^= 1;
        auto* const result = in_shared<Value>(kBallotBytes - (round_ + 1) * kVoteBytes);
        value = merged_across_block(value);
        if (threadIdx.x == 0) *result = value;
        __syncthreads();
        return *result;
    }

    template <class Value>
    __device__ static Value merged_in_warp(Value value) {
        return merged_across_lanes(value, kLanes);
    }

private:
    int round_ = 0;
};

}  // namespace gemmlib
