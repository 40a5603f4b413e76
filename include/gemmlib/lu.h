/* These routines factor general matrices by LU, solve linear systems with them, and invert them.
 * Unless an entry says otherwise, a routine starts after the default stream's work and that which
 * the calling thread has queued, and returns finished.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_LU_H
#define GEMMLIB_LU_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Factors a host matrix as A = P L U, with partial pivoting. P is a permutation, L is lower
 * triangular with a unit diagonal, and U is upper triangular. A may be larger than the device's
 * memory. Returns info.
 *   m     in     rows of A
 *   n     in     columns of A
 *   A     inout  the m x n matrix A, which becomes U and, below the diagonal, L
 *   lda   in     the leading dimension of A: at least max(1, m)
 *   ipiv  out    min(m, n) pivots: row i was exchanged with row ipiv(i), counted from 1
 *   info  out    0 on success; i if U(i, i) is the first exact zero; -i if argument i is bad; or
 *                an error code */
magma_int_t magma_sgetrf(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, magma_int_t* ipiv,
    magma_int_t* info);
magma_int_t magma_dgetrf(magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_cgetrf(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zgetrf(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);

/* Factors a device matrix as A = P L U, with partial pivoting. P is a permutation, L is lower
 * triangular with a unit diagonal, and U is upper triangular. The _native form always factors
 * its panels on the GPU. Returns info.
 *   m     in     rows of A
 *   n     in     columns of A
 *   dA    inout  the m x n matrix A, which becomes U and, below the diagonal, L (on the device)
 *   ldda  in     the leading dimension of dA: at least max(1, m)
 *   ipiv  out    min(m, n) pivots: row i was exchanged with row ipiv(i), counted from 1
 *   info  out    0 on success; i if U(i, i) is the first exact zero; -i if argument i is bad; or
 *                an error code */
magma_int_t magma_sgetrf_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_dgetrf_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_cgetrf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zgetrf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_sgetrf_native(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_dgetrf_native(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_cgetrf_native(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zgetrf_native(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info);

/* Factors a device matrix as A = P L U, with partial pivoting. P is a permutation, L is lower
 * triangular with a unit diagonal, and U is upper triangular. It starts after the work in both
 * queues, runs on the first, and waits for that one only to deliver info and the pivots to the
 * host. Returns info.
 *   m             in     rows of A
 *   n             in     columns of A
 *   dA            inout  the m x n matrix A, which becomes U and, below the diagonal, L (on the
 *                        device)
 *   ldda          in     the leading dimension of dA: at least max(1, m)
 *   ipiv          out    min(m, n) pivots: row i was exchanged with row ipiv(i), counted from 1
 *   info          out    0 on success; i if U(i, i) is the first exact zero; -i if argument i is
 *                        bad; or an error code
 *   mode          in     where panels are factored: MagmaHybrid on the CPU, MagmaNative on the
 *                        GPU
 *   nb            in     not used
 *   recnb         in     not used
 *   host_work     in     not used
 *   lwork_host    inout  if negative, the call is only a workspace query, which sets this and
 *                        lwork_device to 0
 *   device_work   in     not used (on the device)
 *   lwork_device  inout  if negative, the call is only a workspace query, which sets this and
 *                        lwork_host to 0
 *   events        in     not used
 *   queues        in     two queues */
magma_int_t magma_sgetrf_expert_gpu_work(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb,
    void* host_work, magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device,
    magma_event_t* events, magma_queue_t* queues);
magma_int_t magma_dgetrf_expert_gpu_work(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb,
    void* host_work, magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device,
    magma_event_t* events, magma_queue_t* queues);
magma_int_t magma_cgetrf_expert_gpu_work(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info, magma_mode_t mode, magma_int_t nb,
    magma_int_t recnb, void* host_work, magma_int_t* lwork_host, void* device_work,
    magma_int_t* lwork_device, magma_event_t* events, magma_queue_t* queues);
magma_int_t magma_zgetrf_expert_gpu_work(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info, magma_mode_t mode, magma_int_t nb,
    magma_int_t recnb, void* host_work, magma_int_t* lwork_host, void* device_work,
    magma_int_t* lwork_device, magma_event_t* events, magma_queue_t* queues);

/* Factors a host matrix as A = L U, without pivoting. L is lower triangular with a unit
 * diagonal, and U is upper triangular. Returns info.
 *   m     in     rows of A
 *   n     in     columns of A
 *   A     inout  the m x n matrix A, which becomes U and, below the diagonal, L
 *   lda   in     the leading dimension of A: at least max(1, m)
 *   info  out    0 on success; i if U(i, i) is the first exact zero; -i if argument i is bad; or
 *                an error code */
magma_int_t magma_sgetrf_nopiv(magma_int_t m, magma_int_t n, float* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_dgetrf_nopiv(magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_cgetrf_nopiv(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_zgetrf_nopiv(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* info);

/* Factors a device matrix as A = L U, without pivoting. L is lower triangular with a unit
 * diagonal, and U is upper triangular. Returns info.
 *   m     in     rows of A
 *   n     in     columns of A
 *   dA    inout  the m x n matrix A, which becomes U and, below the diagonal, L (on the device)
 *   ldda  in     the leading dimension of dA: at least max(1, m)
 *   info  out    0 on success; i if U(i, i) is the first exact zero; -i if argument i is bad; or
 *                an error code */
magma_int_t magma_sgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_dgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_cgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info);
magma_int_t magma_zgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info);

/* Solves op(A) X = B on the device, given the LU factors of A from getrf. Returns info.
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n      in     the order of A
 *   nrhs   in     columns of B
 *   dA     in     the n x n factors L and U, as getrf left them (on the device)
 *   ldda   in     the leading dimension of dA: at least max(1, n)
 *   ipiv   in     the n pivots from getrf, each from 1 to n
 *   dB     inout  the n x nrhs matrix B, which becomes X (on the device)
 *   lddb   in     the leading dimension of dB: at least max(1, n)
 *   info   out    0 on success; -i if argument i is bad; or an error code */
magma_int_t magma_sgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, float* dA,
    magma_int_t ldda, magma_int_t* ipiv, float* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_dgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, magma_int_t* ipiv, double* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_cgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t* info);
magma_int_t magma_zgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t* info);

/* Solves op(A) X = B on the device, given the LU factors of A from getrf. It reads its host
 * pivots before it returns, but does not wait for the solve. A CUDA graph can capture it, and
 * then keeps those pivots. Returns info.
 *   trans         in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n             in     the order of A
 *   nrhs          in     columns of B
 *   dA            in     the n x n factors L and U, as getrf left them (on the device)
 *   ldda          in     the leading dimension of dA: at least max(1, n)
 *   ipiv          in     the n pivots from getrf, each from 1 to n
 *   dB            inout  the n x nrhs matrix B, which becomes X (on the device)
 *   lddb          in     the leading dimension of dB: at least max(1, n)
 *   info          out    0 on success; -i if argument i is bad; or an error code
 *   mode          in     MagmaHybrid or MagmaNative; both solve on the GPU
 *   host_work     in     not used
 *   lwork_host    inout  if negative, the call is only a workspace query, which sets this and
 *                        lwork_device to 0
 *   device_work   in     not used (on the device)
 *   lwork_device  inout  if negative, the call is only a workspace query, which sets this and
 *                        lwork_host to 0
 *   queue         in     the queue; the call does not wait for it */
magma_int_t magma_sgetrs_expert_gpu_work(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    float* dA, magma_int_t ldda, magma_int_t* ipiv, float* dB, magma_int_t lddb, magma_int_t* info,
    magma_mode_t mode, void* host_work, magma_int_t* lwork_host, void* device_work,
    magma_int_t* lwork_device, magma_queue_t queue);
magma_int_t magma_dgetrs_expert_gpu_work(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    double* dA, magma_int_t ldda, magma_int_t* ipiv, double* dB, magma_int_t lddb,
    magma_int_t* info, magma_mode_t mode, void* host_work, magma_int_t* lwork_host,
    void* device_work, magma_int_t* lwork_device, magma_queue_t queue);
magma_int_t magma_cgetrs_expert_gpu_work(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t* info, magma_mode_t mode, void* host_work,
    magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device, magma_queue_t queue);
magma_int_t magma_zgetrs_expert_gpu_work(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t* info, magma_mode_t mode, void* host_work,
    magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device, magma_queue_t queue);

/* Solves op(A) X = B on the device, given the LU factors of A from getrf_nopiv. Returns info.
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n      in     the order of A
 *   nrhs   in     columns of B
 *   dA     in     the n x n factors L and U, as getrf_nopiv left them (on the device)
 *   ldda   in     the leading dimension of dA: at least max(1, n)
 *   dB     inout  the n x nrhs matrix B, which becomes X (on the device)
 *   lddb   in     the leading dimension of dB: at least max(1, n)
 *   info   out    0 on success; -i if argument i is bad; or an error code */
magma_int_t magma_sgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, float* dA,
    magma_int_t ldda, float* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_dgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, double* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_cgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info);
magma_int_t magma_zgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info);

/* Solves A X = B for a host matrix A, which it factors as P L U with partial pivoting. Returns
 * info.
 *   n     in     the order of A
 *   nrhs  in     columns of B
 *   A     inout  the n x n matrix A, which becomes U and, below the diagonal, L
 *   lda   in     the leading dimension of A: at least max(1, n)
 *   ipiv  out    n pivots: row i was exchanged with row ipiv(i), counted from 1
 *   B     inout  the n x nrhs matrix B, which becomes X
 *   ldb   in     the leading dimension of B: at least max(1, n)
 *   info  out    0 on success; i if U(i, i) is the first exact zero, and then B is unchanged; -i
 *                if argument i is bad; or an error code */
magma_int_t magma_sgesv(magma_int_t n, magma_int_t nrhs, float* A, magma_int_t lda,
    magma_int_t* ipiv, float* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dgesv(magma_int_t n, magma_int_t nrhs, double* A, magma_int_t lda,
    magma_int_t* ipiv, double* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_cgesv(magma_int_t n, magma_int_t nrhs, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magmaFloatComplex* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zgesv(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magmaDoubleComplex* B, magma_int_t ldb, magma_int_t* info);

/* Solves A X = B for a device matrix A, which it factors as P L U with partial pivoting. Returns
 * info.
 *   n     in     the order of A
 *   nrhs  in     columns of B
 *   dA    inout  the n x n matrix A, which becomes U and, below the diagonal, L (on the device)
 *   ldda  in     the leading dimension of dA: at least max(1, n)
 *   ipiv  out    n pivots: row i was exchanged with row ipiv(i), counted from 1
 *   dB    inout  the n x nrhs matrix B, which becomes X (on the device)
 *   lddb  in     the leading dimension of dB: at least max(1, n)
 *   info  out    0 on success; i if U(i, i) is the first exact zero, and then B is unchanged; -i
 *                if argument i is bad; or an error code */
magma_int_t magma_sgesv_gpu(magma_int_t n, magma_int_t nrhs, float* dA, magma_int_t ldda,
    magma_int_t* ipiv, float* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_dgesv_gpu(magma_int_t n, magma_int_t nrhs, double* dA, magma_int_t ldda,
    magma_int_t* ipiv, double* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_cgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info);
magma_int_t magma_zgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info);

/* Solves A X = B for a device matrix A, which it factors as L U without pivoting. Returns info.
 *   n     in     the order of A
 *   nrhs  in     columns of B
 *   dA    inout  the n x n matrix A, which becomes U and, below the diagonal, L (on the device)
 *   ldda  in     the leading dimension of dA: at least max(1, n)
 *   dB    inout  the n x nrhs matrix B, which becomes X (on the device)
 *   lddb  in     the leading dimension of dB: at least max(1, n)
 *   info  out    0 on success; i if U(i, i) is the first exact zero, and then B is unchanged; -i
 *                if argument i is bad; or an error code */
magma_int_t magma_sgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, float* dA, magma_int_t ldda,
    float* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_dgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, double* dA, magma_int_t ldda,
    double* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_cgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_zgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t* info);

/* Inverts a device matrix A in place, given its LU factors from getrf. Returns info.
 *   n      in     the order of A
 *   dA     inout  the n x n factors L and U, which become inv(A) (on the device)
 *   ldda   in     the leading dimension of dA: at least max(1, n)
 *   ipiv   in     the n pivots from getrf, each from 1 to n
 *   dwork  in     not used (on the device)
 *   lwork  in     at least n; there is no query
 *   info   out    0 on success; i if U(i, i) is the first exact zero, and then dA is unchanged;
 *                 -i if argument i is bad; or an error code */
magma_int_t magma_sgetri_gpu(magma_int_t n, float* dA, magma_int_t ldda, magma_int_t* ipiv,
    float* dwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgetri_gpu(magma_int_t n, double* dA, magma_int_t ldda, magma_int_t* ipiv,
    double* dwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgetri_gpu(magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magma_int_t* ipiv, magmaFloatComplex* dwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_zgetri_gpu(magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_int_t* ipiv, magmaDoubleComplex* dwork, magma_int_t lwork, magma_int_t* info);

/* Returns the block size that MAGMA's callers use to size arrays for getrf. It is the same for
 * every size, precision, card and tuning. On failure the result is 0.
 *   m  in     rows of the matrix; it has no effect
 *   n  in     columns of the matrix; it has no effect */
magma_int_t magma_get_sgetrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_dgetrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_cgetrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_zgetrf_nb(magma_int_t m, magma_int_t n);

/* Returns the block size that MAGMA's callers use to size the work array of getri. It is the
 * same for every size, precision, card and tuning. On failure the result is 0.
 *   n  in     the order of the matrix; it has no effect */
magma_int_t magma_get_sgetri_nb(magma_int_t n);
magma_int_t magma_get_dgetri_nb(magma_int_t n);
magma_int_t magma_get_cgetri_nb(magma_int_t n);
magma_int_t magma_get_zgetri_nb(magma_int_t n);

#ifdef __cplusplus
}
#endif

#endif
