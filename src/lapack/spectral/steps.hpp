// Small steps that the eigenvalue and singular value drivers share.
#pragma once

#include "src/lapack/multi_gpu/split.hpp"
#include "src/lapack/qr/q_applier.hpp"
#include "src/lapack/spectral/unsolvable.hpp"
#include "src/ops/spectral/spectral_ops.hpp"
#include "src/runtime/trace.hpp"
#include "src/runtime/work_copy.hpp"

namespace gemmlib {

template <Scalar T, class Op>
void apply_spectral(Queue& queue, const Op& op) {
    if (op.shape().rows > 0 && op.shape().cols > 0) queue.kernels<T>().spectral.apply(queue, {op});
}

// Divides A by 2 to the power that it returns, which brings the largest entry near 1.
template <Scalar T>
int normalize(Queue& queue, DeviceMatrix<T> a) {
    const double largest = largest_finite_entry(queue, a);
    const int exponent = largest == 0 ? 0 : std::ilogb(largest);
    // The whole power may be out of range.
    const int half = std::abs(exponent) < 100 ? 0 : exponent / 2;
    for (const int part : {half, exponent - half})
        scale(queue, std::ldexp(Real<T>(1), -part), strided(a));
    return exponent;
}

// C = Q C, for the Q of a QR, or of the QR of the adjoint that an LQ stands for.
template <Scalar T>
void apply_q(Queue& queue, const DeviceGroup& group, ColumnBlock<const T> packed,
             const std::vector<T>& tau, DeviceMatrix<T> c) {
    if (tau.empty() || c.empty()) return;
    const TraceScope stage("vectors: reflectors", queue);
    split_across_devices(queue, group, c.cols, [&](PeerCopies& copies, Range cols) {
        QApplier<T> q(copies.queue, Side::left, c.rows, std::ssize(tau), cols.size());
        q.set_tau(tau.data());
        q.apply(Op::none, {copies.read(packed.stored), packed.is_transposed, packed.first_col},
                copies.change(c.col_block(cols)));
    });
}

template <Scalar T>
OwnedMatrix<std::remove_const_t<T>> adjoint_of(Queue& queue, DeviceMatrix<T> a) {
    using Entry = std::remove_const_t<T>;
    OwnedMatrix<Entry> adjoint = owned_matrix<Entry>(queue, a.cols, a.rows);
    apply(queue, Combine<Entry>{strided(adjoint->view()), {strided(a).transposed(), 1, true}});
    return adjoint;
}

// Of a Hermitian matrix, with both triangles.
template <Scalar T>
OwnedMatrix<T> whole_copy(Queue& queue, Uplo stored, HostOrDeviceMatrix<T> a) {
    OwnedMatrix<T> whole = owned_matrix<T>(queue, a.rows, a.cols);
    load(queue, a, whole->view(), DiagonalBand::triangle(stored));
    mirror(queue, stored, whole->view());
    return whole;
}

template <Scalar T>
OwnedMatrix<T> uploaded(Queue& queue, HostMatrix<T> a) {
    OwnedMatrix<T> copy = owned_matrix<T>(queue, a.rows, a.cols);
    load(queue, HostOrDeviceMatrix<T>(a), copy->view());
    return copy;
}

}  // namespace gemmlib
