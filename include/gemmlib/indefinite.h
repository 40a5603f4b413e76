/* These routines factor and solve symmetric and Hermitian systems that need not be positive
 * definite, and count the signs of their eigenvalues. Unless an entry says otherwise, a routine
 * starts after the default stream's work and that which the calling thread has queued, and returns
 * finished.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_INDEFINITE_H
#define GEMMLIB_INDEFINITE_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Factors a host matrix A, which is real symmetric or Hermitian, as L D L^H or U D U^H with
 * Bunch-Kaufman pivoting. D has 1 x 1 and 2 x 2 blocks on its diagonal. Returns info.
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n     in     the order of A
 *   A     inout  the n x n matrix A, whose uplo triangle becomes D and L or U, in LAPACK's
 *                format
 *   lda   in     the leading dimension of A: at least max(1, n)
 *   ipiv  out    n pivots in LAPACK's format, in which two equal negative entries mark a 2 x 2
 *                block of D
 *   info  out    0 on success; i if D(i, i) is the first pivot that is zero or NaN; -i if
 *                argument i is bad; or an error code */
magma_int_t magma_ssytrf(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_dsytrf(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_chetrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zhetrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);

/* Factors a device matrix A, which is real symmetric or Hermitian, as L D L^H or U D U^H with
 * Bunch-Kaufman pivoting. D has 1 x 1 and 2 x 2 blocks on its diagonal. Returns info.
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n     in     the order of A
 *   dA    inout  the n x n matrix A, whose uplo triangle becomes D and L or U, in LAPACK's
 *                format (on the device)
 *   ldda  in     the leading dimension of dA: at least max(1, n)
 *   ipiv  out    n pivots in LAPACK's format, in which two equal negative entries mark a 2 x 2
 *                block of D
 *   info  out    0 on success; i if D(i, i) is the first pivot that is zero or NaN; -i if
 *                argument i is bad; or an error code */
magma_int_t magma_ssytrf_gpu(magma_uplo_t uplo, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_dsytrf_gpu(magma_uplo_t uplo, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_chetrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zhetrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info);

/* Solves A X = B on the device, given the Bunch-Kaufman factors of A from sytrf or hetrf.
 * Returns info.
 *   uplo   in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n      in     the order of A
 *   nrhs   in     columns of B
 *   dA     in     the n x n factors, as sytrf or hetrf left them (on the device)
 *   ldda   in     the leading dimension of dA: at least max(1, n)
 *   ipiv   in     the n pivots from that factorization
 *   dB     inout  the n x nrhs matrix B, which becomes X (on the device)
 *   lddb   in     the leading dimension of dB: at least max(1, n)
 *   info   out    0 on success; -i if argument i is bad; or an error code
 *   queue  in     the queue; the call waits for it */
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

/* Solves A X = B for a host matrix A that is real symmetric or Hermitian, which it factors as L
 * D L^H or U D U^H with Bunch-Kaufman pivoting. Returns info.
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n     in     the order of A
 *   nrhs  in     columns of B
 *   A     inout  the n x n matrix A, whose uplo triangle becomes D and L or U, in LAPACK's
 *                format
 *   lda   in     the leading dimension of A: at least max(1, n)
 *   ipiv  out    n pivots in LAPACK's format, in which two equal negative entries mark a 2 x 2
 *                block of D
 *   B     inout  the n x nrhs matrix B, which becomes X
 *   ldb   in     the leading dimension of B: at least max(1, n)
 *   info  out    0 on success; i if D(i, i) is the first pivot that is zero or NaN, and then B
 *                is unchanged; -i if argument i is bad; or an error code */
magma_int_t magma_ssysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* A,
    magma_int_t lda, magma_int_t* ipiv, float* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dsysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* A,
    magma_int_t lda, magma_int_t* ipiv, double* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_chesv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex* A,
    magma_int_t lda, magma_int_t* ipiv, magmaFloatComplex* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zhesv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* A,
    magma_int_t lda, magma_int_t* ipiv, magmaDoubleComplex* B, magma_int_t ldb, magma_int_t* info);

/* Factors a device matrix without pivoting: a symmetric A (sytrf) as L D L^T or U^T D U, and a
 * Hermitian A (hetrf) as L D L^H or U^H D U. D is diagonal, and L and U have unit diagonals.
 * Returns info.
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n     in     the order of A
 *   dA    inout  the n x n matrix A, whose uplo triangle becomes D and, off the diagonal, L or U
 *                (on the device)
 *   ldda  in     the leading dimension of dA: at least max(1, n)
 *   info  out    0 on success; i if D(i, i) is the first pivot that is zero or NaN; -i if
 *                argument i is bad; or an error code */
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

/* Solves A X = B on the device, given the factors of a symmetric A from sytrf_nopiv, or of a
 * Hermitian A from hetrf_nopiv. Returns info.
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n     in     the order of A
 *   nrhs  in     columns of B
 *   dA    in     the n x n factors, as that routine left them (on the device)
 *   ldda  in     the leading dimension of dA: at least max(1, n)
 *   dB    inout  the n x nrhs matrix B, which becomes X (on the device)
 *   lddb  in     the leading dimension of dB: at least max(1, n)
 *   info  out    0 on success; -i if argument i is bad; or an error code */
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

/* Counts the positive, negative and zero eigenvalues of a real symmetric or Hermitian matrix A,
 * given its Bunch-Kaufman factors from sytrf or hetrf. Returns 0 on success, -i if argument i is
 * bad, or an error code.
 *   uplo   in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n      in     the order of A
 *   dA     in     the n x n factors, as sytrf or hetrf left them (on the device)
 *   ldda   in     the leading dimension of dA: at least max(1, n)
 *   ipiv   in     the n pivots from that factorization (on the device)
 *   dneig  out    three counts: of the positive, the negative and the zero eigenvalues (on the
 *                 device)
 *   queue  in     the queue; the call does not wait for it */
magma_int_t magmablas_ssiinertia(magma_uplo_t uplo, magma_int_t n, const float* dA,
    magma_int_t ldda, magma_int_t* ipiv, int* dneig, magma_queue_t queue);
magma_int_t magmablas_dsiinertia(magma_uplo_t uplo, magma_int_t n, const double* dA,
    magma_int_t ldda, magma_int_t* ipiv, int* dneig, magma_queue_t queue);
magma_int_t magmablas_cheinertia(magma_uplo_t uplo, magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, int* dneig, magma_queue_t queue);
magma_int_t magmablas_zheinertia(magma_uplo_t uplo, magma_int_t n, const magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, int* dneig, magma_queue_t queue);

/* Counts the positive, negative and zero real parts on the diagonal of a matrix. Given the
 * factors of A from sytrf_nopiv (real) or hetrf_nopiv, those are the signs of A's eigenvalues.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   n      in     the order of A
 *   dA     in     the n x n factors, of which only the diagonal is read (on the device)
 *   ldda   in     the leading dimension of dA: at least max(1, n)
 *   dneig  out    three counts: of the positive, the negative and the zero eigenvalues (on the
 *                 device)
 *   queue  in     the queue; the call does not wait for it */
magma_int_t magmablas_sdiinertia(magma_int_t n, const float* dA, magma_int_t ldda, int* dneig,
    magma_queue_t queue);
magma_int_t magmablas_ddiinertia(magma_int_t n, const double* dA, magma_int_t ldda, int* dneig,
    magma_queue_t queue);
magma_int_t magmablas_cdiinertia(magma_int_t n, const magmaFloatComplex* dA, magma_int_t ldda,
    int* dneig, magma_queue_t queue);
magma_int_t magmablas_zdiinertia(magma_int_t n, const magmaDoubleComplex* dA, magma_int_t ldda,
    int* dneig, magma_queue_t queue);

/* Returns the block size that MAGMA's callers use to size arrays for sytrf and hetrf. It is the
 * same for every size, precision, card and tuning. On failure the result is 0.
 *   n  in     the order of the matrix; it has no effect */
magma_int_t magma_get_ssytrf_nb(magma_int_t n);
magma_int_t magma_get_dsytrf_nb(magma_int_t n);
magma_int_t magma_get_chetrf_nb(magma_int_t n);
magma_int_t magma_get_zhetrf_nb(magma_int_t n);

#ifdef __cplusplus
}
#endif

#endif
