// LU, and what is done with it. Pivots are on the host and 1-based, as in LAPACK; null pivots mean
// no pivoting. Each function returns finished, with 0 or the 1-based column of the first zero
// pivot.
#pragma once

#include "src/dispatch/factor_planner.hpp"
#include "src/runtime/device_group.hpp"
#include "src/runtime/staged.hpp"

namespace gemmlib {

// A = P L U
template <Scalar T>
Index getrf(const DeviceGroup& group, HostOrDeviceMatrix<T> a, magma_int_t* ipiv,
            PanelSite panels = PanelSite::by_table);

// B = inv(op(A)) B, from getrf's factors.
template <Scalar T>
void getrs(Queue& queue, Op op, Same<DeviceMatrix<const T>> lu, const magma_int_t* ipiv,
           DeviceMatrix<T> b);

// The same with the pivots on the device. It does not wait.
template <Scalar T>
void solve_with_lu(Queue& queue, Op op, Same<DeviceMatrix<const T>> lu, const magma_int_t* pivots,
                   DeviceMatrix<T> b);

// Both. B is left alone if A is singular.
template <Scalar T>
Index gesv(Device& device, HostOrDeviceMatrix<T> a, magma_int_t* ipiv, HostOrDeviceMatrix<T> b);

// A = inv(A), from getrf's factors. A singular A is left alone.
template <Scalar T>
Index getri(Device& device, DeviceMatrix<T> a, const magma_int_t* ipiv);

}  // namespace gemmlib
