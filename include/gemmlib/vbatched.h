/* These routines work on batches whose members differ in size, and may be empty. Sizes, leading
 * dimensions and increments are device arrays with an entry for each member, and no entry past
 * batchCount is touched. In an entry's shapes and minimums, m, n and k are the member's own.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_VBATCHED_H
#define GEMMLIB_VBATCHED_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Computes the matrix product C = alpha op(A) op(B) + beta C for each member of a batch of
 * varied sizes. It waits for the queue once, to check the sizes, and does not wait for the
 * result. The _nocheck form waits only to find the largest sizes, and trusts the leading
 * dimensions. Returns nothing; gemmlib_last_error reports a failure.
 *   transA      in     op(A): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   transB      in     op(B): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m           in     batchCount entries: for each member, the rows of op(A) and of C (on the
 *                      device)
 *   n           in     batchCount entries: for each member, the columns of op(B) and of C (on
 *                      the device)
 *   k           in     batchCount entries: for each member, the columns of op(A), and rows of
 *                      op(B) (on the device)
 *   alpha       in     a scalar; if 0, A and B are not read
 *   dA_array    in     batchCount pointers, each to a member's matrix A: m x k if transA is
 *                      MagmaNoTrans, and otherwise k x m (on the device)
 *   ldda        in     batchCount leading dimensions, one for each of dA_array: at least m if
 *                      transA is MagmaNoTrans, and otherwise k (on the device)
 *   dB_array    in     batchCount pointers, each to a member's matrix B: k x n if transB is
 *                      MagmaNoTrans, and otherwise n x k (on the device)
 *   lddb        in     batchCount leading dimensions, one for each of dB_array: at least k if
 *                      transB is MagmaNoTrans, and otherwise n (on the device)
 *   beta        in     a scalar; if 0, C is not read
 *   dC_array    inout  batchCount pointers, each to a member's m x n matrix C (on the device)
 *   lddc        in     batchCount leading dimensions, one for each of dC_array: at least m (on
 *                      the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call waits only for its earlier work */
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
void magmablas_sgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, float alpha, const float* const* dA_array, magma_int_t* ldda,
    const float* const* dB_array, magma_int_t* lddb, float beta, float** dC_array,
    magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, double alpha, const double* const* dA_array, magma_int_t* ldda,
    const double* const* dB_array, magma_int_t* lddb, double beta, double** dC_array,
    magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_cgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, magmaFloatComplex alpha,
    const magmaFloatComplex* const* dA_array, magma_int_t* ldda,
    const magmaFloatComplex* const* dB_array, magma_int_t* lddb, magmaFloatComplex beta,
    magmaFloatComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, magmaDoubleComplex alpha,
    const magmaDoubleComplex* const* dA_array, magma_int_t* ldda,
    const magmaDoubleComplex* const* dB_array, magma_int_t* lddb, magmaDoubleComplex beta,
    magmaDoubleComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);

/* Computes the matrix product C = alpha op(A) op(B) + beta C for each member of a batch of
 * varied sizes. It waits for the queue once, to check the sizes, and does not wait for the
 * result. Returns nothing; gemmlib_last_error reports a failure.
 *   transA      in     op(A): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   transB      in     op(B): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m           in     batchCount entries: for each member, the rows of op(A) and of C (on the
 *                      device)
 *   n           in     batchCount entries: for each member, the columns of op(B) and of C (on
 *                      the device)
 *   k           in     batchCount entries: for each member, the columns of op(A), and rows of
 *                      op(B) (on the device)
 *   alpha       in     a scalar; if 0, A and B are not read
 *   dA_array    in     batchCount pointers, each to a member's matrix A: m x k if transA is
 *                      MagmaNoTrans, and otherwise k x m (on the device)
 *   ldda        in     batchCount leading dimensions, one for each of dA_array: at least m if
 *                      transA is MagmaNoTrans, and otherwise k (on the device)
 *   dB_array    in     batchCount pointers, each to a member's matrix B: k x n if transB is
 *                      MagmaNoTrans, and otherwise n x k (on the device)
 *   lddb        in     batchCount leading dimensions, one for each of dB_array: at least k if
 *                      transB is MagmaNoTrans, and otherwise n (on the device)
 *   beta        in     a scalar; if 0, C is not read
 *   dC_array    inout  batchCount pointers, each to a member's m x n matrix C (on the device)
 *   lddc        in     batchCount leading dimensions, one for each of dC_array: at least m (on
 *                      the device)
 *   batchCount  in     the number of members
 *   max_m       in     not used
 *   max_n       in     not used
 *   max_k       in     not used
 *   queue       in     the queue; the call waits only for its earlier work */
