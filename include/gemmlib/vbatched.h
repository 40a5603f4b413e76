/* Batches whose members differ in size, and may be empty. The arrays of sizes are on the device; no
 * entry past batchCount is touched. The plain forms wait once, to check them. The _max_nocheck
 * forms trust them, and never wait.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_VBATCHED_H
#define GEMMLIB_VBATCHED_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* C = alpha op(A) op(B) + beta C.
 *   transA      in     op(A)
 *   transB      in     op(B)
 *   m           in     the rows of each, on the device
 *   n           in     the columns of each, on the device
 *   k           in     the inner dimensions, on the device
 *   alpha       in     a factor
 *   dA_array    in     each A, on the device
 *   ldda        in     their leading dimensions, on the device
 *   dB_array    in     each B, on the device
 *   lddb        in     their leading dimensions, on the device
 *   beta        in     if 0, the output is not read
 *   dC_array    inout  each C, on the device
 *   lddc        in     their leading dimensions, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
void magmablas_sgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, float alpha, const float* const* dA_array, magma_int_t* ldda,
    const float* const* dB_array, magma_int_t* lddb, float beta, float** dC_array,
    magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, double alpha, const double* const* dA_array, magma_int_t* ldda,
    const double* const* dB_array, magma_int_t* lddb, double beta, double** dC_array,
    magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_cgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, magmaFloatComplex alpha,
    const magmaFloatComplex* const* dA_array, magma_int_t* ldda,
    const magmaFloatComplex* const* dB_array, magma_int_t* lddb, magmaFloatComplex beta,
    magmaFloatComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, magmaDoubleComplex alpha,
    const magmaDoubleComplex* const* dA_array, magma_int_t* ldda,
    const magmaDoubleComplex* const* dB_array, magma_int_t* lddb, magmaDoubleComplex beta,
    magmaDoubleComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);

/* The same, unchecked.
 *   transA      in     op(A)
 *   transB      in     op(B)
 *   m           in     the rows of each, on the device
 *   n           in     the columns of each, on the device
 *   k           in     the inner dimensions, on the device
 *   alpha       in     a factor
 *   dA_array    in     each A, on the device
 *   ldda        in     their leading dimensions, on the device
 *   dB_array    in     each B, on the device
 *   lddb        in     their leading dimensions, on the device
 *   beta        in     if 0, the output is not read
 *   dC_array    inout  each C, on the device
 *   lddc        in     their leading dimensions, on the device
 *   batchCount  in     members
 *   max_m       in     the largest m
 *   max_n       in     the largest n
 *   max_k       in     the largest k
 *   queue       in     where it runs */
void magmablas_sgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB,
    magma_int_t* m, magma_int_t* n, magma_int_t* k, float alpha, const float* const* dA_array,
    magma_int_t* ldda, const float* const* dB_array, magma_int_t* lddb, float beta,
    float** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_int_t max_k, magma_queue_t queue);
void magmablas_dgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB,
    magma_int_t* m, magma_int_t* n, magma_int_t* k, double alpha, const double* const* dA_array,
    magma_int_t* ldda, const double* const* dB_array, magma_int_t* lddb, double beta,
    double** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_int_t max_k, magma_queue_t queue);
void magmablas_cgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB,
    magma_int_t* m, magma_int_t* n, magma_int_t* k, magmaFloatComplex alpha,
    const magmaFloatComplex* const* dA_array, magma_int_t* ldda,
    const magmaFloatComplex* const* dB_array, magma_int_t* lddb, magmaFloatComplex beta,
    magmaFloatComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_int_t max_k, magma_queue_t queue);
void magmablas_zgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB,
    magma_int_t* m, magma_int_t* n, magma_int_t* k, magmaDoubleComplex alpha,
    const magmaDoubleComplex* const* dA_array, magma_int_t* ldda,
    const magmaDoubleComplex* const* dB_array, magma_int_t* lddb, magmaDoubleComplex beta,
    magmaDoubleComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_int_t max_k, magma_queue_t queue);

