/* These routines find the eigenvalues, the eigenvectors or the Schur form of each member of an
 * evenly spaced batch of general square matrices, with everything on the device. They serve every
 * order and count. Up to order 128 the work is asynchronous on the queue, and can be captured in a
 * CUDA graph. From order 129 on, a call may wait on the host. A member that fails changes no
 * other's result.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_BATCHED_SCHUR_H
#define GEMMLIB_BATCHED_SCHUR_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Finds the eigenvalues w of each real member, and optionally its right eigenvectors (A v = w v)
 * and its left ones (u^H A = w u^H). Each vector has a 2-norm of 1, and its largest entry is
 * real. Of a complex conjugate pair, the value with the positive imaginary part comes first, and
 * the pair's two columns hold the real and the imaginary part of its vector. Returns 0 on
 * success, -i if argument i is bad, or an error code.
 *   jobvl       in     MagmaVec for the left eigenvectors, or MagmaNoVec
 *   jobvr       in     MagmaVec for the right eigenvectors, or MagmaNoVec
 *   n           in     the order of A
 *   dA          in     each member's n x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA: at least n
 *   strideA     in     entries from one member to the next in dA; 0 gives all members the same
 *   dWR         out    the real parts of each member's n eigenvalues (on the device)
 *   dWI         out    their imaginary parts (on the device)
 *   strideW     in     entries from one member to the next in dWR and in dWI; not 0 if there are
 *                      several members
 *   dVL         out    each member's n x n matrix of left eigenvectors; not used if jobvl is
 *                      MagmaNoVec (on the device)
 *   lddvl       in     the leading dimension of dVL: at least n if jobvl is MagmaVec, and
 *                      otherwise not used
 *   strideVL    in     entries from one member to the next in dVL; not 0 if there are several
 *                      members
 *   dVR         out    each member's n x n matrix of right eigenvectors; not used if jobvr is
 *                      MagmaNoVec (on the device)
 *   lddvr       in     the leading dimension of dVR: at least n if jobvr is MagmaVec, and
 *                      otherwise not used
 *   strideVR    in     entries from one member to the next in dVR; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; 1 if A has NaN or
 *                      Inf, and then the values are NaN; i if the QR iteration failed, and then
 *                      only the values after the first i were found. Either way nothing else is
 *                      written. A bad argument or an error code is the call's result, and does
 *                      not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call waits for it only if n is over 128 */
