// Eigenvalues and the SVD of batches, with members of one size. All are asynchronous on the queue.
#pragma once

#include "src/batched/batched.hpp"
#include "src/lapack/spectral/hermitian.hpp"

namespace gemmlib::batched {

// A member that fails gets info 1 and NaN values, and its vectors are not written.
template <Scalar T>
void decompose(Queue& queue, const BatchSpectrum<T>& problem, Index count);

// B becomes its Cholesky factor, in the triangle that the problem has of A. If there is none, info
// is the order plus potrf's.
template <Scalar T>
void hegv(Queue& queue, Pencil pencil, Uplo uplo, const BatchSpectrum<T>& problem, Batch<T> b,
          Index count);

}  // namespace gemmlib::batched
