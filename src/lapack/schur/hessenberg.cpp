// LAPACK's blocked reduction. One block makes each reflector, the whole card multiplies the rest of
// the matrix by it, and that is updated after each panel.
#include "src/blas/gemm.hpp"
#include "src/core/blocks.hpp"
#include "src/lapack/schur/stages.hpp"
#include "src/ops/entries/matvec.hpp"
#include "src/ops/schur/schur_jobs.hpp"
#include "src/runtime/trace.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib {
namespace {

template <Scalar T>
class Hessenberg {
public:
    Hessenberg(Queue& queue, DeviceMatrix<T> a, Range active)
        : queue_(queue), a_(a), end_(active.end) {}

    void reduce(Range panel, T* tau, DeviceMatrix<T> t) const {
        const Range rows{panel.begin + 1, end_};
        const Range local{0, rows.size()};
        const Range width{0, panel.size()};
        ReduceColumn<T> step{a_.block(rows, panel),
                             v_.view().block(local, width),
                             y_.view().block(local, width),
                             t,
                             tau,
                             0};
        for (;; ++step.j) {
            queue_.kernels<T>().schur.run(queue_, {step, step.scratch_bytes()});
            if (step.j == width.end) break;
            const Range own{step.j, step.j + 1};
            queue_.kernels<T>().matvec(queue_, {1,
                                                a_.block(rows, {rows.begin + step.j, end_}),
                                                {},
                                                DiagonalBand::none(),
                                                false,
                                                strided(step.v.block({step.j, local.end}, own)),
                                                0,
                                                strided(step.y.col_block(own))});
        }
        update(rows, panel, step);
    }

private:
    // A = Q^H A Q, outside the panel.
    void update(Range rows, Range panel, const ReduceColumn<T>& made) const {
        const DeviceMatrix<T> v = made.v;
        const Range width{0, panel.size()};
        const DeviceMatrix<T> vt = vt_.view().block({0, rows.size()}, width);
        gemm(queue_, 1, v, made.t, 0, vt);

        const DeviceMatrix<T> above = a_.block({0, rows.begin}, rows);
        const DeviceMatrix<T> y_above = work_.view().block({0, above.rows}, width);
        gemm(queue_, 1, above, vt, 0, y_above);
        gemm(queue_, -1, y_above, {v, Op::adjoint}, 1, above);
        gemm(queue_, -1, made.y, {v.row_block({width.end - 1, v.rows}), Op::adjoint}, 1,
             a_.block(rows, {panel.end, end_}));

        const DeviceMatrix<T> right = a_.block(rows, {panel.end, a_.cols});
        const DeviceMatrix<T> w = work_.view().block({0, right.cols}, width);
        gemm(queue_, 1, {right, Op::adjoint}, vt, 0, w);
        gemm(queue_, -1, v, {w, Op::adjoint}, 1, right);
    }

    Queue& queue_;
    DeviceMatrix<T> a_;
    Index end_;
    DeviceWorkMatrix<T> v_{queue_, end_, kHessenbergBlock};
    DeviceWorkMatrix<T> y_{queue_, end_, kHessenbergBlock};
    DeviceWorkMatrix<T> vt_{queue_, end_, kHessenbergBlock};
    DeviceWorkMatrix<T> work_{queue_, a_.rows, kHessenbergBlock};
};

}  // namespace

template <Scalar T>
void reduce_to_hessenberg(Queue& queue, DeviceMatrix<T> a, Range active, T* tau,
                          DeviceMatrix<T> t) {
    if (active.size() < 2) return;
    const TraceScope stage("hessenberg", queue);
    const Hessenberg<T> reduction(queue, a, active);
    for (const Range cols : blocks_of({0, active.size() - 1}, kHessenbergBlock))
        reduction.reduce(cols.moved(active.begin), tau + cols.begin,
                         t.block({0, cols.size()}, cols));
}

#define INSTANTIATE(T) \
    template void reduce_to_hessenberg(Queue&, DeviceMatrix<T>, Range, T*, DeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