void magmablas_sgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, float alpha, const float* const* dA_array, magma_int_t* ldda,
    const float* const* dB_array, magma_int_t* lddb, float beta, float** dC_array,
    magma_int_t* lddc, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
    magma_int_t max_k, magma_queue_t queue);
void magmablas_dgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, double alpha, const double* const* dA_array, magma_int_t* ldda,
    const double* const* dB_array, magma_int_t* lddb, double beta, double** dC_array,
    magma_int_t* lddc, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
    magma_int_t max_k, magma_queue_t queue);
void magmablas_cgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, magmaFloatComplex alpha,
    const magmaFloatComplex* const* dA_array, magma_int_t* ldda,
    const magmaFloatComplex* const* dB_array, magma_int_t* lddb, magmaFloatComplex beta,
    magmaFloatComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_int_t max_k, magma_queue_t queue);
void magmablas_zgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magma_int_t* m,
    magma_int_t* n, magma_int_t* k, magmaDoubleComplex alpha,
    const magmaDoubleComplex* const* dA_array, magma_int_t* ldda,
    const magmaDoubleComplex* const* dB_array, magma_int_t* lddb, magmaDoubleComplex beta,
    magmaDoubleComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_int_t max_m,
    magma_int_t max_n, magma_int_t max_k, magma_queue_t queue);

/* Computes the matrix product C = alpha op(A) op(B) + beta C for each member of a batch of
 * varied sizes. It does not check the arrays of sizes, and never waits. Returns nothing;
 * gemmlib_last_error reports a failure.
 *   transA      in     op(A): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   transB      in     op(B): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m           in     batchCount entries: for each member, the rows of op(A) and of C (on the
 *                      device)
 *   n           in     batchCount entries: for each member, the columns of op(B) and of C (on
 *                      the device)
 *   k           in     batchCount entries: for each member, the columns of op(A), and rows of
 *                      op(B) (on the device)
 *   alpha       in     a scalar; if 0, A and B are not read
 *   dA_array    in     batchCount pointers, each to a member's matrix A: m x k if transA is
 *                      MagmaNoTrans, and otherwise k x m (on the device)
 *   ldda        in     batchCount leading dimensions, one for each of dA_array: at least m if
 *                      transA is MagmaNoTrans, and otherwise k (on the device)
 *   dB_array    in     batchCount pointers, each to a member's matrix B: k x n if transB is
 *                      MagmaNoTrans, and otherwise n x k (on the device)
 *   lddb        in     batchCount leading dimensions, one for each of dB_array: at least k if
 *                      transB is MagmaNoTrans, and otherwise n (on the device)
 *   beta        in     a scalar; if 0, C is not read
 *   dC_array    inout  batchCount pointers, each to a member's m x n matrix C (on the device)
 *   lddc        in     batchCount leading dimensions, one for each of dC_array: at least m (on
 *                      the device)
 *   batchCount  in     the number of members
 *   max_m       in     the largest entry of m
 *   max_n       in     the largest entry of n
 *   max_k       in     the largest entry of k
 *   queue       in     the queue; the call does not wait for it */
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

/* Computes the matrix-vector product y = alpha op(A) x + beta y for each member of a batch of
 * varied sizes. It waits for the queue once, to check the sizes, and does not wait for the
 * result. The _nocheck form waits only to find the largest sizes, and trusts the leading
 * dimensions. Returns nothing; gemmlib_last_error reports a failure.
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m           in     batchCount entries: for each member, the rows of A (on the device)
 *   n           in     batchCount entries: for each member, the columns of A (on the device)
 *   alpha       in     a scalar; if 0, A and x are not read
 *   dA_array    in     batchCount pointers, each to a member's m x n matrix A (on the device)
 *   ldda        in     batchCount leading dimensions, one for each of dA_array: at least m (on
 *                      the device)
 *   dx_array    in     batchCount pointers, each to a member's vector x: n entries if trans is
 *                      MagmaNoTrans, and otherwise m (on the device)
 *   incx        in     batchCount entries: for each member, the step between entries of x; not 0
 *                      (on the device)
 *   beta        in     a scalar; if 0, y is not read
 *   dy_array    inout  batchCount pointers, each to a member's vector y: m entries if trans is
 *                      MagmaNoTrans, and otherwise n (on the device)
 *   incy        in     batchCount entries: for each member, the step between entries of y; not 0
 *                      (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call waits only for its earlier work */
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
void magmablas_sgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    float alpha, float** dA_array, magma_int_t* ldda, float** dx_array, magma_int_t* incx,
    float beta, float** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    double alpha, double** dA_array, magma_int_t* ldda, double** dx_array, magma_int_t* incx,
    double beta, double** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_queue_t queue);
