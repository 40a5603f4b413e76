/* This is the general matrix product, for matrices on the device. It is asynchronous on the queue.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_GEMM_H
#define GEMMLIB_GEMM_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Computes the matrix product C = alpha op(A) op(B) + beta C. The magmablas_ form always runs
 * this library's kernels; the magma_ form runs cuBLAS where the device's target expects that to
 * be faster. Returns nothing; gemmlib_last_error reports a failure.
 *   transA  in     op(A): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   transB  in     op(B): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m       in     rows of op(A) and of C
 *   n       in     columns of op(B) and of C
 *   k       in     columns of op(A), and rows of op(B)
 *   alpha   in     a scalar; if 0, A and B are not read
 *   dA      in     the matrix A: m x k if transA is MagmaNoTrans, and otherwise k x m (on the
 *                  device)
 *   ldda    in     the leading dimension of dA: at least m if transA is MagmaNoTrans, and
 *                  otherwise k
 *   dB      in     the matrix B: k x n if transB is MagmaNoTrans, and otherwise n x k (on the
 *                  device)
 *   lddb    in     the leading dimension of dB: at least k if transB is MagmaNoTrans, and
 *                  otherwise n
 *   beta    in     a scalar; if 0, C is not read
 *   dC      inout  the m x n matrix C (on the device)
 *   lddc    in     the leading dimension of dC: at least m
 *   queue   in     the queue; the call does not wait for it */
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
