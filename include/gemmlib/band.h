/* These routines factor and solve band and tridiagonal systems on the device, in LAPACK's storage.
 * They serve every size and count, and their memory grows only as n times the bandwidth. The
 * batched ones are asynchronous on the queue, and can be captured in a CUDA graph. The _native ones
 * return finished.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_BAND_H
#define GEMMLIB_BAND_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Factors a band matrix as A = P L U, with partial pivoting. Returns info.
 *   m      in     rows of A
 *   n      in     columns of A
 *   kl     in     diagonals below the main one
 *   ku     in     diagonals above the main one
 *   dAB    inout  the band matrix A, with A(i, j) in row kl + ku + 1 + i - j of column j,
 *                 counted from 1; it becomes U, which also fills the first kl rows, and the
 *                 multipliers of L (on the device)
 *   lddab  in     the leading dimension of dAB: at least 2 kl + ku + 1
 *   dipiv  out    the min(m, n) pivots: row i was exchanged with row ipiv(i), counted from 1 (on
 *                 the device)
 *   info   out    0 on success; i if U(i, i) is the first exact zero; -i if argument i is bad;
 *                 or an error code */
magma_int_t magma_sgbtrf_native(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
    float* dAB, magma_int_t lddab, magma_int_t* dipiv, magma_int_t* info);
magma_int_t magma_dgbtrf_native(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
    double* dAB, magma_int_t lddab, magma_int_t* dipiv, magma_int_t* info);
magma_int_t magma_cgbtrf_native(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
    magmaFloatComplex* dAB, magma_int_t lddab, magma_int_t* dipiv, magma_int_t* info);
magma_int_t magma_zgbtrf_native(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
    magmaDoubleComplex* dAB, magma_int_t lddab, magma_int_t* dipiv, magma_int_t* info);

/* Solves A X = B for a band matrix, by factoring A as gbtrf does. Returns info.
 *   n      in     the order of A
 *   kl     in     diagonals below the main one
 *   ku     in     diagonals above the main one
 *   nrhs   in     columns of B
 *   dA     inout  the band matrix A, with A(i, j) in row kl + ku + 1 + i - j of column j,
 *                 counted from 1; it becomes U, which also fills the first kl rows, and the
 *                 multipliers of L (on the device)
 *   ldda   in     the leading dimension of dA: at least 2 kl + ku + 1
 *   dipiv  out    the n pivots: row i was exchanged with row ipiv(i), counted from 1 (on the
 *                 device)
 *   dB     inout  the n x nrhs matrix B, which becomes X (on the device)
 *   lddb   in     the leading dimension of dB: at least n
 *   info   out    0 on success; i if U(i, i) is the first exact zero, and then B is unchanged;
 *                 -i if argument i is bad; or an error code */
magma_int_t magma_sgbsv_native(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
    float* dA, magma_int_t ldda, magma_int_t* dipiv, float* dB, magma_int_t lddb,
    magma_int_t* info);
magma_int_t magma_dgbsv_native(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
    double* dA, magma_int_t ldda, magma_int_t* dipiv, double* dB, magma_int_t lddb,
    magma_int_t* info);
magma_int_t magma_cgbsv_native(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t* dipiv, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t* info);
magma_int_t magma_zgbsv_native(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* dipiv, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t* info);

/* Factors the band matrix of each member of a batch as A = P L U, with partial pivoting. Returns
 * 0 on success, -i if argument i is bad, or an error code.
 *   m            in     rows of A
 *   n            in     columns of A
 *   kl           in     diagonals below the main one
 *   ku           in     diagonals above the main one
 *   dAB_array    inout  batchCount pointers, each to a member's band matrix A, with A(i, j) in
 *                       row kl + ku + 1 + i - j of column j, counted from 1; it becomes U, which
 *                       also fills the first kl rows, and the multipliers of L (on the device)
 *   lddab        in     the leading dimension of dAB_array: at least 2 kl + ku + 1
 *   dipiv_array  out    batchCount pointers, each to a member's min(m, n) pivots: row i was
 *                       exchanged with row ipiv(i), counted from 1 (on the device)
 *   info_array   out    batchCount entries, one for each member: 0 on success; i if U(i, i) is
 *                       the first exact zero. A bad argument or an error code is the call's
 *                       result, and does not appear here (on the device)
 *   batchCount   in     the number of members
 *   queue        in     the queue; the call does not wait for it */
