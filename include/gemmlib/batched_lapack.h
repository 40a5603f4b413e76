/* These routines factor or solve each member of a batch of problems of one size, with everything on
 * the device. The members are given by a device array of pointers or, in the _strided forms, by a
 * stride. The work is asynchronous on the queue. A member that fails changes no other's result.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_BATCHED_LAPACK_H
#define GEMMLIB_BATCHED_LAPACK_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Factors the matrix of each member of a batch as A = P L U, with partial pivoting. P is a
 * permutation, L is lower triangular with a unit diagonal, and U is upper triangular. It serves
 * every order and count, one large matrix included. It is asynchronous on the queue, with the
 * pivots and info on the device, and can be captured in a CUDA graph; see docs/streams.md.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   m            in     rows of A
 *   n            in     columns of A
 *   dA_array     inout  batchCount pointers, each to a member's m x n matrix A, which becomes U
 *                       and, below the diagonal, L (on the device)
 *   ldda         in     the leading dimension of dA_array: at least m
 *   dipiv_array  out    batchCount pointers, each to a member's min(m, n) pivots: row i was
 *                       exchanged with row ipiv(i), counted from 1 (on the device)
 *   info_array   out    batchCount entries, one for each member: 0 on success; i if U(i, i) is
 *                       the first exact zero. A bad argument or an error code is the call's
 *                       result, and does not appear here (on the device)
 *   batchCount   in     the number of members
 *   queue        in     the queue; the call does not wait for it */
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

/* Factors the matrix of each member of an evenly spaced batch as A = P L U, with partial
 * pivoting. P is a permutation, L is lower triangular with a unit diagonal, and U is upper
 * triangular. It serves every order and count, one large matrix included. It is asynchronous on
 * the queue, with the pivots and info on the device, and can be captured in a CUDA graph; see
 * docs/streams.md. Returns 0 on success, -i if argument i is bad, or an error code.
 *   m           in     rows of A
 *   n           in     columns of A
 *   dA          inout  each member's m x n matrix A, which becomes U and, below the diagonal, L
 *                      (on the device)
 *   ldda        in     the leading dimension of dA: at least m
 *   strideA     in     entries from one member to the next in dA; not 0 if there are several
 *                      members
 *   dipiv       out    each member's min(m, n) pivots: row i was exchanged with row ipiv(i),
 *                      counted from 1 (on the device)
 *   strideipiv  in     entries from one member to the next in dipiv; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if U(i, i) is
 *                      the first exact zero. A bad argument or an error code is the call's
 *                      result, and does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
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

/* Factors the matrix of each member of a batch as A = L U, without pivoting. L is lower
 * triangular with a unit diagonal, and U is upper triangular. Returns 0 on success, -i if
 * argument i is bad, or an error code.
 *   m           in     rows of A
 *   n           in     columns of A
 *   dA_array    inout  batchCount pointers, each to a member's m x n matrix A, which becomes U
 *                      and, below the diagonal, L (on the device)
 *   ldda        in     the leading dimension of dA_array: at least m
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if U(i, i) is
 *                      the first exact zero. A bad argument or an error code is the call's
 *                      result, and does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t magma_sgetrf_nopiv_batched(magma_int_t m, magma_int_t n, float** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetrf_nopiv_batched(magma_int_t m, magma_int_t n, double** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetrf_nopiv_batched(magma_int_t m, magma_int_t n, magmaFloatComplex** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgetrf_nopiv_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Solves op(A) X = B for each member of a batch, given the LU factors of A from getrf. It serves
 * every order and count, one large matrix included. It is asynchronous on the queue, with the
 * pivots on the device, and can be captured in a CUDA graph; see docs/streams.md. Returns 0 on
 * success, -i if argument i is bad, or an error code.
 *   trans        in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n            in     the order of A
 *   nrhs         in     columns of B
 *   dA_array     in     batchCount pointers, each to a member's n x n factors L and U, as getrf
 *                       left them (on the device)
 *   ldda         in     the leading dimension of dA_array: at least n
 *   dipiv_array  in     batchCount pointers, each to a member's n pivots from getrf, counted
 *                       from 1 (on the device)
 *   dB_array     inout  batchCount pointers, each to a member's n x nrhs matrix B, which becomes
 *                       X (on the device)
 *   lddb         in     the leading dimension of dB_array: at least n
 *   batchCount   in     the number of members
 *   queue        in     the queue; the call does not wait for it */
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

