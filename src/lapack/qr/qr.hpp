// QR and LQ, in LAPACK's format, and what is done with them. tau is on the host unless it says
// otherwise. Each function returns finished.
#pragma once

#include "src/lapack/factor/drivers.hpp"

namespace gemmlib {

// Reflectors lie in the columns after a QR, and conjugated in the rows after an LQ. Either way Q is
// that of the QR, of A or of A^H; LAPACK's Q of an LQ is its adjoint.
enum class Packing { columns, rows };

// Of a matrix with this shape in storage.
template <Scalar T>
Factorization<T> qr_factorization(Packing packing, Index rows, Index cols);

template <Scalar T>
void geqrf(const DeviceGroup& group, Packing packing, HostOrDeviceMatrix<T> a, T* tau);

// C = op(Q) C or C op(Q)
template <Scalar T>
void unmqr(Device& device, Side side, Op op, Packing packing, HostOrDeviceMatrix<const T> a,
           const T* tau, HostOrDeviceMatrix<T> c);

// Replaces the first `count` reflectors, and the columns after them, by Q's first columns.
template <Scalar T>
void ungqr(Device& device, HostOrDeviceMatrix<T> a, Index count, const T* tau);

// Solves op(A) X = B for the least residual or the least norm. B is as high as A's longer side.
// Returns 0, or the 1-based place of the first zero on the triangular factor's diagonal.
template <Scalar T>
Index gels(Device& device, Op op, HostOrDeviceMatrix<T> a, HostOrDeviceMatrix<T> b);

}  // namespace gemmlib
