/* Factorizations and solvers on each member of a batch. Arrays of pointers, pivots and each
 * member's info are on the device. The work is asynchronous on the queue, and each returns a status
 * code. A member that fails changes no other's result.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_BATCHED_LAPACK_H
#define GEMMLIB_BATCHED_LAPACK_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A = P L U, with partial pivoting.
 *   m            in     rows
 *   n            in     columns
 *   dA_array     inout  each A, which becomes L and U, on the device
 *   ldda         in     their leading dimension
 *   dipiv_array  out    the pivots of each, from 1, on the device
 *   info_array   out    for each, 0, or i if U(i, i) is the first exact zero, on the device
 *   batchCount   in     members
 *   queue        in     where it runs */
magma_int_t magma_sgetrf_batched(magma_int_t m, magma_int_t n, float** dA_array, magma_int_t ldda,
    magma_int_t** dipiv_array, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t magma_dgetrf_batched(magma_int_t m, magma_int_t n, double** dA_array, magma_int_t ldda,
    magma_int_t** dipiv_array, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t magma_cgetrf_batched(magma_int_t m, magma_int_t n, magmaFloatComplex** dA_array,
    magma_int_t ldda, magma_int_t** dipiv_array, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t magma_zgetrf_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magma_int_t** dipiv_array, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);

/* The same for evenly spaced members.
 *   m           in     rows
 *   n           in     columns
 *   dA          inout  each A, which becomes L and U, on the device
 *   ldda        in     their leading dimension
 *   strideA     in     entries from one to the next
 *   dipiv       out    the pivots of each, from 1, on the device
 *   strideipiv  in     entries from one to the next
 *   info_array  out    for each, 0, or i if U(i, i) is the first exact zero, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t gemmlib_sgetrf_batched_strided(magma_int_t m, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv, magma_int_t strideipiv,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dgetrf_batched_strided(magma_int_t m, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv, magma_int_t strideipiv,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cgetrf_batched_strided(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv, magma_int_t strideipiv,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zgetrf_batched_strided(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv, magma_int_t strideipiv,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* A = L U, without pivoting.
 *   m           in     rows
 *   n           in     columns
 *   dA_array    inout  each A, which becomes L and U, on the device
 *   ldda        in     their leading dimension
 *   info_array  out    for each, 0, or i if U(i, i) is the first exact zero, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t magma_sgetrf_nopiv_batched(magma_int_t m, magma_int_t n, float** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetrf_nopiv_batched(magma_int_t m, magma_int_t n, double** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetrf_nopiv_batched(magma_int_t m, magma_int_t n, magmaFloatComplex** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgetrf_nopiv_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Solves op(A) X = B with getrf's factors.
 *   trans        in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n            in     the order
 *   nrhs         in     columns of B
 *   dA_array     in     the factors, on the device
 *   ldda         in     their leading dimension
 *   dipiv_array  in     the pivots of each, from 1, on the device
 *   dB_array     inout  each B, which becomes X, on the device
 *   lddb         in     their leading dimension
 *   batchCount   in     members
 *   queue        in     where it runs */
magma_int_t magma_sgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    float** dA_array, magma_int_t ldda, magma_int_t** dipiv_array, float** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    double** dA_array, magma_int_t ldda, magma_int_t** dipiv_array, double** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex** dA_array, magma_int_t ldda, magma_int_t** dipiv_array,
    magmaFloatComplex** dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magma_int_t** dipiv_array,
    magmaDoubleComplex** dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);

/* The same for evenly spaced members.
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n           in     the order
 *   nrhs        in     columns of B
 *   dA          in     the factors, on the device
 *   ldda        in     their leading dimension
 *   strideA     in     entries from one to the next
 *   dipiv       in     the pivots of each, from 1, on the device
 *   strideipiv  in     entries from one to the next
 *   dB          inout  each B, which becomes X, on the device
 *   lddb        in     their leading dimension
 *   strideB     in     entries from one to the next
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t gemmlib_sgetrs_batched_strided(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    const float* dA, magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv,
    magma_int_t strideipiv, float* dB, magma_int_t lddb, magma_int_t strideB,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dgetrs_batched_strided(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    const double* dA, magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv,
    magma_int_t strideipiv, double* dB, magma_int_t lddb, magma_int_t strideB,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cgetrs_batched_strided(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv,
    magma_int_t strideipiv, magmaFloatComplex* dB, magma_int_t lddb, magma_int_t strideB,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zgetrs_batched_strided(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv,
    magma_int_t strideipiv, magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t strideB,
    magma_int_t batchCount, magma_queue_t queue);

/* The same without pivots.
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n           in     the order
 *   nrhs        in     columns of B
 *   dA_array    in     the factors, on the device
 *   ldda        in     their leading dimension
 *   dB_array    inout  each B, which becomes X, on the device
 *   lddb        in     their leading dimension
 *   info_array  in     not used, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t magma_sgetrs_nopiv_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    float** dA_array, magma_int_t ldda, float** dB_array, magma_int_t lddb, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetrs_nopiv_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    double** dA_array, magma_int_t ldda, double** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetrs_nopiv_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgetrs_nopiv_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Solves A X = B. A singular member's B is left alone.
 *   n            in     the order
 *   nrhs         in     columns of B
 *   dA_array     inout  each A, which becomes its factors, on the device
 *   ldda         in     their leading dimension
 *   dipiv_array  out    the pivots of each, from 1, on the device
 *   dB_array     inout  each B, which becomes X, on the device
 *   lddb         in     their leading dimension
 *   info_array   out    for each, 0, or i if U(i, i) is the first exact zero, on the device
 *   batchCount   in     members
 *   queue        in     where it runs */
magma_int_t magma_sgesv_batched(magma_int_t n, magma_int_t nrhs, float** dA_array, magma_int_t ldda,
    magma_int_t** dipiv_array, float** dB_array, magma_int_t lddb, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgesv_batched(magma_int_t n, magma_int_t nrhs, double** dA_array,
    magma_int_t ldda, magma_int_t** dipiv_array, double** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgesv_batched(magma_int_t n, magma_int_t nrhs, magmaFloatComplex** dA_array,
    magma_int_t ldda, magma_int_t** dipiv_array, magmaFloatComplex** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgesv_batched(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magma_int_t** dipiv_array, magmaDoubleComplex** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* The same for evenly spaced members.
 *   n           in     the order
 *   nrhs        in     columns of B
 *   dA          inout  each A, which becomes its factors, on the device
 *   ldda        in     their leading dimension
 *   strideA     in     entries from one to the next
 *   dipiv       out    the pivots of each, from 1, on the device
 *   strideipiv  in     entries from one to the next
 *   dB          inout  each B, which becomes X, on the device
 *   lddb        in     their leading dimension
 *   strideB     in     entries from one to the next
 *   info_array  out    for each, 0, or i if U(i, i) is the first exact zero, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t gemmlib_sgesv_batched_strided(magma_int_t n, magma_int_t nrhs, float* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv, magma_int_t strideipiv, float* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_dgesv_batched_strided(magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv, magma_int_t strideipiv, double* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_cgesv_batched_strided(magma_int_t n, magma_int_t nrhs, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv, magma_int_t strideipiv,
    magmaFloatComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zgesv_batched_strided(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv, magma_int_t strideipiv,
    magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

/* Inverts A from getrf's factors. A singular member's inverse is not finite.
 *   n            in     the order
 *   dA_array     in     the factors, on the device
 *   ldda         in     their leading dimension
 *   dipiv_array  in     the pivots of each, from 1, on the device
 *   dInvA_array  out    the inverses, on the device
 *   lddinva      in     their leading dimension
 *   info_array   out    for each, 0, or i if U(i, i) is the first exact zero, on the device
 *   batchCount   in     members
 *   queue        in     where it runs */
magma_int_t magma_sgetri_outofplace_batched(magma_int_t n, float** dA_array, magma_int_t ldda,
    magma_int_t** dipiv_array, float** dInvA_array, magma_int_t lddinva, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetri_outofplace_batched(magma_int_t n, double** dA_array, magma_int_t ldda,
    magma_int_t** dipiv_array, double** dInvA_array, magma_int_t lddinva, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetri_outofplace_batched(magma_int_t n, magmaFloatComplex** dA_array,
    magma_int_t ldda, magma_int_t** dipiv_array, magmaFloatComplex** dInvA_array,
    magma_int_t lddinva, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgetri_outofplace_batched(magma_int_t n, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magma_int_t** dipiv_array, magmaDoubleComplex** dInvA_array,
    magma_int_t lddinva, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* The same for evenly spaced members.
 *   n           in     the order
 *   dA          in     the factors, on the device
 *   ldda        in     their leading dimension
 *   strideA     in     entries from one to the next
 *   dipiv       in     the pivots of each, from 1, on the device
 *   strideipiv  in     entries from one to the next
 *   dInvA       out    the inverses, on the device
 *   lddinva     in     their leading dimension
 *   strideInvA  in     entries from one to the next
 *   info_array  out    for each, 0, or i if U(i, i) is the first exact zero, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t gemmlib_sgetri_outofplace_batched_strided(magma_int_t n, const float* dA,
    magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv, magma_int_t strideipiv,
    float* dInvA, magma_int_t lddinva, magma_int_t strideInvA, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dgetri_outofplace_batched_strided(magma_int_t n, const double* dA,
    magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv, magma_int_t strideipiv,
    double* dInvA, magma_int_t lddinva, magma_int_t strideInvA, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cgetri_outofplace_batched_strided(magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv, magma_int_t strideipiv,
    magmaFloatComplex* dInvA, magma_int_t lddinva, magma_int_t strideInvA, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zgetri_outofplace_batched_strided(magma_int_t n, const magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv, magma_int_t strideipiv,
    magmaDoubleComplex* dInvA, magma_int_t lddinva, magma_int_t strideInvA, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

/* A = L L^H or U^H U.
 *   uplo        in     the triangle: MagmaLower or MagmaUpper
 *   n           in     the order
 *   dA_array    inout  each triangle, which becomes L or U, on the device
 *   ldda        in     their leading dimension
 *   info_array  out    for each, 0, or the order of the first leading minor that is not
 *                      positive, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t magma_spotrf_batched(magma_uplo_t uplo, magma_int_t n, float** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dpotrf_batched(magma_uplo_t uplo, magma_int_t n, double** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cpotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zpotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* The same for evenly spaced members.
 *   uplo        in     the triangle: MagmaLower or MagmaUpper
 *   n           in     the order
 *   dA          inout  each triangle, which becomes L or U, on the device
 *   ldda        in     their leading dimension
 *   strideA     in     entries from one to the next
 *   info_array  out    for each, 0, or the order of the first leading minor that is not
 *                      positive, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t gemmlib_spotrf_batched_strided(magma_uplo_t uplo, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_dpotrf_batched_strided(magma_uplo_t uplo, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_cpotrf_batched_strided(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_zpotrf_batched_strided(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);

/* Solves A X = B with potrf's factor.
 *   uplo        in     the triangle: MagmaLower or MagmaUpper
 *   n           in     the order
 *   nrhs        in     columns of B
 *   dA_array    in     the factors, on the device
 *   ldda        in     their leading dimension
 *   dB_array    inout  each B, which becomes X, on the device
 *   lddb        in     their leading dimension
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t magma_spotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    float** dA_array, magma_int_t ldda, float** dB_array, magma_int_t lddb, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t magma_dpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    double** dA_array, magma_int_t ldda, double** dB_array, magma_int_t lddb,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array, magma_int_t lddb,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);

/* The same for evenly spaced members.
 *   uplo        in     the triangle: MagmaLower or MagmaUpper
 *   n           in     the order
 *   nrhs        in     columns of B
 *   dA          in     the factors, on the device
 *   ldda        in     their leading dimension
 *   strideA     in     entries from one to the next
 *   dB          inout  each B, which becomes X, on the device
 *   lddb        in     their leading dimension
 *   strideB     in     entries from one to the next
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t gemmlib_spotrs_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    const float* dA, magma_int_t ldda, magma_int_t strideA, float* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dpotrs_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    const double* dA, magma_int_t ldda, magma_int_t strideA, double* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cpotrs_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zpotrs_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount, magma_queue_t queue);

/* Solves A X = B. A member's B is left alone if its A is not positive definite.
 *   uplo        in     the triangle: MagmaLower or MagmaUpper
 *   n           in     the order
 *   nrhs        in     columns of B
 *   dA_array    inout  each triangle, which becomes L or U, on the device
 *   ldda        in     their leading dimension
 *   dB_array    inout  each B, which becomes X, on the device
 *   lddb        in     their leading dimension
 *   info_array  out    for each, 0, or the order of the first leading minor that is not
 *                      positive, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t magma_sposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    float** dA_array, magma_int_t ldda, float** dB_array, magma_int_t lddb, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    double** dA_array, magma_int_t ldda, double** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* The same for evenly spaced members.
 *   uplo        in     the triangle: MagmaLower or MagmaUpper
 *   n           in     the order
 *   nrhs        in     columns of B
 *   dA          inout  each triangle, which becomes L or U, on the device
 *   ldda        in     their leading dimension
 *   strideA     in     entries from one to the next
 *   dB          inout  each B, which becomes X, on the device
 *   lddb        in     their leading dimension
 *   strideB     in     entries from one to the next
 *   info_array  out    for each, 0, or the order of the first leading minor that is not
 *                      positive, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t gemmlib_sposv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    float* dA, magma_int_t ldda, magma_int_t strideA, float* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dposv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    double* dA, magma_int_t ldda, magma_int_t strideA, double* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cposv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_zposv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);

/* A = Q R, in LAPACK's format.
 *   m           in     rows
 *   n           in     columns
 *   dA_array    inout  each A, which becomes R and the reflectors, on the device
 *   ldda        in     their leading dimension
 *   dtau_array  out    min(m, n) factors for each, on the device
 *   info_array  out    for each, 0, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t magma_sgeqrf_batched(magma_int_t m, magma_int_t n, float** dA_array, magma_int_t ldda,
    float** dtau_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgeqrf_batched(magma_int_t m, magma_int_t n, double** dA_array, magma_int_t ldda,
    double** dtau_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgeqrf_batched(magma_int_t m, magma_int_t n, magmaFloatComplex** dA_array,
    magma_int_t ldda, magmaFloatComplex** dtau_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgeqrf_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magmaDoubleComplex** dtau_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

/* The same for evenly spaced members.
 *   m           in     rows
 *   n           in     columns
 *   dA          inout  each A, which becomes R and the reflectors, on the device
 *   ldda        in     their leading dimension
 *   strideA     in     entries from one to the next
 *   dtau        out    min(m, n) factors for each, on the device
 *   stridetau   in     entries from one to the next
 *   info_array  out    for each, 0, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t gemmlib_sgeqrf_batched_strided(magma_int_t m, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t strideA, float* dtau, magma_int_t stridetau,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dgeqrf_batched_strided(magma_int_t m, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t strideA, double* dtau, magma_int_t stridetau,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cgeqrf_batched_strided(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dtau, magma_int_t stridetau,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zgeqrf_batched_strided(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dtau, magma_int_t stridetau,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Solves op(A) X = B for the least residual or the least norm. A member without full rank keeps
 * its B.
 *   trans       in     op: MagmaNoTrans or MagmaConjTrans; MagmaTrans too for s and d
 *   m           in     rows
 *   n           in     columns
 *   nrhs        in     columns of B
 *   dA_array    inout  each A, which becomes its QR or, if wide, its LQ, on the device
 *   ldda        in     their leading dimension
 *   dB_array    inout  max(m, n) rows, whose first hold B and then X, on the device
 *   lddb        in     their leading dimension
 *   hwork       out    gets 1 from a query; otherwise not used
 *   lwork       in     -1 for a query
 *   info_array  out    for each, 0, or i if the triangular factor's entry (i, i) is zero, on the
 *                      device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t magma_sgels_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    float** dA_array, magma_int_t ldda, float** dB_array, magma_int_t lddb, float* hwork,
    magma_int_t lwork, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgels_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    double** dA_array, magma_int_t ldda, double** dB_array, magma_int_t lddb, double* hwork,
    magma_int_t lwork, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgels_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array, magma_int_t lddb,
    magmaFloatComplex* hwork, magma_int_t lwork, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t magma_zgels_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magmaDoubleComplex* hwork, magma_int_t lwork, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

/* The same for evenly spaced members.
 *   trans       in     op: MagmaNoTrans or MagmaConjTrans; MagmaTrans too for s and d
 *   m           in     rows
 *   n           in     columns
 *   nrhs        in     columns of B
 *   dA          inout  each A, which becomes its QR or, if wide, its LQ, on the device
 *   ldda        in     their leading dimension
 *   strideA     in     entries from one to the next
 *   dB          inout  max(m, n) rows, whose first hold B and then X, on the device
 *   lddb        in     their leading dimension
 *   strideB     in     entries from one to the next
 *   info_array  out    for each, 0, or i if the triangular factor's entry (i, i) is zero, on the
 *                      device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t gemmlib_sgels_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t nrhs, float* dA, magma_int_t ldda, magma_int_t strideA, float* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dgels_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t nrhs, double* dA, magma_int_t ldda, magma_int_t strideA, double* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_cgels_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t nrhs, magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA,
    magmaFloatComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zgels_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t nrhs, magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA,
    magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

/* The eigenvalues of a symmetric or Hermitian A, by Jacobi's method.
 *   jobz        in     MagmaVec for vectors too, else MagmaNoVec
 *   uplo        in     the triangle: MagmaLower or MagmaUpper
 *   n           in     the order
 *   dA_array    inout  each triangle; with MagmaVec, all of A becomes the eigenvectors, on the
 *                      device
 *   ldda        in     their leading dimension
 *   dW_array    out    the eigenvalues, rising, on the device
 *   info_array  out    for each, 0; or 1 if it did not converge, or had NaN or Inf, which makes
 *                      its values NaN, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t gemmlib_ssyev_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    float** dA_array, magma_int_t ldda, float** dW_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dsyev_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    double** dA_array, magma_int_t ldda, double** dW_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cheev_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaFloatComplex** dA_array, magma_int_t ldda, float** dW_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zheev_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex** dA_array, magma_int_t ldda, double** dW_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

/* The same for evenly spaced members.
 *   jobz        in     MagmaVec for vectors too, else MagmaNoVec
 *   uplo        in     the triangle: MagmaLower or MagmaUpper
 *   n           in     the order
 *   dA          inout  each triangle; with MagmaVec, all of A becomes the eigenvectors, on the
 *                      device
 *   ldda        in     their leading dimension
 *   strideA     in     entries from one to the next
 *   dW          out    the eigenvalues, rising, on the device
 *   strideW     in     entries from one to the next
 *   info_array  out    for each, 0; or 1 if it did not converge, or had NaN or Inf, which makes
 *                      its values NaN, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t gemmlib_ssyev_batched_strided(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    float* dA, magma_int_t ldda, magma_int_t strideA, float* dW, magma_int_t strideW,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dsyev_batched_strided(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    double* dA, magma_int_t ldda, magma_int_t strideA, double* dW, magma_int_t strideW,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cheev_batched_strided(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, float* dW, magma_int_t strideW,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zheev_batched_strided(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, double* dW, magma_int_t strideW,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* A = U diag(S) VT, with min(m, n) values, by Jacobi's method.
 *   jobz        in     MagmaVec for vectors too, else MagmaNoVec
 *   m           in     rows
 *   n           in     columns
 *   dA_array    in     each A, on the device
 *   ldda        in     their leading dimension
 *   dS_array    out    the singular values, falling, on the device
 *   dU_array    out    m x min(m, n), with MagmaVec, on the device
 *   lddu        in     their leading dimension
 *   dVT_array   out    min(m, n) x n, with MagmaVec, on the device
 *   lddvt       in     their leading dimension
 *   info_array  out    for each, 0; or 1 if it did not converge, or had NaN or Inf, which makes
 *                      its values NaN, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t gemmlib_sgesvd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const float* const* dA_array, magma_int_t ldda, float** dS_array, float** dU_array,
    magma_int_t lddu, float** dVT_array, magma_int_t lddvt, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dgesvd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const double* const* dA_array, magma_int_t ldda, double** dS_array, double** dU_array,
    magma_int_t lddu, double** dVT_array, magma_int_t lddvt, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cgesvd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const magmaFloatComplex* const* dA_array, magma_int_t ldda, float** dS_array,
    magmaFloatComplex** dU_array, magma_int_t lddu, magmaFloatComplex** dVT_array,
    magma_int_t lddvt, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zgesvd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const magmaDoubleComplex* const* dA_array, magma_int_t ldda, double** dS_array,
    magmaDoubleComplex** dU_array, magma_int_t lddu, magmaDoubleComplex** dVT_array,
    magma_int_t lddvt, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* The same for evenly spaced members.
 *   jobz        in     MagmaVec for vectors too, else MagmaNoVec
 *   m           in     rows
 *   n           in     columns
 *   dA          in     each A, on the device
 *   ldda        in     their leading dimension
 *   strideA     in     entries from one to the next
 *   dS          out    the singular values, falling, on the device
 *   strideS     in     entries from one to the next
 *   dU          out    m x min(m, n), with MagmaVec, on the device
 *   lddu        in     their leading dimension
 *   strideU     in     entries from one to the next
 *   dVT         out    min(m, n) x n, with MagmaVec, on the device
 *   lddvt       in     their leading dimension
 *   strideVT    in     entries from one to the next
 *   info_array  out    for each, 0; or 1 if it did not converge, or had NaN or Inf, which makes
 *                      its values NaN, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t gemmlib_sgesvd_batched_strided(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const float* dA, magma_int_t ldda, magma_int_t strideA, float* dS, magma_int_t strideS,
    float* dU, magma_int_t lddu, magma_int_t strideU, float* dVT, magma_int_t lddvt,
    magma_int_t strideVT, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dgesvd_batched_strided(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const double* dA, magma_int_t ldda, magma_int_t strideA, double* dS, magma_int_t strideS,
    double* dU, magma_int_t lddu, magma_int_t strideU, double* dVT, magma_int_t lddvt,
    magma_int_t strideVT, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cgesvd_batched_strided(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, float* dS,
    magma_int_t strideS, magmaFloatComplex* dU, magma_int_t lddu, magma_int_t strideU,
    magmaFloatComplex* dVT, magma_int_t lddvt, magma_int_t strideVT, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zgesvd_batched_strided(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, double* dS,
    magma_int_t strideS, magmaDoubleComplex* dU, magma_int_t lddu, magma_int_t strideU,
    magmaDoubleComplex* dVT, magma_int_t lddvt, magma_int_t strideVT, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