/* y = alpha op(A) x + beta y.
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m           in     the rows of each, on the device
 *   n           in     the columns of each, on the device
 *   alpha       in     a factor
 *   dA_array    in     each A, on the device
 *   ldda        in     their leading dimensions, on the device
 *   dx_array    in     each x, on the device
 *   incx        in     their increments, on the device
 *   beta        in     if 0, the output is not read
 *   dy_array    inout  each y, on the device
 *   incy        in     their increments, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
void magmablas_sgemv_vbatched(magma_trans_t trans, magma_int_t* m, magma_int_t* n, float alpha,
    float** dA_array, magma_int_t* ldda, float** dx_array, magma_int_t* incx, float beta,
    float** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dgemv_vbatched(magma_trans_t trans, magma_int_t* m, magma_int_t* n, double alpha,
    double** dA_array, magma_int_t* ldda, double** dx_array, magma_int_t* incx, double beta,
    double** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_queue_t queue);
void magmablas_cgemv_vbatched(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    magmaFloatComplex alpha, magmaFloatComplex** dA_array, magma_int_t* ldda,
    magmaFloatComplex** dx_array, magma_int_t* incx, magmaFloatComplex beta,
    magmaFloatComplex** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zgemv_vbatched(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    magmaDoubleComplex alpha, magmaDoubleComplex** dA_array, magma_int_t* ldda,
    magmaDoubleComplex** dx_array, magma_int_t* incx, magmaDoubleComplex beta,
    magmaDoubleComplex** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_queue_t queue);

/* The same, unchecked.
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m           in     the rows of each, on the device
 *   n           in     the columns of each, on the device
 *   alpha       in     a factor
 *   dA_array    in     each A, on the device
 *   ldda        in     their leading dimensions, on the device
 *   dx_array    in     each x, on the device
 *   incx        in     their increments, on the device
 *   beta        in     if 0, the output is not read
 *   dy_array    inout  each y, on the device
 *   incy        in     their increments, on the device
 *   batchCount  in     members
 *   max_m       in     the largest m
 *   max_n       in     the largest n
 *   queue       in     where it runs */
void magmablas_sgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    float alpha, float** dA_array, magma_int_t* ldda, float** dx_array, magma_int_t* incx,
    float beta, float** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_queue_t queue);
void magmablas_dgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    double alpha, double** dA_array, magma_int_t* ldda, double** dx_array, magma_int_t* incx,
    double beta, double** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_queue_t queue);
void magmablas_cgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    magmaFloatComplex alpha, magmaFloatComplex** dA_array, magma_int_t* ldda,
    magmaFloatComplex** dx_array, magma_int_t* incx, magmaFloatComplex beta,
    magmaFloatComplex** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_queue_t queue);
void magmablas_zgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    magmaDoubleComplex alpha, magmaDoubleComplex** dA_array, magma_int_t* ldda,
    magmaDoubleComplex** dx_array, magma_int_t* incx, magmaDoubleComplex beta,
    magmaDoubleComplex** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_queue_t queue);

/* B = alpha inv(op(A)) B or alpha B inv(op(A)).
 *   side        in     A is on the MagmaLeft or MagmaRight
 *   uplo        in     the triangle: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag        in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   m           in     the rows of each, on the device
 *   n           in     the columns of each, on the device
 *   alpha       in     a factor
 *   dA_array    in     each triangle, on the device
 *   ldda        in     their leading dimensions, on the device
 *   dB_array    inout  each B, on the device
 *   lddb        in     their leading dimensions, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
void magmablas_strsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, float alpha, float** dA_array,
    magma_int_t* ldda, float** dB_array, magma_int_t* lddb, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_dtrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, double alpha, double** dA_array,
    magma_int_t* ldda, double** dB_array, magma_int_t* lddb, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_ctrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, magmaFloatComplex alpha,
    magmaFloatComplex** dA_array, magma_int_t* ldda, magmaFloatComplex** dB_array,
    magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue);
void magmablas_ztrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, magmaDoubleComplex alpha,
    magmaDoubleComplex** dA_array, magma_int_t* ldda, magmaDoubleComplex** dB_array,
    magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue);

/* The same, unchecked.
 *   side        in     A is on the MagmaLeft or MagmaRight
 *   uplo        in     the triangle: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag        in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   max_m       in     the largest m
 *   max_n       in     the largest n
 *   m           in     the rows of each, on the device
 *   n           in     the columns of each, on the device
 *   alpha       in     a factor
 *   dA_array    in     each triangle, on the device
 *   ldda        in     their leading dimensions, on the device
 *   dB_array    inout  each B, on the device
 *   lddb        in     their leading dimensions, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
void magmablas_strsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t* m, magma_int_t* n,
    float alpha, float** dA_array, magma_int_t* ldda, float** dB_array, magma_int_t* lddb,
    magma_int_t batchCount, magma_queue_t queue);
void magmablas_dtrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t* m, magma_int_t* n,
    double alpha, double** dA_array, magma_int_t* ldda, double** dB_array, magma_int_t* lddb,
    magma_int_t batchCount, magma_queue_t queue);
void magmablas_ctrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t* m, magma_int_t* n,
    magmaFloatComplex alpha, magmaFloatComplex** dA_array, magma_int_t* ldda,
    magmaFloatComplex** dB_array, magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue);
void magmablas_ztrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t* m, magma_int_t* n,
    magmaDoubleComplex alpha, magmaDoubleComplex** dA_array, magma_int_t* ldda,
    magmaDoubleComplex** dB_array, magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue);

/* A = P L U, with partial pivoting. Returns a status code.
 *   m            in     the rows of each, on the device
 *   n            in     the columns of each, on the device
 *   dA_array     inout  each A, which becomes L and U, on the device
 *   ldda         in     their leading dimensions, on the device
 *   dipiv_array  out    the pivots of each, from 1, on the device
 *   info_array   out    for each, 0, or i if U(i, i) is the first exact zero, on the device
 *   batchCount   in     members
 *   queue        in     where it runs */
