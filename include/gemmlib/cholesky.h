/* Cholesky, its solvers, and the inverses and products of triangles. Those without a queue start
 * after the default stream's work, and that which the calling thread has queued. All return
 * finished unless they say otherwise, and return info.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_CHOLESKY_H
#define GEMMLIB_CHOLESKY_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Factors a positive definite host matrix as A = L L^H or U^H U; out of core if it must.
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   n     in     the order
 *   A     inout  the triangle, which becomes L or U
 *   lda   in     its leading dimension
 *   info  out    0; i if the leading minor of order i is the first that is not positive; or a
 *                negative status */
magma_int_t magma_spotrf(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_dpotrf(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_cpotrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_zpotrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* info);

/* The same for a device matrix. _native always factors its panels on the GPU.
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   n     in     the order
 *   dA    inout  the triangle, which becomes L or U, on the device
 *   ldda  in     its leading dimension
 *   info  out    0; i if the leading minor of order i is the first that is not positive; or a
 *                negative status */
magma_int_t magma_spotrf_gpu(magma_uplo_t uplo, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_dpotrf_gpu(magma_uplo_t uplo, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_cpotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info);
magma_int_t magma_zpotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info);
magma_int_t magma_spotrf_native(magma_uplo_t uplo, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_dpotrf_native(magma_uplo_t uplo, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_cpotrf_native(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info);
magma_int_t magma_zpotrf_native(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info);

/* The same, with a choice of panels.
 *   uplo          in     the triangle: MagmaLower or MagmaUpper
 *   n             in     the order
 *   dA            inout  the triangle, which becomes L or U, on the device
 *   ldda          in     its leading dimension
 *   info          out    0; i if the leading minor of order i is the first that is not positive;
 *                        or a negative status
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
magma_int_t magma_spotrf_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t* info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb,
    void* host_work, magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device,
    magma_event_t* events, magma_queue_t* queues);
magma_int_t magma_dpotrf_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t* info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb,
    void* host_work, magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device,
    magma_event_t* events, magma_queue_t* queues);
magma_int_t magma_cpotrf_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb,
    void* host_work, magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device,
    magma_event_t* events, magma_queue_t* queues);
magma_int_t magma_zpotrf_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb,
    void* host_work, magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device,
    magma_event_t* events, magma_queue_t* queues);

/* Solves A X = B with potrf's factor.
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   n     in     the order
 *   nrhs  in     columns of B
 *   dA    in     the factor, on the device
 *   ldda  in     its leading dimension
 *   dB    inout  B, which becomes X, on the device
 *   lddb  in     its leading dimension
 *   info  out    0, or a negative status */
magma_int_t magma_spotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* dA,
    magma_int_t ldda, float* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_dpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, double* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_cpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info);
magma_int_t magma_zpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info);

/* The same, asynchronously on a queue.
 *   uplo          in     the triangle: MagmaLower or MagmaUpper
 *   n             in     the order
 *   nrhs          in     columns of B
 *   dA            in     the factor, on the device
 *   ldda          in     its leading dimension
 *   dB            inout  B, which becomes X, on the device
 *   lddb          in     its leading dimension
 *   info          out    0, or a negative status
 *   host_work     in     not used
 *   lwork_host    inout  negative for a query, which gives 0
 *   device_work   in     not used, on the device
 *   lwork_device  inout  likewise
 *   queue         in     where it runs */
magma_int_t magma_spotrs_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    float* dA, magma_int_t ldda, float* dB, magma_int_t lddb, magma_int_t* info, void* host_work,
    magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device, magma_queue_t queue);
magma_int_t magma_dpotrs_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    double* dA, magma_int_t ldda, double* dB, magma_int_t lddb, magma_int_t* info, void* host_work,
    magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device, magma_queue_t queue);
magma_int_t magma_cpotrs_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info, void* host_work, magma_int_t* lwork_host, void* device_work,
    magma_int_t* lwork_device, magma_queue_t queue);
magma_int_t magma_zpotrs_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info, void* host_work, magma_int_t* lwork_host, void* device_work,
    magma_int_t* lwork_device, magma_queue_t queue);