/* Solves op(A) X = B for each member of an evenly spaced batch, given the LU factors of A from
 * getrf. It serves every order and count, one large matrix included. It is asynchronous on the
 * queue, with the pivots on the device, and can be captured in a CUDA graph; see
 * docs/streams.md. Returns 0 on success, -i if argument i is bad, or an error code.
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n           in     the order of A
 *   nrhs        in     columns of B
 *   dA          in     each member's n x n factors L and U, as getrf left them (on the device)
 *   ldda        in     the leading dimension of dA: at least n
 *   strideA     in     entries from one member to the next in dA; 0 gives all members the same
 *   dipiv       in     each member's n pivots from getrf, counted from 1 (on the device)
 *   strideipiv  in     entries from one member to the next in dipiv; 0 gives all members the
 *                      same
 *   dB          inout  each member's n x nrhs matrix B, which becomes X (on the device)
 *   lddb        in     the leading dimension of dB: at least n
 *   strideB     in     entries from one member to the next in dB; not 0 if there are several
 *                      members
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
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

/* Solves op(A) X = B for each member of a batch, given the LU factors of A from getrf_nopiv.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n           in     the order of A
 *   nrhs        in     columns of B
 *   dA_array    in     batchCount pointers, each to a member's n x n factors L and U, as
 *                      getrf_nopiv left them (on the device)
 *   ldda        in     the leading dimension of dA_array: at least n
 *   dB_array    inout  batchCount pointers, each to a member's n x nrhs matrix B, which becomes
 *                      X (on the device)
 *   lddb        in     the leading dimension of dB_array: at least n
 *   info_array  in     not used (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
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

/* Solves A X = B for each member of a batch, by factoring A as P L U with partial pivoting. It
 * serves every order and count, one large matrix included. It is asynchronous on the queue, with
 * the pivots and info on the device, and can be captured in a CUDA graph; see docs/streams.md.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   n            in     the order of A
 *   nrhs         in     columns of B
 *   dA_array     inout  batchCount pointers, each to a member's n x n matrix A, which becomes U
 *                       and, below the diagonal, L (on the device)
 *   ldda         in     the leading dimension of dA_array: at least n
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

/* Solves A X = B for each member of an evenly spaced batch, by factoring A as P L U with partial
 * pivoting. It serves every order and count, one large matrix included. It is asynchronous on
 * the queue, with the pivots and info on the device, and can be captured in a CUDA graph; see
 * docs/streams.md. Returns 0 on success, -i if argument i is bad, or an error code.
 *   n           in     the order of A
 *   nrhs        in     columns of B
 *   dA          inout  each member's n x n matrix A, which becomes U and, below the diagonal, L
 *                      (on the device)
 *   ldda        in     the leading dimension of dA: at least n
 *   strideA     in     entries from one member to the next in dA; not 0 if there are several
 *                      members
 *   dipiv       out    each member's n pivots: row i was exchanged with row ipiv(i), counted
 *                      from 1 (on the device)
 *   strideipiv  in     entries from one member to the next in dipiv; not 0 if there are several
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

/* Inverts the matrix A of each member of a batch, given its LU factors from getrf. It serves
 * every order and count, one large matrix included. It is asynchronous on the queue, with the
 * pivots and info on the device, and can be captured in a CUDA graph; see docs/streams.md.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   n            in     the order of A
 *   dA_array     in     batchCount pointers, each to a member's n x n factors L and U, as getrf
 *                       left them (on the device)
 *   ldda         in     the leading dimension of dA_array: at least n
 *   dipiv_array  in     batchCount pointers, each to a member's n pivots from getrf, counted
 *                       from 1 (on the device)
 *   dInvA_array  out    batchCount pointers, each to a member's n x n inverse of A (on the
 *                       device)
 *   lddinva      in     the leading dimension of dInvA_array: at least n
 *   info_array   out    batchCount entries, one for each member: 0 on success; i if U(i, i) is
 *                       the first exact zero, and then the inverse is not finite. A bad argument
 *                       or an error code is the call's result, and does not appear here (on the
 *                       device)
 *   batchCount   in     the number of members
 *   queue        in     the queue; the call does not wait for it */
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

