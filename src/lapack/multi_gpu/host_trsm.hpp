// A triangular solve with host matrices, on one device or several.
#pragma once

#include "src/runtime/device_group.hpp"

namespace gemmlib {

// B = alpha inv(A) B or alpha B inv(A). It returns finished.
template <Scalar T>
void host_trsm(const DeviceGroup& group, Side side, T alpha, Triangle<T, Memory::host> a,
               HostMatrix<T> b);

}  // namespace gemmlib
