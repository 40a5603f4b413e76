// LU with partial pivoting on the host, with Netlib's pivots and `info`. OpenBLAS's own getrf
// inverts subnormal pivots, and is several times slower on a tall panel.
#pragma once

#include "gemmlib/types.h"
#include "src/core/matrix.hpp"

namespace gemmlib::host {

// Returns 0, or the 1-based column of the first zero pivot. Allocates nothing.
template <Scalar T>
Index getrf(HostMatrix<T> a, magma_int_t* ipiv);

}  // namespace gemmlib::host