/* Solves A X = B. B is left alone if A is not positive definite. The matrices are on the host.
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   n     in     the order
 *   nrhs  in     columns of B
 *   A     inout  the triangle, which becomes L or U
 *   lda   in     its leading dimension
 *   B     inout  B, which becomes X
 *   ldb   in     its leading dimension
 *   info  out    as potrf's */
magma_int_t magma_sposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* A,
    magma_int_t lda, float* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* A,
    magma_int_t lda, double* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_cposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb, magma_int_t* info);

/* The same on the device.
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   n     in     the order
 *   nrhs  in     columns of B
 *   dA    inout  the triangle, which becomes L or U, on the device
 *   ldda  in     its leading dimension
 *   dB    inout  B, which becomes X, on the device
 *   lddb  in     its leading dimension
 *   info  out    as potrf's */
magma_int_t magma_sposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* dA,
    magma_int_t ldda, float* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_dposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, double* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_cposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info);
magma_int_t magma_zposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info);

/* Inverts A from potrf's factor. It is on the host.
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   n     in     the order
 *   A     inout  the factor, which becomes that triangle of inv(A)
 *   lda   in     its leading dimension
 *   info  out    0; i if A(i, i) is the first exact zero, and then A is left alone; or a
 *                negative status */
magma_int_t magma_spotri(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_dpotri(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_cpotri(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_zpotri(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* info);

/* The same on the device.
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   n     in     the order
 *   dA    inout  the factor, which becomes that triangle of inv(A), on the device
 *   ldda  in     its leading dimension
 *   info  out    0; i if A(i, i) is the first exact zero, and then A is left alone; or a
 *                negative status */
magma_int_t magma_spotri_gpu(magma_uplo_t uplo, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_dpotri_gpu(magma_uplo_t uplo, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_cpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info);
magma_int_t magma_zpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info);

/* Inverts a triangle. It is on the host.
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   diag  in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   n     in     the order
 *   A     inout  becomes its inverse
 *   lda   in     its leading dimension
 *   info  out    0; i if A(i, i) is the first exact zero, and then A is left alone; or a
 *                negative status */
magma_int_t magma_strtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, float* A,
    magma_int_t lda, magma_int_t* info);
magma_int_t magma_dtrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, double* A,
    magma_int_t lda, magma_int_t* info);
magma_int_t magma_ctrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magma_int_t* info);
magma_int_t magma_ztrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, magma_int_t* info);

/* The same on the device.
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   diag  in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   n     in     the order
 *   dA    inout  becomes its inverse, on the device
 *   ldda  in     its leading dimension
 *   info  out    0; i if A(i, i) is the first exact zero, and then A is left alone; or a
 *                negative status */
magma_int_t magma_strtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t* info);
magma_int_t magma_dtrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t* info);
magma_int_t magma_ctrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t* info);
magma_int_t magma_ztrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* info);

/* Multiplies a triangle by its adjoint. It is on the host.
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   n     in     the order
 *   A     inout  becomes that triangle of U U^H or L^H L
 *   lda   in     its leading dimension
 *   info  out    0, or a negative status */
magma_int_t magma_slauum(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_dlauum(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_clauum(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_zlauum(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* info);

/* The same on the device.
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   n     in     the order
 *   dA    inout  becomes that triangle of U U^H or L^H L, on the device
 *   ldda  in     its leading dimension
 *   info  out    0, or a negative status */
magma_int_t magma_slauum_gpu(magma_uplo_t uplo, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_dlauum_gpu(magma_uplo_t uplo, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_clauum_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info);
magma_int_t magma_zlauum_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info);

/* A block size for callers that size arrays by it. It does not depend on the card or on tuning.
 *   n  in     the order */
magma_int_t magma_get_spotrf_nb(magma_int_t n);
magma_int_t magma_get_dpotrf_nb(magma_int_t n);
magma_int_t magma_get_cpotrf_nb(magma_int_t n);
magma_int_t magma_get_zpotrf_nb(magma_int_t n);

#ifdef __cplusplus
}
#endif

#endif
