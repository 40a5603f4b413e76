// Applies the transformations of small windows to the strips beside them. The strips are so thin
// that launches would cost more than the products, so a target may do several at once, in place.
#pragma once

#include "src/blas/entries.hpp"
#include "src/blas/gemm.hpp"
#include "src/ops/schur/schur_jobs.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib {

template <Scalar T>
class WindowProducts {
public:
    WindowProducts(Queue& queue, Index longest, Index widest)
        : queue_(queue), spare_(queue, bytes_of<T>(longest + 3, widest + 3)) {}

    // C = U^H C or C U, by the next start() at the latest. The strips until then do not overlap.
    void add(Side side, DeviceMatrix<T> u, DeviceMatrix<T> c) {
        if (c.empty()) return;
        const bool is_left = side == Side::left;
        if (queue_.kernels<T>().multiply_in_place != nullptr &&
            u.rows <= InPlaceProducts<T>::kLargestOrder) {
            waiting_.products.at(waiting_.count++) = {
                is_left ? strided(c).transposed() : strided(c), u, is_left};
            return;
        }
        const DeviceMatrix<T> product{spare_.as<T>(), c.rows, c.cols, round_up(c.rows, 4)};
        gemm<T>(queue_, 1, is_left ? Operand<T>(u, Op::adjoint) : c, is_left ? c : u, 0, product,
                Provider::own);
        apply(queue_, Combine<T>{strided(c), {strided(product)}});
    }

    void start() {
        if (waiting_.count > 0) queue_.kernels<T>().multiply_in_place(queue_, waiting_);
        waiting_.count = 0;
    }

private:
    Queue& queue_;
    Workspace spare_;
    InPlaceProducts<T> waiting_ = {};
};

}  // namespace gemmlib
