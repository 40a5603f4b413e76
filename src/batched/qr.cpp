#include "src/batched/entries.hpp"
#include "src/batched/large_members.hpp"
#include "src/core/blocks.hpp"
#include "src/lapack/qr/q_applier.hpp"

namespace gemmlib::batched {
namespace {

constexpr Index kPanel = 32;

// A panel's reflectors in each member, in the form of src/lapack/qr/reflectors.hpp.
template <Scalar T>
class BlockReflectors {
public:
    // C's other dimension is at most `breadth`.
    BlockReflectors(Queue& queue, Side side, Extent panel, Index breadth, Index count)
        : queue_(queue),
          side_(side),
          vectors_(queue, panel.rows, 2 * panel.cols, count),
          triangles_(queue, panel.cols, panel.cols, count),
          products_(queue, side == Side::left ? panel.cols : breadth,
                    side == Side::left ? breadth : panel.cols, count) {}

    void apply(const BatchApplyQ<T>& p) const {
        const Members& members = p.factors.members;
        const Range down{0, p.factors.a.rows.most};
        const Range own{0, p.factors.a.cols.most};
        const Batch<T> v = vectors_.view().block(down, own);
        const Batch<T> y = vectors_.view().block(down, own.moved(own.end));
        const Batch<T> l = triangles_.view().block(own, own);
        batched::apply(queue_, BatchExpandReflectors<T>{p.factors, v, y}, members);
        gemm<T>(queue_, {1, {y, Op::adjoint}, v, 0, l, members});

        // op(Q) = I - outer inv(triangle) inner^H
        const bool is_adjoint = p.op != Op::none;
        const Batch<T> outer = is_adjoint ? v : y;
        const BatchOperand<T> inner_adjoint{is_adjoint ? y : v, Op::adjoint};
        const BatchOperand<T> triangle{l, is_adjoint ? Op::none : Op::adjoint};
        const bool is_left = side_ == Side::left;
        const Batch<T> w = is_left ? products_.view().block(own, {0, p.c.cols.most})
                                   : products_.view().block({0, p.c.rows.most}, own);
        gemm<T>(queue_, {1, is_left ? inner_adjoint : p.c, is_left ? p.c : outer, 0, w, members});
        triangular<T>(queue_, {side_, triangle, Uplo::lower, Diag::unit, w, members});
        gemm<T>(queue_, {-1, is_left ? outer : w, is_left ? w : inner_adjoint, 1, p.c, members});
    }

private:
    Queue& queue_;
    Side side_;
    WorkBatch<T> vectors_;
    WorkBatch<T> triangles_;
    WorkBatch<T> products_;
};

template <class Factors>
Factors panel_of(const Factors& p, Range panel) {
    return {p.a.block({panel.begin, p.a.rows.most}, panel), p.tau.row_block(panel), p.members};
}

template <Scalar T>
void factor_blocked(Queue& queue, const BatchQr<T>& p) {
    const Index rows = p.a.rows.most;
    const Index cols = p.a.cols.most;
    const Index width = std::min({kPanel, rows, cols});
    const BlockReflectors<T> reflectors(queue, Side::left, {rows, cols > width ? width : 0}, cols,
                                        p.members.most);
    for (const Range panel : blocks_of({0, std::min(rows, cols)}, width)) {
        const BatchQr<T> leaf = panel_of(p, panel);
        queue.kernels<T>().batched.run(queue, {leaf, p.members, leaf.a.rows.most});
        if (panel.end < cols)
            reflectors.apply(
                {leaf, Op::adjoint, p.a.block({panel.begin, rows}, {panel.end, cols})});
    }
}

template <Scalar T>
bool apply_q_to_large_members(Queue& queue, Side side, const BatchApplyQ<T>& p) {
    const auto make_solver = [&](Queue& own) -> MemberSolver<T> {
        const auto q =
            std::make_shared<QApplier<T>>(own, side, p.factors.a.rows.most, p.factors.a.cols.most,
                                          (side == Side::left ? p.c.cols : p.c.rows).most);
        return [q, op = p.op](DeviceMatrix<const T> qr, const magma_int_t*, const T* tau,
                              DeviceMatrix<T> c) {
            q->template set_tau<Memory::device>(tau);
            q->apply(op, {qr}, c);
        };
    };
    return solve_large_members<T>(queue, MemberWork::apply_q, {p.factors.a, {}, p.factors.tau}, {},
                                  p.c, p.factors.members, make_solver);
}

}  // namespace

template <Scalar T>
void geqrf(Queue& queue, const BatchQr<T>& problem) {
    const bool is_done =
        problem.a.empty() || problem.members.most == 0 ||
        (suits_wavefront(queue, MemberWork::qr, problem.a, problem.members) &&
         queue.kernels<T>().batched.try_wavefront_qr(queue, {problem})) ||
        factor_large_members<T>(
            queue, MemberWork::qr,
            qr_factorization<T>(Packing::columns, problem.a.rows.most, problem.a.cols.most),
            {problem.a, {}, problem.tau}, nullptr, problem.members);
    if (!is_done) {
        const auto kernel = queue.kernels<T>().batched.qr;
        if (kernel != nullptr && !blocks_qr(queue.info, problem.a.rows.most, problem.members.most))
            return kernel(queue, problem);
        factor_blocked(queue, problem);
    }
    if (problem.info != nullptr) clear(queue, problem.info, problem.members.most);
}

template <Scalar T>
void unmqr(Queue& queue, Side side, const BatchApplyQ<T>& p) {
    const Index order = p.factors.a.rows.most;
    const Index count = p.factors.members.most;
    if (p.factors.a.empty() || p.c.empty() || count == 0) return;
    const bool is_left = side == Side::left;
    const Index breadth = (is_left ? p.c.cols : p.c.rows).most;
    const auto try_apply_q = queue.kernels<T>().batched.try_apply_q;
    if (is_left && try_apply_q != nullptr && applies_q_by_columns(order, breadth, count) &&
        try_apply_q(queue, p))
        return;
    if (apply_q_to_large_members(queue, side, p)) return;

    const Index width = std::min(reflector_block_width(order, count), p.factors.a.cols.most);
    const BlockReflectors<T> reflectors(queue, side, {order, width}, breadth, count);
    for (const Range panel :
         blocks_of({0, p.factors.a.cols.most}, width,
                   is_left != (p.op == Op::none) ? Direction::forward : Direction::backward)) {
        const Range touched{panel.begin, order};
        reflectors.apply({panel_of(p.factors, panel), p.op,
                          is_left ? p.c.row_block(touched) : p.c.col_block(touched)});
    }
}

// Q is formed beside the reflectors, so a refused allocation loses none of them.
template <Scalar T>
void ungqr(Queue& queue, Batch<T> a, Batch<const T> tau, Members members) {
    const WorkBatch<T> q(queue, a.rows.most, a.cols.most, members.most);
    apply(queue, BatchFill<T>{q.view(), {}, 0, 1}, members);
    unmqr<T>(queue, Side::left,
             {{a.col_block({0, tau.rows.most}).as_const(), tau, members}, Op::none, q.view()});
    apply(queue, BatchCopy<T>{a, q.view()}, members);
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

#define INSTANTIATE(T)                                              \
    template void geqrf(Queue&, const BatchQr<T>&);                 \
    template void unmqr(Queue&, Side, const BatchApplyQ<T>&);       \
    template void ungqr(Queue&, Batch<T>, Batch<const T>, Members); \
    template void gels(Queue&, Op, Batch<T>, Batch<T>, magma_int_t*, Members);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::batched