void magmablas_cgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    magmaFloatComplex alpha, magmaFloatComplex** dA_array, magma_int_t* ldda,
    magmaFloatComplex** dx_array, magma_int_t* incx, magmaFloatComplex beta,
    magmaFloatComplex** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
    magmaDoubleComplex alpha, magmaDoubleComplex** dA_array, magma_int_t* ldda,
    magmaDoubleComplex** dx_array, magma_int_t* incx, magmaDoubleComplex beta,
    magmaDoubleComplex** dy_array, magma_int_t* incy, magma_int_t batchCount, magma_queue_t queue);

/* Computes the matrix-vector product y = alpha op(A) x + beta y for each member of a batch of
 * varied sizes. It does not check the arrays of sizes, and never waits. Returns nothing;
 * gemmlib_last_error reports a failure.
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m           in     batchCount entries: for each member, the rows of A (on the device)
 *   n           in     batchCount entries: for each member, the columns of A (on the device)
 *   alpha       in     a scalar; if 0, A and x are not read
 *   dA_array    in     batchCount pointers, each to a member's m x n matrix A (on the device)
 *   ldda        in     batchCount leading dimensions, one for each of dA_array: at least m (on
 *                      the device)
 *   dx_array    in     batchCount pointers, each to a member's vector x: n entries if trans is
 *                      MagmaNoTrans, and otherwise m (on the device)
 *   incx        in     batchCount entries: for each member, the step between entries of x; not 0
 *                      (on the device)
 *   beta        in     a scalar; if 0, y is not read
 *   dy_array    inout  batchCount pointers, each to a member's vector y: m entries if trans is
 *                      MagmaNoTrans, and otherwise n (on the device)
 *   incy        in     batchCount entries: for each member, the step between entries of y; not 0
 *                      (on the device)
 *   batchCount  in     the number of members
 *   max_m       in     the largest entry of m
 *   max_n       in     the largest entry of n
 *   queue       in     the queue; the call does not wait for it */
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

/* Solves op(A) X = alpha B or X op(A) = alpha B for a triangular A, and overwrites B with X, for
 * each member of a batch of varied sizes. It waits for the queue once, to check the sizes, and
 * does not wait for the result. The _nocheck form waits only to find the largest sizes, and
 * trusts the leading dimensions. Returns nothing; gemmlib_last_error reports a failure.
 *   side        in     MagmaLeft if A is to the left of B, or MagmaRight
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag        in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   m           in     batchCount entries: for each member, the rows of B (on the device)
 *   n           in     batchCount entries: for each member, the columns of B (on the device)
 *   alpha       in     a scalar; if 0, A is not read
 *   dA_array    in     batchCount pointers, each to a member's triangular matrix A: m x m with
 *                      MagmaLeft, and n x n with MagmaRight (on the device)
 *   ldda        in     batchCount leading dimensions, one for each of dA_array: at least m with
 *                      MagmaLeft, and n with MagmaRight (on the device)
 *   dB_array    inout  batchCount pointers, each to a member's m x n matrix B, which becomes the
 *                      result (on the device)
 *   lddb        in     batchCount leading dimensions, one for each of dB_array: at least m (on
 *                      the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call waits only for its earlier work */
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
void magmablas_strsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, float alpha, float** dA_array,
    magma_int_t* ldda, float** dB_array, magma_int_t* lddb, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_dtrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, double alpha, double** dA_array,
    magma_int_t* ldda, double** dB_array, magma_int_t* lddb, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_ctrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, magmaFloatComplex alpha,
    magmaFloatComplex** dA_array, magma_int_t* ldda, magmaFloatComplex** dB_array,
    magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue);
