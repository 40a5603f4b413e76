/* These routines solve double-precision systems faster, by factoring in single precision and
 * refining the solution. They refine until each column x and its residual r have max |r| <= sqrt(n)
 * eps |A| max |x|, where |A| is the infinity norm. A routine starts after the default stream's work
 * and that which the calling thread has queued, and returns finished.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_MIXED_H
#define GEMMLIB_MIXED_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Solves op(A) X = B on the device. It factors A as P L U in single precision, and refines X to
 * double precision. If that fails, it factors A in double precision instead. The two names are
 * one routine, since the single-precision updates already use FP16 tensor cores. Returns info.
 *   trans   in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n       in     the order of A
 *   nrhs    in     columns of B
 *   dA      inout  the n x n matrix A; it becomes its factors if iter is negative, and is
 *                  otherwise unchanged (on the device)
 *   ldda    in     the leading dimension of dA: at least max(1, n)
 *   ipiv    out    the n pivots of the factorization that was used, counted from 1
 *   dipiv   out    the same permutation as n destinations: row i goes to row dipiv(i), counted
 *                  from 1 (on the device)
 *   dB      in     the n x nrhs matrix B (on the device)
 *   lddb    in     the leading dimension of dB: at least max(1, n)
 *   dX      out    the n x nrhs solution X (on the device)
 *   lddx    in     the leading dimension of dX: at least max(1, n)
 *   dworkd  out    workspace of n nrhs entries (on the device)
 *   dworks  out    workspace of n (n + nrhs) entries (on the device)
 *   iter    out    the number of refinement steps; or, if A was factored in double precision,
 *                  why: -2 if single precision overflowed, -3 if its factorization failed, -31
 *                  if 30 steps were too few
 *   info    out    0 on success; i if U(i, i) is the first exact zero in the double-precision
 *                  factors; -i if argument i is bad; or an error code */
magma_int_t magma_dsgesv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, magma_int_t* ipiv, magma_int_t* dipiv, double* dB, magma_int_t lddb,
    double* dX, magma_int_t lddx, double* dworkd, float* dworks, magma_int_t* iter,
    magma_int_t* info);
magma_int_t magma_zcgesv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magma_int_t* dipiv,
    magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex* dX, magma_int_t lddx,
    magmaDoubleComplex* dworkd, magmaFloatComplex* dworks, magma_int_t* iter, magma_int_t* info);
magma_int_t magma_dhgesv_iteref_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    double* dA, magma_int_t ldda, magma_int_t* ipiv, magma_int_t* dipiv, double* dB,
    magma_int_t lddb, double* dX, magma_int_t lddx, double* dworkd, float* dworks,
    magma_int_t* iter, magma_int_t* info);

/* Solves A X = B on the device, for a Hermitian positive definite A. It factors A by Cholesky's
 * method in single precision, and refines X to double precision. If that fails, it factors A in
 * double precision instead. Returns info.
 *   uplo    in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n       in     the order of A
 *   nrhs    in     columns of B
 *   dA      inout  the n x n matrix A; it becomes its factors if iter is negative, and is
 *                  otherwise unchanged (on the device)
 *   ldda    in     the leading dimension of dA: at least max(1, n)
 *   dB      in     the n x nrhs matrix B (on the device)
 *   lddb    in     the leading dimension of dB: at least max(1, n)
 *   dX      out    the n x nrhs solution X (on the device)
 *   lddx    in     the leading dimension of dX: at least max(1, n)
 *   dworkd  out    workspace of n nrhs entries (on the device)
 *   dworks  out    workspace of n (n + nrhs) entries (on the device)
 *   iter    out    the number of refinement steps; or, if A was factored in double precision,
 *                  why: -2 if single precision overflowed, -3 if its factorization failed, -31
 *                  if 30 steps were too few
 *   info    out    0 on success; i if the leading minor of order i is the first that is not
 *                  positive, or is NaN, in double precision; -i if argument i is bad; or an
 *                  error code */
magma_int_t magma_dsposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, double* dB, magma_int_t lddb, double* dX, magma_int_t lddx, double* dworkd,
    float* dworks, magma_int_t* iter, magma_int_t* info);
magma_int_t magma_zcposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magmaDoubleComplex* dX, magma_int_t lddx, magmaDoubleComplex* dworkd, magmaFloatComplex* dworks,
    magma_int_t* iter, magma_int_t* info);

#ifdef __cplusplus
}
#endif

#endif
