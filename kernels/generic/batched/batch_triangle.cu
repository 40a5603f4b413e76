// Batched substitution and multiplication with triangles. A job is a few columns of one member.
#include "kernels/generic/batched/row_team.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

template <class T, class Team, bool kSolves>
__global__ void __launch_bounds__(Team::kMostThreads)
    triangle_kernel(const __grid_constant__ BatchTriangle<T> p, Index parts) {
    Team::for_each_job(p.members, parts, [&](Index member, Index part, bool is_real) {
        const DeviceMatrix<T> b = p.b[member];
        LowerLeft<T> problem(p.side, p.triangle_for(member, b), strided(b));
        if (!is_real) problem.b.cols = 0;
        const Index first = part * kSolvedTogether;
        if (Team::kIsBlock && first >= problem.b.cols) return;
        substitute<Team, kSolves>(problem, Team::steps(problem.b.rows, {p.most_order()}), first,
                                  Team::template shared<SolvedRows<T>>());
    });
}

template <Scalar T>
void triangle(Queue& queue, const BatchTriangle<T>& p) {
    log_kernel("generic_batch_triangle");
    const Index parts = ceil_div(p.most_breadth(), kSolvedTogether);
    with_row_team<T>(p.most_order(), [&]<class Team>(Team) {
        const Grid grid =
            Team::template grid<SolvedRows<T>>(queue, p.members, parts, p.most_order());
        if (p.solves) return launch<triangle_kernel<T, Team, true>>(queue, grid, p, parts);
        launch<triangle_kernel<T, Team, false>>(queue, grid, p, parts);
    });
}

}  // namespace

void install_batch_triangle(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().batched.triangle = triangle<T>; });
}

}  // namespace gemmlib::generic