void magmablas_ztrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, magmaDoubleComplex alpha,
    magmaDoubleComplex** dA_array, magma_int_t* ldda, magmaDoubleComplex** dB_array,
    magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue);

/* Solves op(A) X = alpha B or X op(A) = alpha B for a triangular A, and overwrites B with X, for
 * each member of a batch of varied sizes. It does not check the arrays of sizes, and never
 * waits. Returns nothing; gemmlib_last_error reports a failure.
 *   side        in     MagmaLeft if A is to the left of B, or MagmaRight
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag        in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   max_m       in     the largest entry of m
 *   max_n       in     the largest entry of n
 *   m           in     batchCount entries: for each member, the rows of B (on the device)
 *   n           in     batchCount entries: for each member, the columns of B (on the device)
 *   alpha       in     a scalar; if 0, A is not read
 *   dA_array    in     batchCount pointers, each to a member's triangular matrix A: m x m with
 *                      MagmaLeft, and n x n with MagmaRight (on the device)
 *   ldda        in     batchCount leading dimensions, one for each of dA_array: at least m with
 *                      MagmaLeft, and n with MagmaRight (on the device)
 *   dB_array    inout  batchCount pointers, each to a member's m x n matrix B, which becomes the
 *                      result (on the device)
 *   lddb        in     batchCount leading dimensions, one for each of dB_array: at least m (on
 *                      the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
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

/* Overwrites B with alpha op(A) B or alpha B op(A) for a triangular A, for each member of a
 * batch of varied sizes. It waits for the queue once, to check the sizes, and does not wait for
 * the result. Returns nothing; gemmlib_last_error reports a failure.
 *   side        in     MagmaLeft if A is to the left of B, or MagmaRight
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag        in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   m           in     batchCount entries: for each member, the rows of B (on the device)
 *   n           in     batchCount entries: for each member, the columns of B (on the device)
 *   alpha       in     a scalar; if 0, A is not read
 *   dA_array    in     batchCount pointers, each to a member's triangular matrix A: m x m with
 *                      MagmaLeft, and n x n with MagmaRight (on the device)
 *   ldda        in     batchCount leading dimensions, one for each of dA_array: at least m with
 *                      MagmaLeft, and n with MagmaRight (on the device)
 *   dB_array    inout  batchCount pointers, each to a member's m x n matrix B, which becomes the
 *                      result (on the device)
 *   lddb        in     batchCount leading dimensions, one for each of dB_array: at least m (on
 *                      the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call waits only for its earlier work */
void magmablas_strmm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, float alpha, float** dA_array,
    magma_int_t* ldda, float** dB_array, magma_int_t* lddb, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_dtrmm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, double alpha, double** dA_array,
    magma_int_t* ldda, double** dB_array, magma_int_t* lddb, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_ctrmm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, magmaFloatComplex alpha,
    magmaFloatComplex** dA_array, magma_int_t* ldda, magmaFloatComplex** dB_array,
    magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue);
void magmablas_ztrmm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t* m, magma_int_t* n, magmaDoubleComplex alpha,
    magmaDoubleComplex** dA_array, magma_int_t* ldda, magmaDoubleComplex** dB_array,
    magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue);

/* Computes C = alpha A B + beta C or C = alpha B A + beta C with a Hermitian A, for each member
 * of a batch of varied sizes. It waits for the queue once, to check the sizes, and does not wait
 * for the result. Returns nothing; gemmlib_last_error reports a failure.
 *   side        in     MagmaLeft if A is to the left of B, or MagmaRight
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   m           in     batchCount entries: for each member, the rows of B and C (on the device)
 *   n           in     batchCount entries: for each member, the columns of B and C (on the
 *                      device)
 *   alpha       in     a scalar; if 0, A and B are not read
 *   dA_array    in     batchCount pointers, each to a member's matrix A: m x m with MagmaLeft,
 *                      and n x n with MagmaRight (on the device)
 *   ldda        in     batchCount leading dimensions, one for each of dA_array: at least m with
 *                      MagmaLeft, and n with MagmaRight (on the device)
 *   dB_array    in     batchCount pointers, each to a member's m x n matrix B (on the device)
 *   lddb        in     batchCount leading dimensions, one for each of dB_array: at least m (on
 *                      the device)
 *   beta        in     a scalar; if 0, C is not read
 *   dC_array    inout  batchCount pointers, each to a member's m x n matrix C (on the device)
 *   lddc        in     batchCount leading dimensions, one for each of dC_array: at least m (on
 *                      the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call waits only for its earlier work */
