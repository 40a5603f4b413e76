// The first stage of a reduction: from a dense matrix to a band, with level-3 updates. tau is on
// the device.
#pragma once

#include "src/dispatch/spectral_planner.hpp"
#include "src/runtime/device_group.hpp"

namespace gemmlib {

// A = Q B Q^H, for an A with both triangles. B is left in the lower one, and under it Q, in the
// format of a QR of the rows from `band` on.
template <Scalar T>
void reduce_to_hermitian_band(Queue& queue, const DeviceGroup& group, const SpectralPlan& plan,
                              DeviceMatrix<T> a, T* tau);

// A = Q B P^H, for an A that is not wide. B is an upper band. Q is left in the format of a QR, and
// P in that of an LQ of the columns from `band` on.
template <Scalar T>
void reduce_to_upper_band(Queue& queue, const SpectralPlan& plan, DeviceMatrix<T> a, T* tau_of_q,
                          T* tau_of_p);

}  // namespace gemmlib
