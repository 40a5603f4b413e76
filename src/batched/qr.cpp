#include "src/batched/large_members.hpp"
#include "src/core/blocks.hpp"
#include "src/lapack/qr/q_applier.hpp"

namespace gemmlib::batched {
namespace {

constexpr Index kPanel = 32;

// Reflectors are applied as in src/lapack/qr/reflectors.hpp.
template <Scalar T>
void factor_blocked(Queue& queue, const BatchQr<T>& p) {
    const Index rows = p.a.rows.most;
    const Index cols = p.a.cols.most;
    const Index count = p.members.most;
    const Index width = std::min({kPanel, rows, cols});
    const Index kept = cols > width ? width : 0;
    const WorkBatch<T> vectors(queue, rows, 2 * kept, count);
    const WorkBatch<T> products(queue, kept, cols, count);
    for (const Range panel : blocks_of({0, std::min(rows, cols)}, width)) {
        const Range down{panel.begin, rows};
        const Range right{panel.end, cols};
        const Range own{0, panel.size()};
        const BatchQr<T> leaf{p.a.block(down, panel), p.tau.row_block(panel), p.members};
        queue.kernels<T>().batched.run(queue, {leaf, p.members, down.size()});
        if (right.size() == 0) return;
        const Batch<T> v = vectors.view().block(down, own);
        const Batch<T> y = vectors.view().block(down, own.moved(kept));
        const Batch<T> l = products.view().block(own, panel);
        const Batch<T> w = products.view().block(own, right);
        const Batch<T> a2 = p.a.block(down, right);
        // A2 -= V inv(L) Y^H A2
        apply(queue, BatchExpandReflectors<T>{leaf, v, y}, p.members);
        gemm<T>(queue, {1, {y, Op::adjoint}, v, 0, l, p.members});
        gemm<T>(queue, {1, {y, Op::adjoint}, a2, 0, w, p.members});
        triangular<T>(queue, {Side::left, l, Uplo::lower, Diag::unit, w, p.members});
        gemm<T>(queue, {-1, v, w, 1, a2, p.members});
    }
}

}  // namespace

template <Scalar T>
void geqrf(Queue& queue, const BatchQr<T>& problem) {
    if (problem.a.empty() || problem.members.most == 0) return;
    const auto try_in_shared_memory = queue.kernels<T>().batched.try_least_squares;
    if (try_in_shared_memory != nullptr &&
        keeps_qr_in_shared_memory(queue.info, kPrecision<T>, problem.a.rows.most,
                                  problem.a.cols.most, problem.members.most) &&
        try_in_shared_memory(queue, {problem}))
        return;
    if (factor_large_members<T>(
            queue, MemberWork::qr,
            qr_factorization<T>(Packing::columns, problem.a.rows.most, problem.a.cols.most),
            {problem.a, {}, problem.tau}, nullptr, problem.members))
        return;
    const auto kernel = queue.kernels<T>().batched.qr;
    if (kernel != nullptr && !blocks_qr(queue.info, problem.a.rows.most, problem.members.most))
        return kernel(queue, problem);
    factor_blocked(queue, problem);
}

// A wide A is factored through a copy of its adjoint, and gets its LQ.
template <Scalar T>
void gels(Queue& queue, Op op, Batch<T> a, Batch<T> b, magma_int_t* info, Members members) {
    if (a.empty() || b.empty() || members.most == 0) {
        apply(queue, BatchFill<T>{b, {}, 0, 0}, members);
        return clear(queue, info, members.most);
    }
    const bool is_wide = a.rows.most < a.cols.most;
    const Range top{0, std::min(a.rows.most, a.cols.most)};
    const WorkBatch<T> tau(queue, top.end, 1, members.most);
    const WorkBatch<T> adjoint(queue, a.cols.most, is_wide ? a.rows.most : 0, members.most);
    const BatchQr<T> factors{is_wide ? adjoint.view() : a, tau.view(), members};
    if (is_wide) apply(queue, BatchCopy<T>{factors.a, {a, Op::adjoint}}, members);
    geqrf(queue, factors);
    if (is_wide) apply(queue, BatchCopy<T>{a, {factors.a, Op::adjoint}}, members);
    find_zero_on_diagonal(queue, a.as_const(), info, members);
    b = b.unless_failed(info);

    const Op of_tall = is_wide != (op == Op::none) ? Op::none : Op::adjoint;
    const auto make_solver = [&](Queue& own) -> MemberSolver<T> {
        const auto q =
            std::make_shared<QApplier<T>>(own, Side::left, b.rows.most, top.end, b.cols.most);
        return [q, of_tall](DeviceMatrix<const T> qr, const magma_int_t*, const T* taus,
                            DeviceMatrix<T> x) {
            q->template set_tau<Memory::device>(taus);
            q->solve(of_tall, {qr}, x);
        };
    };
    if (solve_large_members<T>(queue, MemberWork::qr_solve,
                               {factors.a.as_const(), {}, factors.tau.as_const()}, {}, b, members,
                               make_solver))
        return;

    const auto apply_q = [&](Op of_q) {
        const BatchKernels<T>& kernels = queue.kernels<T>().batched;
        const BatchApplyQ<T> job{factors, of_q, b};
        if (kernels.try_apply_q == nullptr || !kernels.try_apply_q(queue, job))
            kernels.run(queue, {job, members, 32 * b.cols.most});
    };
    const auto solve_with_r = [&](Op of_r) {
        triangular<T>(queue, {Side::left,
                              {factors.a.block(top, top), of_r},
                              Uplo::upper,
                              Diag::non_unit,
                              b.row_block(top),
                              members});
    };
    if (of_tall == Op::none) {
        // X = inv(R) Q^H B
        apply_q(Op::adjoint);
        solve_with_r(Op::none);
    } else {
        // X = Q [inv(R^H) B; 0]
        solve_with_r(Op::adjoint);
        apply(queue, BatchFill<T>{b.row_block({top.end, b.rows.most}), {}, 0, 0}, members);
        apply_q(Op::none);
    }
}

#define INSTANTIATE(T)                              \
    template void geqrf(Queue&, const BatchQr<T>&); \
    template void gels(Queue&, Op, Batch<T>, Batch<T>, magma_int_t*, Members);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::batched