void magmablas_ssymm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_int_t* m, magma_int_t* n,
    float alpha, float** dA_array, magma_int_t* ldda, float** dB_array, magma_int_t* lddb,
    float beta, float** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dsymm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_int_t* m, magma_int_t* n,
    double alpha, double** dA_array, magma_int_t* ldda, double** dB_array, magma_int_t* lddb,
    double beta, double** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_chemm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_int_t* m, magma_int_t* n,
    magmaFloatComplex alpha, magmaFloatComplex** dA_array, magma_int_t* ldda,
    magmaFloatComplex** dB_array, magma_int_t* lddb, magmaFloatComplex beta,
    magmaFloatComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zhemm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_int_t* m, magma_int_t* n,
    magmaDoubleComplex alpha, magmaDoubleComplex** dA_array, magma_int_t* ldda,
    magmaDoubleComplex** dB_array, magma_int_t* lddb, magmaDoubleComplex beta,
    magmaDoubleComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);

/* Computes the rank-k update C = alpha op(A) op(A)^H + beta C of a Hermitian matrix C, for each
 * member of a batch of varied sizes. It waits for the queue once, to check the sizes, and does
 * not wait for the result. Returns nothing; gemmlib_last_error reports a failure.
 *   uplo        in     the triangle of C that is stored: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans or MagmaConjTrans; for s and d, also MagmaTrans
 *   n           in     batchCount entries: for each member, the order of C (on the device)
 *   k           in     batchCount entries: for each member, the columns of op(A) (on the device)
 *   alpha       in     a scalar; if 0, A is not read
 *   dA_array    in     batchCount pointers, each to a member's matrix A: n x k if trans is
 *                      MagmaNoTrans, and otherwise k x n (on the device)
 *   ldda        in     batchCount leading dimensions, one for each of dA_array: at least n if
 *                      trans is MagmaNoTrans, and otherwise k (on the device)
 *   beta        in     a scalar; if 0, C is not read
 *   dC_array    inout  batchCount pointers, each to a member's n x n matrix C, of which only the
 *                      uplo triangle is updated (on the device)
 *   lddc        in     batchCount leading dimensions, one for each of dC_array: at least n (on
 *                      the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call waits only for its earlier work */
void magmablas_ssyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t* n,
    magma_int_t* k, float alpha, const float* const* dA_array, magma_int_t* ldda, float beta,
    float** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dsyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t* n,
    magma_int_t* k, double alpha, const double* const* dA_array, magma_int_t* ldda, double beta,
    double** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_cherk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t* n,
    magma_int_t* k, float alpha, const magmaFloatComplex* const* dA_array, magma_int_t* ldda,
    float beta, magmaFloatComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_zherk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t* n,
    magma_int_t* k, double alpha, const magmaDoubleComplex* const* dA_array, magma_int_t* ldda,
    double beta, magmaDoubleComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount,
    magma_queue_t queue);

/* Computes the rank-2k update C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C of a
 * Hermitian matrix C, for each member of a batch of varied sizes. It waits for the queue once,
 * to check the sizes, and does not wait for the result. Returns nothing; gemmlib_last_error
 * reports a failure.
 *   uplo        in     the triangle of C that is stored: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans or MagmaConjTrans; for s and d, also MagmaTrans
 *   n           in     batchCount entries: for each member, the order of C (on the device)
 *   k           in     batchCount entries: for each member, the columns of op(A) (on the device)
 *   alpha       in     a scalar; if 0, A and B are not read
 *   dA_array    in     batchCount pointers, each to a member's matrix A: n x k if trans is
 *                      MagmaNoTrans, and otherwise k x n (on the device)
 *   ldda        in     batchCount leading dimensions, one for each of dA_array: at least n if
 *                      trans is MagmaNoTrans, and otherwise k (on the device)
 *   dB_array    in     batchCount pointers, each to a member's matrix B: n x k if trans is
 *                      MagmaNoTrans, and otherwise k x n (on the device)
 *   lddb        in     batchCount leading dimensions, one for each of dB_array: at least n if
 *                      trans is MagmaNoTrans, and otherwise k (on the device)
 *   beta        in     a scalar; if 0, C is not read
 *   dC_array    inout  batchCount pointers, each to a member's n x n matrix C, of which only the
 *                      uplo triangle is updated (on the device)
 *   lddc        in     batchCount leading dimensions, one for each of dC_array: at least n (on
 *                      the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call waits only for its earlier work */
