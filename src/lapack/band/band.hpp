// Band and tridiagonal systems. All are asynchronous on the queue.
#pragma once

#include "src/ops/band/band_jobs.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib {

// LU with partial pivoting, or Cholesky, in LAPACK's format. Neither this nor the solve takes
// workspace.
template <Scalar T>
void factor_band(Queue& queue, const BandBatch<T>& a, magma_int_t* info);

// B = inv(op(A)) B. A Cholesky factor takes no op.
template <Scalar T>
void solve_band(Queue& queue, Op op, const BandBatch<T>& factors, Batch<T> b);

template <Scalar T>
void gtsv(Queue& queue, TridiagonalBatch<T> problem);

}  // namespace gemmlib
