/* Tensor-core products, and the choice of arithmetic for s, d, c and z products. Matrices are on
 * the device, and the work is asynchronous on the queue.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_TENSOR_H
#define GEMMLIB_TENSOR_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* C = alpha op(A) op(B) + beta C in FP16, summed in FP32, on this library's kernels.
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
void magma_hgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaHalf alpha, const magmaHalf* dA, magma_int_t ldda, const magmaHalf* dB,
    magma_int_t lddb, magmaHalf beta, magmaHalf* dC, magma_int_t lddc, magma_queue_t queue);

/* C = alpha A B + beta C. FP16, BF16 and TF32 are summed in FP32; TF32 inputs are floats, which
 * are rounded to nearest. INT8 is summed in INT32, which wraps around. An operand that the
 * tensor cores cannot read in place is copied to workspace first. Returns a status code.
 *   input    in     of A and B: GemmlibFp16, GemmlibBf16, GemmlibTf32 or GemmlibInt8
 *   output   in     of C: GemmlibFp32 or the inputs' 16-bit type; GemmlibInt32 for INT8
 *   layoutA  in     GemmlibColMajor, GemmlibRowMajor or, for INT8, GemmlibColInterleaved
 *   layoutB  in     GemmlibColMajor, GemmlibRowMajor or, for INT8, GemmlibRowInterleaved
 *   layoutC  in     GemmlibColMajor or GemmlibRowMajor
 *   m        in     rows of A and C
 *   n        in     columns of B and C
 *   k        in     columns of A and rows of B
 *   alpha    in     rounded to FP32, or for INT8 an integer; if 0, A and B are not read
 *   dA       in     A, on the device
 *   ldda     in     its leading dimension
 *   dB       in     B, on the device
 *   lddb     in     its leading dimension
 *   beta     in     as alpha; if 0, C is not read
 *   dC       inout  C, on the device
 *   lddc     in     its leading dimension
 *   queue    in     where it runs */
magma_int_t gemmlib_gemm_ex(gemmlib_type_t input, gemmlib_type_t output, gemmlib_layout_t layoutA,
    gemmlib_layout_t layoutB, gemmlib_layout_t layoutC, magma_int_t m, magma_int_t n, magma_int_t k,
    double alpha, const void* dA, magma_int_t ldda, const void* dB, magma_int_t lddb, double beta,
    void* dC, magma_int_t lddc, magma_queue_t queue);

/* Copies an INT8 matrix from any layout to any other, to or from the interleaved ones. Entry (i,
 * j) of GemmlibColInterleaved is at 32 (i + ld (j / 32)) + j % 32, with ld >= m;
 * GemmlibRowInterleaved is the same with i and j exchanged, and ld >= n. The unused end of a
 * last run of 32 is never touched. Returns a status code.
 *   layoutA  in     the source's layout
 *   layoutB  in     the target's layout
 *   m        in     rows
 *   n        in     columns
 *   dA       in     the source, on the device
 *   ldda     in     its leading dimension
 *   dB       out    the target, apart from the source, on the device
 *   lddb     in     its leading dimension
 *   queue    in     where it runs */
magma_int_t gemmlib_convert_int8_layout(gemmlib_layout_t layoutA, gemmlib_layout_t layoutB,
    magma_int_t m, magma_int_t n, const int8_t* dA, magma_int_t ldda, int8_t* dB, magma_int_t lddb,
    magma_queue_t queue);

/* Chooses the arithmetic of a queue's s, d, c and z products, in place of GEMMLIB_MATH. The
 * guard keeps the error bound in every mode. Returns a status code.
 *   queue  in     the queue
 *   math   in     GemmlibMathAuto; GemmlibMathNative; or GemmlibMathEmulated, which emulates
 *                 even where that is slower, if the row has tensor cores and k >= 128 */
magma_int_t gemmlib_queue_set_math(magma_queue_t queue, gemmlib_math_t math);

/* Returns a queue's arithmetic.
 *   queue  in     the queue */
gemmlib_math_t gemmlib_queue_get_math(magma_queue_t queue);

/* Has a queue's emulated products count their 256 x 256 tiles of C, so that a program can see
 * what the guard did.
 *   queue     in     the queue
 *   counters  inout  two, which grow by the tiles emulated and the tiles rejected; or null to
 *                    stop, on the device */
void gemmlib_queue_set_path_counters(magma_queue_t queue, size_t* counters);

#ifdef __cplusplus
}
#endif

#endif
