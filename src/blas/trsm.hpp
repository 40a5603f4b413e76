#pragma once

#include "src/runtime/queue.hpp"

namespace gemmlib {

// B = inv(A) B or B inv(A).
template <Scalar T>
void trsm(Queue& queue, Side side, Same<Triangle<T>> a, DeviceMatrix<T> b);

}  // namespace gemmlib
