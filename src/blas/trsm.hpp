// Solving and multiplying with a triangle.
#pragma once

#include "src/blas/gemm.hpp"

namespace gemmlib {

// B = alpha inv(A) B or alpha B inv(A).
template <Scalar T>
void trsm(Queue& queue, Side side, Same<Triangle<T>> a, DeviceMatrix<T> b, Same<T> alpha = 1,
          Provider provider = Provider::fastest_update);

// B = alpha A B or alpha B A.
template <Scalar T>
void trmm(Queue& queue, Side side, Same<Triangle<T>> a, DeviceMatrix<T> b, Same<T> alpha = 1,
          Provider provider = Provider::fastest_update);

}  // namespace gemmlib
