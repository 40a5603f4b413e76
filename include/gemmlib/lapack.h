/* LAPACK drivers. They start after the default stream's work, return finished, and return info.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_LAPACK_H
#define GEMMLIB_LAPACK_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Factors a host matrix as A = P L U, with partial pivoting.
 *   m     in     rows
 *   n     in     columns
 *   A     inout  becomes L, without its unit diagonal, and U
 *   lda   in     its leading dimension
 *   ipiv  out    min(m, n) pivots: row i was exchanged with row ipiv(i), from 1
 *   info  out    0; i if U(i, i) is the first exact zero; or a negative status */
magma_int_t magma_sgetrf(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, magma_int_t* ipiv,
    magma_int_t* info);
magma_int_t magma_dgetrf(magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_cgetrf(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zgetrf(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);

/* Factors a device matrix as A = P L U, with partial pivoting.
 *   m     in     rows
 *   n     in     columns
 *   dA    inout  becomes L, without its unit diagonal, and U, on the device
 *   ldda  in     its leading dimension
 *   ipiv  out    min(m, n) pivots: row i was exchanged with row ipiv(i), from 1
 *   info  out    0; i if U(i, i) is the first exact zero; or a negative status */
magma_int_t magma_sgetrf_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_dgetrf_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_cgetrf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zgetrf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info);

/* Solves op(A) X = B with getrf's factors.
 *   trans  in     op(A): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n      in     the order of A
 *   nrhs   in     columns of B
 *   dA     in     the factors, on the device
 *   ldda   in     their leading dimension
 *   ipiv   in     the pivots
 *   dB     inout  B, which becomes X, on the device
 *   lddb   in     its leading dimension
 *   info   out    0, or a negative status */
magma_int_t magma_sgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, float* dA,
    magma_int_t ldda, magma_int_t* ipiv, float* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_dgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, magma_int_t* ipiv, double* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_cgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t* info);
magma_int_t magma_zgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t* info);

/* Solves A X = B for host matrices. B is left alone if A is singular.
 *   n     in     the order of A
 *   nrhs  in     columns of B
 *   A     inout  becomes getrf's factors
 *   lda   in     its leading dimension
 *   ipiv  out    n pivots
 *   B     inout  becomes X
 *   ldb   in     its leading dimension
 *   info  out    as getrf's */
magma_int_t magma_sgesv(magma_int_t n, magma_int_t nrhs, float* A, magma_int_t lda,
    magma_int_t* ipiv, float* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dgesv(magma_int_t n, magma_int_t nrhs, double* A, magma_int_t lda,
    magma_int_t* ipiv, double* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_cgesv(magma_int_t n, magma_int_t nrhs, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magmaFloatComplex* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zgesv(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magmaDoubleComplex* B, magma_int_t ldb, magma_int_t* info);

/* Solves A X = B for device matrices. B is left alone if A is singular.
 *   n     in     the order of A
 *   nrhs  in     columns of B
 *   dA    inout  becomes getrf's factors, on the device
 *   ldda  in     its leading dimension
 *   ipiv  out    n pivots
 *   dB    inout  B, which becomes X, on the device
 *   lddb  in     its leading dimension
 *   info  out    as getrf's */
magma_int_t magma_sgesv_gpu(magma_int_t n, magma_int_t nrhs, float* dA, magma_int_t ldda,
    magma_int_t* ipiv, float* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_dgesv_gpu(magma_int_t n, magma_int_t nrhs, double* dA, magma_int_t ldda,
    magma_int_t* ipiv, double* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_cgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info);
magma_int_t magma_zgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info);

/* A block size for callers that size arrays by it. It does not depend on the card or on tuning.
 *   m  in     rows
 *   n  in     columns */
magma_int_t magma_get_sgetrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_dgetrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_cgetrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_zgetrf_nb(magma_int_t m, magma_int_t n);

#ifdef __cplusplus
}
#endif

#endif
