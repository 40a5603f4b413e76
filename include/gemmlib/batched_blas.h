/* These routines do one BLAS or auxiliary operation on each member of a batch of problems of one
 * size. The members are given by a device array of pointers, or by a stride. The work is
 * asynchronous on the queue, and always runs this library's kernels.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_BATCHED_BLAS_H
#define GEMMLIB_BATCHED_BLAS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Fills an array with pointers to the entry (row, column) of evenly spaced matrices, as a
 * batched routine needs: output_array[i] = input + i batch_offset + row + column lda. Returns
 * nothing; gemmlib_last_error reports a failure.
 *   output_array  out    the batchCount pointers (on the device)
 *   input         in     the first of batchCount matrices of any one shape, which are not read
 *                        (on the device)
 *   lda           in     the leading dimension of input: at least the matrices' rows; it is not
 *                        checked
 *   row           in     the entry's row, counted from 0
 *   column        in     the entry's column, counted from 0
 *   batch_offset  in     entries from the start of one matrix to the next
 *   batchCount    in     the number of members
 *   queue         in     the queue; the call does not wait for it */
void magma_sset_pointer(float** output_array, float* input, magma_int_t lda, magma_int_t row,
    magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount, magma_queue_t queue);
void magma_dset_pointer(double** output_array, double* input, magma_int_t lda, magma_int_t row,
    magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount, magma_queue_t queue);
void magma_cset_pointer(magmaFloatComplex** output_array, magmaFloatComplex* input, magma_int_t lda,
    magma_int_t row, magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount,
    magma_queue_t queue);
void magma_zset_pointer(magmaDoubleComplex** output_array, magmaDoubleComplex* input,
    magma_int_t lda, magma_int_t row, magma_int_t column, magma_int_t batch_offset,
    magma_int_t batchCount, magma_queue_t queue);
void magma_iset_pointer(magma_int_t** output_array, magma_int_t* input, magma_int_t lda,
    magma_int_t row, magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount,
    magma_queue_t queue);

/* Moves each pointer to a matrix on to its entry (row, column): output_array[i] = input_array[i]
 * + row + column lda. Returns nothing; gemmlib_last_error reports a failure.
 *   output_array  out    the batchCount new pointers; it may be input_array (on the device)
 *   input_array   in     batchCount pointers to matrices of any one shape, which are not read
 *                        (on the device)
 *   lda           in     the leading dimension of input_array: at least the matrices' rows; it
 *                        is not checked
 *   row           in     the entry's row, counted from 0
 *   column        in     the entry's column, counted from 0
 *   batchCount    in     the number of members
 *   queue         in     the queue; the call does not wait for it */
void magma_sdisplace_pointers(float** output_array, float** input_array, magma_int_t lda,
    magma_int_t row, magma_int_t column, magma_int_t batchCount, magma_queue_t queue);
void magma_ddisplace_pointers(double** output_array, double** input_array, magma_int_t lda,
    magma_int_t row, magma_int_t column, magma_int_t batchCount, magma_queue_t queue);
void magma_cdisplace_pointers(magmaFloatComplex** output_array, magmaFloatComplex** input_array,
    magma_int_t lda, magma_int_t row, magma_int_t column, magma_int_t batchCount,
    magma_queue_t queue);
void magma_zdisplace_pointers(magmaDoubleComplex** output_array, magmaDoubleComplex** input_array,
    magma_int_t lda, magma_int_t row, magma_int_t column, magma_int_t batchCount,
    magma_queue_t queue);

