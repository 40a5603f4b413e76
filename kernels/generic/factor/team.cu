// Runs the team algorithms on a cooperative grid, whose blocks vote through the L2 cache.
#include "kernels/common/grid_sync.cuh"
#include "kernels/common/reduce.cuh"
#include "kernels/common/team/jobs.hpp"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/runtime/grid_scratch.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kThreads = 256;
constexpr int kWarps = kThreads / 32;
constexpr int kVoteBytes = 128;  // the largest value that a team merges
constexpr int kMostBlocks = 256;
constexpr int kBallotBytes = kMostBlocks * kVoteBytes;
// The start of the grid scratch must stay zero.
constexpr int kFirstBallot = GridScratch::kBytes - 2 * kBallotBytes;

class GridTeam {
public:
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
        for (int block = lane_index(); block < block_count(); block += 32) all.merge(votes[block]);
        return merged_across_lanes(all);
    }

    template <class Value>
    __device__ static Value merged_in_warp(Value value) {
        return merged_across_lanes(value);
    }

private:
    std::byte* grid_scratch_;
    int round_ = 0;
};

// A block takes half of a multiprocessor at most, so the grid can start on a card that is shared.
template <class Work>
__global__ void __launch_bounds__(kThreads, 2)
    team_kernel(const __grid_constant__ Work work, std::byte* grid_scratch) {
    GridTeam team(grid_scratch);
    team::run(team, work);
}

template <Scalar T>
void run(Queue& queue, const TeamJob<T>& job) {
    log_kernel("generic_team");
    const Index blocks = std::clamp<Index>(ceil_div(job.threads, kThreads), 1,
                                           std::min(queue.info.multiprocessors, kMostBlocks));
    const std::optional<GridScratch> scratch =
        blocks == 1 ? std::nullopt : std::make_optional<GridScratch>(queue);
    const Grid grid{blocks, kThreads, (kWarps + 2) * kVoteBytes,
                    blocks == 1 ? Blocks::independent : Blocks::cooperative};
    std::visit(
        [&]<class Work>(const Work& work) {
            launch<team_kernel<Work>>(queue, grid, work, scratch ? scratch->data() : nullptr);
        },
        job.work);
}

}  // namespace

void install_team(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().panels.run = run<T>; });
}

}  // namespace gemmlib::generic
