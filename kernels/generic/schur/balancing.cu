// Balances one large matrix, and checks its vectors, on the whole card.
#include "kernels/common/grid_team.cuh"
#include "kernels/common/team/balance.hpp"
#include "kernels/generic/schur/own_kernels.hpp"
#include "src/core/log.hpp"

namespace gemmlib {
namespace {

struct BalancingProgram {
    template <class Work>
    __device__ static void run(GridTeam& team, const Work& work) {
        team::run(team, work, 0, nullptr);
    }
};

}  // namespace

template <Scalar T>
void start_work(Queue& queue, const SchurJob<T>& /*job*/, const BalanceMember<T>& work) {
    log_kernel("generic_balancing");
    run_on_grid<BalancingProgram>(queue, work, 16 * work.problem.order());
}

template <Scalar T>
void start_work(Queue& queue, const SchurJob<T>& /*job*/, const CheckVectors<T>& work) {
    run_on_grid<BalancingProgram>(queue, work, work.problem.order());
}

#define INSTANTIATE(T)                                                             \
    template void start_work(Queue&, const SchurJob<T>&, const BalanceMember<T>&); \
    template void start_work(Queue&, const SchurJob<T>&, const CheckVectors<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
