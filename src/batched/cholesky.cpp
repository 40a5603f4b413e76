#include "src/lapack/cholesky/cholesky.hpp"
#include "src/batched/large_members.hpp"
#include "src/batched/size_classes.hpp"
#include "src/lapack/factor/recursion.hpp"

namespace gemmlib::batched {
namespace {

// All members go in step, through the recursion that one matrix's panel takes.
template <Scalar T>
void factor_blocked(Queue& queue, const BatchCholesky<T>& p, int* readers) {
    const Index order = p.a.rows.most;
    const auto factor_leaf = [&](Range cols) {
        queue.kernels<T>().batched.cholesky_leaf(queue, {p, cols, readers});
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
    if (kIsComplex<T>) apply(queue, BatchRealDiagonal<T>{p.a}, p.members);
    const Index width =
        std::min<Index>(CholeskyLeaf<T>::kWidth, single_kernel_limit(SingleKernel::cholesky));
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
    const auto is_blocked = [&](Index order) { return blocks_cholesky(queue.info, order, count); };
    std::optional<Workspace> readers;
    if (is_blocked(problem.a.rows.most)) {
        is_granted([&] {
            const Workspace& counts = readers.emplace(queue, bytes_of<int>(count));
            queue.backend().fill(counts.as<int>(), 0, count * sizeof(int), queue.stream());
        });
        clear(queue, problem.info, count);
    }
    for_each_size_class(
        queue, problem.a.rows, problem.a.cols, problem.members, 32,
        [&](Members members, Range range) {
            BatchCholesky<T> p = problem;
            p.a = p.a.block(range, range);
            p.members = members;
            if (is_blocked(p.a.rows.most) || p.b.cols.most > kMostSingleKernelVectors) p.b = {};
            is_blocked(p.a.rows.most)
                ? factor_blocked(queue, p, readers ? readers->as<int>() : nullptr)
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
    for (const bool is_adjoint : {uplo == Uplo::upper, uplo == Uplo::lower})
        triangular<T>(queue, {Side::left,
                              {factor, is_adjoint ? Op::adjoint : Op::none},
                              uplo,
                              Diag::non_unit,
                              b,
                              members});
}

#define INSTANTIATE(T)                                    \
    template void potrf(Queue&, const BatchCholesky<T>&); \
    template void potrs(Queue&, Uplo, Batch<const T>, Batch<T>, Members);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::batched
