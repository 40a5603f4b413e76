// Runs the team algorithms with a block for each member.
#include "kernels/common/batch_grid.cuh"
#include "kernels/common/block_team.cuh"
#include "kernels/common/team/members.hpp"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kMostThreads = 256;
constexpr int kBallotBytes = BlockTeam<kMostThreads>::kBallotBytes;

// Eight lanes to a pair of columns need fewer shuffles for each entry.
template <class Work>
constexpr int kLanesFor = 32;
template <class T>
constexpr int kLanesFor<BatchSpectrum<T>> = 8;

template <class Work, bool kSpills>
__global__ void __launch_bounds__(kMostThreads, 3)
    member_kernel(const __grid_constant__ Work work, const Members members, std::byte* spilt,
                  Index scratch_bytes) {
    BlockTeam<kMostThreads, kLanesFor<Work>> team;
    std::byte* const scratch =
        kSpills ? spilt + blockIdx.x * scratch_bytes : in_shared<std::byte>(kBallotBytes);
    for (Index slot = blockIdx.x; slot < members.count(); slot += gridDim.x) {
        team::run(team, work, members[slot], scratch);
        __syncthreads();
    }
}

template <Scalar T>
void run(Queue& queue, const BatchJob<T>& job) {
    log_kernel("generic_batch_team");
    const auto threads = static_cast<int>(std::min<Index>(round_up(job.threads, 32), kMostThreads));
    const Index blocks = batch_blocks(queue, job.members, job.members.most);
    std::visit(
        [&]<class Work>(const Work& work) {
            if constexpr (std::is_same_v<Work, BatchSpectrum<T>>) {
                if (kBallotBytes + job.scratch_bytes > queue.info.shared_bytes) {
                    const Index few = std::min<Index>(blocks, 2 * queue.info.multiprocessors);
                    const Workspace spilt(queue, bytes_of<std::byte>(job.scratch_bytes, few));
                    return launch<member_kernel<Work, true>>(
                        queue, {few, threads, kBallotBytes}, work, job.members,
                        spilt.as<std::byte>(), job.scratch_bytes);
                }
            }
            launch<member_kernel<Work, false>>(
                queue, {blocks, threads, static_cast<int>(kBallotBytes + job.scratch_bytes)}, work,
                job.members, nullptr, 0);
        },
        job.work);
}

}  // namespace

void install_batch_team(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().batched.run = run<T>; });
}

}  // namespace gemmlib::generic
