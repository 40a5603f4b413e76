// LU with partial pivoting, and solves with it. Pivots are on the host, 1-based, as in LAPACK.
// Factorizations return 0, or the 1-based column of the first zero pivot. All return finished.
#pragma once

#include <algorithm>

#include "src/core/settings.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib {

// A = P L U
template <Scalar T>
Index getrf(Device& device, DeviceMatrix<T> a, magma_int_t* ipiv);
template <Scalar T>
Index getrf(Device& device, HostMatrix<T> a, magma_int_t* ipiv);

// B = inv(op(A)) B, from getrf's factors.
template <Scalar T>
void getrs(Device& device, Op op, Same<DeviceMatrix<const T>> lu, const magma_int_t* ipiv,
           DeviceMatrix<T> b);

// Both. B is left alone if A is singular.
template <Scalar T>
Index gesv(Device& device, DeviceMatrix<T> a, magma_int_t* ipiv, DeviceMatrix<T> b);
template <Scalar T>
Index gesv(Device& device, HostMatrix<T> a, magma_int_t* ipiv, HostMatrix<T> b);

// Whether the CPU alone factors a matrix of this shape sooner.
template <Scalar T>
bool is_below_lu_crossover(const Device& device, Index rows, Index cols) {
    return std::min(rows, cols) == 0 ||
           std::max(rows, cols) <
               settings().crossover.value_or(device.row.getrf_crossover[kPrecision<T>]);
}

}  // namespace gemmlib