/* Inverts the matrix A of each member of an evenly spaced batch, given its LU factors from
 * getrf. It serves every order and count, one large matrix included. It is asynchronous on the
 * queue, with the pivots and info on the device, and can be captured in a CUDA graph; see
 * docs/streams.md. Returns 0 on success, -i if argument i is bad, or an error code.
 *   n           in     the order of A
 *   dA          in     each member's n x n factors L and U, as getrf left them (on the device)
 *   ldda        in     the leading dimension of dA: at least n
 *   strideA     in     entries from one member to the next in dA; 0 gives all members the same
 *   dipiv       in     each member's n pivots from getrf, counted from 1 (on the device)
 *   strideipiv  in     entries from one member to the next in dipiv; 0 gives all members the
 *                      same
 *   dInvA       out    each member's n x n inverse of A (on the device)
 *   lddinva     in     the leading dimension of dInvA: at least n
 *   strideInvA  in     entries from one member to the next in dInvA; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if U(i, i) is
 *                      the first exact zero, and then the inverse is not finite. A bad argument
 *                      or an error code is the call's result, and does not appear here (on the
 *                      device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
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

/* Gives the determinant of each member of an evenly spaced batch as sign exp(logarithm), from
 * its LU factors. Neither part overflows. A singular member has a sign of 0 and a logarithm of
 * -Inf. Returns 0 on success, -i if argument i is bad, or an error code.
 *   n           in     the order of A
 *   dA          in     each member's n x n factors L and U, as getrf left them (on the device)
 *   ldda        in     the leading dimension of dA: at least n
 *   strideA     in     entries from one member to the next in dA; 0 gives all members the same
 *   dipiv       in     each member's n pivots from getrf, counted from 1 (on the device)
 *   strideipiv  in     entries from one member to the next in dipiv; 0 gives all members the
 *                      same
 *   sign_array  out    each determinant over its modulus (on the device)
 *   log_array   out    the natural logarithm of each determinant's modulus (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_slogdet_batched_strided(magma_int_t n, const float* dA, magma_int_t ldda,
    magma_int_t strideA, const magma_int_t* dipiv, magma_int_t strideipiv, float* sign_array,
    float* log_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dlogdet_batched_strided(magma_int_t n, const double* dA, magma_int_t ldda,
    magma_int_t strideA, const magma_int_t* dipiv, magma_int_t strideipiv, double* sign_array,
    double* log_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_clogdet_batched_strided(magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv, magma_int_t strideipiv,
    magmaFloatComplex* sign_array, float* log_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zlogdet_batched_strided(magma_int_t n, const magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv, magma_int_t strideipiv,
    magmaDoubleComplex* sign_array, double* log_array, magma_int_t batchCount, magma_queue_t queue);

/* Solves op(A) X = B for the triangular matrix A of each member of an evenly spaced batch,
 * unless it is singular. Returns 0 on success, -i if argument i is bad, or an error code.
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   trans       in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag        in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   n           in     the order of A
 *   nrhs        in     columns of B
 *   dA          in     each member's n x n triangular matrix A (on the device)
 *   ldda        in     the leading dimension of dA: at least n
 *   strideA     in     entries from one member to the next in dA; 0 gives all members the same
 *   dB          inout  each member's n x nrhs matrix B, which becomes X (on the device)
 *   lddb        in     the leading dimension of dB: at least n
 *   strideB     in     entries from one member to the next in dB; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if A(i, i) is
 *                      the first exact zero, and then B is unchanged. A bad argument or an error
 *                      code is the call's result, and does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_strtrs_batched_strided(magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t n, magma_int_t nrhs, const float* dA, magma_int_t ldda,
    magma_int_t strideA, float* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dtrtrs_batched_strided(magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t n, magma_int_t nrhs, const double* dA, magma_int_t ldda,
    magma_int_t strideA, double* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_ctrtrs_batched_strided(magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t n, magma_int_t nrhs, const magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_ztrtrs_batched_strided(magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t n, magma_int_t nrhs, const magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Factors the Hermitian positive definite matrix A of each member of a batch as L L^H or U^H U.
 * L is lower triangular, and U is upper triangular. It serves every order and count, one large
 * matrix included. It is asynchronous on the queue, with info on the device, and can be captured
 * in a CUDA graph; see docs/streams.md. Returns 0 on success, -i if argument i is bad, or an
 * error code.
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n           in     the order of A
 *   dA_array    inout  batchCount pointers, each to a member's n x n matrix A, whose uplo
 *                      triangle becomes L or U (on the device)
 *   ldda        in     the leading dimension of dA_array: at least n
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if the leading
 *                      minor of order i is the first that is not positive, or is NaN. A bad
 *                      argument or an error code is the call's result, and does not appear here
 *                      (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t magma_spotrf_batched(magma_uplo_t uplo, magma_int_t n, float** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dpotrf_batched(magma_uplo_t uplo, magma_int_t n, double** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cpotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zpotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Factors the Hermitian positive definite matrix A of each member of an evenly spaced batch as L
 * L^H or U^H U. L is lower triangular, and U is upper triangular. It serves every order and
 * count, one large matrix included. It is asynchronous on the queue, with info on the device,
 * and can be captured in a CUDA graph; see docs/streams.md. Returns 0 on success, -i if argument
 * i is bad, or an error code.
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n           in     the order of A
 *   dA          inout  each member's n x n matrix A, whose uplo triangle becomes L or U (on the
 *                      device)
 *   ldda        in     the leading dimension of dA: at least n
 *   strideA     in     entries from one member to the next in dA; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if the leading
 *                      minor of order i is the first that is not positive, or is NaN. A bad
 *                      argument or an error code is the call's result, and does not appear here
 *                      (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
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

/* Solves A X = B for each member of a batch, given the Cholesky factor of A from potrf. It
 * serves every order and count, one large matrix included. It is asynchronous on the queue, and
 * can be captured in a CUDA graph; see docs/streams.md. Returns 0 on success, -i if argument i
 * is bad, or an error code.
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n           in     the order of A
 *   nrhs        in     columns of B
 *   dA_array    in     batchCount pointers, each to a member's n x n factor L or U, as potrf
 *                      left it (on the device)
 *   ldda        in     the leading dimension of dA_array: at least n
 *   dB_array    inout  batchCount pointers, each to a member's n x nrhs matrix B, which becomes
 *                      X (on the device)
 *   lddb        in     the leading dimension of dB_array: at least n
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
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

/* Solves A X = B for each member of an evenly spaced batch, given the Cholesky factor of A from
 * potrf. It serves every order and count, one large matrix included. It is asynchronous on the
 * queue, and can be captured in a CUDA graph; see docs/streams.md. Returns 0 on success, -i if
 * argument i is bad, or an error code.
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n           in     the order of A
 *   nrhs        in     columns of B
 *   dA          in     each member's n x n factor L or U, as potrf left it (on the device)
 *   ldda        in     the leading dimension of dA: at least n
 *   strideA     in     entries from one member to the next in dA; 0 gives all members the same
 *   dB          inout  each member's n x nrhs matrix B, which becomes X (on the device)
 *   lddb        in     the leading dimension of dB: at least n
 *   strideB     in     entries from one member to the next in dB; not 0 if there are several
 *                      members
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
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

/* Solves A X = B for each member of a batch, by factoring the Hermitian positive definite A as L
 * L^H or U^H U. It serves every order and count, one large matrix included. It is asynchronous
 * on the queue, with info on the device, and can be captured in a CUDA graph; see
 * docs/streams.md. Returns 0 on success, -i if argument i is bad, or an error code.
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n           in     the order of A
 *   nrhs        in     columns of B
 *   dA_array    inout  batchCount pointers, each to a member's n x n matrix A, whose uplo
 *                      triangle becomes L or U (on the device)
 *   ldda        in     the leading dimension of dA_array: at least n
 *   dB_array    inout  batchCount pointers, each to a member's n x nrhs matrix B, which becomes
 *                      X (on the device)
 *   lddb        in     the leading dimension of dB_array: at least n
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if the leading
 *                      minor of order i is the first that is not positive, or is NaN, and then B
 *                      is unchanged. A bad argument or an error code is the call's result, and
 *                      does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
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

/* Solves A X = B for each member of an evenly spaced batch, by factoring the Hermitian positive
 * definite A as L L^H or U^H U. It serves every order and count, one large matrix included. It
 * is asynchronous on the queue, with info on the device, and can be captured in a CUDA graph;
 * see docs/streams.md. Returns 0 on success, -i if argument i is bad, or an error code.
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n           in     the order of A
 *   nrhs        in     columns of B
 *   dA          inout  each member's n x n matrix A, whose uplo triangle becomes L or U (on the
 *                      device)
 *   ldda        in     the leading dimension of dA: at least n
 *   strideA     in     entries from one member to the next in dA; not 0 if there are several
 *                      members
 *   dB          inout  each member's n x nrhs matrix B, which becomes X (on the device)
 *   lddb        in     the leading dimension of dB: at least n
 *   strideB     in     entries from one member to the next in dB; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if the leading
 *                      minor of order i is the first that is not positive, or is NaN, and then B
 *                      is unchanged. A bad argument or an error code is the call's result, and
 *                      does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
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

/* Factors the matrix of each member of a batch as A = Q R, with a unitary Q and an upper
 * triangular R. Q is kept as Householder reflectors, in LAPACK's format. It serves every order
 * and count, one large matrix included. It is asynchronous on the queue, with tau and info on
 * the device, and can be captured in a CUDA graph; see docs/streams.md. Returns 0 on success, -i
 * if argument i is bad, or an error code.
 *   m           in     rows of A
 *   n           in     columns of A
 *   dA_array    inout  batchCount pointers, each to a member's m x n matrix A, which becomes R
 *                      and, below the diagonal, the reflectors (on the device)
 *   ldda        in     the leading dimension of dA_array: at least m
 *   dtau_array  out    batchCount pointers, each to a member's min(m, n) scalar factors of the
 *                      reflectors (on the device)
 *   info_array  out    batchCount entries, one for each member: always 0. A bad argument or an
 *                      error code is the call's result, and does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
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

/* Factors the matrix of each member of an evenly spaced batch as A = Q R, with a unitary Q and
 * an upper triangular R. Q is kept as Householder reflectors, in LAPACK's format. It serves
 * every order and count, one large matrix included. It is asynchronous on the queue, with tau
 * and info on the device, and can be captured in a CUDA graph; see docs/streams.md. Returns 0 on
 * success, -i if argument i is bad, or an error code.
 *   m           in     rows of A
 *   n           in     columns of A
 *   dA          inout  each member's m x n matrix A, which becomes R and, below the diagonal,
 *                      the reflectors (on the device)
 *   ldda        in     the leading dimension of dA: at least m
 *   strideA     in     entries from one member to the next in dA; not 0 if there are several
 *                      members
 *   dtau        out    each member's min(m, n) scalar factors of the reflectors (on the device)
 *   stridetau   in     entries from one member to the next in dtau; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: always 0. A bad argument or an
 *                      error code is the call's result, and does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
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

/* Forms the first n columns of the unitary Q of each member of an evenly spaced batch, from the
 * reflectors that geqrf has left. It serves every order and count. Returns 0 on success, -i if
 * argument i is bad, or an error code.
 *   m           in     rows of Q
 *   n           in     columns of Q, at most m
 *   k           in     the number of reflectors, at most n
 *   dA          inout  each member's m x n matrix, with the reflectors in its first k columns;
 *                      it becomes Q (on the device)
 *   ldda        in     the leading dimension of dA: at least m
 *   strideA     in     entries from one member to the next in dA; not 0 if there are several
 *                      members
 *   dtau        in     each member's k scalar factors of the reflectors (on the device)
 *   stridetau   in     entries from one member to the next in dtau; 0 gives all members the same
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_sorgqr_batched_strided(magma_int_t m, magma_int_t n, magma_int_t k, float* dA,
    magma_int_t ldda, magma_int_t strideA, const float* dtau, magma_int_t stridetau,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dorgqr_batched_strided(magma_int_t m, magma_int_t n, magma_int_t k, double* dA,
    magma_int_t ldda, magma_int_t strideA, const double* dtau, magma_int_t stridetau,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cungqr_batched_strided(magma_int_t m, magma_int_t n, magma_int_t k,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, const magmaFloatComplex* dtau,
    magma_int_t stridetau, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zungqr_batched_strided(magma_int_t m, magma_int_t n, magma_int_t k,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, const magmaDoubleComplex* dtau,
    magma_int_t stridetau, magma_int_t batchCount, magma_queue_t queue);

/* Computes C = op(Q) C or C = C op(Q) for each member of an evenly spaced batch, without forming
 * Q. It is given by the reflectors that geqrf has left. It serves every order and count. Returns
 * 0 on success, -i if argument i is bad, or an error code.
 *   side        in     MagmaLeft for op(Q) C, or MagmaRight for C op(Q)
 *   trans       in     op: MagmaNoTrans or MagmaConjTrans; for s and d, also MagmaTrans
 *   m           in     rows of C
 *   n           in     columns of C
 *   k           in     the number of reflectors, at most Q's order: m with MagmaLeft, and n with
 *                      MagmaRight
 *   dA          in     each member's reflectors: m x k with MagmaLeft, and n x k with MagmaRight
 *                      (on the device)
 *   ldda        in     the leading dimension of dA: at least m with MagmaLeft, and n with
 *                      MagmaRight
 *   strideA     in     entries from one member to the next in dA; 0 gives all members the same
 *   dtau        in     each member's k scalar factors of the reflectors (on the device)
 *   stridetau   in     entries from one member to the next in dtau; 0 gives all members the same
 *   dC          inout  each member's m x n matrix C, which becomes the product (on the device)
 *   lddc        in     the leading dimension of dC: at least m
 *   strideC     in     entries from one member to the next in dC; not 0 if there are several
 *                      members
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_sormqr_batched_strided(magma_side_t side, magma_trans_t trans, magma_int_t m,
    magma_int_t n, magma_int_t k, const float* dA, magma_int_t ldda, magma_int_t strideA,
    const float* dtau, magma_int_t stridetau, float* dC, magma_int_t lddc, magma_int_t strideC,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dormqr_batched_strided(magma_side_t side, magma_trans_t trans, magma_int_t m,
    magma_int_t n, magma_int_t k, const double* dA, magma_int_t ldda, magma_int_t strideA,
    const double* dtau, magma_int_t stridetau, double* dC, magma_int_t lddc, magma_int_t strideC,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cunmqr_batched_strided(magma_side_t side, magma_trans_t trans, magma_int_t m,
    magma_int_t n, magma_int_t k, const magmaFloatComplex* dA, magma_int_t ldda,
    magma_int_t strideA, const magmaFloatComplex* dtau, magma_int_t stridetau,
    magmaFloatComplex* dC, magma_int_t lddc, magma_int_t strideC, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_zunmqr_batched_strided(magma_side_t side, magma_trans_t trans, magma_int_t m,
    magma_int_t n, magma_int_t k, const magmaDoubleComplex* dA, magma_int_t ldda,
    magma_int_t strideA, const magmaDoubleComplex* dtau, magma_int_t stridetau,
    magmaDoubleComplex* dC, magma_int_t lddc, magma_int_t strideC, magma_int_t batchCount,
    magma_queue_t queue);

/* Solves op(A) X = B for each member of a batch, where A has full rank. If op(A) is tall, X has
 * the least residual; if it is wide, X is the solution of least norm. It serves every order and
 * count, one large matrix included. It is asynchronous on the queue, with info on the device,
 * and can be captured in a CUDA graph; see docs/streams.md. Returns 0 on success, -i if argument
 * i is bad, or an error code.
 *   trans       in     op: MagmaNoTrans or MagmaConjTrans; for s and d, also MagmaTrans
 *   m           in     rows of A
 *   n           in     columns of A
 *   nrhs        in     columns of B
 *   dA_array    inout  batchCount pointers, each to a member's m x n matrix A, which becomes its
 *                      QR factors or, if m < n, its LQ factors (on the device)
 *   ldda        in     the leading dimension of dA_array: at least m
 *   dB_array    inout  batchCount pointers, each to a member's max(m, n) x nrhs array whose
 *                      first rows hold B, with as many rows as op(A), and then X, with as many
 *                      as op(A) has columns (on the device)
 *   lddb        in     the leading dimension of dB_array: at least max(m, n)
 *   hwork       out    one entry, which a query sets to 1; otherwise not used
 *   lwork       in     -1 for a query, which only sets hwork; any other value solves
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if entry (i, i)
 *                      of the triangular factor is the first exact zero, and then B is
 *                      unchanged. A bad argument or an error code is the call's result, and does
 *                      not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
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

/* Solves op(A) X = B for each member of an evenly spaced batch, where A has full rank. If op(A)
 * is tall, X has the least residual; if it is wide, X is the solution of least norm. It serves
 * every order and count, one large matrix included. It is asynchronous on the queue, with info
 * on the device, and can be captured in a CUDA graph; see docs/streams.md. Returns 0 on success,
 * -i if argument i is bad, or an error code.
 *   trans       in     op: MagmaNoTrans or MagmaConjTrans; for s and d, also MagmaTrans
 *   m           in     rows of A
 *   n           in     columns of A
 *   nrhs        in     columns of B
 *   dA          inout  each member's m x n matrix A, which becomes its QR factors or, if m < n,
 *                      its LQ factors (on the device)
 *   ldda        in     the leading dimension of dA: at least m
 *   strideA     in     entries from one member to the next in dA; not 0 if there are several
 *                      members
 *   dB          inout  each member's max(m, n) x nrhs array whose first rows hold B, with as
 *                      many rows as op(A), and then X, with as many as op(A) has columns (on the
 *                      device)
 *   lddb        in     the leading dimension of dB: at least max(m, n)
 *   strideB     in     entries from one member to the next in dB; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if entry (i, i)
 *                      of the triangular factor is the first exact zero, and then B is
 *                      unchanged. A bad argument or an error code is the call's result, and does
 *                      not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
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

/* Solves A X = B by LU without pivoting, for each member of a batch. A member with a zero pivot
 * keeps its B. Returns 0 on success, -i if argument i is bad, or an error code.
 *   n           in     the order of A
 *   nrhs        in     columns of B
 *   dA_array    inout  batchCount pointers, each to a member's n x n matrix A, which becomes U
 *                      and, below the diagonal, L (on the device)
 *   ldda        in     the leading dimension of dA_array: at least n
 *   dB_array    inout  batchCount pointers, each to a member's n x nrhs matrix B, which becomes
 *                      X (on the device)
 *   lddb        in     the leading dimension of dB_array: at least n
 *   info_array  out    batchCount entries, one for each member: 0 on success; i if U(i, i) is
 *                      the first exact zero. A bad argument or an error code is the call's
 *                      result, and does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t magma_sgesv_nopiv_batched(magma_int_t n, magma_int_t nrhs, float** dA_array,
    magma_int_t ldda, float** dB_array, magma_int_t lddb, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgesv_nopiv_batched(magma_int_t n, magma_int_t nrhs, double** dA_array,
    magma_int_t ldda, double** dB_array, magma_int_t lddb, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgesv_nopiv_batched(magma_int_t n, magma_int_t nrhs, magmaFloatComplex** dA_array,
    magma_int_t ldda, magmaFloatComplex** dB_array, magma_int_t lddb, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgesv_nopiv_batched(magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Computes C = op(Q) C or C = C op(Q) for each member of a batch, with the Q from geqrf_batched.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   side        in     MagmaLeft for op(Q) C, or MagmaRight for C op(Q)
 *   trans       in     op: MagmaNoTrans or MagmaConjTrans; for s and d, also MagmaTrans
 *   m           in     rows of C
 *   n           in     columns of C
 *   k           in     the number of reflectors; at most the rows of A
 *   dA_array    in     batchCount pointers, each to a member's k columns of reflectors, with m
 *                      rows for MagmaLeft, and n for MagmaRight (on the device)
 *   ldda        in     the leading dimension of dA_array: at least its rows
 *   dtau_array  in     batchCount pointers, each to a member's k scalar factors of the
 *                      reflectors (on the device)
 *   dC_array    inout  batchCount pointers, each to a member's m x n matrix C (on the device)
 *   lddc        in     the leading dimension of dC_array: at least m
 *   work        in     not used (on the device)
 *   lwork       inout  if negative, the call is only a workspace query, which sets this to 0
 *   info_array  out    batchCount entries, one for each member: always 0. A bad argument or an
 *                      error code is the call's result, and does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t magma_sormqr_batched(magma_side_t side, magma_trans_t trans, magma_int_t m,
    magma_int_t n, magma_int_t k, float** dA_array, magma_int_t ldda, float** dtau_array,
    float** dC_array, magma_int_t lddc, void* work, int64_t* lwork, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dormqr_batched(magma_side_t side, magma_trans_t trans, magma_int_t m,
    magma_int_t n, magma_int_t k, double** dA_array, magma_int_t ldda, double** dtau_array,
    double** dC_array, magma_int_t lddc, void* work, int64_t* lwork, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cunmqr_batched(magma_side_t side, magma_trans_t trans, magma_int_t m,
    magma_int_t n, magma_int_t k, magmaFloatComplex** dA_array, magma_int_t ldda,
    magmaFloatComplex** dtau_array, magmaFloatComplex** dC_array, magma_int_t lddc, void* work,
    int64_t* lwork, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zunmqr_batched(magma_side_t side, magma_trans_t trans, magma_int_t m,
    magma_int_t n, magma_int_t k, magmaDoubleComplex** dA_array, magma_int_t ldda,
    magmaDoubleComplex** dtau_array, magmaDoubleComplex** dC_array, magma_int_t lddc, void* work,
    int64_t* lwork, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
