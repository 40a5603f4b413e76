#include "src/lapack/multi_gpu/column_cyclic_matrix.hpp"

#include "src/blas/entries.hpp"
#include "src/blas/gemm.hpp"
#include "src/core/log.hpp"

namespace gemmlib {

template <Scalar T>
ColumnCyclicMatrix<T>::ColumnCyclicMatrix(Queue& home, const DeviceGroup& group, Index ranks,
                                          DeviceMatrix<T> a, Index depth)
    : home_(home), ranks_(ranks), a_(a), wide_(home, depth, a.cols) {
    log_kernel("band_on_", ranks, "_devices");
    for (Index rank = 1; rank < ranks; ++rank) {
        Device& device = group[rank];
        const DeviceScope scope(device);
        helpers_.emplace_back(device, rank, a.rows, hand_of(rank, a).cols, depth);
    }
    start_helpers([&](Helper& h) { bring(h, hand_of(h.rank, a), h.columns.view()); });
    await_helpers();
}

// The places in a rank's hand of those of the columns that it has.
template <Scalar T>
Range ColumnCyclicMatrix<T>::owned(Index rank, Range cols) const {
    const Index rounding = ranks_ - 1 - rank;
    return {(cols.begin + rounding) / ranks_, (cols.end + rounding) / ranks_};
}

template <Scalar T>
DeviceMatrix<T> ColumnCyclicMatrix<T>::hand_of(Index rank, DeviceMatrix<T> a) const {
    return {&a(0, rank), a.rows, owned(rank, {0, a.cols}).end, a.ld * ranks_};
}

// After the home queue's work so far.
template <Scalar T>
void ColumnCyclicMatrix<T>::start_helpers(const std::function<void(Helper&)>& work) {
    const Event ready(home_);
    ready.record();
    for (Helper& helper : helpers_) {
        const DeviceScope scope(helper.queue->device);
        helper.queue->wait_for(ready);
        work(helper);
    }
}

template <Scalar T>
void ColumnCyclicMatrix<T>::await_helpers() {
    for (const Helper& helper : helpers_) home_.wait_for(*helper.queue);
}

template <Scalar T>
void ColumnCyclicMatrix<T>::bring(Helper& helper, DeviceMatrix<const T> source,
                                  DeviceMatrix<T> target) const {
    copy_across(*helper.queue, home_.device, source, helper.queue->device, target);
}

template <Scalar T>
void ColumnCyclicMatrix<T>::send(Helper& helper, DeviceMatrix<const T> source,
                                 DeviceMatrix<T> target) const {
    copy_across(*helper.queue, helper.queue->device, source, home_.device, target);
}

// X^H = Y^H A(cols, rows), of which each rank finds its own columns.
template <Scalar T>
void ColumnCyclicMatrix<T>::multiply(Range rows, Range cols, DeviceMatrix<const T> y,
                                     DeviceMatrix<T> x) {
    const Range depth{0, y.cols};
    start_helpers([&](Helper& h) {
        const Range own = owned(h.rank, rows);
        const DeviceMatrix<T> own_y = h.tall.view().block({0, y.rows}, depth);
        const DeviceMatrix<T> product = h.wide.view().block(depth, own);
        bring(h, y, own_y);
        gemm(*h.queue, 1, {own_y, Op::adjoint}, h.columns.view().block(cols, own), 0, product);
        send(h, product, hand_of(h.rank, wide_.view()).block(depth, own));
    });
    gemm(home_, 1, {y, Op::adjoint}, hand_of(0, a_).block(cols, owned(0, rows)), 0,
         hand_of(0, wide_.view()).block(depth, owned(0, rows)));
    await_helpers();
    const Strided<T> turned = strided(wide_.view().block(depth, rows)).transposed();
    apply(home_, Combine<T>{strided(x), {turned, 1, true}});
}

template <Scalar T>
void ColumnCyclicMatrix<T>::subtract(Range rest, DeviceMatrix<const T> left,
                                     DeviceMatrix<const T> right) {
    const Range depth{0, left.cols};
    apply(home_, Combine<T>{strided(wide_.view().block(depth, rest)),
                            {strided(right).transposed(), 1, true}});
    start_helpers([&](Helper& h) {
        const Range own = owned(h.rank, rest);
        const DeviceMatrix<T> own_left = h.tall.view().block(rest, depth);
        const DeviceMatrix<T> own_right = h.wide.view().block(depth, own);
        bring(h, left, own_left);
        bring(h, hand_of(h.rank, wide_.view()).block(depth, own), own_right);
        gemm(*h.queue, -1, own_left, own_right, 1, h.columns.view().block(rest, own));
    });
    gemm(home_, -1, left, hand_of(0, wide_.view()).block(depth, owned(0, rest)), 1,
         hand_of(0, a_).block(rest, owned(0, rest)));
    await_helpers();
}

template <Scalar T>
void ColumnCyclicMatrix<T>::fetch(Range rows, Range cols) {
    start_helpers([&](Helper& h) {
        const Range own = owned(h.rank, cols);
        send(h, h.columns.view().block(rows, own), hand_of(h.rank, a_).block(rows, own));
    });
    await_helpers();
}

#define INSTANTIATE(T) template class ColumnCyclicMatrix<T>;
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
