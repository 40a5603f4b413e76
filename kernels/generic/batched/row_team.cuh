// The single-kernel factorizations give each row of a member a thread, which holds a panel's width
// of that row in registers. A small member takes part of a warp, and a larger one a block.
#pragma once

#include "kernels/common/batch_grid.cuh"

namespace gemmlib::generic {

inline constexpr int kWholeBlock = 0;

template <class T, int kTeamLanes>
struct RowTeam {
    static constexpr bool kIsBlock = kTeamLanes == kWholeBlock;
    static constexpr int kLanes = kIsBlock ? 32 : kTeamLanes;  // that it has in one warp
    static constexpr int kWidth = std::min<int>(kLanes, 256 / sizeof(T));
    static constexpr int kMostThreads = kIsBlock ? kSingleKernelRows : 128;
    static constexpr int kMostWarps = kIsBlock ? kSingleKernelRows / 32 : 1;
    static constexpr int kTeams = kIsBlock ? 1 : kMostThreads / kLanes;  // in a block

    __device__ static int rank() { return kIsBlock ? thread_index() : thread_index() % kLanes; }
    __device__ static int warp() { return kIsBlock ? warp_index() : 0; }
    __device__ static int warps() { return kIsBlock ? static_cast<int>(blockDim.x / 32) : 1; }
    __device__ static void sync() { kIsBlock ? __syncthreads() : __syncwarp(); }

    // The teams of a warp must go through the same steps, so they all count to the largest size.
    __device__ static int steps(Index mine, Sizes all) {
        return static_cast<int>(kIsBlock ? mine : all.most);
    }

    // The teams' memories start in different banks.
    template <class Shared>
    static constexpr int kSharedEach = (ceil_div<int>(sizeof(Shared), 16) | 1) * 16;
    template <class Shared>
    __device__ static Shared& shared() {
        return *in_shared<Shared>(kIsBlock ? 0 : thread_index() / kLanes * kSharedEach<Shared>);
    }

    // Calls visit(member, part, is real) for each part of each member. A team that is left over
    // goes through the motions with the last one.
    template <class Visit>
    __device__ static void for_each_job(const Members& members, Index parts, Visit visit) {
        const Index jobs = members.count() * parts;
        for (Index first = Index{blockIdx.x} * kTeams; first < jobs;
             first += Index{gridDim.x} * kTeams) {
            const Index mine = first + (kIsBlock ? 0 : thread_index() / kLanes);
            const Index job = std::min(mine, jobs - 1);
            const Index slot = parts == 1 ? job : job / parts;
            visit(members[slot], job - slot * parts, mine < jobs);
            sync();
        }
    }

    template <class Shared>
    static Grid grid(const Queue& queue, const Members& members, Index parts, Index rows) {
        return {batch_blocks(queue, members, ceil_div(members.most * parts, kTeams)),
                kIsBlock ? static_cast<int>(round_up(rows, 32)) : kMostThreads,
                kTeams * kSharedEach<Shared>};
    }
};

// Teams that share a warp must share their sizes too.
inline Index threads_for(Sizes rows) {
    return rows.each == nullptr ? rows.most : std::max<Index>(rows.most, 32);
}

// Calls run(RowTeam{}) for the smallest team with a thread for each row.
template <class T, class Run>
void with_row_team(Index rows, Run run) {
    if (rows <= 8) return run(RowTeam<T, 8>{});
    if (rows <= 16) return run(RowTeam<T, 16>{});
    run(RowTeam<T, kWholeBlock>{});
}

// Calls run(constant) with the whole width, a half or a quarter: the least that covers `live`.
template <int kWidth, class Run>
__device__ void with_live_width(int live, Run run) {
    if (live > kWidth / 2) return run(std::integral_constant<int, kWidth>{});
    if (live > kWidth / 4 || kWidth < 16) return run(std::integral_constant<int, kWidth / 2>{});
    if constexpr (kWidth >= 16) run(std::integral_constant<int, kWidth / 4>{});
}

}  // namespace gemmlib::generic
