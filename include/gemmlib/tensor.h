/* These routines multiply device matrices of 16-bit, TF32 and 8-bit numbers on tensor cores, and
 * choose the arithmetic of s, d, c and z products. The work is asynchronous on the queue.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_TENSOR_H
#define GEMMLIB_TENSOR_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Computes the matrix product C = alpha op(A) op(B) + beta C for FP16 matrices. It sums in FP32,
 * on this library's kernels. Returns nothing; gemmlib_last_error reports a failure.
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
void magma_hgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaHalf alpha, const magmaHalf* dA, magma_int_t ldda, const magmaHalf* dB,
    magma_int_t lddb, magmaHalf beta, magmaHalf* dC, magma_int_t lddc, magma_queue_t queue);

/* Computes the matrix product C = alpha A B + beta C, with a choice of number formats and
 * layouts. FP16, BF16 and TF32 are summed in FP32; TF32 inputs are floats, which are rounded to
 * nearest. INT8 is summed in INT32, which wraps around. An operand that the tensor cores cannot
 * read in place is copied to workspace first. Returns 0 on success, -i if argument i is bad, or
 * an error code.
 *   input    in     the format of A and B: GemmlibFp16, GemmlibBf16, GemmlibTf32 or GemmlibInt8
 *   output   in     the format of C: GemmlibFp32 or the inputs' 16-bit type; GemmlibInt32 for
 *                   INT8
 *   layoutA  in     GemmlibColMajor, GemmlibRowMajor or, for INT8, GemmlibColInterleaved
 *   layoutB  in     GemmlibColMajor, GemmlibRowMajor or, for INT8, GemmlibRowInterleaved
 *   layoutC  in     GemmlibColMajor or GemmlibRowMajor
 *   m        in     rows of A and C
 *   n        in     columns of B and C
 *   k        in     columns of A and rows of B
 *   alpha    in     a scalar, which is rounded to FP32, or for INT8 must be a 32-bit integer; if
 *                   0, A and B are not read
 *   dA       in     the m x k matrix A, in layoutA (on the device)
 *   ldda     in     the leading dimension of dA: at least k with GemmlibRowMajor, and otherwise
 *                   m
 *   dB       in     the k x n matrix B, in layoutB (on the device)
 *   lddb     in     the leading dimension of dB: at least k with GemmlibColMajor, and otherwise
 *                   n
 *   beta     in     a scalar, which is rounded to FP32, or for INT8 must be a 32-bit integer; if
 *                   0, C is not read
 *   dC       inout  the m x n matrix C, in layoutC (on the device)
 *   lddc     in     the leading dimension of dC: at least m with GemmlibColMajor, and otherwise
 *                   n
 *   queue    in     the queue; the call does not wait for it */
magma_int_t gemmlib_gemm_ex(gemmlib_type_t input, gemmlib_type_t output, gemmlib_layout_t layoutA,
    gemmlib_layout_t layoutB, gemmlib_layout_t layoutC, magma_int_t m, magma_int_t n, magma_int_t k,
    double alpha, const void* dA, magma_int_t ldda, const void* dB, magma_int_t lddb, double beta,
    void* dC, magma_int_t lddc, magma_queue_t queue);

/* Copies an INT8 matrix from any layout to any other. With the leading dimension ld, entry (i,
 * j) of GemmlibColInterleaved is at 32 (i + ld (j / 32)) + j % 32, and that of
 * GemmlibRowInterleaved at 32 (j + ld (i / 32)) + i % 32. The unused end of a last run of 32 is
 * never touched. Returns 0 on success, -i if argument i is bad, or an error code.
 *   layoutA  in     the source's layout
 *   layoutB  in     the destination's layout
 *   m        in     rows to copy
 *   n        in     columns to copy
 *   dA       in     the m x n source (on the device)
 *   ldda     in     the leading dimension of dA: at least m with GemmlibColMajor or
 *                   GemmlibColInterleaved, and otherwise n
 *   dB       out    the m x n destination, apart from the source (on the device)
 *   lddb     in     the leading dimension of dB: at least m with GemmlibColMajor or
 *                   GemmlibColInterleaved, and otherwise n
 *   queue    in     the queue; the call does not wait for it */
magma_int_t gemmlib_convert_int8_layout(gemmlib_layout_t layoutA, gemmlib_layout_t layoutB,
    magma_int_t m, magma_int_t n, const int8_t* dA, magma_int_t ldda, int8_t* dB, magma_int_t lddb,
    magma_queue_t queue);

/* Chooses whether a queue's s, d, c and z products use native arithmetic or emulate it on tensor
 * cores, in place of GEMMLIB_MATH. The error bound in docs/accuracy.md holds in every mode.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   queue  in     the queue
 *   math   in     GemmlibMathAuto for whichever is faster; GemmlibMathNative; or
 *                 GemmlibMathEmulated, which emulates even where that is slower, if the target
 *                 has tensor cores and k >= 128 */
magma_int_t gemmlib_queue_set_math(magma_queue_t queue, gemmlib_math_t math);

/* Returns the arithmetic that is chosen for a queue's s, d, c and z products. On failure the
 * result is 0.
 *   queue  in     the queue */
gemmlib_math_t gemmlib_queue_get_math(magma_queue_t queue);

/* Has a queue's emulated products count their 256 x 256 tiles of C, so that a program can see
 * how many the accuracy guard sent back to native arithmetic. Returns nothing;
 * gemmlib_last_error reports a failure.
 *   queue     in     the queue
 *   counters  inout  two counters, which grow by the tiles emulated and by the tiles rejected;
 *                    or null to stop counting (on the device) */
void gemmlib_queue_set_path_counters(magma_queue_t queue, size_t* counters);

#ifdef __cplusplus
}
#endif

#endif
