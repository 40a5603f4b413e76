// LAPACK's blocked reduction, on the matrix's transpose. One kernel reduces a panel, and the rest
// is then updated by gemm.
#include "src/blas/entries.hpp"
#include "src/blas/gemm.hpp"
#include "src/core/blocks.hpp"
#include "src/lapack/schur/stages.hpp"
#include "src/ops/schur/schur_jobs.hpp"
#include "src/runtime/grid_scratch.hpp"
#include "src/runtime/trace.hpp"

namespace gemmlib {
namespace {

static_assert(kHessenbergBlock <= kGridPanelWidth);

template <Scalar T>
class Hessenberg {
public:
    Hessenberg(Queue& queue, DeviceMatrix<T> transposed, Range active)
        : queue_(queue), b_(transposed), end_(active.end) {}

    void reduce(Range panel, T* tau, DeviceMatrix<T> t) const {
        const Range rows{panel.begin + 1, end_};
        const Range local{0, rows.size()};
        const Range width{0, panel.size()};
        const HessenbergPanel<T> job{b_.block({panel.begin, end_}, rows),
                                     v_.view().block(width, local),
                                     y_.view().block(width, local),
                                     t,
                                     tau,
                                     scratch_.view().data};
        queue_.kernels<T>().schur.run(queue_, {job});
        update(rows, panel, job);
    }

private:
    // A = Q^H A Q, outside the panel. The names are those of A's blocks.
    void update(Range rows, Range panel, const HessenbergPanel<T>& made) const {
        const DeviceMatrix<T> v = made.v;
        const Range width{0, panel.size()};
        const DeviceMatrix<T> vt = vt_.view().block(width, {0, rows.size()});
        gemm(queue_, 1, {made.t, Op::transpose}, v, 0, vt);

        const DeviceMatrix<T> above = b_.block(rows, {0, rows.begin});
        const DeviceMatrix<T> y_above = y_above_.view().block(width, {0, above.cols});
        gemm(queue_, 1, vt, above, 0, y_above);
        gemm(queue_, -1, {v, Op::adjoint}, y_above, 1, above);
        gemm(queue_, -1, {v.col_block({width.end - 1, v.cols}), Op::adjoint}, made.y, 1,
             b_.block({panel.end, end_}, rows));

        const DeviceMatrix<T> right = b_.block({panel.end, b_.rows}, rows);
        const DeviceMatrix<T> w = w_.view().block({0, right.rows}, width);
        gemm(queue_, 1, right, {vt, Op::adjoint}, 0, w);
        gemm(queue_, -1, w, v, 1, right);
    }

    Queue& queue_;
    DeviceMatrix<T> b_;
    Index end_;
    KeptGridScratch kept_{queue_};
    DeviceWorkMatrix<T> scratch_{queue_, kGridSumEntries + end_, 1};
    DeviceWorkMatrix<T> v_{queue_, kHessenbergBlock, end_};
    DeviceWorkMatrix<T> y_{queue_, kHessenbergBlock, end_};
    DeviceWorkMatrix<T> vt_{queue_, kHessenbergBlock, end_};
    DeviceWorkMatrix<T> y_above_{queue_, kHessenbergBlock, end_};
    DeviceWorkMatrix<T> w_{queue_, b_.rows, kHessenbergBlock};
};

}  // namespace

template <Scalar T>
void reduce_to_hessenberg(Queue& queue, DeviceMatrix<T> a, Range active, T* tau,
                          DeviceMatrix<T> t) {
    if (active.size() < 2) return;
    const TraceScope stage("hessenberg", queue);
    const Hessenberg<T> reduction(queue, a, active);
    const TransposeInPlace<T> turn{{}, strided(a), false};
    apply(queue, turn);
    for (const Range cols : blocks_of({0, active.size() - 1}, kHessenbergBlock))
        reduction.reduce(cols.moved(active.begin), tau + cols.begin,
                         t.block({0, cols.size()}, cols));
    apply(queue, turn);
}

#define INSTANTIATE(T) \
    template void reduce_to_hessenberg(Queue&, DeviceMatrix<T>, Range, T*, DeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
