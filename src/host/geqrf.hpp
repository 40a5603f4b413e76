// The CPU's QR.
#pragma once

#include "src/core/matrix.hpp"

namespace gemmlib::host {

// `work` has room for kQrWork entries for each column.
inline constexpr Index kQrWork = 32;
template <Scalar T>
void geqrf(HostMatrix<T> a, T* tau, T* work);

}  // namespace gemmlib::host