void magmablas_ssyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t* n,
    magma_int_t* k, float alpha, const float* const* dA_array, magma_int_t* ldda,
    const float* const* dB_array, magma_int_t* lddb, float beta, float** dC_array,
    magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dsyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t* n,
    magma_int_t* k, double alpha, const double* const* dA_array, magma_int_t* ldda,
    const double* const* dB_array, magma_int_t* lddb, double beta, double** dC_array,
    magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_cher2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t* n,
    magma_int_t* k, magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
    magma_int_t* ldda, const magmaFloatComplex* const* dB_array, magma_int_t* lddb, float beta,
    magmaFloatComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zher2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t* n,
    magma_int_t* k, magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
    magma_int_t* ldda, const magmaDoubleComplex* const* dB_array, magma_int_t* lddb, double beta,
    magmaDoubleComplex** dC_array, magma_int_t* lddc, magma_int_t batchCount, magma_queue_t queue);

/* Factors the matrix of each member of a batch of varied sizes as A = P L U, with partial
 * pivoting. P is a permutation, L is lower triangular with a unit diagonal, and U is upper
 * triangular. It waits for the queue once, to check the sizes, and does not wait for the result.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   m            in     batchCount entries: for each member, the rows of A (on the device)
 *   n            in     batchCount entries: for each member, the columns of A (on the device)
 *   dA_array     inout  batchCount pointers, each to a member's m x n matrix A, which becomes U
 *                       and, below the diagonal, L (on the device)
 *   ldda         in     batchCount leading dimensions, one for each of dA_array: at least m (on
 *                       the device)
 *   dipiv_array  out    batchCount pointers, each to a member's min(m, n) pivots: row i was
 *                       exchanged with row ipiv(i), counted from 1 (on the device)
 *   info_array   out    batchCount entries, one for each member: 0 on success; i if U(i, i) is
 *                       the first exact zero. A bad argument or an error code is the call's
 *                       result, and does not appear here (on the device)
 *   batchCount   in     the number of members
 *   queue        in     the queue; the call waits only for its earlier work */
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

/* Factors the matrix of each member of a batch of varied sizes as A = P L U, with partial
 * pivoting. P is a permutation, L is lower triangular with a unit diagonal, and U is upper
 * triangular. It does not check the arrays of sizes, and never waits. Returns 0 on success, -i
 * if argument i is bad, or an error code.
 *   m            in     batchCount entries: for each member, the rows of A (on the device)
 *   n            in     batchCount entries: for each member, the columns of A (on the device)
 *   max_m        in     the largest entry of m
 *   max_n        in     the largest entry of n
 *   max_minmn    in     not used
 *   max_mxn      in     not used
 *   dA_array     inout  batchCount pointers, each to a member's m x n matrix A, which becomes U
 *                       and, below the diagonal, L (on the device)
 *   ldda         in     batchCount leading dimensions, one for each of dA_array: at least m (on
 *                       the device)
 *   dipiv_array  out    batchCount pointers, each to a member's min(m, n) pivots: row i was
 *                       exchanged with row ipiv(i), counted from 1 (on the device)
 *   info_array   out    batchCount entries, one for each member: 0 on success; i if U(i, i) is
 *                       the first exact zero. A bad argument or an error code is the call's
 *                       result, and does not appear here (on the device)
 *   work         in     not used (on the device)
 *   lwork        inout  if negative, the call is only a workspace query, which sets this to 0
 *   batchCount   in     the number of members
 *   queue        in     the queue; the call does not wait for it */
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

