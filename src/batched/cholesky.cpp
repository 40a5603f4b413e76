#include "src/batched/size_classes.hpp"
#include "src/core/blocks.hpp"
#include "src/dispatch/batch_planner.hpp"

namespace gemmlib::batched {
namespace {

// `done` columns come before these.
template <Scalar T>
void factor(Queue& queue, const BatchCholesky<T>& p, Index done = 0) {
    const Index order = p.a.rows.most;
    const Index limit = single_kernel_limit(SingleKernel::cholesky);
    if (order <= limit) return queue.kernels<T>().batched.cholesky(queue, p);

    const bool is_lower = p.uplo == Uplo::lower;
    const Index half = round_up(order / 2, std::min<Index>(limit, 64));
    const Range first = graded_head({done, done + half}, order).moved(-done);
    const Range second{first.end, order};
    const Batch<T> a11 = p.a.block(first, first);
    const Batch<T> a21 = is_lower ? p.a.block(second, first) : p.a.block(first, second);
    const Batch<T> a22 = p.a.block(second, second);
    factor<T>(queue, {p.uplo, a11, p.info, p.members}, done);
    // L21 = A21 inv(L11)^H, and A22 -= L21 L21^H
    triangular<T>(queue, {is_lower ? Side::right : Side::left,
                          {a11, Op::adjoint},
                          p.uplo,
                          Diag::non_unit,
                          a21,
                          p.members});
    if (kIsComplex<T>) apply(queue, BatchRealDiagonal<T>{a22}, p.members);
    gemm<T>(queue, {-1,
                    {a21, is_lower ? Op::none : Op::adjoint},
                    {a21, is_lower ? Op::adjoint : Op::none},
                    1,
                    a22,
                    p.members,
                    DiagonalBand::triangle(p.uplo)});
    factor<T>(queue, {p.uplo, a22, p.info, p.members}, done + first.end);
}

}  // namespace

template <Scalar T>
void potrf(Queue& queue, const BatchCholesky<T>& problem) {
    if (problem.a.empty() || problem.members.most == 0)
        return clear(queue, problem.info, problem.members.most);
    for_each_size_class(queue, problem.a.rows, problem.a.cols, problem.members, 32,
                        [&](Members members, Range range) {
                            BatchCholesky<T> p = problem;
                            p.a = p.a.block(range, range);
                            p.members = members;
                            if (p.a.rows.most > single_kernel_limit(SingleKernel::cholesky) ||
                                p.b.cols.most > kMostSingleKernelVectors)
                                p.b = {};
                            factor(queue, p);
                            if (p.b.empty())
                                potrs(queue, p.uplo, p.a.as_const(),
                                      problem.b.unless_failed(p.info), members);
                        });
}

template <Scalar T>
void potrs(Queue& queue, Uplo uplo, Batch<const T> factor, Batch<T> b, Members members) {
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
