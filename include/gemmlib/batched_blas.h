/* BLAS and auxiliary routines on each member of a batch. Arrays of pointers are on the device. The
 * work is asynchronous on the queue, and always on this library's kernels.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_BATCHED_BLAS_H
#define GEMMLIB_BATCHED_BLAS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Points at entry (row, column) of each of some evenly spaced matrices.
 *   output_array  out    the pointers, on the device
 *   input         in     the first matrix, on the device
 *   lda           in     the leading dimension
 *   row           in     from 0
 *   column        in     from 0
 *   batch_offset  in     entries from one to the next
 *   batchCount    in     members
 *   queue         in     where it runs */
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

/* The same for matrices that are given by pointers.
 *   output_array  out    the pointers; it may be the input, on the device
 *   input_array   in     the matrices, on the device
 *   lda           in     the leading dimension
 *   row           in     from 0
 *   column        in     from 0
 *   batchCount    in     members
 *   queue         in     where it runs */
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

/* C = alpha op(A) op(B) + beta C, in native arithmetic.
 *   transA      in     op(A)
 *   transB      in     op(B)
 *   m           in     rows
 *   n           in     columns
 *   k           in     the inner dimension
 *   alpha       in     if 0, A and B are not read
 *   dA_array    in     each A, on the device
 *   ldda        in     their leading dimension
 *   dB_array    in     each B, on the device
 *   lddb        in     their leading dimension
 *   beta        in     if 0, C is not read
 *   dC_array    inout  each C, on the device
 *   lddc        in     their leading dimension
 *   batchCount  in     members
 *   queue       in     where it runs */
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

/* The same. A stride of 0 gives every member the same A or B.
 *   transA      in     op(A)
 *   transB      in     op(B)
 *   m           in     rows
 *   n           in     columns
 *   k           in     the inner dimension
 *   alpha       in     if 0, A and B are not read
 *   dA          in     each A, on the device
 *   ldda        in     their leading dimension
 *   strideA     in     entries from one to the next
 *   dB          in     each B, on the device
 *   lddb        in     their leading dimension
 *   strideB     in     entries from one to the next
 *   beta        in     if 0, C is not read
 *   dC          inout  each C, on the device
 *   lddc        in     their leading dimension
 *   strideC     in     entries from one to the next
 *   batchCount  in     members
 *   queue       in     where it runs */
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

/* The same in FP16, summed in FP32 without tensor cores. Returns a status code.
 *   transA      in     op(A)
 *   transB      in     op(B)
 *   m           in     rows
 *   n           in     columns
 *   k           in     the inner dimension
 *   alpha       in     if 0, A and B are not read
 *   dA_array    in     each A, on the device
 *   ldda        in     their leading dimension
 *   dB_array    in     each B, on the device
 *   lddb        in     their leading dimension
 *   beta        in     if 0, C is not read
 *   dC_array    inout  each C, on the device
 *   lddc        in     their leading dimension
 *   batchCount  in     members
 *   queue       in     where it runs */
magma_int_t magmablas_hgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
    magma_int_t n, magma_int_t k, magmaHalf alpha, const magmaHalf* const* dA_array,
    magma_int_t ldda, const magmaHalf* const* dB_array, magma_int_t lddb, magmaHalf beta,
    magmaHalf** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);

/* y = alpha op(A) x + beta y.
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m           in     rows
 *   n           in     columns
 *   alpha       in     a factor
 *   dA_array    in     each A, on the device
 *   ldda        in     their leading dimension
 *   dx_array    in     each x, on the device
 *   incx        in     their increment
 *   beta        in     if 0, the output is not read
 *   dy_array    inout  each y, on the device
 *   incy        in     their increment
 *   batchCount  in     members
 *   queue       in     where it runs */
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

/* The same.
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m           in     rows
 *   n           in     columns
 *   alpha       in     a factor
 *   dA          in     each A, on the device
 *   ldda        in     their leading dimension
 *   strideA     in     entries from one to the next
 *   dx          in     each x, on the device
 *   incx        in     their increment
 *   stridex     in     entries from one to the next
 *   beta        in     if 0, the output is not read
 *   dy          inout  each y, on the device
 *   incy        in     their increment
 *   stridey     in     entries from one to the next
 *   batchCount  in     members
 *   queue       in     where it runs */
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

/* B = alpha inv(op(A)) B or alpha B inv(op(A)); for trmm, without the inverse.
 *   side        in     A is on the MagmaLeft or MagmaRight
 *   uplo        in     the triangle: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag        in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   m           in     rows
 *   n           in     columns
 *   alpha       in     a factor
 *   dA_array    in     each triangle, on the device
 *   ldda        in     their leading dimension
 *   dB_array    inout  each B, on the device
 *   lddb        in     their leading dimension
 *   batchCount  in     members
 *   queue       in     where it runs */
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

/* C = alpha op(A) op(A)^T + beta C, in one triangle.
 *   uplo        in     the triangle: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n           in     the order
 *   k           in     the inner dimension
 *   alpha       in     a factor
 *   dA_array    in     each A, on the device
 *   ldda        in     their leading dimension
 *   beta        in     if 0, the output is not read
 *   dC_array    inout  each C, on the device
 *   lddc        in     their leading dimension
 *   batchCount  in     members
 *   queue       in     where it runs */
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

/* The same with ^H.
 *   uplo        in     the triangle: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n           in     the order
 *   k           in     the inner dimension
 *   alpha       in     a factor
 *   dA_array    in     each A, on the device
 *   ldda        in     their leading dimension
 *   beta        in     if 0, the output is not read
 *   dC_array    inout  each C, on the device
 *   lddc        in     their leading dimension
 *   batchCount  in     members
 *   queue       in     where it runs */
void magmablas_cherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    float alpha, const magmaFloatComplex* const* dA_array, magma_int_t ldda, float beta,
    magmaFloatComplex** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    double alpha, const magmaDoubleComplex* const* dA_array, magma_int_t ldda, double beta,
    magmaDoubleComplex** dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);

/* B = A, whole or in one triangle.
 *   uplo        in     MagmaLower, MagmaUpper or MagmaFull
 *   m           in     rows
 *   n           in     columns
 *   dA_array    in     each A, on the device
 *   ldda        in     their leading dimension
 *   dB_array    out    each B, on the device
 *   lddb        in     their leading dimension
 *   batchCount  in     members
 *   queue       in     where it runs */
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

/* Fills A, whole or in one triangle.
 *   uplo        in     MagmaLower, MagmaUpper or MagmaFull
 *   m           in     rows
 *   n           in     columns
 *   offdiag     in     the value off the diagonal
 *   diag        in     the value on it
 *   dA_array    out    each A, on the device
 *   ldda        in     their leading dimension
 *   batchCount  in     members
 *   queue       in     where it runs */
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

/* AT = A^T, for an m x n A.
 *   m           in     rows
 *   n           in     columns
 *   dA_array    in     each A, on the device
 *   ldda        in     their leading dimension
 *   dAT_array   out    each AT, on the device
 *   lddat       in     their leading dimension
 *   batchCount  in     members
 *   queue       in     where it runs */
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

#ifdef __cplusplus
}
#endif

#endif
