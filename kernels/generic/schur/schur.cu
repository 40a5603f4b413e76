// Runs the general eigenvalue problem's jobs, with a block for each team, and its operations.
#include "kernels/common/block_team.cuh"
#include "kernels/common/each_entry.cuh"
#include "kernels/common/team/schur.hpp"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kMostThreads = SchurJob<float>::kMostThreads;
using Team = BlockTeam<kMostThreads>;
static_assert(Team::kBallotBytes == kSchurTeamBytes);

template <class Work>
__global__ void __launch_bounds__(kMostThreads) schur_kernel(const __grid_constant__ Work work) {
    Team team;
    await_earlier_kernel();
    let_next_kernel_start();
    team::run(team, work, blockIdx.x, in_shared<std::byte>(Team::kBallotBytes));
}

template <Scalar T>
void run(Queue& queue, const SchurJob<T>& job) {
    log_kernel("generic_schur_team");
    const Grid grid{job.teams, job.threads,
                    static_cast<int>(Team::kBallotBytes + job.scratch_bytes)};
    std::visit(
        [&]<class Work>(const Work& work) {
            launch<schur_kernel<Work>>(queue, starting_early(grid), work);
        },
        job.work);
}

template <Scalar T>
void apply(Queue& queue, const SchurOp<T>& any) {
    std::visit([&](const auto& op) { for_each_entry(queue, op); }, any.op);
}

}  // namespace

void install_schur(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().schur = {run<T>, apply<T>}; });
}

}  // namespace gemmlib::generic
