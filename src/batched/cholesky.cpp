#include "src/lapack/cholesky/cholesky.hpp"
#include "src/batched/entries.hpp"
#include "src/batched/large_members.hpp"
#include "src/batched/size_classes.hpp"
#include "src/lapack/factor/recursion.hpp"

namespace gemmlib::batched {
namespace {

// All members go in step, through the recursion that one matrix's panel takes.
template <Scalar T>
void factor_blocked(Queue& queue, const BatchCholesky<T>& p) {
    const Index order = p.a.rows.most;
    const Index count = p.members.most;
    // Many members fill the card with a block each.
    const bool shares =
        order > 2 * BatchCholeskyLeaf<T>::kLeastTile && count < 8 * queue.info.multiprocessors;
    const Index bytes =
        shares ? bytes_of<int>(BatchCholeskyLeaf<T>::counters_for(order, count)) : 0;
    const Workspace memory = Workspace::if_granted(queue, bytes);
    int* const counters = shares ? memory.as<int>() : nullptr;
    const auto factor_leaf = [&](Range cols) {
        const Range rows{cols.begin, order};
        if (counters != nullptr) queue.backend().fill(counters, 0, bytes, queue.stream());
        queue.kernels<T>().batched.cholesky_leaf(
            queue, {p.uplo, p.uplo == Uplo::lower ? p.a.block(rows, cols) : p.a.block(cols, rows),
                    cols.begin, p.info, p.members, counters});
    };
    // A22 -= L21 L21^H, or U12^H U12
    const auto update = [&](Range done, Range cols) {
        if (done.size() == 0) return;
        const Range rows{cols.begin, order};
        const DiagonalBand part = DiagonalBand::triangle(p.uplo);
        if (p.uplo == Uplo::lower)
            return gemm<T>(queue, {-1,
                                   p.a.block(rows, done),
                                   {p.a.block(cols, done), Op::adjoint},
                                   1,
                                   p.a.block(rows, cols),
                                   p.members,
                                   part});
        gemm<T>(queue, {-1,
                        {p.a.block(done, cols), Op::adjoint},
                        p.a.block(done, rows),
                        1,
                        p.a.block(cols, rows),
                        p.members,
                        part});
    };
    // Only the CPU's BLAS would mix the diagonal's imaginary parts into its real ones.
    if (kIsComplex<T> && queue.info.capability == 0)
        apply(queue, BatchRealDiagonal<T>{p.a}, p.members);
    const auto width = [&](Range cols) {
        return cholesky_leaf_width(kPrecision<T>, order - cols.begin, count);
    };
    recurse({0, order}, width, factor_leaf, [&](Range first, Range second) {
        const Range graded = graded_head(first, order);
        update(graded, second);
        update({graded.end, first.end}, second);
    });
}

}  // namespace

template <Scalar T>
void potrf(Queue& queue, const BatchCholesky<T>& problem) {
    if (problem.a.empty() || problem.members.most == 0)
        return clear(queue, problem.info, problem.members.most);
    const auto solve_unless_failed = [&](Batch<T> l, Members members) {
        potrs(queue, problem.uplo, l.as_const(), problem.b.unless_failed(problem.info), members);
    };
    if (factor_large_members<T>(queue, MemberWork::cholesky,
                                cholesky_factorization<T>(problem.uplo, problem.a.rows.most),
                                {problem.a}, problem.info, problem.members))
        return solve_unless_failed(problem.a, problem.members);

    const Index count = problem.members.most;
    const auto is_blocked = [&](Index order) {
        return blocks_cholesky(queue.info, kPrecision<T>, order, count);
    };
    if (is_blocked(problem.a.rows.most)) clear(queue, problem.info, count);
    for_each_size_class(
        queue, problem.a.rows, problem.a.cols, problem.members, 32,
        [&](Members members, Range range) {
            BatchCholesky<T> p = problem;
            p.a = p.a.block(range, range);
            p.members = members;
            if (is_blocked(p.a.rows.most) ||
                !fuses_solve(SingleKernel::cholesky, p.a.rows.most, p.b.cols.most, count))
                p.b = {};
            is_blocked(p.a.rows.most) ? factor_blocked(queue, p)
                                      : queue.kernels<T>().batched.cholesky(queue, p);
            if (p.b.empty()) solve_unless_failed(p.a, members);
        });
}

template <Scalar T>
void potrs(Queue& queue, Uplo uplo, Batch<const T> factor, Batch<T> b, Members members) {
    const auto make_solver = [uplo](Queue& own) -> MemberSolver<T> {
        return [uplo, &own](DeviceMatrix<const T> l, const magma_int_t*, const T*,
                            DeviceMatrix<T> x) { gemmlib::potrs(own, uplo, l, x); };
    };
    if (solve_large_members<T>(queue, MemberWork::triangular_solve, {factor},
                               DiagonalBand::triangle(uplo), b, members, make_solver))
        return;
    solve(queue, BatchSolve<T>::with_cholesky(uplo, factor, b, members));
}

#define INSTANTIATE(T)                                    \
    template void potrf(Queue&, const BatchCholesky<T>&); \
    template void potrs(Queue&, Uplo, Batch<const T>, Batch<T>, Members);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::batched
