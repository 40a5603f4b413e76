// Cholesky. The drivers return finished, with 0 or the order of the first leading minor that is not
// positive.
#pragma once

#include "src/lapack/factor/drivers.hpp"

namespace gemmlib {

// A = L L^H or U^H U
template <Scalar T>
Factorization<T> cholesky_factorization(Uplo uplo, Index order);

template <Scalar T>
Index potrf(const DeviceGroup& group, Uplo uplo, HostOrDeviceMatrix<T> a,
            PanelSite site = PanelSite::by_table);

// B = inv(A) B, from that factor. It does not wait.
template <Scalar T>
void potrs(Queue& queue, Uplo uplo, Same<DeviceMatrix<const T>> factor, DeviceMatrix<T> b);

// Both. B is left alone if A is not positive definite.
template <Scalar T>
Index posv(Device& device, Uplo uplo, HostOrDeviceMatrix<T> a, HostOrDeviceMatrix<T> b);

}  // namespace gemmlib