magma_int_t gemmlib_sgeev_batched_strided(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n,
    const float* dA, magma_int_t ldda, magma_int_t strideA, float* dWR, float* dWI,
    magma_int_t strideW, float* dVL, magma_int_t lddvl, magma_int_t strideVL, float* dVR,
    magma_int_t lddvr, magma_int_t strideVR, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_dgeev_batched_strided(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n,
    const double* dA, magma_int_t ldda, magma_int_t strideA, double* dWR, double* dWI,
    magma_int_t strideW, double* dVL, magma_int_t lddvl, magma_int_t strideVL, double* dVR,
    magma_int_t lddvr, magma_int_t strideVR, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);

/* Finds the eigenvalues w of each complex member, and optionally its right eigenvectors (A v = w
 * v) and its left ones (u^H A = w u^H). Each vector has a 2-norm of 1, and its largest entry is
 * real. Returns 0 on success, -i if argument i is bad, or an error code.
 *   jobvl       in     MagmaVec for the left eigenvectors, or MagmaNoVec
 *   jobvr       in     MagmaVec for the right eigenvectors, or MagmaNoVec
 *   n           in     the order of A
 *   dA          in     each member's n x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA: at least n
 *   strideA     in     entries from one member to the next in dA; 0 gives all members the same
 *   dW          out    each member's n eigenvalues (on the device)
 *   strideW     in     entries from one member to the next in dW; not 0 if there are several
 *                      members
 *   dVL         out    each member's n x n matrix of left eigenvectors; not used if jobvl is
 *                      MagmaNoVec (on the device)
 *   lddvl       in     the leading dimension of dVL: at least n if jobvl is MagmaVec, and
 *                      otherwise not used
 *   strideVL    in     entries from one member to the next in dVL; not 0 if there are several
 *                      members
 *   dVR         out    each member's n x n matrix of right eigenvectors; not used if jobvr is
 *                      MagmaNoVec (on the device)
 *   lddvr       in     the leading dimension of dVR: at least n if jobvr is MagmaVec, and
 *                      otherwise not used
 *   strideVR    in     entries from one member to the next in dVR; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; 1 if A has NaN or
 *                      Inf, and then the values are NaN; i if the QR iteration failed, and then
 *                      only the values after the first i were found. Either way nothing else is
 *                      written. A bad argument or an error code is the call's result, and does
 *                      not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call waits for it only if n is over 128 */
magma_int_t gemmlib_cgeev_batched_strided(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n,
    const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dW,
    magma_int_t strideW, magmaFloatComplex* dVL, magma_int_t lddvl, magma_int_t strideVL,
    magmaFloatComplex* dVR, magma_int_t lddvr, magma_int_t strideVR, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zgeev_batched_strided(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dW,
    magma_int_t strideW, magmaDoubleComplex* dVL, magma_int_t lddvl, magma_int_t strideVL,
    magmaDoubleComplex* dVR, magma_int_t lddvr, magma_int_t strideVR, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

/* Turns the eigenvalues and one side's eigenvectors, as the real geev of the same precision
 * leaves them, into complex arrays. Returns 0 on success, -i if argument i is bad, or an error
 * code.
 *   n           in     the order of A
 *   dWR         in     the real parts of each member's n eigenvalues (on the device)
 *   dWI         in     their imaginary parts (on the device)
 *   strideWR    in     entries from one member to the next in dWR and in dWI; 0 gives all
 *                      members the same
 *   dV          in     each member's n x n real matrix of eigenvectors (on the device)
 *   lddv        in     the leading dimension of dV: at least n
 *   strideV     in     entries from one member to the next in dV; 0 gives all members the same
 *   dW          out    each member's n eigenvalues (on the device)
 *   strideW     in     entries from one member to the next in dW; not 0 if there are several
 *                      members
 *   dZ          out    each member's n x n complex matrix of eigenvectors (on the device)
 *   lddz        in     the leading dimension of dZ: at least n
 *   strideZ     in     entries from one member to the next in dZ; not 0 if there are several
 *                      members
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_cunpack_geev_batched_strided(magma_int_t n, const float* dWR, const float* dWI,
    magma_int_t strideWR, const float* dV, magma_int_t lddv, magma_int_t strideV,
    magmaFloatComplex* dW, magma_int_t strideW, magmaFloatComplex* dZ, magma_int_t lddz,
    magma_int_t strideZ, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zunpack_geev_batched_strided(magma_int_t n, const double* dWR,
    const double* dWI, magma_int_t strideWR, const double* dV, magma_int_t lddv,
    magma_int_t strideV, magmaDoubleComplex* dW, magma_int_t strideW, magmaDoubleComplex* dZ,
    magma_int_t lddz, magma_int_t strideZ, magma_int_t batchCount, magma_queue_t queue);

/* Computes the real Schur form A = Z T Z^T of each member. Z is orthogonal, and T is upper
 * triangular but for a 2 x 2 block for each complex conjugate pair of eigenvalues. Such a block
 * has equal diagonal entries, and its other two have opposite signs. The values come in the
 * order of T's diagonal, and of a pair the one with the positive imaginary part comes first.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   jobvs       in     MagmaVec for Z, or MagmaNoVec
 *   n           in     the order of A
 *   dA          inout  each member's n x n matrix A, which becomes T (on the device)
 *   ldda        in     the leading dimension of dA: at least n
 *   strideA     in     entries from one member to the next in dA; not 0 if there are several
 *                      members
 *   dWR         out    the real parts of each member's n eigenvalues (on the device)
 *   dWI         out    their imaginary parts (on the device)
 *   strideW     in     entries from one member to the next in dWR and in dWI; not 0 if there are
 *                      several members
 *   dVS         out    each member's n x n matrix Z; not used if jobvs is MagmaNoVec (on the
 *                      device)
 *   lddvs       in     the leading dimension of dVS: at least n if jobvs is MagmaVec, and
 *                      otherwise not used
 *   strideVS    in     entries from one member to the next in dVS; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; 1 if A has NaN or
 *                      Inf, and then the values are NaN; i if the QR iteration failed, and then
 *                      only the values after the first i were found. Either way nothing else is
 *                      written. A bad argument or an error code is the call's result, and does
 *                      not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call waits for it only if n is over 128 */
magma_int_t gemmlib_sgees_batched_strided(magma_vec_t jobvs, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t strideA, float* dWR, float* dWI, magma_int_t strideW, float* dVS,
    magma_int_t lddvs, magma_int_t strideVS, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t gemmlib_dgees_batched_strided(magma_vec_t jobvs, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t strideA, double* dWR, double* dWI, magma_int_t strideW,
    double* dVS, magma_int_t lddvs, magma_int_t strideVS, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

/* Computes the Schur form A = Z T Z^H of each member. Z is unitary and T is upper triangular,
 * with the eigenvalues on its diagonal. Returns 0 on success, -i if argument i is bad, or an
 * error code.
 *   jobvs       in     MagmaVec for Z, or MagmaNoVec
 *   n           in     the order of A
 *   dA          inout  each member's n x n matrix A, which becomes T (on the device)
 *   ldda        in     the leading dimension of dA: at least n
 *   strideA     in     entries from one member to the next in dA; not 0 if there are several
 *                      members
 *   dW          out    each member's n eigenvalues (on the device)
 *   strideW     in     entries from one member to the next in dW; not 0 if there are several
 *                      members
 *   dVS         out    each member's n x n matrix Z; not used if jobvs is MagmaNoVec (on the
 *                      device)
 *   lddvs       in     the leading dimension of dVS: at least n if jobvs is MagmaVec, and
 *                      otherwise not used
 *   strideVS    in     entries from one member to the next in dVS; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; 1 if A has NaN or
 *                      Inf, and then the values are NaN; i if the QR iteration failed, and then
 *                      only the values after the first i were found. Either way nothing else is
 *                      written. A bad argument or an error code is the call's result, and does
 *                      not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call waits for it only if n is over 128 */
magma_int_t gemmlib_cgees_batched_strided(magma_vec_t jobvs, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dW, magma_int_t strideW,
    magmaFloatComplex* dVS, magma_int_t lddvs, magma_int_t strideVS, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zgees_batched_strided(magma_vec_t jobvs, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dW, magma_int_t strideW,
    magmaDoubleComplex* dVS, magma_int_t lddvs, magma_int_t strideVS, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

/* Reorders each member's Schur form, as gees leaves it, so that the selected eigenvalues come
 * first. They keep their order, and so do the others. A conjugate pair of a real form moves if
 * either of its values is selected. Z's first columns then span their invariant subspace. One
 * block of threads takes each member, and no condition numbers are estimated. Returns 0 on
 * success, -i if argument i is bad, or an error code.
 *   jobvs       in     MagmaVec to update Z, or MagmaNoVec
 *   n           in     the order of T
 *   dSelect     in     n entries for each member, which are not 0 for the selected values on T's
 *                      diagonal (on the device)
 *   strideS     in     entries from one member to the next in dSelect; 0 gives all members the
 *                      same
 *   dT          inout  each member's n x n Schur form T, with zeros below it (on the device)
 *   lddt        in     the leading dimension of dT: at least n
 *   strideT     in     entries from one member to the next in dT; not 0 if there are several
 *                      members
 *   dVS         inout  each member's n x n matrix Z; not used if jobvs is MagmaNoVec (on the
 *                      device)
 *   lddvs       in     the leading dimension of dVS: at least n if jobvs is MagmaVec, and
 *                      otherwise not used
 *   strideVS    in     entries from one member to the next in dVS; not 0 if there are several
 *                      members
 *   sdim_array  out    the number of eigenvalues that have been put first (on the device)
 *   info_array  out    batchCount entries, one for each member: 0 on success; 1 if two blocks
 *                      were too close to exchange, or had NaN or Inf; T and Z are then a Schur
 *                      form that is partly reordered. A bad argument or an error code is the
 *                      call's result, and does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_strsen_batched_strided(magma_vec_t jobvs, magma_int_t n,
    const magma_int_t* dSelect, magma_int_t strideS, float* dT, magma_int_t lddt,
    magma_int_t strideT, float* dVS, magma_int_t lddvs, magma_int_t strideVS,
    magma_int_t* sdim_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dtrsen_batched_strided(magma_vec_t jobvs, magma_int_t n,
    const magma_int_t* dSelect, magma_int_t strideS, double* dT, magma_int_t lddt,
    magma_int_t strideT, double* dVS, magma_int_t lddvs, magma_int_t strideVS,
    magma_int_t* sdim_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_ctrsen_batched_strided(magma_vec_t jobvs, magma_int_t n,
    const magma_int_t* dSelect, magma_int_t strideS, magmaFloatComplex* dT, magma_int_t lddt,
    magma_int_t strideT, magmaFloatComplex* dVS, magma_int_t lddvs, magma_int_t strideVS,
    magma_int_t* sdim_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_ztrsen_batched_strided(magma_vec_t jobvs, magma_int_t n,
    const magma_int_t* dSelect, magma_int_t strideS, magmaDoubleComplex* dT, magma_int_t lddt,
    magma_int_t strideT, magmaDoubleComplex* dVS, magma_int_t lddvs, magma_int_t strideVS,
    magma_int_t* sdim_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
