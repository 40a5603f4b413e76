/* These routines find the rank of each member of an evenly spaced batch, or solve least-squares
 * problems whose rank may be deficient. They serve every size and count, with everything on the
 * device. The work is asynchronous on the queue, and can be captured in a CUDA graph.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_RANK_H
#define GEMMLIB_RANK_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Factors each member as A P = Q R, in LAPACK's format. Each pivot is the column with the
 * largest norm in the rows that are left, so the diagonal of R falls in size. Returns 0 on
 * success, -i if argument i is bad, or an error code.
 *   m           in     rows of A
 *   n           in     columns of A
 *   dA          inout  each member's m x n matrix A, which becomes R and, below the diagonal,
 *                      the reflectors (on the device)
 *   ldda        in     the leading dimension of dA: at least m
 *   strideA     in     entries from one member to the next in dA; not 0 if there are several
 *                      members
 *   djpvt       out    each member's n pivots: column j of A P is column jpvt(j) of A, counted
 *                      from 1 (on the device)
 *   stridejpvt  in     entries from one member to the next in djpvt; not 0 if there are several
 *                      members
 *   dtau        out    each member's min(m, n) scalar factors of the reflectors (on the device)
 *   stridetau   in     entries from one member to the next in dtau; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: always 0. A bad argument or an
 *                      error code is the call's result, and does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_sgeqp3_batched_strided(magma_int_t m, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* djpvt, magma_int_t stridejpvt, float* dtau,
    magma_int_t stridetau, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dgeqp3_batched_strided(magma_int_t m, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* djpvt, magma_int_t stridejpvt, double* dtau,
    magma_int_t stridetau, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cgeqp3_batched_strided(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* djpvt, magma_int_t stridejpvt,
    magmaFloatComplex* dtau, magma_int_t stridetau, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_zgeqp3_batched_strided(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* djpvt, magma_int_t stridejpvt,
    magmaDoubleComplex* dtau, magma_int_t stridetau, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

/* Factors each member as A P = Q R, in the format of geqp3. A large member takes each block of
 * pivots from a small random sketch, which is several times as fast. The diagonal of R then
 * follows the singular values nearly as well, but need not fall at every step. The seed is
 * fixed, so results repeat. Returns 0 on success, -i if argument i is bad, or an error code.
 *   m           in     rows of A
 *   n           in     columns of A
 *   dA          inout  each member's m x n matrix A, which becomes R and, below the diagonal,
 *                      the reflectors (on the device)
 *   ldda        in     the leading dimension of dA: at least m
 *   strideA     in     entries from one member to the next in dA; not 0 if there are several
 *                      members
 *   djpvt       out    each member's n pivots: column j of A P is column jpvt(j) of A, counted
 *                      from 1 (on the device)
 *   stridejpvt  in     entries from one member to the next in djpvt; not 0 if there are several
 *                      members
 *   dtau        out    each member's min(m, n) scalar factors of the reflectors (on the device)
 *   stridetau   in     entries from one member to the next in dtau; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: always 0. A bad argument or an
 *                      error code is the call's result, and does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_sgeqrr_batched_strided(magma_int_t m, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* djpvt, magma_int_t stridejpvt, float* dtau,
    magma_int_t stridetau, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dgeqrr_batched_strided(magma_int_t m, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* djpvt, magma_int_t stridejpvt, double* dtau,
    magma_int_t stridetau, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cgeqrr_batched_strided(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* djpvt, magma_int_t stridejpvt,
    magmaFloatComplex* dtau, magma_int_t stridetau, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_zgeqrr_batched_strided(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* djpvt, magma_int_t stridejpvt,
    magmaDoubleComplex* dtau, magma_int_t stridetau, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

/* Finds, for each member, the X of least norm among those with the least residual B - A X. It
 * takes the rank from a QR with column pivoting. Returns 0 on success, -i if argument i is bad,
 * or an error code.
 *   m           in     rows of A
 *   n           in     columns of A
 *   nrhs        in     columns of B
 *   dA          in     each member's m x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA: at least m
 *   strideA     in     entries from one member to the next in dA; 0 gives all members the same
 *   dB          inout  each member's m x nrhs matrix B, whose first n rows become X. If the rank
 *                      is n, the rows after those have the norm of each residual (on the device)
 *   lddb        in     the leading dimension of dB: at least max(m, n)
 *   strideB     in     entries from one member to the next in dB; not 0 if there are several
 *                      members
 *   rcond       in     the rank is the order of the largest leading block of R whose estimated
 *                      condition number is at most 1 / rcond; a negative value means the unit
 *                      roundoff
 *   rank_array  out    the rank of each member (on the device)
 *   info_array  out    batchCount entries, one for each member: 0 on success; 1 if A has NaN or
 *                      Inf, and then X is NaN and the rank 0. A bad argument or an error code is
 *                      the call's result, and does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_sgelsy_batched_strided(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const float* dA, magma_int_t ldda, magma_int_t strideA, float* dB, magma_int_t lddb,
    magma_int_t strideB, float rcond, magma_int_t* rank_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dgelsy_batched_strided(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const double* dA, magma_int_t ldda, magma_int_t strideA, double* dB, magma_int_t lddb,
    magma_int_t strideB, double rcond, magma_int_t* rank_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cgelsy_batched_strided(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t strideB, float rcond, magma_int_t* rank_array,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zgelsy_batched_strided(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t strideB, double rcond, magma_int_t* rank_array,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Finds, for each member, the X of least norm among those with the least residual B - A X. It
 * takes the rank from the singular values. Returns 0 on success, -i if argument i is bad, or an
 * error code.
 *   m           in     rows of A
 *   n           in     columns of A
 *   nrhs        in     columns of B
 *   dA          in     each member's m x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA: at least m
 *   strideA     in     entries from one member to the next in dA; 0 gives all members the same
 *   dB          inout  each member's m x nrhs matrix B, whose first n rows become X. If the rank
 *                      is n, the rows after those have the norm of each residual (on the device)
 *   lddb        in     the leading dimension of dB: at least max(m, n)
 *   strideB     in     entries from one member to the next in dB; not 0 if there are several
 *                      members
 *   dS          out    each member's min(m, n) singular values, in falling order (on the device)
 *   strideS     in     entries from one member to the next in dS; not 0 if there are several
 *                      members
 *   rcond       in     singular values up to rcond times the largest count as zero; as in
 *                      LAPACK, a value that is not between 0 and 1 means the unit roundoff
 *   rank_array  out    the rank of each member (on the device)
 *   info_array  out    batchCount entries, one for each member: 0 on success; 1 if A has NaN or
 *                      Inf, or its SVD does not converge, and then X is NaN and the rank 0. A
 *                      bad argument or an error code is the call's result, and does not appear
 *                      here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_sgelsd_batched_strided(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const float* dA, magma_int_t ldda, magma_int_t strideA, float* dB, magma_int_t lddb,
    magma_int_t strideB, float* dS, magma_int_t strideS, float rcond, magma_int_t* rank_array,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dgelsd_batched_strided(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const double* dA, magma_int_t ldda, magma_int_t strideA, double* dB, magma_int_t lddb,
    magma_int_t strideB, double* dS, magma_int_t strideS, double rcond, magma_int_t* rank_array,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cgelsd_batched_strided(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t strideB, float* dS, magma_int_t strideS, float rcond,
    magma_int_t* rank_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zgelsd_batched_strided(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t strideB, double* dS, magma_int_t strideS, double rcond,
    magma_int_t* rank_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Finds the pseudoinverse X of each member, from its singular value decomposition. Returns 0 on
 * success, -i if argument i is bad, or an error code.
 *   m           in     rows of A
 *   n           in     columns of A
 *   dA          in     each member's m x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA: at least m
 *   strideA     in     entries from one member to the next in dA; 0 gives all members the same
 *   dX          out    each member's n x m matrix X (on the device)
 *   lddx        in     the leading dimension of dX: at least n
 *   strideX     in     entries from one member to the next in dX; not 0 if there are several
 *                      members
 *   rcond       in     singular values up to rcond times the largest count as zero; it must not
 *                      be negative
 *   dRcond      in     each member's own rcond, or null (on the device)
 *   strideR     in     entries from one member to the next in dRcond; 0 gives all members the
 *                      same
 *   rank_array  out    the rank of each member (on the device)
 *   info_array  out    batchCount entries, one for each member: 0 on success; 1 if A has NaN or
 *                      Inf, its SVD does not converge, or its own rcond is negative or NaN, and
 *                      then X is NaN and the rank 0. A bad argument or an error code is the
 *                      call's result, and does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_spinv_batched_strided(magma_int_t m, magma_int_t n, const float* dA,
    magma_int_t ldda, magma_int_t strideA, float* dX, magma_int_t lddx, magma_int_t strideX,
    float rcond, const float* dRcond, magma_int_t strideR, magma_int_t* rank_array,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dpinv_batched_strided(magma_int_t m, magma_int_t n, const double* dA,
    magma_int_t ldda, magma_int_t strideA, double* dX, magma_int_t lddx, magma_int_t strideX,
    double rcond, const double* dRcond, magma_int_t strideR, magma_int_t* rank_array,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cpinv_batched_strided(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dX, magma_int_t lddx,
    magma_int_t strideX, float rcond, const float* dRcond, magma_int_t strideR,
    magma_int_t* rank_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zpinv_batched_strided(magma_int_t m, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dX,
    magma_int_t lddx, magma_int_t strideX, double rcond, const double* dRcond, magma_int_t strideR,
    magma_int_t* rank_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