magma_int_t magma_sgetrf_vbatched(magma_int_t* m, magma_int_t* n, float** dA_array,
    magma_int_t* ldda, magma_int_t** dipiv_array, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t magma_dgetrf_vbatched(magma_int_t* m, magma_int_t* n, double** dA_array,
    magma_int_t* ldda, magma_int_t** dipiv_array, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t magma_cgetrf_vbatched(magma_int_t* m, magma_int_t* n, magmaFloatComplex** dA_array,
    magma_int_t* ldda, magma_int_t** dipiv_array, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t magma_zgetrf_vbatched(magma_int_t* m, magma_int_t* n, magmaDoubleComplex** dA_array,
    magma_int_t* ldda, magma_int_t** dipiv_array, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);

/* The same, unchecked.
 *   m            in     the rows of each, on the device
 *   n            in     the columns of each, on the device
 *   max_m        in     the largest m
 *   max_n        in     the largest n
 *   max_minmn    in     not used
 *   max_mxn      in     not used
 *   dA_array     inout  each A, which becomes L and U, on the device
 *   ldda         in     their leading dimensions, on the device
 *   dipiv_array  out    the pivots of each, from 1, on the device
 *   info_array   out    for each, 0, or i if U(i, i) is the first exact zero, on the device
 *   work         in     not used, on the device
 *   lwork        inout  negative for a query, which gives 0
 *   batchCount   in     members
 *   queue        in     where it runs */
magma_int_t magma_sgetrf_vbatched_max_nocheck_work(magma_int_t* m, magma_int_t* n,
    magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn,
    float** dA_array, magma_int_t* ldda, magma_int_t** dipiv_array, magma_int_t* info_array,
    void* work, magma_int_t* lwork, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetrf_vbatched_max_nocheck_work(magma_int_t* m, magma_int_t* n,
    magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn,
    double** dA_array, magma_int_t* ldda, magma_int_t** dipiv_array, magma_int_t* info_array,
    void* work, magma_int_t* lwork, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetrf_vbatched_max_nocheck_work(magma_int_t* m, magma_int_t* n,
    magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn,
    magmaFloatComplex** dA_array, magma_int_t* ldda, magma_int_t** dipiv_array,
    magma_int_t* info_array, void* work, magma_int_t* lwork, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t magma_zgetrf_vbatched_max_nocheck_work(magma_int_t* m, magma_int_t* n,
    magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn,
    magmaDoubleComplex** dA_array, magma_int_t* ldda, magma_int_t** dipiv_array,
    magma_int_t* info_array, void* work, magma_int_t* lwork, magma_int_t batchCount,
    magma_queue_t queue);

/* A = L L^H or U^H U. Returns a status code.
 *   uplo        in     the triangle: MagmaLower or MagmaUpper
 *   n           in     the order of each, on the device
 *   dA_array    inout  each triangle, which becomes L or U, on the device
 *   ldda        in     their leading dimensions, on the device
 *   info_array  out    for each, 0, or the order of the first leading minor that is not
 *                      positive, on the device
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t magma_spotrf_vbatched(magma_uplo_t uplo, magma_int_t* n, float** dA_array,
    magma_int_t* ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dpotrf_vbatched(magma_uplo_t uplo, magma_int_t* n, double** dA_array,
    magma_int_t* ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cpotrf_vbatched(magma_uplo_t uplo, magma_int_t* n, magmaFloatComplex** dA_array,
    magma_int_t* ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zpotrf_vbatched(magma_uplo_t uplo, magma_int_t* n, magmaDoubleComplex** dA_array,
    magma_int_t* ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