/* Computes the matrix product C = alpha op(A) op(B) + beta C for each member of a batch. Returns
 * nothing; gemmlib_last_error reports a failure.
 *   transA      in     op(A): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   transB      in     op(B): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m           in     rows of op(A) and of C
 *   n           in     columns of op(B) and of C
 *   k           in     columns of op(A), and rows of op(B)
 *   alpha       in     a scalar; if 0, A and B are not read
 *   dA_array    in     batchCount pointers, each to a member's matrix A: m x k if transA is
 *                      MagmaNoTrans, and otherwise k x m (on the device)
 *   ldda        in     the leading dimension of dA_array: at least m if transA is MagmaNoTrans,
 *                      and otherwise k
 *   dB_array    in     batchCount pointers, each to a member's matrix B: k x n if transB is
 *                      MagmaNoTrans, and otherwise n x k (on the device)
 *   lddb        in     the leading dimension of dB_array: at least k if transB is MagmaNoTrans,
 *                      and otherwise n
 *   beta        in     a scalar; if 0, C is not read
 *   dC_array    inout  batchCount pointers, each to a member's m x n matrix C (on the device)
 *   lddc        in     the leading dimension of dC_array: at least m
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
void magma_sgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, float alpha, const float* const* dA_array, magma_int_t ldda,
    const float* const* dB_array, magma_int_t lddb, float beta, float** dC_array, magma_int_t lddc,
    magma_int_t batchCount, magma_queue_t queue);
void magma_dgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, double alpha, const double* const* dA_array, magma_int_t ldda,
    const double* const* dB_array, magma_int_t lddb, double beta, double** dC_array,
    magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);
void magma_cgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
    magma_int_t ldda, const magmaFloatComplex* const* dB_array, magma_int_t lddb,
    magmaFloatComplex beta, magmaFloatComplex** dC_array, magma_int_t lddc, magma_int_t batchCount,
    magma_queue_t queue);
void magma_zgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
    magma_int_t ldda, const magmaDoubleComplex* const* dB_array, magma_int_t lddb,
    magmaDoubleComplex beta, magmaDoubleComplex** dC_array, magma_int_t lddc,
    magma_int_t batchCount, magma_queue_t queue);
void magmablas_sgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, float alpha, const float* const* dA_array, magma_int_t ldda,
    const float* const* dB_array, magma_int_t lddb, float beta, float** dC_array, magma_int_t lddc,
    magma_int_t batchCount, magma_queue_t queue);
void magmablas_dgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, double alpha, const double* const* dA_array, magma_int_t ldda,
    const double* const* dB_array, magma_int_t lddb, double beta, double** dC_array,
    magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_cgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
    magma_int_t ldda, const magmaFloatComplex* const* dB_array, magma_int_t lddb,
    magmaFloatComplex beta, magmaFloatComplex** dC_array, magma_int_t lddc, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_zgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
    const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
    const magmaDoubleComplex* const* dB_array, magma_int_t lddb, magmaDoubleComplex beta,
    magmaDoubleComplex** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);

/* Computes the matrix product C = alpha op(A) op(B) + beta C for each member of an evenly spaced
 * batch. Returns nothing; gemmlib_last_error reports a failure.
 *   transA      in     op(A): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   transB      in     op(B): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m           in     rows of op(A) and of C
 *   n           in     columns of op(B) and of C
 *   k           in     columns of op(A), and rows of op(B)
 *   alpha       in     a scalar; if 0, A and B are not read
 *   dA          in     each member's matrix A: m x k if transA is MagmaNoTrans, and otherwise k
 *                      x m (on the device)
 *   ldda        in     the leading dimension of dA: at least m if transA is MagmaNoTrans, and
 *                      otherwise k
 *   strideA     in     entries from one member to the next in dA; 0 gives all members the same
 *   dB          in     each member's matrix B: k x n if transB is MagmaNoTrans, and otherwise n
 *                      x k (on the device)
 *   lddb        in     the leading dimension of dB: at least k if transB is MagmaNoTrans, and
 *                      otherwise n
 *   strideB     in     entries from one member to the next in dB; 0 gives all members the same
 *   beta        in     a scalar; if 0, C is not read
 *   dC          inout  each member's m x n matrix C (on the device)
 *   lddc        in     the leading dimension of dC: at least m
 *   strideC     in     entries from one member to the next in dC; not 0 if there are several
 *                      members
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
void magmablas_sgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, float alpha, const float* dA, magma_int_t ldda,
    magma_int_t strideA, const float* dB, magma_int_t lddb, magma_int_t strideB, float beta,
    float* dC, magma_int_t lddc, magma_int_t strideC, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, double alpha, const double* dA, magma_int_t ldda,
    magma_int_t strideA, const double* dB, magma_int_t lddb, magma_int_t strideB, double beta,
    double* dC, magma_int_t lddc, magma_int_t strideC, magma_int_t batchCount, magma_queue_t queue);
void magmablas_cgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, const magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t strideB, magmaFloatComplex beta, magmaFloatComplex* dC, magma_int_t lddc,
    magma_int_t strideC, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, const magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t strideB, magmaDoubleComplex beta, magmaDoubleComplex* dC, magma_int_t lddc,
    magma_int_t strideC, magma_int_t batchCount, magma_queue_t queue);

/* Computes the matrix product C = alpha op(A) op(B) + beta C for each member of a batch of FP16
 * matrices. It sums in FP32, on tensor cores unless C is at most 16 x 16. Returns 0 on success,
 * -i if argument i is bad, or an error code.
 *   transA      in     op(A): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   transB      in     op(B): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m           in     rows of op(A) and of C
 *   n           in     columns of op(B) and of C
 *   k           in     columns of op(A), and rows of op(B)
 *   alpha       in     a scalar; if 0, A and B are not read
 *   dA_array    in     batchCount pointers, each to a member's matrix A: m x k if transA is
 *                      MagmaNoTrans, and otherwise k x m (on the device)
 *   ldda        in     the leading dimension of dA_array: at least m if transA is MagmaNoTrans,
 *                      and otherwise k
 *   dB_array    in     batchCount pointers, each to a member's matrix B: k x n if transB is
 *                      MagmaNoTrans, and otherwise n x k (on the device)
 *   lddb        in     the leading dimension of dB_array: at least k if transB is MagmaNoTrans,
 *                      and otherwise n
 *   beta        in     a scalar; if 0, C is not read
 *   dC_array    inout  batchCount pointers, each to a member's m x n matrix C (on the device)
 *   lddc        in     the leading dimension of dC_array: at least m
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t magmablas_hgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, magmaHalf alpha, const magmaHalf* const* dA_array,
    magma_int_t ldda, const magmaHalf* const* dB_array, magma_int_t lddb, magmaHalf beta,
    magmaHalf** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);

/* Computes the matrix-vector product y = alpha op(A) x + beta y for each member of a batch.
 * Returns nothing; gemmlib_last_error reports a failure.
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m           in     rows of A
 *   n           in     columns of A
 *   alpha       in     a scalar; if 0, A and x are not read
 *   dA_array    in     batchCount pointers, each to a member's m x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA_array: at least m
 *   dx_array    in     batchCount pointers, each to a member's vector x: n entries if trans is
 *                      MagmaNoTrans, and otherwise m (on the device)
 *   incx        in     the step between entries of x; not 0
 *   beta        in     a scalar; if 0, y is not read
 *   dy_array    inout  batchCount pointers, each to a member's vector y: m entries if trans is
 *                      MagmaNoTrans, and otherwise n (on the device)
 *   incy        in     the step between entries of y; not 0
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
void magmablas_sgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha,
    const float* const* dA_array, magma_int_t ldda, const float* const* dx_array, magma_int_t incx,
    float beta, float** dy_array, magma_int_t incy, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha,
    const double* const* dA_array, magma_int_t ldda, const double* const* dx_array,
    magma_int_t incx, double beta, double** dy_array, magma_int_t incy, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_cgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n,
    magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array, magma_int_t ldda,
    const magmaFloatComplex* const* dx_array, magma_int_t incx, magmaFloatComplex beta,
    magmaFloatComplex** dy_array, magma_int_t incy, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n,
    magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
    const magmaDoubleComplex* const* dx_array, magma_int_t incx, magmaDoubleComplex beta,
    magmaDoubleComplex** dy_array, magma_int_t incy, magma_int_t batchCount, magma_queue_t queue);

/* Computes the matrix-vector product y = alpha op(A) x + beta y for each member of an evenly
 * spaced batch. Returns nothing; gemmlib_last_error reports a failure.
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m           in     rows of A
 *   n           in     columns of A
 *   alpha       in     a scalar; if 0, A and x are not read
 *   dA          in     each member's m x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA: at least m
 *   strideA     in     entries from one member to the next in dA; 0 gives all members the same
 *   dx          in     each member's vector x: n entries if trans is MagmaNoTrans, and otherwise
 *                      m (on the device)
 *   incx        in     the step between entries of x; not 0
 *   stridex     in     entries from one member to the next in dx; 0 gives all members the same
 *   beta        in     a scalar; if 0, y is not read
 *   dy          inout  each member's vector y: m entries if trans is MagmaNoTrans, and otherwise
 *                      n (on the device)
 *   incy        in     the step between entries of y; not 0
 *   stridey     in     entries from one member to the next in dy; not 0 if there are several
 *                      members
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
void magmablas_sgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha,
    const float* dA, magma_int_t ldda, magma_int_t strideA, const float* dx, magma_int_t incx,
    magma_int_t stridex, float beta, float* dy, magma_int_t incy, magma_int_t stridey,
    magma_int_t batchCount, magma_queue_t queue);
void magmablas_dgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
    double alpha, const double* dA, magma_int_t ldda, magma_int_t strideA, const double* dx,
    magma_int_t incx, magma_int_t stridex, double beta, double* dy, magma_int_t incy,
    magma_int_t stridey, magma_int_t batchCount, magma_queue_t queue);
void magmablas_cgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA,
    const magmaFloatComplex* dx, magma_int_t incx, magma_int_t stridex, magmaFloatComplex beta,
    magmaFloatComplex* dy, magma_int_t incy, magma_int_t stridey, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_zgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA,
    const magmaDoubleComplex* dx, magma_int_t incx, magma_int_t stridex, magmaDoubleComplex beta,
    magmaDoubleComplex* dy, magma_int_t incy, magma_int_t stridey, magma_int_t batchCount,
    magma_queue_t queue);

/* For each member of a batch, with a triangular A, trsm overwrites B with the X that solves
 * op(A) X = alpha B or X op(A) = alpha B, and trmm overwrites it with alpha op(A) B or alpha B
 * op(A). Returns nothing; gemmlib_last_error reports a failure.
 *   side        in     MagmaLeft if A is to the left of B, or MagmaRight
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag        in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   m           in     rows of B
 *   n           in     columns of B
 *   alpha       in     a scalar; if 0, A is not read
 *   dA_array    in     batchCount pointers, each to a member's triangular matrix A: m x m with
 *                      MagmaLeft, and n x n with MagmaRight (on the device)
 *   ldda        in     the leading dimension of dA_array: at least m with MagmaLeft, and n with
 *                      MagmaRight
 *   dB_array    inout  batchCount pointers, each to a member's m x n matrix B, which becomes the
 *                      result (on the device)
 *   lddb        in     the leading dimension of dB_array: at least m
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
void magmablas_strsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha, float** dA_array,
    magma_int_t ldda, float** dB_array, magma_int_t lddb, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_dtrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha, double** dA_array,
    magma_int_t ldda, double** dB_array, magma_int_t lddb, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_ctrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array, magma_int_t lddb,
    magma_int_t batchCount, magma_queue_t queue);
void magmablas_ztrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);
void magmablas_strmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha, float** dA_array,
    magma_int_t ldda, float** dB_array, magma_int_t lddb, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_dtrmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha, double** dA_array,
    magma_int_t ldda, double** dB_array, magma_int_t lddb, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_ctrmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array, magma_int_t lddb,
    magma_int_t batchCount, magma_queue_t queue);
void magmablas_ztrmm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);

/* For each member of an evenly spaced batch, with a triangular A, overwrites B with the X that
 * solves op(A) X = alpha B or X op(A) = alpha B. Returns 0 on success, -i if argument i is bad,
 * or an error code.
 *   side        in     MagmaLeft if A is to the left of B, or MagmaRight
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag        in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   m           in     rows of B
 *   n           in     columns of B
 *   alpha       in     a scalar; if 0, A is not read
 *   dA          in     each member's triangular matrix A: m x m with MagmaLeft, and n x n with
 *                      MagmaRight (on the device)
 *   ldda        in     the leading dimension of dA: at least m with MagmaLeft, and n with
 *                      MagmaRight
 *   strideA     in     entries from one member to the next in dA; 0 gives all members the same
 *   dB          inout  each member's m x n matrix B, which becomes X (on the device)
 *   lddb        in     the leading dimension of dB: at least m
 *   strideB     in     entries from one member to the next in dB; not 0 if there are several
 *                      members
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_strsm_batched_strided(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha, const float* dA, magma_int_t ldda,
    magma_int_t strideA, float* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_dtrsm_batched_strided(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha, const double* dA,
    magma_int_t ldda, magma_int_t strideA, double* dB, magma_int_t lddb, magma_int_t strideB,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_ctrsm_batched_strided(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_ztrsm_batched_strided(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount, magma_queue_t queue);

/* Computes the rank-k update C = alpha op(A) op(A)^T + beta C of a symmetric matrix C, for each
 * member of a batch. Returns nothing; gemmlib_last_error reports a failure.
 *   uplo        in     the triangle of C that is stored: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans or MagmaTrans; for s and d, also MagmaConjTrans
 *   n           in     the order of C
 *   k           in     columns of op(A)
 *   alpha       in     a scalar; if 0, A is not read
 *   dA_array    in     batchCount pointers, each to a member's matrix A: n x k if trans is
 *                      MagmaNoTrans, and otherwise k x n (on the device)
 *   ldda        in     the leading dimension of dA_array: at least n if trans is MagmaNoTrans,
 *                      and otherwise k
 *   beta        in     a scalar; if 0, C is not read
 *   dC_array    inout  batchCount pointers, each to a member's n x n matrix C, of which only the
 *                      uplo triangle is updated (on the device)
 *   lddc        in     the leading dimension of dC_array: at least n
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
void magmablas_ssyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    float alpha, const float* const* dA_array, magma_int_t ldda, float beta, float** dC_array,
    magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dsyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    double alpha, const double* const* dA_array, magma_int_t ldda, double beta, double** dC_array,
    magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_csyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array, magma_int_t ldda,
    magmaFloatComplex beta, magmaFloatComplex** dC_array, magma_int_t lddc, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_zsyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
    magmaDoubleComplex beta, magmaDoubleComplex** dC_array, magma_int_t lddc,
    magma_int_t batchCount, magma_queue_t queue);

/* Computes the rank-k update C = alpha op(A) op(A)^H + beta C of a Hermitian matrix C, for each
 * member of a batch. Returns nothing; gemmlib_last_error reports a failure.
 *   uplo        in     the triangle of C that is stored: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans or MagmaConjTrans
 *   n           in     the order of C
 *   k           in     columns of op(A)
 *   alpha       in     a scalar; if 0, A is not read
 *   dA_array    in     batchCount pointers, each to a member's matrix A: n x k if trans is
 *                      MagmaNoTrans, and otherwise k x n (on the device)
 *   ldda        in     the leading dimension of dA_array: at least n if trans is MagmaNoTrans,
 *                      and otherwise k
 *   beta        in     a scalar; if 0, C is not read
 *   dC_array    inout  batchCount pointers, each to a member's n x n matrix C, of which only the
 *                      uplo triangle is updated (on the device)
 *   lddc        in     the leading dimension of dC_array: at least n
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
void magmablas_cherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    float alpha, const magmaFloatComplex* const* dA_array, magma_int_t ldda, float beta,
    magmaFloatComplex** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    double alpha, const magmaDoubleComplex* const* dA_array, magma_int_t ldda, double beta,
    magmaDoubleComplex** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);

/* Copies the matrix A to B, whole or in one triangle, for each member of a batch. Returns
 * nothing; gemmlib_last_error reports a failure.
 *   uplo        in     MagmaLower or MagmaUpper for that triangle with the diagonal, or
 *                      MagmaFull
 *   m           in     rows of A and B
 *   n           in     columns of A and B
 *   dA_array    in     batchCount pointers, each to a member's m x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA_array: at least m
 *   dB_array    out    batchCount pointers, each to a member's m x n matrix B (on the device)
 *   lddb        in     the leading dimension of dB_array: at least m
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
void magmablas_slacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    const float* const* dA_array, magma_int_t ldda, float** dB_array, magma_int_t lddb,
    magma_int_t batchCount, magma_queue_t queue);
void magmablas_dlacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    const double* const* dA_array, magma_int_t ldda, double** dB_array, magma_int_t lddb,
    magma_int_t batchCount, magma_queue_t queue);
void magmablas_clacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    const magmaFloatComplex* const* dA_array, magma_int_t ldda, magmaFloatComplex** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zlacpy_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    const magmaDoubleComplex* const* dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);

/* Sets B = op(A), whole or in one triangle of B, for each member of an evenly spaced batch.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   uplo        in     MagmaLower or MagmaUpper for that triangle of B with the diagonal, or
 *                      MagmaFull
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m           in     rows of B
 *   n           in     columns of B
 *   dA          in     each member's matrix A: m x n with MagmaNoTrans, and otherwise n x m (on
 *                      the device)
 *   ldda        in     the leading dimension of dA: at least m with MagmaNoTrans, and otherwise
 *                      n
 *   strideA     in     entries from one member to the next in dA; 0 gives all members the same
 *   dB          out    each member's m x n matrix B (on the device)
 *   lddb        in     the leading dimension of dB: at least m
 *   strideB     in     entries from one member to the next in dB; not 0 if there are several
 *                      members
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_slacpy_batched_strided(magma_uplo_t uplo, magma_trans_t trans, magma_int_t m,
    magma_int_t n, const float* dA, magma_int_t ldda, magma_int_t strideA, float* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dlacpy_batched_strided(magma_uplo_t uplo, magma_trans_t trans, magma_int_t m,
    magma_int_t n, const double* dA, magma_int_t ldda, magma_int_t strideA, double* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_clacpy_batched_strided(magma_uplo_t uplo, magma_trans_t trans, magma_int_t m,
    magma_int_t n, const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA,
    magmaFloatComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_zlacpy_batched_strided(magma_uplo_t uplo, magma_trans_t trans, magma_int_t m,
    magma_int_t n, const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA,
    magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount,
    magma_queue_t queue);

/* Fills the matrix A, whole or in one triangle, with one value on the diagonal and another off
 * it, for each member of a batch. Returns nothing; gemmlib_last_error reports a failure.
 *   uplo        in     MagmaLower or MagmaUpper for that triangle with the diagonal, or
 *                      MagmaFull
 *   m           in     rows of A
 *   n           in     columns of A
 *   offdiag     in     the value off the diagonal
 *   diag        in     the value on the diagonal
 *   dA_array    out    batchCount pointers, each to a member's m x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA_array: at least m
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
void magmablas_slaset_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n, float offdiag,
    float diag, float** dA_array, magma_int_t ldda, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dlaset_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n, double offdiag,
    double diag, double** dA_array, magma_int_t ldda, magma_int_t batchCount, magma_queue_t queue);
void magmablas_claset_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaFloatComplex offdiag, magmaFloatComplex diag, magmaFloatComplex** dA_array,
    magma_int_t ldda, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zlaset_batched(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaDoubleComplex offdiag, magmaDoubleComplex diag, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magma_int_t batchCount, magma_queue_t queue);

/* Fills the matrix A, whole or in one triangle, with one value on the diagonal and another off
 * it, for each member of an evenly spaced batch. Returns 0 on success, -i if argument i is bad,
 * or an error code.
 *   uplo        in     MagmaLower or MagmaUpper for that triangle with the diagonal, or
 *                      MagmaFull
 *   m           in     rows of A
 *   n           in     columns of A
 *   offdiag     in     the value off the diagonal
 *   diag        in     the value on the diagonal
 *   dA          out    each member's m x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA: at least m
 *   strideA     in     entries from one member to the next in dA; not 0 if there are several
 *                      members
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_slaset_batched_strided(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    float offdiag, float diag, float* dA, magma_int_t ldda, magma_int_t strideA,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dlaset_batched_strided(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    double offdiag, double diag, double* dA, magma_int_t ldda, magma_int_t strideA,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_claset_batched_strided(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaFloatComplex offdiag, magmaFloatComplex diag, magmaFloatComplex* dA, magma_int_t ldda,
    magma_int_t strideA, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zlaset_batched_strided(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaDoubleComplex offdiag, magmaDoubleComplex diag, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_int_t strideA, magma_int_t batchCount, magma_queue_t queue);

/* Writes the transpose AT = A^T for each member of a batch. Returns nothing; gemmlib_last_error
 * reports a failure.
 *   m           in     rows of A
 *   n           in     columns of A
 *   dA_array    in     batchCount pointers, each to a member's m x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA_array: at least m
 *   dAT_array   out    batchCount pointers, each to a member's n x m matrix AT, apart from A (on
 *                      the device)
 *   lddat       in     the leading dimension of dAT_array: at least n
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
void magmablas_stranspose_batched(magma_int_t m, magma_int_t n, float** dA_array, magma_int_t ldda,
    float** dAT_array, magma_int_t lddat, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dtranspose_batched(magma_int_t m, magma_int_t n, double** dA_array, magma_int_t ldda,
    double** dAT_array, magma_int_t lddat, magma_int_t batchCount, magma_queue_t queue);
void magmablas_ctranspose_batched(magma_int_t m, magma_int_t n, magmaFloatComplex** dA_array,
    magma_int_t ldda, magmaFloatComplex** dAT_array, magma_int_t lddat, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_ztranspose_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magmaDoubleComplex** dAT_array, magma_int_t lddat, magma_int_t batchCount,
    magma_queue_t queue);

/* Computes C = alpha A B + beta C or C = alpha B A + beta C with a Hermitian A, for each member
 * of a batch. Returns nothing; gemmlib_last_error reports a failure.
 *   side        in     MagmaLeft if A is to the left of B, or MagmaRight
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   m           in     rows of B and C
 *   n           in     columns of B and C
 *   alpha       in     a scalar; if 0, A and B are not read
 *   dA_array    in     batchCount pointers, each to a member's matrix A: m x m with MagmaLeft,
 *                      and n x n with MagmaRight (on the device)
 *   ldda        in     the leading dimension of dA_array: at least m with MagmaLeft, and n with
 *                      MagmaRight
 *   dB_array    in     batchCount pointers, each to a member's m x n matrix B (on the device)
 *   lddb        in     the leading dimension of dB_array: at least m
 *   beta        in     a scalar; if 0, C is not read
 *   dC_array    inout  batchCount pointers, each to a member's m x n matrix C (on the device)
 *   lddc        in     the leading dimension of dC_array: at least m
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
void magmablas_ssymm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    float alpha, float** dA_array, magma_int_t ldda, float** dB_array, magma_int_t lddb, float beta,
    float** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dsymm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    double alpha, double** dA_array, magma_int_t ldda, double** dB_array, magma_int_t lddb,
    double beta, double** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_chemm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaFloatComplex alpha, magmaFloatComplex** dA_array, magma_int_t ldda,
    magmaFloatComplex** dB_array, magma_int_t lddb, magmaFloatComplex beta,
    magmaFloatComplex** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zhemm_batched(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaDoubleComplex alpha, magmaDoubleComplex** dA_array, magma_int_t ldda,
    magmaDoubleComplex** dB_array, magma_int_t lddb, magmaDoubleComplex beta,
    magmaDoubleComplex** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);

/* Computes the rank-2k update C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C of a
 * Hermitian matrix C, for each member of a batch. Returns nothing; gemmlib_last_error reports a
 * failure.
 *   uplo        in     the triangle of C that is stored: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans or MagmaConjTrans; for s and d, also MagmaTrans
 *   n           in     the order of C
 *   k           in     columns of op(A)
 *   alpha       in     a scalar; if 0, A and B are not read
 *   dA_array    in     batchCount pointers, each to a member's matrix A: n x k if trans is
 *                      MagmaNoTrans, and otherwise k x n (on the device)
 *   ldda        in     the leading dimension of dA_array: at least n if trans is MagmaNoTrans,
 *                      and otherwise k
 *   dB_array    in     batchCount pointers, each to a member's matrix B: n x k if trans is
 *                      MagmaNoTrans, and otherwise k x n (on the device)
 *   lddb        in     the leading dimension of dB_array: at least n if trans is MagmaNoTrans,
 *                      and otherwise k
 *   beta        in     a scalar; if 0, C is not read
 *   dC_array    inout  batchCount pointers, each to a member's n x n matrix C, of which only the
 *                      uplo triangle is updated (on the device)
 *   lddc        in     the leading dimension of dC_array: at least n
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
void magmablas_ssyr2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    float alpha, const float* const* dA_array, magma_int_t ldda, const float* const* dB_array,
    magma_int_t lddb, float beta, float** dC_array, magma_int_t lddc, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_dsyr2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    double alpha, const double* const* dA_array, magma_int_t ldda, const double* const* dB_array,
    magma_int_t lddb, double beta, double** dC_array, magma_int_t lddc, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_cher2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array, magma_int_t ldda,
    const magmaFloatComplex* const* dB_array, magma_int_t lddb, float beta,
    magmaFloatComplex** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zher2k_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
    const magmaDoubleComplex* const* dB_array, magma_int_t lddb, double beta,
    magmaDoubleComplex** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);

/* Computes y = alpha A x + beta y with a Hermitian A, for each member of a batch. Returns
 * nothing; gemmlib_last_error reports a failure.
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n           in     the order of A
 *   alpha       in     a scalar; if 0, A and x are not read
 *   dA_array    in     batchCount pointers, each to a member's n x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA_array: at least n
 *   dx_array    in     batchCount pointers, each to a member's vector x of n entries (on the
 *                      device)
 *   incx        in     the step between entries of x; not 0
 *   beta        in     a scalar; if 0, y is not read
 *   dy_array    inout  batchCount pointers, each to a member's vector y of n entries (on the
 *                      device)
 *   incy        in     the step between entries of y; not 0
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
void magmablas_ssymv_batched(magma_uplo_t uplo, magma_int_t n, float alpha, float** dA_array,
    magma_int_t ldda, float** dx_array, magma_int_t incx, float beta, float** dy_array,
    magma_int_t incy, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dsymv_batched(magma_uplo_t uplo, magma_int_t n, double alpha, double** dA_array,
    magma_int_t ldda, double** dx_array, magma_int_t incx, double beta, double** dy_array,
    magma_int_t incy, magma_int_t batchCount, magma_queue_t queue);
void magmablas_chemv_batched(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
    magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dx_array, magma_int_t incx,
    magmaFloatComplex beta, magmaFloatComplex** dy_array, magma_int_t incy, magma_int_t batchCount,
    magma_queue_t queue);
void magmablas_zhemv_batched(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dx_array,
    magma_int_t incx, magmaDoubleComplex beta, magmaDoubleComplex** dy_array, magma_int_t incy,
    magma_int_t batchCount, magma_queue_t queue);

/* Solves op(A) x = b for a triangular A, and overwrites b with x, for each member of a batch.
 * Returns nothing; gemmlib_last_error reports a failure.
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag        in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   n           in     the order of A
 *   dA_array    in     batchCount pointers, each to a member's n x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA_array: at least n
 *   db_array    inout  batchCount pointers, each to a member's vector b of n entries, which
 *                      becomes x (on the device)
 *   incb        in     the step between entries of b; not 0
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
void magmablas_strsv_batched(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t n, float** dA_array, magma_int_t ldda, float** db_array, magma_int_t incb,
    magma_int_t batchCount, magma_queue_t queue);
void magmablas_dtrsv_batched(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t n, double** dA_array, magma_int_t ldda, double** db_array, magma_int_t incb,
    magma_int_t batchCount, magma_queue_t queue);
void magmablas_ctrsv_batched(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t n, magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** db_array,
    magma_int_t incb, magma_int_t batchCount, magma_queue_t queue);
void magmablas_ztrsv_batched(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t n, magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** db_array,
    magma_int_t incb, magma_int_t batchCount, magma_queue_t queue);

/* Computes B = alpha A + B for each member of a batch. Returns nothing; gemmlib_last_error
 * reports a failure.
 *   m           in     rows of A and B
 *   n           in     columns of A and B
 *   alpha       in     a scalar; if 0, A is not read
 *   dA_array    in     batchCount pointers, each to a member's m x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA_array: at least m
 *   dB_array    inout  batchCount pointers, each to a member's m x n matrix B (on the device)
 *   lddb        in     the leading dimension of dB_array: at least m
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
void magmablas_sgeadd_batched(magma_int_t m, magma_int_t n, float alpha,
    const float* const* dA_array, magma_int_t ldda, float** dB_array, magma_int_t lddb,
    magma_int_t batchCount, magma_queue_t queue);
void magmablas_dgeadd_batched(magma_int_t m, magma_int_t n, double alpha,
    const double* const* dA_array, magma_int_t ldda, double** dB_array, magma_int_t lddb,
    magma_int_t batchCount, magma_queue_t queue);
void magmablas_cgeadd_batched(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* const* dA_array, magma_int_t ldda, magmaFloatComplex** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zgeadd_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* const* dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
