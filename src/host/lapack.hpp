// The CPU's Cholesky and QR, with Netlib's answers.
#pragma once

#include "src/core/matrix.hpp"

namespace gemmlib::host {

// Returns 0, or the order of the first leading minor that is not positive or is NaN.
template <Scalar T>
Index potrf(Uplo uplo, HostMatrix<T> a);

// `work` has room for kQrWork entries for each column.
inline constexpr Index kQrWork = 32;
template <Scalar T>
void geqrf(HostMatrix<T> a, T* tau, T* work);

}  // namespace gemmlib::host
