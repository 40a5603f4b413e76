// The CPU's Cholesky. Unlike OpenBLAS's it stops at NaN, and its quotients are exact if they can
// be.
#pragma once

#include "src/core/matrix.hpp"

namespace gemmlib::host {

// A lower triangle may have more rows, and an upper one more columns, which are solved with it.
// Returns 0, or the order of the first leading minor that is not positive or is NaN.
template <Scalar T>
Index potrf(Uplo uplo, HostMatrix<T> a);

}  // namespace gemmlib::host
