// LU, and what is done with it. Pivots are 1-based, as in LAPACK; null pivots mean no pivoting.
#pragma once

#include "src/lapack/factor/drivers.hpp"

namespace gemmlib {

// A = P L U
template <Scalar T>
Factorization<T> lu_factorization(Index rows, Index cols);

// These take pivots on the device, and do not wait.

// B = inv(op(A)) B, from the factors.
template <Scalar T>
void solve_with_lu(Queue& queue, Op op, Same<DeviceMatrix<const T>> lu, const magma_int_t* pivots,
                   DeviceMatrix<T> b);

// A = inv(A), from the factors. `work` is as high as A, and inversion_width() wide.
template <Scalar T>
void invert_with_lu(Queue& queue, DeviceMatrix<T> a, const magma_int_t* pivots,
                    DeviceMatrix<T> work);

template <Scalar T>
Index inversion_width(const Device& device, Index order) {
    return std::min(order, update_width(device.target, kPrecision<T>));
}

// The rest take pivots on the host. All but getrs return finished, with 0 or the 1-based column of
// the first zero pivot.

template <Scalar T>
Index getrf(const DeviceGroup& group, HostOrDeviceMatrix<T> a, magma_int_t* ipiv,
            PanelSite site = PanelSite::by_table);

// It has read the pivots when it returns.
template <Scalar T>
void getrs(Queue& queue, Op op, Same<DeviceMatrix<const T>> lu, const magma_int_t* ipiv,
           DeviceMatrix<T> b);

// Both. B is left alone if A is singular.
template <Scalar T>
Index gesv(Device& device, HostOrDeviceMatrix<T> a, magma_int_t* ipiv, HostOrDeviceMatrix<T> b);

// A singular A is left alone.
template <Scalar T>
Index getri(Device& device, DeviceMatrix<T> a, const magma_int_t* ipiv);

}  // namespace gemmlib
