// Small steps that the eigenvalue and singular value drivers share.
#pragma once

#include "src/dispatch/spectral_planner.hpp"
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

// For an operation that comes with one lane for each result, and with several.
template <Scalar T, class Alone, class Shared, class... Arguments>
void apply_to_sums(Queue& queue, Index length, const Arguments&... arguments) {
    const Alone alone{{}, arguments...};
    if (gives_each_sum_a_thread(queue.info, alone.shape().rows, length))
        return apply_spectral<T>(queue, alone);
    apply_spectral<T>(queue, Shared{{}, arguments...});
}

// C = A B, for parts of unitary matrices.
template <Scalar T>
void unitary_product(Queue& queue, Same<Operand<T>> a, Same<Operand<T>> b, DeviceMatrix<T> c) {
    gemm<T>(queue, {1, a, b, 0, c, {}, Accuracy::of_unitary});
}

// C = Q C, for the Q of a QR, or of the QR of the adjoint that an LQ stands for.
template <Scalar T>
void apply_q(Queue& queue, const DeviceGroup& group, ColumnBlock<const T> packed,
             DeviceMatrix<const T> tau, DeviceMatrix<T> c) {
    if (tau.empty() || c.empty()) return;
    const TraceScope stage("vectors: reflectors", queue);
    split_across_devices(queue, group, c.cols, [&](PeerCopies& copies, Range cols) {
        QApplier<T> q(copies.queue, Side::left, c.rows, tau.rows, cols.size());
        q.template set_tau<Memory::device>(copies.read(tau).data);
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

template <class T>
auto uploaded(Queue& queue, HostMatrix<T> a) {
    auto copy = owned_matrix<std::remove_const_t<T>>(queue, a.rows, a.cols);
    load(queue, HostOrDeviceMatrix<T>(a), copy->view());
    return copy;
}

}  // namespace gemmlib