/* Factors the Hermitian positive definite matrix A of each member of a batch of varied sizes as
 * L L^H or U^H U. L is lower triangular, and U is upper triangular. It waits for the queue once,
 * to check the sizes, and does not wait for the result. Returns 0 on success, -i if argument i
 * is bad, or an error code.
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n           in     batchCount entries: for each member, the order of A (on the device)
 *   dA_array    inout  batchCount pointers, each to a member's n x n matrix A, whose uplo
 *                      triangle becomes L or U (on the device)
 *   ldda        in     batchCount leading dimensions, one for each of dA_array: at least n (on
 *                      the device)
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if the leading
 *                      minor of order i is the first that is not positive, or is NaN. A bad
 *                      argument or an error code is the call's result, and does not appear here
 *                      (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call waits only for its earlier work */
magma_int_t magma_spotrf_vbatched(magma_uplo_t uplo, magma_int_t* n, float** dA_array,
    magma_int_t* ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dpotrf_vbatched(magma_uplo_t uplo, magma_int_t* n, double** dA_array,
    magma_int_t* ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cpotrf_vbatched(magma_uplo_t uplo, magma_int_t* n, magmaFloatComplex** dA_array,
    magma_int_t* ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zpotrf_vbatched(magma_uplo_t uplo, magma_int_t* n, magmaDoubleComplex** dA_array,
    magma_int_t* ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Factors A = L U without pivoting, for each member of a batch of varied sizes. It waits for the
 * queue once, to check the sizes, and does not wait for the result. Returns 0 on success, -i if
 * argument i is bad, or an error code.
 *   m           in     batchCount entries: for each member, the rows of A (on the device)
 *   n           in     batchCount entries: for each member, the columns of A (on the device)
 *   dA_array    inout  batchCount pointers, each to a member's m x n matrix A, which becomes U
 *                      and, below the diagonal, L (on the device)
 *   ldda        in     batchCount leading dimensions, one for each of dA_array: at least m (on
 *                      the device)
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if U(i, i) is
 *                      the first exact zero. A bad argument or an error code is the call's
 *                      result, and does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call waits only for its earlier work */
magma_int_t magma_sgetrf_nopiv_vbatched(magma_int_t* m, magma_int_t* n, float** dA_array,
    magma_int_t* ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetrf_nopiv_vbatched(magma_int_t* m, magma_int_t* n, double** dA_array,
    magma_int_t* ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetrf_nopiv_vbatched(magma_int_t* m, magma_int_t* n,
    magmaFloatComplex** dA_array, magma_int_t* ldda, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgetrf_nopiv_vbatched(magma_int_t* m, magma_int_t* n,
    magmaDoubleComplex** dA_array, magma_int_t* ldda, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

/* Factors A = L U without pivoting, for each member of a batch of varied sizes. It waits for the
 * queue once, to check the sizes, and does not wait for the result. A pivot whose |real part| +
 * |imaginary part| is below its member's tolerance becomes that tolerance, negated if the real
 * part is negative. Returns 0 on success, -i if argument i is bad, or an error code.
 *   m           in     batchCount entries: for each member, the rows of A (on the device)
 *   n           in     batchCount entries: for each member, the columns of A (on the device)
 *   dA_array    inout  batchCount pointers, each to a member's m x n matrix A, which becomes U
 *                      and, below the diagonal, L (on the device)
 *   ldda        in     batchCount leading dimensions, one for each of dA_array: at least m (on
 *                      the device)
 *   dtol_array  in     batchCount tolerances, or null (on the device)
 *   eps         in     every member's tolerance if dtol_array is null
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if i pivots were
 *                      replaced, or, with a tolerance of 0, if U(i, i) is the first exact zero.
 *                      A bad argument or an error code is the call's result, and does not appear
 *                      here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call waits only for its earlier work */
magma_int_t magma_sgetrf_nopiv_expert_vbatched(magma_int_t* m, magma_int_t* n, float** dA_array,
    magma_int_t* ldda, float* dtol_array, float eps, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetrf_nopiv_expert_vbatched(magma_int_t* m, magma_int_t* n, double** dA_array,
    magma_int_t* ldda, double* dtol_array, double eps, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetrf_nopiv_expert_vbatched(magma_int_t* m, magma_int_t* n,
    magmaFloatComplex** dA_array, magma_int_t* ldda, float* dtol_array, float eps,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgetrf_nopiv_expert_vbatched(magma_int_t* m, magma_int_t* n,
    magmaDoubleComplex** dA_array, magma_int_t* ldda, double* dtol_array, double eps,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
