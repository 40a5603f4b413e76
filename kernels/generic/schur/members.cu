// Solves small members whole, with a block or a thread for each.
#include "kernels/common/team/schur.hpp"
#include "kernels/common/team_kernels.cuh"
#include "kernels/generic/schur/own_kernels.hpp"

namespace gemmlib {
namespace {

// Their iterations differ in length, and a warp takes as long as all its threads' paths together.
constexpr int kMembersInWarp = 16;

template <Scalar T>
__global__ void __launch_bounds__(32)
    member_threads_kernel(const __grid_constant__ SolveMembers<T> work, int bytes_each) {
    const Index member = Index{block_index()} * kMembersInWarp + lane_index();
    if (lane_index() >= kMembersInWarp || member >= work.count) return;
    team::Solo solo;
    team::run(solo, work, member, in_shared<std::byte>(lane_index() * bytes_each));
}

}  // namespace

template <Scalar T>
void start_work(Queue& queue, const SchurJob<T>& job, const SolveMembers<T>& work) {
    if (!work.by_threads) return start_block_teams(queue, job, work);
    log_kernel("generic_member_threads");
    // An odd number of entries apart, so that the threads use different banks.
    const auto bytes_each =
        static_cast<int>((ceil_div(job.scratch_bytes, sizeof(T)) | 1) * sizeof(T));
    launch<member_threads_kernel<T>>(
        queue, {ceil_div(work.count, kMembersInWarp), 32, kMembersInWarp * bytes_each}, work,
        bytes_each);
}

#define INSTANTIATE(T) template void start_work(Queue&, const SchurJob<T>&, const SolveMembers<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
