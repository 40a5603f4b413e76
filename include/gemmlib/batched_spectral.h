/* These routines find the eigenvalues or the singular values of each member of a batch of problems
 * of one size, with everything on the device. The members are given by a device array of pointers
 * or, in the _strided forms, by a stride. The work is asynchronous on the queue, and can be
 * captured in a CUDA graph. A member that fails changes no other's result.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_BATCHED_SPECTRAL_H
#define GEMMLIB_BATCHED_SPECTRAL_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Finds the eigenvalues, and optionally the orthonormal eigenvectors, of the real symmetric or
 * Hermitian matrix A of each member of a batch. It serves every size and count. Returns 0 on
 * success, -i if argument i is bad, or an error code.
 *   jobz        in     MagmaVec for the eigenvectors too, or MagmaNoVec
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n           in     the order of A
 *   dA_array    inout  batchCount pointers, each to a member's n x n matrix A, given by its uplo
 *                      triangle; with MagmaVec, its columns become the eigenvectors (on the
 *                      device)
 *   ldda        in     the leading dimension of dA_array: at least n
 *   dW_array    out    batchCount pointers, each to a member's n eigenvalues, in rising order
 *                      (on the device)
 *   info_array  out    batchCount entries, one for each member: 0 on success; 1 if the iteration
 *                      does not converge; also 1 if A has NaN or Inf, and then the values are
 *                      NaN. A bad argument or an error code is the call's result, and does not
 *                      appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_ssyev_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    float** dA_array, magma_int_t ldda, float** dW_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dsyev_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    double** dA_array, magma_int_t ldda, double** dW_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cheev_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaFloatComplex** dA_array, magma_int_t ldda, float** dW_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zheev_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex** dA_array, magma_int_t ldda, double** dW_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

/* Finds the eigenvalues, and optionally the orthonormal eigenvectors, of the real symmetric or
 * Hermitian matrix A of each member of an evenly spaced batch. It serves every size and count.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   jobz        in     MagmaVec for the eigenvectors too, or MagmaNoVec
 *   uplo        in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n           in     the order of A
 *   dA          inout  each member's n x n matrix A, given by its uplo triangle; with MagmaVec,
 *                      its columns become the eigenvectors (on the device)
 *   ldda        in     the leading dimension of dA: at least n
 *   strideA     in     entries from one member to the next in dA; not 0 if there are several
 *                      members
 *   dW          out    each member's n eigenvalues, in rising order (on the device)
 *   strideW     in     entries from one member to the next in dW; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; 1 if the iteration
 *                      does not converge; also 1 if A has NaN or Inf, and then the values are
 *                      NaN. A bad argument or an error code is the call's result, and does not
 *                      appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_ssyev_batched_strided(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    float* dA, magma_int_t ldda, magma_int_t strideA, float* dW, magma_int_t strideW,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dsyev_batched_strided(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    double* dA, magma_int_t ldda, magma_int_t strideA, double* dW, magma_int_t strideW,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cheev_batched_strided(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, float* dW, magma_int_t strideW,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zheev_batched_strided(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, double* dW, magma_int_t strideW,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Finds the eigenvalues, and optionally the eigenvectors X, of a generalized problem for each
 * member of an evenly spaced batch. A is real symmetric or Hermitian, and B is also positive
 * definite. The vectors have X^H B X = I, or with itype 3 X^H inv(B) X = I. It serves every size
 * and count. Returns 0 on success, -i if argument i is bad, or an error code.
 *   itype       in     the problem: 1 for A x = w B x, 2 for A B x = w x, 3 for B A x = w x
 *   jobz        in     MagmaVec for the eigenvectors too, or MagmaNoVec
 *   uplo        in     the triangle of A and of B that is stored: MagmaLower or MagmaUpper
 *   n           in     the order of A and B
 *   dA          inout  each member's n x n matrix A, given by its uplo triangle; with MagmaVec,
 *                      its columns become the eigenvectors (on the device)
 *   ldda        in     the leading dimension of dA: at least n
 *   strideA     in     entries from one member to the next in dA; not 0 if there are several
 *                      members
 *   dB          inout  each member's n x n matrix B, whose uplo triangle becomes its Cholesky
 *                      factor (on the device)
 *   lddb        in     the leading dimension of dB: at least n
 *   strideB     in     entries from one member to the next in dB; not 0 if there are several
 *                      members
 *   dW          out    each member's n eigenvalues, in rising order; NaN if its info is not 0
 *                      (on the device)
 *   strideW     in     entries from one member to the next in dW; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; n + i if the
 *                      leading minor of order i of B is not positive; 1 if the iteration does
 *                      not converge or A has NaN or Inf. A bad argument or an error code is the
 *                      call's result, and does not appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_ssygv_batched_strided(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
    magma_int_t n, float* dA, magma_int_t ldda, magma_int_t strideA, float* dB, magma_int_t lddb,
    magma_int_t strideB, float* dW, magma_int_t strideW, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dsygv_batched_strided(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
    magma_int_t n, double* dA, magma_int_t ldda, magma_int_t strideA, double* dB, magma_int_t lddb,
    magma_int_t strideB, double* dW, magma_int_t strideW, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_chegv_batched_strided(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
    magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA,
    magmaFloatComplex* dB, magma_int_t lddb, magma_int_t strideB, float* dW, magma_int_t strideW,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zhegv_batched_strided(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
    magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA,
    magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t strideB, double* dW, magma_int_t strideW,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Computes the singular value decomposition A = U diag(S) V^H of each member of a batch. It
 * serves every size and count. Returns 0 on success, -i if argument i is bad, or an error code.
 *   jobz        in     MagmaVec for k = min(m, n) singular vectors on each side, MagmaAllVec for
 *                      a square U and V, or MagmaNoVec
 *   m           in     rows of A
 *   n           in     columns of A
 *   dA_array    in     batchCount pointers, each to a member's m x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA_array: at least m
 *   dS_array    out    batchCount pointers, each to a member's min(m, n) singular values, in
 *                      falling order (on the device)
 *   dU_array    out    batchCount pointers, each to a member's matrix U, m x k or m x m; not
 *                      used with MagmaNoVec (on the device)
 *   lddu        in     the leading dimension of dU_array: at least m, but not used with
 *                      MagmaNoVec
 *   dVT_array   out    batchCount pointers, each to a member's matrix V^H, k x n or n x n; not
 *                      used with MagmaNoVec (on the device)
 *   lddvt       in     the leading dimension of dVT_array: at least the rows of V^H, but not
 *                      used with MagmaNoVec
 *   info_array  out    batchCount entries, one for each member: 0 on success; 1 if the iteration
 *                      does not converge; also 1 if A has NaN or Inf, and then the values are
 *                      NaN. A bad argument or an error code is the call's result, and does not
 *                      appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_sgesvd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const float* const* dA_array, magma_int_t ldda, float** dS_array, float** dU_array,
    magma_int_t lddu, float** dVT_array, magma_int_t lddvt, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dgesvd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const double* const* dA_array, magma_int_t ldda, double** dS_array, double** dU_array,
    magma_int_t lddu, double** dVT_array, magma_int_t lddvt, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cgesvd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const magmaFloatComplex* const* dA_array, magma_int_t ldda, float** dS_array,
    magmaFloatComplex** dU_array, magma_int_t lddu, magmaFloatComplex** dVT_array,
    magma_int_t lddvt, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zgesvd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const magmaDoubleComplex* const* dA_array, magma_int_t ldda, double** dS_array,
    magmaDoubleComplex** dU_array, magma_int_t lddu, magmaDoubleComplex** dVT_array,
    magma_int_t lddvt, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Computes the singular value decomposition A = U diag(S) V^H of each member of an evenly spaced
 * batch. It serves every size and count. Returns 0 on success, -i if argument i is bad, or an
 * error code.
 *   jobz        in     MagmaVec for k = min(m, n) singular vectors on each side, MagmaAllVec for
 *                      a square U and V, or MagmaNoVec
 *   m           in     rows of A
 *   n           in     columns of A
 *   dA          in     each member's m x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA: at least m
 *   strideA     in     entries from one member to the next in dA; 0 gives all members the same
 *   dS          out    each member's min(m, n) singular values, in falling order (on the device)
 *   strideS     in     entries from one member to the next in dS; not 0 if there are several
 *                      members
 *   dU          out    each member's matrix U, m x k or m x m; not used with MagmaNoVec (on the
 *                      device)
 *   lddu        in     the leading dimension of dU: at least m, but not used with MagmaNoVec
 *   strideU     in     entries from one member to the next in dU; not 0 if there are several
 *                      members
 *   dVT         out    each member's matrix V^H, k x n or n x n; not used with MagmaNoVec (on
 *                      the device)
 *   lddvt       in     the leading dimension of dVT: at least the rows of V^H, but not used with
 *                      MagmaNoVec
 *   strideVT    in     entries from one member to the next in dVT; not 0 if there are several
 *                      members
 *   info_array  out    batchCount entries, one for each member: 0 on success; 1 if the iteration
 *                      does not converge; also 1 if A has NaN or Inf, and then the values are
 *                      NaN. A bad argument or an error code is the call's result, and does not
 *                      appear here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t gemmlib_sgesvd_batched_strided(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const float* dA, magma_int_t ldda, magma_int_t strideA, float* dS, magma_int_t strideS,
    float* dU, magma_int_t lddu, magma_int_t strideU, float* dVT, magma_int_t lddvt,
    magma_int_t strideVT, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_dgesvd_batched_strided(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const double* dA, magma_int_t ldda, magma_int_t strideA, double* dS, magma_int_t strideS,
    double* dU, magma_int_t lddu, magma_int_t strideU, double* dVT, magma_int_t lddvt,
    magma_int_t strideVT, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_cgesvd_batched_strided(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, float* dS,
    magma_int_t strideS, magmaFloatComplex* dU, magma_int_t lddu, magma_int_t strideU,
    magmaFloatComplex* dVT, magma_int_t lddvt, magma_int_t strideVT, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t gemmlib_zgesvd_batched_strided(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, double* dS,
    magma_int_t strideS, magmaDoubleComplex* dU, magma_int_t lddu, magma_int_t strideU,
    magmaDoubleComplex* dVT, magma_int_t lddvt, magma_int_t strideVT, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

/* Computes the thin singular value decomposition A = U diag(S) V^H of each member of a batch. It
 * is gemmlib_Xgesvd_batched, but gives V and not V^H. Returns 0 on success, -i if argument i is
 * bad, or an error code.
 *   jobu        in     MagmaVec or MagmaSomeVec for U, or MagmaNoVec
 *   jobv        in     MagmaVec or MagmaSomeVec for V, or MagmaNoVec
 *   m           in     rows of A
 *   n           in     columns of A
 *   dA_array    in     batchCount pointers, each to a member's m x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA_array: at least m
 *   dS_array    out    batchCount pointers, each to a member's min(m, n) singular values,
 *                      falling (on the device)
 *   dU_array    out    batchCount pointers, each to a member's m x min(m, n) matrix U, which may
 *                      be A (on the device)
 *   lddu        in     the leading dimension of dU_array: at least m, if U is wanted
 *   dV_array    out    batchCount pointers, each to a member's n x min(m, n) matrix V (on the
 *                      device)
 *   lddv        in     the leading dimension of dV_array: at least n, if V is wanted
 *   info_array  out    batchCount entries, one for each member: 0 on success; 1 if A has NaN or
 *                      Inf or the method did not converge, and then U and V are not written. A
 *                      bad argument or an error code is the call's result, and does not appear
 *                      here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t magma_sgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
    float** dA_array, magma_int_t ldda, float** dS_array, float** dU_array, magma_int_t lddu,
    float** dV_array, magma_int_t lddv, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t magma_dgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
    double** dA_array, magma_int_t ldda, double** dS_array, double** dU_array, magma_int_t lddu,
    double** dV_array, magma_int_t lddv, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t magma_cgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
    magmaFloatComplex** dA_array, magma_int_t ldda, float** dS_array, magmaFloatComplex** dU_array,
    magma_int_t lddu, magmaFloatComplex** dV_array, magma_int_t lddv, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
    magmaDoubleComplex** dA_array, magma_int_t ldda, double** dS_array,
    magmaDoubleComplex** dU_array, magma_int_t lddu, magmaDoubleComplex** dV_array,
    magma_int_t lddv, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);

/* Computes the thin singular value decomposition A = U diag(S) V^H of each member of a batch. It
 * is gemmlib_Xgesvd_batched, but gives V and not V^H. Returns 0 on success, -i if argument i is
 * bad, or an error code.
 *   jobu        in     MagmaVec or MagmaSomeVec for U, or MagmaNoVec
 *   jobv        in     MagmaVec or MagmaSomeVec for V, or MagmaNoVec
 *   m           in     rows of A
 *   n           in     columns of A
 *   dA          in     the first member's m x n matrix A (on the device)
 *   ldda        in     the leading dimension of dA: at least m
 *   strideA     in     the entries from one member's A to the next
 *   dS          out    the first member's min(m, n) singular values, falling (on the device)
 *   strideS     in     the entries from one member's S to the next
 *   dU          out    the first member's m x min(m, n) matrix U, which may be A (on the device)
 *   lddu        in     the leading dimension of dU: at least m, if U is wanted
 *   strideU     in     the entries from one member's U to the next
 *   dV          out    the first member's n x min(m, n) matrix V (on the device)
 *   lddv        in     the leading dimension of dV: at least n, if V is wanted
 *   strideV     in     the entries from one member's V to the next
 *   info_array  out    batchCount entries, one for each member: 0 on success; 1 if A has NaN or
 *                      Inf or the method did not converge, and then U and V are not written. A
 *                      bad argument or an error code is the call's result, and does not appear
 *                      here (on the device)
 *   batchCount  in     the number of members
 *   queue       in     the queue; the call does not wait for it */
magma_int_t magma_sgesvj_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m,
    magma_int_t n, float* dA, magma_int_t ldda, magma_int_t strideA, float* dS, magma_int_t strideS,
    float* dU, magma_int_t lddu, magma_int_t strideU, float* dV, magma_int_t lddv,
    magma_int_t strideV, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgesvj_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m,
    magma_int_t n, double* dA, magma_int_t ldda, magma_int_t strideA, double* dS,
    magma_int_t strideS, double* dU, magma_int_t lddu, magma_int_t strideU, double* dV,
    magma_int_t lddv, magma_int_t strideV, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t magma_cgesvj_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m,
    magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, float* dS,
    magma_int_t strideS, magmaFloatComplex* dU, magma_int_t lddu, magma_int_t strideU,
    magmaFloatComplex* dV, magma_int_t lddv, magma_int_t strideV, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgesvj_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m,
    magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, double* dS,
    magma_int_t strideS, magmaDoubleComplex* dU, magma_int_t lddu, magma_int_t strideU,
    magmaDoubleComplex* dV, magma_int_t lddv, magma_int_t strideV, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
