/* Symmetric and Hermitian indefinite systems. Those without a queue start after the default
 * stream's work, and that which the calling thread has queued. All return finished unless they say
 * otherwise, and return info.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_INDEFINITE_H
#define GEMMLIB_INDEFINITE_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Factors a host matrix as A = L D L^H or U D U^H, with Bunch-Kaufman pivoting.
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   n     in     the order
 *   A     inout  the triangle, which becomes the factors in LAPACK's format
 *   lda   in     its leading dimension
 *   ipiv  out    n pivots, in LAPACK's format
 *   info  out    0; i if D(i, i) is the first pivot that is zero or NaN; or a negative status */
magma_int_t magma_ssytrf(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_dsytrf(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_chetrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zhetrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);

/* The same for a device matrix.
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   n     in     the order
 *   dA    inout  the triangle, which becomes the factors in LAPACK's format, on the device
 *   ldda  in     its leading dimension
 *   ipiv  out    n pivots, in LAPACK's format
 *   info  out    0; i if D(i, i) is the first pivot that is zero or NaN; or a negative status */
magma_int_t magma_ssytrf_gpu(magma_uplo_t uplo, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_dsytrf_gpu(magma_uplo_t uplo, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_chetrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zhetrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info);

/* Solves A X = B with those factors, on a queue that it waits for.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   n      in     the order
 *   nrhs   in     columns of B
 *   dA     in     the factors, on the device
 *   ldda   in     its leading dimension
 *   ipiv   in     the pivots
 *   dB     inout  B, which becomes X, on the device
 *   lddb   in     its leading dimension
 *   info   out    0, or a negative status
 *   queue  in     where it runs */
magma_int_t magma_ssytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* dA,
    magma_int_t ldda, magma_int_t* ipiv, float* dB, magma_int_t lddb, magma_int_t* info,
    magma_queue_t queue);
magma_int_t magma_dsytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, magma_int_t* ipiv, double* dB, magma_int_t lddb, magma_int_t* info,
    magma_queue_t queue);
magma_int_t magma_chetrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t* info, magma_queue_t queue);
magma_int_t magma_zhetrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t* info, magma_queue_t queue);

/* Solves A X = B for host matrices. B is left alone if A is singular.
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   n     in     the order
 *   nrhs  in     columns of B
 *   A     inout  the triangle, which becomes the factors
 *   lda   in     its leading dimension
 *   ipiv  out    n pivots, in LAPACK's format
 *   B     inout  B, which becomes X
 *   ldb   in     its leading dimension
 *   info  out    0; i if D(i, i) is the first pivot that is zero or NaN; or a negative status */
magma_int_t magma_ssysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* A,
    magma_int_t lda, magma_int_t* ipiv, float* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dsysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* A,
    magma_int_t lda, magma_int_t* ipiv, double* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_chesv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex* A,
    magma_int_t lda, magma_int_t* ipiv, magmaFloatComplex* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zhesv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* A,
    magma_int_t lda, magma_int_t* ipiv, magmaDoubleComplex* B, magma_int_t ldb, magma_int_t* info);

/* Factors A as L D L^T or U^T D U, or with ^H for he, without pivoting. D is diagonal.
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   n     in     the order
 *   dA    inout  the triangle, which becomes D and the rest of L or U, on the device
 *   ldda  in     its leading dimension
 *   info  out    0; i if D(i, i) is the first pivot that is zero or NaN; or a negative status */
magma_int_t magma_ssytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_dsytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_csytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info);
magma_int_t magma_zsytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info);
magma_int_t magma_chetrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info);
magma_int_t magma_zhetrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info);

/* Solves A X = B with those factors.
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   n     in     the order
 *   nrhs  in     columns of B
 *   dA    in     the factors, on the device
 *   ldda  in     its leading dimension
 *   dB    inout  B, which becomes X, on the device
 *   lddb  in     its leading dimension
 *   info  out    0, or a negative status */
magma_int_t magma_ssytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* dA,
    magma_int_t ldda, float* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_dsytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, double* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_csytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info);
magma_int_t magma_zsytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info);
magma_int_t magma_chetrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info);
magma_int_t magma_zhetrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info);

/* The inertia of A, from its Bunch-Kaufman factors, asynchronously.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   n      in     the order
 *   dA     in     the factors, on the device
 *   ldda   in     its leading dimension
 *   ipiv   in     the pivots, on the device
 *   dneig  out    the numbers of positive, negative and zero eigenvalues, on the device
 *   queue  in     where it runs */
magma_int_t magmablas_ssiinertia(magma_uplo_t uplo, magma_int_t n, const float* dA,
    magma_int_t ldda, magma_int_t* ipiv, int* dneig, magma_queue_t queue);
magma_int_t magmablas_dsiinertia(magma_uplo_t uplo, magma_int_t n, const double* dA,
    magma_int_t ldda, magma_int_t* ipiv, int* dneig, magma_queue_t queue);
magma_int_t magmablas_cheinertia(magma_uplo_t uplo, magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, int* dneig, magma_queue_t queue);
magma_int_t magmablas_zheinertia(magma_uplo_t uplo, magma_int_t n, const magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, int* dneig, magma_queue_t queue);

/* The inertia of the real part of A's diagonal, asynchronously.
 *   n      in     the order
 *   dA     in     the factors without pivots, on the device
 *   ldda   in     its leading dimension
 *   dneig  out    the numbers of positive, negative and zero eigenvalues, on the device
 *   queue  in     where it runs */
magma_int_t magmablas_sdiinertia(magma_int_t n, const float* dA, magma_int_t ldda, int* dneig,
    magma_queue_t queue);
magma_int_t magmablas_ddiinertia(magma_int_t n, const double* dA, magma_int_t ldda, int* dneig,
    magma_queue_t queue);
magma_int_t magmablas_cdiinertia(magma_int_t n, const magmaFloatComplex* dA, magma_int_t ldda,
    int* dneig, magma_queue_t queue);
magma_int_t magmablas_zdiinertia(magma_int_t n, const magmaDoubleComplex* dA, magma_int_t ldda,
    int* dneig, magma_queue_t queue);

/* A block size for callers that size arrays by it. It does not depend on the card or on tuning.
 *   n  in     the order */
magma_int_t magma_get_ssytrf_nb(magma_int_t n);
magma_int_t magma_get_dsytrf_nb(magma_int_t n);
magma_int_t magma_get_chetrf_nb(magma_int_t n);
magma_int_t magma_get_zhetrf_nb(magma_int_t n);

#ifdef __cplusplus
}
#endif

#endif
