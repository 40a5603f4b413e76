// Pivoted QR, and least squares of any rank. A refused allocation leaves the caller's arrays alone.
#pragma once

#include "src/ops/rank/rank_jobs.hpp"
#include "src/runtime/staged.hpp"

namespace gemmlib {

enum class Pivoting { classical, sketched };

template <Scalar T>
struct PseudoinverseBatch {
    Batch<const T> a;
    Batch<T> x;
    Cutoffs<Real<T>> rcond;
    magma_int_t* rank;
    magma_int_t* info;
    Index count;
};

// These four are asynchronous on the queue.
template <Scalar T>
void factor_with_pivots(Queue& queue, Pivoting pivoting, const PivotedQrBatch<T>& problem);
template <Scalar T>
void gelsy(Queue& queue, const LeastNormBatch<T>& problem);
template <Scalar T>
void gelsd(Queue& queue, const LeastNormBatch<T>& problem);
template <Scalar T>
void pseudoinverse(Queue& queue, const PseudoinverseBatch<T>& problem);

// The driver, which returns finished. Columns whose jpvt is not 0 go first.
template <Scalar T>
void geqp3(Queue& queue, HostOrDeviceMatrix<T> a, magma_int_t* jpvt, HostOrDeviceMatrix<T> tau);

}  // namespace gemmlib
