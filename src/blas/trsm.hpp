// Solving and multiplying with a triangle.
#pragma once

#include "src/blas/gemm.hpp"

namespace gemmlib {

// B = inv(A) B or B inv(A).
template <Scalar T>
void trsm(Queue& queue, Side side, Same<Triangle<T>> a, DeviceMatrix<T> b,
          Provider provider = Provider::fastest_update);

// B = A B or B A.
template <Scalar T>
void trmm(Queue& queue, Side side, Same<Triangle<T>> a, DeviceMatrix<T> b,
          Provider provider = Provider::fastest_update);

}  // namespace gemmlib
