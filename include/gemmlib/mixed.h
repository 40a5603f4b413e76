/* Solvers that factor in single precision and refine until each column has max |r| <= sqrt(n) eps
 * |A| max |x|, in the infinity norm. If that fails, iter is negative and A is factored in place in
 * double precision. They return finished, and return info.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_MIXED_H
#define GEMMLIB_MIXED_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Solves op(A) X = B. dhgesv is the same routine, since the single-precision updates already run
 * on FP16 tensor cores.
 *   trans   in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n       in     the order
 *   nrhs    in     columns of B
 *   dA      inout  unchanged unless iter is negative, on the device
 *   ldda    in     its leading dimension
 *   ipiv    out    the pivots of the factorization that was used
 *   dipiv   out    they take row i to row dipiv(i), from 1, on the device
 *   dB      in     B, on the device
 *   lddb    in     its leading dimension
 *   dX      out    X, on the device
 *   lddx    in     its leading dimension
 *   dworkd  out    n nrhs entries, on the device
 *   dworks  out    n (n + nrhs) entries, on the device
 *   iter    out    the refinement steps; or -2 if single precision overflowed, -3 if its
 *                  factorization failed, -31 if 30 steps were too few
 *   info    out    as getrf's, in double precision */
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

/* Solves A X = B for a positive definite A.
 *   uplo    in     the triangle: MagmaLower or MagmaUpper
 *   n       in     the order
 *   nrhs    in     columns of B
 *   dA      inout  unchanged unless iter is negative, on the device
 *   ldda    in     its leading dimension
 *   dB      in     B, on the device
 *   lddb    in     its leading dimension
 *   dX      out    X, on the device
 *   lddx    in     its leading dimension
 *   dworkd  out    n nrhs entries, on the device
 *   dworks  out    n (n + nrhs) entries, on the device
 *   iter    out    the refinement steps; or -2 if single precision overflowed, -3 if its
 *                  factorization failed, -31 if 30 steps were too few
 *   info    out    as potrf's, in double precision */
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
