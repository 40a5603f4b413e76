/* The matrix product. Matrices are column-major and on the device; the work is asynchronous on the
 * queue.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_GEMM_H
#define GEMMLIB_GEMM_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* C = alpha op(A) op(B) + beta C. magmablas_ always runs this library's kernels; magma_ runs
 * cuBLAS where the capability table expects it to be faster.
 *   transA  in     op(A): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   transB  in     op(B)
 *   m       in     rows of C
 *   n       in     columns of C
 *   k       in     columns of op(A) and rows of op(B)
 *   alpha   in     if 0, A and B are not read
 *   dA      in     A, on the device
 *   ldda    in     its leading dimension
 *   dB      in     B, on the device
 *   lddb    in     its leading dimension
 *   beta    in     if 0, C is not read
 *   dC      inout  C, on the device
 *   lddc    in     its leading dimension
 *   queue   in     where it runs */
void magmablas_sgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, float alpha, const float* dA, magma_int_t ldda, const float* dB,
    magma_int_t lddb, float beta, float* dC, magma_int_t lddc, magma_queue_t queue);
void magmablas_dgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, double alpha, const double* dA, magma_int_t ldda, const double* dB,
    magma_int_t lddb, double beta, double* dC, magma_int_t lddc, magma_queue_t queue);
void magmablas_cgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magmablas_zgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magma_sgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, float alpha, const float* dA, magma_int_t ldda, const float* dB,
    magma_int_t lddb, float beta, float* dC, magma_int_t lddc, magma_queue_t queue);
void magma_dgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, double alpha, const double* dA, magma_int_t ldda, const double* dB,
    magma_int_t lddb, double beta, double* dC, magma_int_t lddc, magma_queue_t queue);
void magma_cgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magma_zgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
