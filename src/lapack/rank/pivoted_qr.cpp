#include "src/blas/gemm.hpp"
#include "src/core/blocks.hpp"
#include "src/core/log.hpp"
#include "src/dispatch/rank_planner.hpp"
#include "src/lapack/rank/steps.hpp"
#include "src/runtime/grid_scratch.hpp"

namespace gemmlib {
namespace {

using batched::WorkBatch;

// LAPACK's geqp3, in place.
template <Scalar T>
void pivot_classically(Queue& queue, const PivotedQrBatch<T>& p) {
    const auto [rows, cols] = extent_of(p.a);
    const Index steps = std::min(rows, cols);
    const Index width =
        std::min({steps, Index{kGridPanelWidth}, settings().block_size.value_or(steps)});
    const Index threads = threads_for_pivots(queue.info, rows, cols, p.count);
    std::optional<KeptGridScratch> kept;
    if (threads == 0) kept.emplace(queue);
    const WorkBatch<T> f(queue, cols, width, p.count);
    const WorkBatch<T> scratch(queue, threads > 0 ? cols : kGridSumEntries + std::max(rows, cols),
                               1, p.count);
    const WorkBatch<Real<T>> norms(queue, cols, 2, p.count);
    constexpr Real<T> kStale = PivotedQrPanel<T>::kStale;
    batched::apply(queue, BatchFill<Real<T>>{norms.view(), {}, kStale, kStale}, {p.count});
    in_each_member<T>(queue, SetPivots{p.jpvt}, p.count);

    for (Range panel{0, 0}; panel.end < steps;) {
        panel = head({panel.end, panel.end < p.fixed ? std::min(p.fixed, steps) : steps}, width);
        const PivotPanels<T> panels{p, panel, f.view(), norms.view(), scratch.view()};
        // A22 -= V F^H
        const Range below{panel.end, rows};
        const Range right{panel.end, cols};
        const BatchGemm<T> update{
            -1, p.a.block(below, panel), {f.view().block(right, {0, panel.size()}), Op::adjoint},
            1,  p.a.block(below, right), {p.count}};
        if (threads > 0) {
            queue.kernels<T>().rank.run(queue, {panels, 0, p.count, threads});
            batched::gemm(queue, update);
            continue;
        }
        for (Index i = 0; i < p.count; ++i) {
            queue.kernels<T>().rank.run(queue, {panels[i]});
            // cuBLAS leaves more of a constant block behind.
            gemm(queue, -1, update.a[i], update.b[i], 1, update.c[i], Provider::own);
        }
    }
}

// BQRRP (Melnichenko and others, 2025), on a copy. A block's pivots are those of the LU of the
// sketch Y = A^H G. G goes through the reflectors with A, so that Y is updated without inverting R,
// which may be singular (Martinsson and others, 2017).
template <Scalar T>
void pivot_by_sketch(Queue& queue, const PivotedQrBatch<T>& p, Index width) {
    const auto [rows, cols] = extent_of(p.a);
    const Members members{p.count};
    const WorkBatch<T> both(queue, rows, cols + width, p.count);
    const WorkBatch<T> sketches(queue, cols, 2 * width, p.count);
    const WorkBatch<T> tau(queue, p.tau.rows.most, 1, p.count);
    const WorkBatch<magma_int_t> pivots(queue, cols, 2, p.count);
    const Workspace unused_info(queue, bytes_of<magma_int_t>(p.count));
    const Batch<T> a = both.view().col_block({0, cols});
    const Batch<T> g = both.view().col_block({cols, cols + width});
    const Batch<T> y = sketches.view().col_block({0, width});
    const Batch<magma_int_t> jpvt = pivots.view().col_block({0, 1});
    copy_members(queue, a, p.a, p.count);
    in_each_member<T>(queue, SetPivots{jpvt}, p.count);
    in_each_member<T>(queue, FillAtRandom<T>{g, 1 / std::sqrt(static_cast<Real<T>>(2 * rows))},
                      p.count);
    batched::gemm<T>(queue, {1, {a, Op::adjoint}, g, 0, y, members});

    for (const Range panel : blocks_of({0, std::min(rows, cols)}, width)) {
        const Range rest{panel.begin, cols};
        const Range own{0, panel.size()};
        const Batch<T> lu = sketches.view().block({0, rest.size()}, own.moved(width));
        const Batch<magma_int_t> ipiv = pivots.view().block(own, {1, 2});
        copy_members(queue, lu, y.block(rest, own), p.count);
        batched::getrf<T>(queue, {lu, ipiv, unused_info.as<magma_int_t>(), members});
        in_each_member<T>(
            queue,
            ExchangeColumns<T>{a.col_block(rest), y.row_block(rest), jpvt.row_block(rest), ipiv},
            p.count);

        const Range down{panel.begin, rows};
        const Range right{panel.end, cols};
        const BatchQr<T> factors{a.block(down, panel), tau.view().row_block(panel), members};
        batched::geqrf(queue, factors);
        if (right.size() == 0) break;
        batched::unmqr<T>(
            queue, Side::left,
            {factors, Op::adjoint, both.view().block(down, {panel.end, cols + width})});
        // Y2 -= R12^H G1
        batched::gemm<T>(queue, {-1,
                                 {a.block(panel, right), Op::adjoint},
                                 g.row_block(panel),
                                 1,
                                 y.row_block(right),
                                 members});
    }
    copy_members(queue, p.a, a, p.count);
    copy_members(queue, p.tau, tau.view(), p.count);
    in_each_member<T>(queue, SetPivots{p.jpvt, jpvt}, p.count);
}

// Takes the pivots from the R of a plain QR, and then factors A P.
template <Scalar T>
void pivot_on_triangle(Queue& queue, const PivotedQrBatch<T>& p) {
    const auto [rows, cols] = extent_of(p.a);
    const WorkBatch<T> copy(queue, rows, cols, p.count);
    const WorkBatch<T> tau(queue, cols, 1, p.count);
    const WorkBatch<magma_int_t> jpvt(queue, cols, 1, p.count);
    copy_members(queue, copy.view(), p.a, p.count);
    batched::geqrf<T>(queue, {copy.view(), tau.view(), {p.count}});
    pivot_classically<T>(queue, {cut_to_triangle(queue, copy.view(), p.count), jpvt.view(),
                                 tau.view(), p.count, p.fixed});
    in_each_member<T>(queue, GatherColumns<T>{copy.view(), p.a, jpvt.view()}, p.count);
    batched::geqrf<T>(queue, {copy.view(), p.tau, {p.count}});
    copy_members(queue, p.a, copy.view(), p.count);
    in_each_member<T>(queue, SetPivots{p.jpvt, jpvt.view()}, p.count);
}

}  // namespace

template <Scalar T>
void factor_with_pivots(Queue& queue, Pivoting pivoting, const PivotedQrBatch<T>& problem) {
    if (problem.a.empty() || problem.count == 0)
        return in_each_member<T>(queue, SetPivots{problem.jpvt}, problem.count);
    const auto [rows, cols] = extent_of(problem.a);
    const Index width = pivoting == Pivoting::sketched ? sketch_width(rows, cols) : 0;
    if (width > 0 || pivots_on_triangle(rows, cols)) {
        const auto on_a_copy = [&] {
            width > 0 ? pivot_by_sketch(queue, problem, width) : pivot_on_triangle(queue, problem);
        };
        if (is_granted(on_a_copy)) return;
        log_kernel("workspace_refused");
    }
    pivot_classically(queue, problem);
}

#define INSTANTIATE(T) template void factor_with_pivots(Queue&, Pivoting, const PivotedQrBatch<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
