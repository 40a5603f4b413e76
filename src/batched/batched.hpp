// The batched routines. All are asynchronous on the queue, and any may have members of several
// sizes unless it says otherwise. Pivots, tau and info are on the device.
#pragma once

#include "src/batched/work_batch.hpp"
#include "src/ops/batched/batch_work.hpp"
#include "src/runtime/infos.hpp"

namespace gemmlib {

template <Scalar T>
struct BatchGemv;
template <Scalar T>
struct BatchHermitianProduct;
template <Scalar T>
struct PivotFloor;

}  // namespace gemmlib

namespace gemmlib::batched {

template <Scalar T>
void gemm(Queue& queue, const BatchGemm<T>& product);

// For members of one size.
void hgemm(Queue& queue, BatchGemm<Half> product);

template <Scalar T>
void gemv(Queue& queue, const BatchGemv<T>& product, Index count);

// C = alpha A mirror(A) + beta C in one triangle.
template <Scalar T>
void rank_k_update(Queue& queue, Uplo uplo, Op mirror, T alpha, BatchOperand<T> a, T beta,
                   Batch<T> c, Index count);

template <Scalar T>
void hemm(Queue& queue, const BatchHermitianProduct<T>& product, Index count);

// C = alpha A B^H + conj(alpha) B A^H + beta C in one triangle.
template <Scalar T>
void her2k(Queue& queue, Uplo uplo, T alpha, BatchOperand<T> a, BatchOperand<T> b, Real<T> beta,
           Batch<T> c, Index count);

// trsm or trmm.
template <Scalar T>
void triangular(Queue& queue, const BatchTriangle<T>& problem);

// For evenly spaced members, which may be large. trtrs leaves a singular member's B alone.
template <Scalar T>
void trsm(Queue& queue, const BatchTriangle<T>& problem);
template <Scalar T>
void trtrs(Queue& queue, BatchTriangle<T> problem, magma_int_t* info);

// x = inv(A) x, where each x is a row whose pitch is its increment. For members of one size.
template <Scalar T>
void trsv(Queue& queue, BatchOperand<T> a, Uplo stored, Diag diag, Batch<T> x, Members members);

// For members of one size.
template <Scalar T>
void solve(Queue& queue, const BatchSolve<T>& problem);

// With a B these solve too, and need members of one size. A failed member's B is left alone.
template <Scalar T>
void getrf(Queue& queue, const BatchLu<T>& problem);
template <Scalar T>
void potrf(Queue& queue, const BatchCholesky<T>& problem);

// Without pivoting, and without a B.
template <Scalar T>
void getrf_with_floor(Queue& queue, const BatchLu<T>& problem, PivotFloor<T> floor);

// The rest need members of one size.
template <Scalar T>
void getrs(Queue& queue, Op op, Batch<const T> lu, Batch<const magma_int_t> ipiv, Batch<T> b,
           Members members);
template <Scalar T>
void getri(Queue& queue, Batch<const T> lu, Batch<const magma_int_t> ipiv, Batch<T> inverse,
           magma_int_t* info, Members members);
template <Scalar T>
void potrs(Queue& queue, Uplo uplo, Batch<const T> factor, Batch<T> b, Members members);
template <Scalar T>
void geqrf(Queue& queue, const BatchQr<T>& problem);
// C = op(Q) C or C op(Q)
template <Scalar T>
void unmqr(Queue& queue, Side side, const BatchApplyQ<T>& problem);
// A's first columns have a reflector for each tau, and all become those of Q.
template <Scalar T>
void ungqr(Queue& queue, Batch<T> a, Batch<const T> tau, Members members);
template <Scalar T>
void gels(Queue& queue, Op op, Batch<T> a, Batch<T> b, magma_int_t* info, Members members);

}  // namespace gemmlib::batched
