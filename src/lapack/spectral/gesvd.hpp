#pragma once

#include "src/runtime/staged.hpp"

namespace gemmlib {

// A = U diag(values) V^H. U has no columns, as many as there are values, or all; and V^H likewise
// rows. Either may lie over A. It works on a copy, and returns finished: with 0, or with 1 and NaN
// values if A has NaN or Inf.
template <Scalar T>
Index gesvd(Device& device, HostOrDeviceMatrix<T> a, Real<T>* values, HostOrDeviceMatrix<T> u,
            HostOrDeviceMatrix<T> v_adjoint);

}  // namespace gemmlib
