#include "src/batched/entries.hpp"
#include "src/batched/large_members.hpp"
#include "src/batched/size_classes.hpp"
#include "src/blas/trsm.hpp"
#include "src/dispatch/batch_planner.hpp"

namespace gemmlib::batched {
namespace {

// Halves the triangle until a kernel can take it, as the unbatched routines do.
template <Scalar T>
void apply_triangle(Queue& queue, const BatchTriangle<T>& p) {
    if (p.b.empty()) return;
    const Index order = p.most_order();
    const Index limit = single_kernel_limit(SingleKernel::triangle, p.most_breadth());
    if (order <= limit) return queue.kernels<T>().batched.triangle(queue, p);

    const bool is_left = p.side == Side::left;
    const bool is_lower = (p.stored_uplo == Uplo::lower) == (p.a.op == Op::none);
    Range first{0, round_up(order / 2, limit)};
    Range second{first.end, order};
    if (is_lower != is_left) std::swap(first, second);
    const auto half = [&](Range rows) {
        BatchTriangle<T> part = p;
        part.a = p.a.block(rows, rows);
        part.b = is_left ? p.b.row_block(rows) : p.b.col_block(rows);
        return part;
    };
    // B2 = alpha B2 - A21 X1, or B2 += alpha A21 B1; on the right the factors change places.
    const BatchOperand<T> known = half(first).b;
    apply_triangle(queue, half(p.solves ? first : second));
    gemm<T>(queue, {p.solves ? T(-1) : p.alpha, is_left ? p.a.block(second, first) : known,
                    is_left ? known : p.a.block(first, second), p.solves ? p.alpha : T(1),
                    half(second).b, p.members});
    BatchTriangle<T> last = half(p.solves ? second : first);
    if (p.solves) last.alpha = 1;
    apply_triangle(queue, last);
}

}  // namespace

template <Scalar T>
void triangular(Queue& queue, const BatchTriangle<T>& problem) {
    if (problem.b.empty() || problem.members.most == 0) return;
    for_each_size_class(queue, problem.b.rows, problem.b.cols, problem.members, 32,
                        [&](Members members, Range range) {
                            BatchTriangle<T> p = problem;
                            p.b = p.b.block(range, range);
                            p.members = members;
                            if (p.alpha != T(0)) return apply_triangle(queue, p);
                            apply(queue, BatchFill<T>{p.b, {}, 0, 0}, members);
                        });
}

template <Scalar T>
void trsm(Queue& queue, const BatchTriangle<T>& p) {
    const auto make_solver = [&](Queue& own) -> MemberSolver<T> {
        return [&](DeviceMatrix<const T> a, const magma_int_t*, const T*, DeviceMatrix<T> x) {
            gemmlib::trsm<T>(own, p.side, {{a, p.a.op}, p.stored_uplo, p.diag}, x, p.alpha);
        };
    };
    if (p.alpha == T(0) ||
        !solve_large_members<T>(queue, MemberWork::triangular_solve, {p.a.stored},
                                DiagonalBand::triangle(p.stored_uplo, p.diag), p.b, p.members,
                                make_solver))
        triangular(queue, p);
}

template <Scalar T>
void trtrs(Queue& queue, BatchTriangle<T> problem, magma_int_t* info) {
    if (problem.diag == Diag::unit) {
        clear(queue, info, problem.members.most);
    } else {
        find_zero_on_diagonal(queue, problem.a.stored, info, problem.members);
        problem.b = problem.b.unless_failed(info);
    }
    trsm(queue, problem);
}

template <Scalar T>
void trsv(Queue& queue, BatchOperand<T> a, Uplo stored, Diag diag, Batch<T> x, Members members) {
    if (x.ld.all == 1) {
        const Batch<T> column{x.pointers, x.first, x.stride, x.cols, x.rows, {x.cols.most}};
        return triangular<T>(queue, {Side::left, a, stored, diag, column, members});
    }
    // Only a row has any step, so this solves x^T op(A)^T = b^T, or x^H A = b^H.
    const bool is_backward = x.ld.all < 0;
    x.ld.all = std::abs(x.ld.all);
    const BatchTurnRow<T> turn{x, is_backward, kIsComplex<T> && a.op == Op::adjoint};
    a.op = a.op == Op::none ? Op::transpose : Op::none;
    if (turn.reverses || turn.conjugates) apply(queue, turn, members);
    triangular<T>(queue, {Side::right, a, stored, diag, x, members});
    if (turn.reverses || turn.conjugates) apply(queue, turn, members);
}

template <Scalar T>
void solve(Queue& queue, const BatchSolve<T>& problem) {
    const BatchTriangle<T>& first = problem.first;
    if (first.b.empty() || first.members.most == 0) return;
    const auto kernel = queue.kernels<T>().batched.solve;
    if (kernel != nullptr && solves_in_one_kernel(first.most_order(), first.most_breadth()))
        return kernel(queue, problem);
    const auto interchange = [&] {
        const BatchSwapRows<T> swaps{first.b, problem.ipiv, problem.swaps_last};
        const auto by_rows = queue.kernels<T>().batched.swap_rows;
        if (by_rows == nullptr || first.most_order() > kSingleKernelRows ||
            !first.b.is_of_one_size())
            return apply(queue, swaps, first.members);
        by_rows(queue, swaps, first.members);
    };
    if (problem.ipiv.exists() && !problem.swaps_last) interchange();
    triangular(queue, first);
    triangular(queue, problem.second);
    if (problem.ipiv.exists() && problem.swaps_last) interchange();
}

#define INSTANTIATE(T)                                                          \
    template void triangular(Queue&, const BatchTriangle<T>&);                  \
    template void trsm(Queue&, const BatchTriangle<T>&);                        \
    template void trtrs(Queue&, BatchTriangle<T>, magma_int_t*);                \
    template void trsv(Queue&, BatchOperand<T>, Uplo, Diag, Batch<T>, Members); \
    template void solve(Queue&, const BatchSolve<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::batched
