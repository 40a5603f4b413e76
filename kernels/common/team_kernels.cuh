// The GPU's TeamKernels for any family. Include the family's team code first.
#pragma once

#include "kernels/common/block_team.cuh"
#include "kernels/common/each_entry.cuh"
#include "src/core/log.hpp"
#include "src/ops/entries/block_job.hpp"

namespace gemmlib {

template <class Work>
__global__ void __launch_bounds__(kMostTeamThreads)
    block_job_kernel(const __grid_constant__ Work work, Index teams) {
    BlockTeam<kMostTeamThreads> team;
    static_assert(BlockTeam<kMostTeamThreads>::kBallotBytes == kTeamBallotBytes);
    await_earlier_kernel();
    let_next_kernel_start();
    for (Index which = blockIdx.x; which < teams; which += gridDim.x) {
        team::run(team, work, which, in_shared<std::byte>(kTeamBallotBytes));
        __syncthreads();
    }
}

template <class Job, class Work>
void start_block_teams(Queue& queue, const Job& job, const Work& work) {
    log_kernel("generic_block_teams");
    const Grid grid{std::min<Index>(job.teams, std::numeric_limits<int>::max()), job.threads,
                    static_cast<int>(kTeamBallotBytes + job.scratch_bytes)};
    launch<block_job_kernel<Work>>(queue, starting_early(grid), work, job.teams);
}

// A family overloads this for the kinds of work that have kernels of their own.
template <class Job, class Work>
void start_work(Queue& queue, const Job& job, const Work& work) {
    start_block_teams(queue, job, work);
}

template <class Job, class Op>
void install_team_kernels(TeamKernels<Job, Op>& kernels) {
    kernels.run = [](Queue& queue, const Job& job) {
        std::visit([&](const auto& work) { start_work(queue, job, work); }, job.work);
    };
    kernels.apply = [](Queue& queue, const Op& any) {
        std::visit([&](const auto& op) { for_each_entry(queue, op); }, any.op);
    };
}

}  // namespace gemmlib
