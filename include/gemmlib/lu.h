/* LU and its solvers. Those without a queue start after the default stream's work, and that which
 * the calling thread has queued. All return finished unless they say otherwise, and return info.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_LU_H
#define GEMMLIB_LU_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Factors a host matrix as A = P L U, with partial pivoting; out of core if it must.
 *   m     in     rows
 *   n     in     columns
 *   A     inout  becomes L, without its unit diagonal, and U
 *   lda   in     its leading dimension
 *   ipiv  out    min(m, n) pivots: row i was exchanged with row ipiv(i), from 1
 *   info  out    0; i if U(i, i) is the first exact zero; or a negative status */
magma_int_t magma_sgetrf(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, magma_int_t* ipiv,
    magma_int_t* info);
magma_int_t magma_dgetrf(magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_cgetrf(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zgetrf(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info);

/* The same for a device matrix. _native always factors its panels on the GPU.
 *   m     in     rows
 *   n     in     columns
 *   dA    inout  becomes L, without its unit diagonal, and U, on the device
 *   ldda  in     its leading dimension
 *   ipiv  out    min(m, n) pivots: row i was exchanged with row ipiv(i), from 1
 *   info  out    0; i if U(i, i) is the first exact zero; or a negative status */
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

/* The same, with a choice of panels.
 *   m             in     rows
 *   n             in     columns
 *   dA            inout  becomes L, without its unit diagonal, and U, on the device
 *   ldda          in     its leading dimension
 *   ipiv          out    min(m, n) pivots: row i was exchanged with row ipiv(i), from 1
 *   info          out    0; i if U(i, i) is the first exact zero; or a negative status
 *   mode          in     where panels are factored: MagmaHybrid on the CPU, MagmaNative on the
 *                        GPU
 *   nb            in     not used
 *   recnb         in     not used
 *   host_work     in     not used
 *   lwork_host    inout  negative for a query, which gives 0
 *   device_work   in     not used, on the device
 *   lwork_device  inout  likewise
 *   events        in     not used
 *   queues        in     two queues, whose work it waits for */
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

/* Factors a host matrix as A = L U, without pivoting.
 *   m     in     rows
 *   n     in     columns
 *   A     inout  becomes L, without its unit diagonal, and U
 *   lda   in     its leading dimension
 *   info  out    0; i if U(i, i) is the first exact zero; or a negative status */
magma_int_t magma_sgetrf_nopiv(magma_int_t m, magma_int_t n, float* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_dgetrf_nopiv(magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_cgetrf_nopiv(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_zgetrf_nopiv(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* info);

/* The same for a device matrix.
 *   m     in     rows
 *   n     in     columns
 *   dA    inout  becomes L, without its unit diagonal, and U, on the device
 *   ldda  in     its leading dimension
 *   info  out    0; i if U(i, i) is the first exact zero; or a negative status */
magma_int_t magma_sgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_dgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_cgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info);
magma_int_t magma_zgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info);

/* Solves op(A) X = B with getrf's factors.
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n      in     the order
 *   nrhs   in     columns of B
 *   dA     in     the factors, on the device
 *   ldda   in     its leading dimension
 *   ipiv   in     the pivots
 *   dB     inout  B, which becomes X, on the device
 *   lddb   in     its leading dimension
 *   info   out    0, or a negative status */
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

/* The same on a queue, which it waits for.
 *   trans         in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n             in     the order
 *   nrhs          in     columns of B
 *   dA            in     the factors, on the device
 *   ldda          in     its leading dimension
 *   ipiv          in     the pivots
 *   dB            inout  B, which becomes X, on the device
 *   lddb          in     its leading dimension
 *   info          out    0, or a negative status
 *   mode          in     MagmaHybrid or MagmaNative; both solve on the GPU
 *   host_work     in     not used
 *   lwork_host    inout  negative for a query, which gives 0
 *   device_work   in     not used, on the device
 *   lwork_device  inout  likewise
 *   queue         in     where it runs */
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

/* Solves op(A) X = B with getrf_nopiv's factors.
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n      in     the order
 *   nrhs   in     columns of B
 *   dA     in     the factors, on the device
 *   ldda   in     its leading dimension
 *   dB     inout  B, which becomes X, on the device
 *   lddb   in     its leading dimension
 *   info   out    0, or a negative status */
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

/* Solves A X = B for host matrices. B is left alone if A is singular.
 *   n     in     the order
 *   nrhs  in     columns of B
 *   A     inout  becomes getrf's factors
 *   lda   in     its leading dimension
 *   ipiv  out    n pivots
 *   B     inout  B, which becomes X
 *   ldb   in     its leading dimension
 *   info  out    as getrf's */
magma_int_t magma_sgesv(magma_int_t n, magma_int_t nrhs, float* A, magma_int_t lda,
    magma_int_t* ipiv, float* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dgesv(magma_int_t n, magma_int_t nrhs, double* A, magma_int_t lda,
    magma_int_t* ipiv, double* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_cgesv(magma_int_t n, magma_int_t nrhs, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magmaFloatComplex* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zgesv(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magmaDoubleComplex* B, magma_int_t ldb, magma_int_t* info);

/* Solves A X = B for device matrices. B is left alone if A is singular.
 *   n     in     the order
 *   nrhs  in     columns of B
 *   dA    inout  becomes getrf's factors, on the device
 *   ldda  in     its leading dimension
 *   ipiv  out    n pivots
 *   dB    inout  B, which becomes X, on the device
 *   lddb  in     its leading dimension
 *   info  out    as getrf's */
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

/* The same without pivoting.
 *   n     in     the order
 *   nrhs  in     columns of B
 *   dA    inout  becomes its factors, on the device
 *   ldda  in     its leading dimension
 *   dB    inout  B, which becomes X, on the device
 *   lddb  in     its leading dimension
 *   info  out    as getrf's */
magma_int_t magma_sgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, float* dA, magma_int_t ldda,
    float* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_dgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, double* dA, magma_int_t ldda,
    double* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_cgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_zgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t* info);

/* Inverts A from getrf's factors. A singular A is left alone.
 *   n      in     the order
 *   dA     inout  the factors, which become inv(A), on the device
 *   ldda   in     its leading dimension
 *   ipiv   in     the pivots
 *   dwork  in     not used, on the device
 *   lwork  in     at least n
 *   info   out    0; i if U(i, i) is the first exact zero; or a negative status */
magma_int_t magma_sgetri_gpu(magma_int_t n, float* dA, magma_int_t ldda, magma_int_t* ipiv,
    float* dwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgetri_gpu(magma_int_t n, double* dA, magma_int_t ldda, magma_int_t* ipiv,
    double* dwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgetri_gpu(magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magma_int_t* ipiv, magmaFloatComplex* dwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_zgetri_gpu(magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_int_t* ipiv, magmaDoubleComplex* dwork, magma_int_t lwork, magma_int_t* info);

/* A block size for callers that size arrays by it. It does not depend on the card or on tuning.
 *   m  in     rows
 *   n  in     columns */
magma_int_t magma_get_sgetrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_dgetrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_cgetrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_zgetrf_nb(magma_int_t m, magma_int_t n);

/* The same.
 *   n  in     the order */
magma_int_t magma_get_sgetri_nb(magma_int_t n);
magma_int_t magma_get_dgetri_nb(magma_int_t n);
magma_int_t magma_get_cgetri_nb(magma_int_t n);
magma_int_t magma_get_zgetri_nb(magma_int_t n);

#ifdef __cplusplus
}
#endif

#endif