magma_int_t magma_sgbtrf_batched(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
    float** dAB_array, magma_int_t lddab, magma_int_t** dipiv_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgbtrf_batched(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
    double** dAB_array, magma_int_t lddab, magma_int_t** dipiv_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgbtrf_batched(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
    magmaFloatComplex** dAB_array, magma_int_t lddab, magma_int_t** dipiv_array,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgbtrf_batched(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
    magmaDoubleComplex** dAB_array, magma_int_t lddab, magma_int_t** dipiv_array,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Solves A X = B for the band matrix of each member of a batch, by factoring A as gbtrf does.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   n            in     the order of A
 *   kl           in     diagonals below the main one
 *   ku           in     diagonals above the main one
 *   nrhs         in     columns of B
 *   dA_array     inout  batchCount pointers, each to a member's band matrix A, with A(i, j) in
 *                       row kl + ku + 1 + i - j of column j, counted from 1; it becomes U, which
 *                       also fills the first kl rows, and the multipliers of L (on the device)
 *   ldda         in     the leading dimension of dA_array: at least 2 kl + ku + 1
 *   dipiv_array  out    batchCount pointers, each to a member's n pivots: row i was exchanged
 *                       with row ipiv(i), counted from 1 (on the device)
 *   dB_array     inout  batchCount pointers, each to a member's n x nrhs matrix B, which becomes
 *                       X (on the device)
 *   lddb         in     the leading dimension of dB_array: at least n
 *   info_array   out    batchCount entries, one for each member: 0 on success; i if U(i, i) is
 *                       the first exact zero, and then B is unchanged. A bad argument or an
 *                       error code is the call's result, and does not appear here (on the
 *                       device)
 *   batchCount   in     the number of members
 *   queue        in     the queue; the call does not wait for it */
magma_int_t magma_sgbsv_batched(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
    float** dA_array, magma_int_t ldda, magma_int_t** dipiv_array, float** dB_array,
    magma_int_t lddb, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgbsv_batched(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
    double** dA_array, magma_int_t ldda, magma_int_t** dipiv_array, double** dB_array,
    magma_int_t lddb, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgbsv_batched(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
    magmaFloatComplex** dA_array, magma_int_t ldda, magma_int_t** dipiv_array,
    magmaFloatComplex** dB_array, magma_int_t lddb, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t magma_zgbsv_batched(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magma_int_t** dipiv_array,
    magmaDoubleComplex** dB_array, magma_int_t lddb, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

/* Factors the band matrix of each member of an evenly spaced batch as A = P L U, with partial
 * pivoting. Returns 0 on success, -i if argument i is bad, or an error code.
 *   m           in     rows of A
 *   n           in     columns of A
 *   kl          in     diagonals below the main one
 *   ku          in     diagonals above the main one
 *   dAB         inout  each member's band matrix A, with A(i, j) in row kl + ku + 1 + i - j of
 *                      column j, counted from 1; it becomes U, which also fills the first kl
 *                      rows, and the multipliers of L (on the device)
 *   lddab       in     the leading dimension of dAB: at least 2 kl + ku + 1
 *   strideAB    in     entries from one member to the next in dAB; not 0 if there are several
 *                      members
 *   dipiv       out    each member's min(m, n) pivots: row i was exchanged with row ipiv(i),
 *                      counted from 1 (on the device)
 *   stride_piv  in     entries from one member to the next in dipiv; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if U(i, i) is
 *                      the first exact zero. A bad argument or an error code is the call's
 *                      result, and does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t magma_sgbtrf_batched_strided(magma_int_t m, magma_int_t n, magma_int_t kl,
    magma_int_t ku, float* dAB, magma_int_t lddab, magma_int_t strideAB, magma_int_t* dipiv,
    magma_int_t stride_piv, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgbtrf_batched_strided(magma_int_t m, magma_int_t n, magma_int_t kl,
    magma_int_t ku, double* dAB, magma_int_t lddab, magma_int_t strideAB, magma_int_t* dipiv,
    magma_int_t stride_piv, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgbtrf_batched_strided(magma_int_t m, magma_int_t n, magma_int_t kl,
    magma_int_t ku, magmaFloatComplex* dAB, magma_int_t lddab, magma_int_t strideAB,
    magma_int_t* dipiv, magma_int_t stride_piv, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t magma_zgbtrf_batched_strided(magma_int_t m, magma_int_t n, magma_int_t kl,
    magma_int_t ku, magmaDoubleComplex* dAB, magma_int_t lddab, magma_int_t strideAB,
    magma_int_t* dipiv, magma_int_t stride_piv, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);

/* Solves A X = B for the band matrix of each member of an evenly spaced batch, by factoring A as
 * gbtrf does. Returns 0 on success, -i if argument i is bad, or an error code.
 *   n           in     the order of A
 *   kl          in     diagonals below the main one
 *   ku          in     diagonals above the main one
 *   nrhs        in     columns of B
 *   dA          inout  each member's band matrix A, with A(i, j) in row kl + ku + 1 + i - j of
 *                      column j, counted from 1; it becomes U, which also fills the first kl
 *                      rows, and the multipliers of L (on the device)
 *   ldda        in     the leading dimension of dA: at least 2 kl + ku + 1
 *   strideA     in     entries from one member to the next in dA; not 0 if there are several
 *                      members
 *   dipiv       out    each member's n pivots: row i was exchanged with row ipiv(i), counted
 *                      from 1 (on the device)
 *   stride_piv  in     entries from one member to the next in dipiv; not 0 if there are several
 *                      members
 *   dB          inout  each member's n x nrhs matrix B, which becomes X (on the device)
 *   lddb        in     the leading dimension of dB: at least n
 *   strideB     in     entries from one member to the next in dB; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if U(i, i) is
 *                      the first exact zero, and then B is unchanged. A bad argument or an error
 *                      code is the call's result, and does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t magma_sgbsv_batched_strided(magma_int_t n, magma_int_t kl, magma_int_t ku,
    magma_int_t nrhs, float* dA, magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv,
    magma_int_t stride_piv, float* dB, magma_int_t lddb, magma_int_t strideB,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgbsv_batched_strided(magma_int_t n, magma_int_t kl, magma_int_t ku,
    magma_int_t nrhs, double* dA, magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv,
    magma_int_t stride_piv, double* dB, magma_int_t lddb, magma_int_t strideB,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgbsv_batched_strided(magma_int_t n, magma_int_t kl, magma_int_t ku,
    magma_int_t nrhs, magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA,
    magma_int_t* dipiv, magma_int_t stride_piv, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgbsv_batched_strided(magma_int_t n, magma_int_t kl, magma_int_t ku,
    magma_int_t nrhs, magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA,
    magma_int_t* dipiv, magma_int_t stride_piv, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Solves op(A) X = B for each member of a batch, given the factors of its band matrix A from
 * gbtrf. Returns 0 on success, -i if argument i is bad, or an error code.
 *   transA       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n            in     the order of A
 *   kl           in     diagonals below the main one
 *   ku           in     diagonals above the main one
 *   nrhs         in     columns of B
 *   dA_array     in     batchCount pointers, each to a member's factors, as gbtrf left them (on
 *                       the device)
 *   ldda         in     the leading dimension of dA_array: at least 2 kl + ku + 1
 *   dipiv_array  in     batchCount pointers, each to a member's n pivots from gbtrf (on the
 *                       device)
 *   dB_array     inout  batchCount pointers, each to a member's n x nrhs matrix B, which becomes
 *                       X (on the device)
 *   lddb         in     the leading dimension of dB_array: at least n
 *   info_array   out    batchCount entries, one for each member: always 0. A bad argument or an
 *                       error code is the call's result, and does not appear here (on the
 *                       device)
 *   batchCount   in     the number of members
 *   queue        in     the queue; the call does not wait for it */
magma_int_t magma_sgbtrs_batched(magma_trans_t transA, magma_int_t n, magma_int_t kl,
    magma_int_t ku, magma_int_t nrhs, float** dA_array, magma_int_t ldda, magma_int_t** dipiv_array,
    float** dB_array, magma_int_t lddb, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t magma_dgbtrs_batched(magma_trans_t transA, magma_int_t n, magma_int_t kl,
    magma_int_t ku, magma_int_t nrhs, double** dA_array, magma_int_t ldda,
    magma_int_t** dipiv_array, double** dB_array, magma_int_t lddb, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgbtrs_batched(magma_trans_t transA, magma_int_t n, magma_int_t kl,
    magma_int_t ku, magma_int_t nrhs, magmaFloatComplex** dA_array, magma_int_t ldda,
    magma_int_t** dipiv_array, magmaFloatComplex** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgbtrs_batched(magma_trans_t transA, magma_int_t n, magma_int_t kl,
    magma_int_t ku, magma_int_t nrhs, magmaDoubleComplex** dA_array, magma_int_t ldda,
    magma_int_t** dipiv_array, magmaDoubleComplex** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Solves A X = B for each member of an evenly spaced batch, by the Cholesky factorization of its
 * positive definite band matrix A. Returns 0 on success, -i if argument i is bad, or an error
 * code.
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n           in     the order of A
 *   kd          in     diagonals on each side of the main one
 *   nrhs        in     columns of B
 *   dAB         inout  each member's A, with A(i, j) in column j and row 1 + i - j if it is
 *                      lower, or kd + 1 + i - j if it is upper, counted from 1; it becomes the
 *                      factor (on the device)
 *   lddab       in     the leading dimension of dAB: at least kd + 1
 *   strideAB    in     entries from one member to the next in dAB; not 0 if there are several
 *                      members
 *   dB          inout  each member's n x nrhs matrix B, which becomes X (on the device)
 *   lddb        in     the leading dimension of dB: at least n
 *   strideB     in     entries from one member to the next in dB; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if the leading
 *                      minor of order i is not positive, and then B is unchanged. A bad argument
 *                      or an error code is the call's result, and does not appear here (on the
 *                      device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_spbsv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t kd,
    magma_int_t nrhs, float* dAB, magma_int_t lddab, magma_int_t strideAB, float* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_dpbsv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t kd,
    magma_int_t nrhs, double* dAB, magma_int_t lddab, magma_int_t strideAB, double* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_cpbsv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t kd,
    magma_int_t nrhs, magmaFloatComplex* dAB, magma_int_t lddab, magma_int_t strideAB,
    magmaFloatComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zpbsv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t kd,
    magma_int_t nrhs, magmaDoubleComplex* dAB, magma_int_t lddab, magma_int_t strideAB,
    magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

/* Solves A X = B for the tridiagonal matrix A of each member of an evenly spaced batch, with
 * partial pivoting, so A need not be diagonally dominant. It eliminates in another order than
 * LAPACK, which makes one long system as fast as many short ones, and it leaves A as it is.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   n           in     the order of A
 *   nrhs        in     columns of B
 *   dDL         in     each member's n - 1 entries below the diagonal (on the device)
 *   strideDL    in     entries from one member to the next in dDL; 0 gives all members the same
 *   dD          in     each member's n entries of the diagonal (on the device)
 *   strideD     in     entries from one member to the next in dD; 0 gives all members the same
 *   dDU         in     each member's n - 1 entries above the diagonal (on the device)
 *   strideDU    in     entries from one member to the next in dDU; 0 gives all members the same
 *   dB          inout  each member's n x nrhs matrix B, which becomes X (on the device)
 *   lddb        in     the leading dimension of dB: at least n
 *   strideB     in     entries from one member to the next in dB; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if A is
 *                      singular, and column i had no pivot; then B is unchanged. A bad argument
 *                      or an error code is the call's result, and does not appear here (on the
 *                      device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_sgtsv_batched_strided(magma_int_t n, magma_int_t nrhs, const float* dDL,
    magma_int_t strideDL, const float* dD, magma_int_t strideD, const float* dDU,
    magma_int_t strideDU, float* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dgtsv_batched_strided(magma_int_t n, magma_int_t nrhs, const double* dDL,
    magma_int_t strideDL, const double* dD, magma_int_t strideD, const double* dDU,
    magma_int_t strideDU, double* dB, magma_int_t lddb, magma_int_t strideB,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cgtsv_batched_strided(magma_int_t n, magma_int_t nrhs,
    const magmaFloatComplex* dDL, magma_int_t strideDL, const magmaFloatComplex* dD,
    magma_int_t strideD, const magmaFloatComplex* dDU, magma_int_t strideDU, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_zgtsv_batched_strided(magma_int_t n, magma_int_t nrhs,
    const magmaDoubleComplex* dDL, magma_int_t strideDL, const magmaDoubleComplex* dD,
    magma_int_t strideD, const magmaDoubleComplex* dDU, magma_int_t strideDU,
    magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
