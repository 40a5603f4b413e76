#include "src/lapack/band/band.hpp"

#include "src/core/blocks.hpp"
#include "src/dispatch/band_planner.hpp"
#include "src/ops/band/tridiagonal.hpp"
#include "src/runtime/infos.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib {

template <Scalar T>
void factor_band(Queue& queue, const BandBatch<T>& a, magma_int_t* info) {
    clear(queue, info, a.count);
    if (a.steps() == 0 || a.count == 0) return;
    const auto run = queue.kernels<T>().band.run;
    const BandPlan plan =
        plan_band_factor(queue.info, {sizeof(T), a.below, a.above, a.reach(), a.count});
    for (const Range steps :
         blocks_of({0, a.steps()}, plan.updates ? a.steps() : plan.stride.steps)) {
        run(queue, {FactorBand<T>{a, info, steps, plan.updates, plan.stride}, plan.scratch_bytes,
                    a.count, plan.threads});
        const Index columns = std::min(a.reach(), a.cols() - steps.end);
        if (plan.updates || columns == 0) continue;
        run(queue, {UpdateBand<T>{a, info, steps, columns}, 0, a.count * columns, a.below + 1});
    }
}

template <Scalar T>
void solve_band(Queue& queue, Op op, const BandBatch<T>& factors, Batch<T> b) {
    if (b.empty() || factors.count == 0) return;
    queue.kernels<T>().band.run(
        queue, {SolveBand<T>{factors, op, b}, 0, factors.count * b.cols.most, factors.reach() + 1});
}

template <Scalar T>
void gtsv(Queue& queue, const TridiagonalBatch<T>& problem) {
    if (problem.diagonal.empty() || problem.count == 0)
        return clear(queue, problem.info, problem.count);
    const LinkLevel<T> rows{problem};
    if (const Index bytes = LinkTree<T>::bytes(rows.length);
        gives_each_tridiagonal_a_team(queue.info, rows.order(), rows.systems(), bytes))
        return queue.kernels<T>().band.run(
            queue, {problem, bytes, rows.systems(), ceil_div(rows.length, 2)});

    constexpr int kJoined = LinkLevel<T>::kJoined;
    std::vector<LinkLevel<T>> levels;
    const auto lay_out = [&](WorkspaceLayout layout) {
        levels = {rows};
        do {
            const Index length = ceil_div(levels.back().length, kJoined);
            const Index count = length * levels.back().systems();
            levels.push_back({problem, length, levels.back().span * kJoined,
                              layout.take<Link<T>>(count), layout.take<std::array<T, 2>>(count)});
        } while (levels.back().length > 1);
        return layout.used();
    };
    const Workspace memory(queue, lay_out({}));
    lay_out(WorkspaceLayout(memory));
    const auto apply = queue.kernels<T>().band.apply;
    for (std::size_t i = 1; i < levels.size(); ++i)
        apply(queue, {JoinLinks<T>{{}, levels[i - 1], levels[i]}});
    for (std::size_t i = levels.size() - 1; i > 0 && !problem.b.empty(); --i)
        apply(queue, {SplitLinks<T>{{}, levels[i - 1], levels[i]}});
}

#define INSTANTIATE(T)                                                    \
    template void factor_band(Queue&, const BandBatch<T>&, magma_int_t*); \
    template void solve_band(Queue&, Op, const BandBatch<T>&, Batch<T>);  \
    template void gtsv(Queue&, const TridiagonalBatch<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
