#pragma once

#include "gemmlib/types.h"
#include "src/core/matrix.hpp"

namespace gemmlib::host {

// getrf for a matrix with no more columns than rows, on up to as many threads as the BLAS has.
template <Scalar T>
Index factor_lu_panel(HostMatrix<T> a, magma_int_t* ipiv);

}  // namespace gemmlib::host
