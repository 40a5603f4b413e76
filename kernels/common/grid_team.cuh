// A team that is a cooperative grid, whose blocks vote through the L2 cache.
#pragma once

#include "kernels/common/grid_sync.cuh"
#include "kernels/common/reduce.cuh"
#include "kernels/common/team/team.hpp"
#include "src/ops/entries/block_job.hpp"
#include "src/runtime/grid_scratch.hpp"

namespace gemmlib {

class GridTeam {
public:
    static constexpr int kThreads = 256;
    static constexpr int kWarps = kThreads / 32;
    static constexpr int kVoteBytes = 128;  // the largest value that it merges
    // It takes this much of the start of shared memory.
    static constexpr int kSharedBytes = (kWarps + 2) * kVoteBytes;

    __device__ explicit GridTeam(std::byte* grid_scratch) : grid_scratch_(grid_scratch) {}

    const team::ThreadGroup threads{Index{block_index()} * kThreads + thread_index(),
                                    Index{block_count()} * kThreads};
    const team::ThreadGroup warps{threads.rank / 32, threads.size / 32};
    const team::ThreadGroup lanes{lane_index(), 32};

    __device__ static void sync() {
        if (block_count() == 1) return __syncthreads();
        sync_grid();
    }

    // Two ballots alternate, so one barrier a vote is enough.
    template <class Value>
    __device__ Value all_merged(Value value) {
        static_assert(sizeof(Value) <= kVoteBytes);
        round_ ^= 1;
        auto* const votes =
            block_count() == 1
                ? in_shared<Value>((kWarps + round_) * kVoteBytes)
                : reinterpret_cast<Value*>(grid_scratch_ + kFirstBallot + round_ * kBallotBytes);
        value = merged_across_block(value);
        if (threadIdx.x == 0) votes[blockIdx.x] = value;
        sync();
        if (block_count() == 1) return votes[0];
        Value all;
        // The loads of small votes are in flight together.
        constexpr int kLoads = sizeof(Value) <= 16 ? 5 : 1;
        for (int first = lane_index(); first < block_count(); first += 32 * kLoads) {
            std::array<Value, kLoads> some;
#pragma unroll
            for (int turn = 0; turn < kLoads; ++turn) {
                if (first + 32 * turn < block_count()) some[turn] = votes[first + 32 * turn];
            }
#pragma unroll
            for (const Value& vote : some) all.merge(vote);
        }
        return merged_across_lanes(all);
    }

    template <class Value>
    __device__ static Value merged_in_warp(Value value) {
        return merged_across_lanes(value);
    }

private:
    static constexpr int kBallotBytes = kMostGridBlocks * kVoteBytes;
    // The start of the grid scratch must stay zero.
    static constexpr int kFirstBallot = GridScratch::kBytes - 2 * kBallotBytes;

    std::byte* grid_scratch_;
    int round_ = 0;
};

// A block takes half of a multiprocessor at most, so the grid can start on a card that is shared.
template <class Program, class Work>
__global__ void __launch_bounds__(GridTeam::kThreads, 2)
    grid_team_kernel(const __grid_constant__ Work work, std::byte* grid_scratch) {
    GridTeam team(grid_scratch);
    Program::run(team, work);
}

// Runs Program::run(team, work), which can keep so many threads busy.
template <class Program, class Work>
void run_on_grid(Queue& queue, const Work& work, Index threads,
                 int shared_bytes = GridTeam::kSharedBytes) {
    const Index blocks = std::clamp<Index>(ceil_div(threads, GridTeam::kThreads), 1,
                                           std::min(queue.info.multiprocessors, kMostGridBlocks));
    const std::optional<GridScratch> scratch =
        blocks == 1 ? std::nullopt : std::make_optional<GridScratch>(queue);
    const Grid grid{blocks, GridTeam::kThreads, shared_bytes,
                    blocks == 1 ? Blocks::independent : Blocks::cooperative};
    launch<grid_team_kernel<Program, Work>>(queue, grid, work, scratch ? scratch->data() : nullptr);
}

}  // namespace gemmlib
