#include "src/lapack/band/band.hpp"

#include "src/core/blocks.hpp"
#include "src/dispatch/band_planner.hpp"
#include "src/ops/band/tridiagonal.hpp"
#include "src/runtime/infos.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib {
namespace {

// All tridiagonal systems go through each level of their reduction together.
template <Scalar T>
class Levels {
public:
    Levels(Queue& queue, const TridiagonalBatch<T>& problem)
        : queue_(queue), memory_(queue, lay_out(problem, {})) {
        lay_out(problem, WorkspaceLayout(memory_));
    }

    void solve() const {
        const auto apply = queue_.kernels<T>().band.apply;
        for (std::size_t i = 1; i < levels_.size(); ++i)
            apply(queue_, {JoinLinks<T>{{}, levels_[i - 1], levels_[i]}});
        for (std::size_t i = levels_.size() - 1; i > 0 && !levels_[0].problem.b.empty(); --i)
            apply(queue_, {SplitLinks<T>{{}, levels_[i - 1], levels_[i]}});
    }

private:
    Index lay_out(const TridiagonalBatch<T>& problem, WorkspaceLayout layout) {
        constexpr int kJoined = LinkLevel<T>::kJoined;
        levels_ = {{problem}};
        do {
            const Index length = ceil_div(levels_.back().length, kJoined);
            const Index count = length * levels_.back().systems();
            levels_.push_back({problem, length, levels_.back().span * kJoined,
                               layout.take<Link<T>>(count), layout.take<std::array<T, 2>>(count)});
        } while (levels_.back().length > 1);
        return layout.used();
    }

    Queue& queue_;
    std::vector<LinkLevel<T>> levels_;
    Workspace memory_;
};

}  // namespace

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
void gtsv(Queue& queue, TridiagonalBatch<T> problem) {
    if (problem.diagonal.empty() || problem.count == 0)
        return clear(queue, problem.info, problem.count);
    const LinkLevel<T> rows{problem};
    const Index dominant_bytes = TridiagonalRow<T>::bytes(rows.order());
    const Index bytes = std::max(LinkTree<T>::bytes(rows.length), dominant_bytes);
    const TridiagonalPlan plan =
        plan_tridiagonals(queue.info, rows.order(), rows.systems(), bytes, dominant_bytes);
    std::optional<Workspace> marks;
    if (plan.starts_with_dominant)
        is_granted(
            [&] { problem.is_solved = marks.emplace(queue, problem.count).template as<bool>(); });
    std::optional<Levels<T>> levels;
    if (!plan.gives_each_a_team) levels.emplace(queue, problem);

    const auto run = queue.kernels<T>().band.run;
    const Index threads = ceil_div(rows.order(), 4);
    if (marks)
        run(queue, {DominantTridiagonals<T>{problem}, dominant_bytes, rows.systems(), threads});
    levels ? levels->solve() : run(queue, {problem, bytes, rows.systems(), threads});
}

#define INSTANTIATE(T)                                                    \
    template void factor_band(Queue&, const BandBatch<T>&, magma_int_t*); \
    template void solve_band(Queue&, Op, const BandBatch<T>&, Batch<T>);  \
    template void gtsv(Queue&, TridiagonalBatch<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
