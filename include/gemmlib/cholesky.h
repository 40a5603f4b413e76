/* These routines factor Hermitian positive definite matrices by Cholesky's method, solve with them
 * and invert them, and also invert and multiply triangular matrices. Unless an entry says
 * otherwise, a routine starts after the default stream's work and that which the calling thread has
 * queued, and returns finished.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_CHOLESKY_H
#define GEMMLIB_CHOLESKY_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Factors a host matrix A, which is Hermitian and positive definite, as L L^H or U^H U. L is
 * lower triangular, and U is upper triangular. A may be larger than the device's memory. Returns
 * info.
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n     in     the order of A
 *   A     inout  the n x n matrix A, whose uplo triangle becomes L or U
 *   lda   in     the leading dimension of A: at least max(1, n)
 *   info  out    0 on success; i if the leading minor of order i is the first that is not
 *                positive, or is NaN; -i if argument i is bad; or an error code */
magma_int_t magma_spotrf(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_dpotrf(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_cpotrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_zpotrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* info);

/* Factors a device matrix A, which is Hermitian and positive definite, as L L^H or U^H U. L is
 * lower triangular, and U is upper triangular. The _native form always factors its panels on the
 * GPU. Returns info.
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n     in     the order of A
 *   dA    inout  the n x n matrix A, whose uplo triangle becomes L or U (on the device)
 *   ldda  in     the leading dimension of dA: at least max(1, n)
 *   info  out    0 on success; i if the leading minor of order i is the first that is not
 *                positive, or is NaN; -i if argument i is bad; or an error code */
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

/* Factors a device matrix A, which is Hermitian and positive definite, as L L^H or U^H U. L is
 * lower triangular, and U is upper triangular. It starts after the work in both queues, runs on
 * the first, and waits for that one only to deliver info to the host. Returns info.
 *   uplo          in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n             in     the order of A
 *   dA            inout  the n x n matrix A, whose uplo triangle becomes L or U (on the device)
 *   ldda          in     the leading dimension of dA: at least max(1, n)
 *   info          out    0 on success; i if the leading minor of order i is the first that is
 *                        not positive, or is NaN; -i if argument i is bad; or an error code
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

/* Solves A X = B on the device, given the Cholesky factor of A from potrf. Returns info.
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n     in     the order of A
 *   nrhs  in     columns of B
 *   dA    in     the n x n factor L or U, as potrf left it (on the device)
 *   ldda  in     the leading dimension of dA: at least max(1, n)
 *   dB    inout  the n x nrhs matrix B, which becomes X (on the device)
 *   lddb  in     the leading dimension of dB: at least max(1, n)
 *   info  out    0 on success; -i if argument i is bad; or an error code */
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

/* Solves A X = B on the device, given the Cholesky factor of A from potrf. It is asynchronous on
 * the queue. Returns info.
 *   uplo          in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n             in     the order of A
 *   nrhs          in     columns of B
 *   dA            in     the n x n factor L or U, as potrf left it (on the device)
 *   ldda          in     the leading dimension of dA: at least max(1, n)
 *   dB            inout  the n x nrhs matrix B, which becomes X (on the device)
 *   lddb          in     the leading dimension of dB: at least max(1, n)
 *   info          out    0 on success; -i if argument i is bad; or an error code
 *   host_work     in     not used
 *   lwork_host    inout  if negative, the call is only a workspace query, which sets this and
 *                        lwork_device to 0
 *   device_work   in     not used (on the device)
 *   lwork_device  inout  if negative, the call is only a workspace query, which sets this and
 *                        lwork_host to 0
 *   queue         in     the queue; the call does not wait for it */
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

/* Solves A X = B for a host matrix A that is Hermitian and positive definite, which it factors
 * as L L^H or U^H U. Returns info.
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n     in     the order of A
 *   nrhs  in     columns of B
 *   A     inout  the n x n matrix A, whose uplo triangle becomes L or U
 *   lda   in     the leading dimension of A: at least max(1, n)
 *   B     inout  the n x nrhs matrix B, which becomes X
 *   ldb   in     the leading dimension of B: at least max(1, n)
 *   info  out    0 on success; i if the leading minor of order i is the first that is not
 *                positive, or is NaN, and then B is unchanged; -i if argument i is bad; or an
 *                error code */
magma_int_t magma_sposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* A,
    magma_int_t lda, float* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* A,
    magma_int_t lda, double* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_cposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb, magma_int_t* info);

/* Solves A X = B for a device matrix A that is Hermitian and positive definite, which it factors
 * as L L^H or U^H U. Returns info.
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n     in     the order of A
 *   nrhs  in     columns of B
 *   dA    inout  the n x n matrix A, whose uplo triangle becomes L or U (on the device)
 *   ldda  in     the leading dimension of dA: at least max(1, n)
 *   dB    inout  the n x nrhs matrix B, which becomes X (on the device)
 *   lddb  in     the leading dimension of dB: at least max(1, n)
 *   info  out    0 on success; i if the leading minor of order i is the first that is not
 *                positive, or is NaN, and then B is unchanged; -i if argument i is bad; or an
 *                error code */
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

/* Inverts a host matrix A that is Hermitian and positive definite, given its Cholesky factor
 * from potrf. Returns info.
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n     in     the order of A
 *   A     inout  the n x n factor L or U, which becomes that triangle of inv(A)
 *   lda   in     the leading dimension of A: at least max(1, n)
 *   info  out    0 on success; i if entry (i, i) is the first exact zero on the diagonal, and
 *                then the matrix is unchanged; -i if argument i is bad; or an error code */
magma_int_t magma_spotri(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_dpotri(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_cpotri(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_zpotri(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* info);

/* Inverts a device matrix A that is Hermitian and positive definite, given its Cholesky factor
 * from potrf. Returns info.
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n     in     the order of A
 *   dA    inout  the n x n factor L or U, which becomes that triangle of inv(A) (on the device)
 *   ldda  in     the leading dimension of dA: at least max(1, n)
 *   info  out    0 on success; i if entry (i, i) is the first exact zero on the diagonal, and
 *                then the matrix is unchanged; -i if argument i is bad; or an error code */
magma_int_t magma_spotri_gpu(magma_uplo_t uplo, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_dpotri_gpu(magma_uplo_t uplo, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_cpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info);
magma_int_t magma_zpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info);

/* Inverts a host matrix A that is triangular, in place. Returns info.
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   diag  in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   n     in     the order of A
 *   A     inout  the n x n triangular matrix A, which becomes inv(A)
 *   lda   in     the leading dimension of A: at least max(1, n)
 *   info  out    0 on success; i if entry (i, i) is the first exact zero on the diagonal, and
 *                then the matrix is unchanged; -i if argument i is bad; or an error code */
magma_int_t magma_strtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, float* A,
    magma_int_t lda, magma_int_t* info);
magma_int_t magma_dtrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, double* A,
    magma_int_t lda, magma_int_t* info);
magma_int_t magma_ctrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magma_int_t* info);
magma_int_t magma_ztrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, magma_int_t* info);

/* Inverts a device matrix A that is triangular, in place. Returns info.
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   diag  in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   n     in     the order of A
 *   dA    inout  the n x n triangular matrix A, which becomes inv(A) (on the device)
 *   ldda  in     the leading dimension of dA: at least max(1, n)
 *   info  out    0 on success; i if entry (i, i) is the first exact zero on the diagonal, and
 *                then the matrix is unchanged; -i if argument i is bad; or an error code */
magma_int_t magma_strtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t* info);
magma_int_t magma_dtrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t* info);
magma_int_t magma_ctrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t* info);
magma_int_t magma_ztrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* info);

/* Multiplies a triangle of a host matrix by its own conjugate transpose, in place: U U^H for an
 * upper triangle U, or L^H L for a lower one L. Returns info.
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n     in     the order of A
 *   A     inout  the n x n matrix A, whose uplo triangle becomes that triangle of the product
 *   lda   in     the leading dimension of A: at least max(1, n)
 *   info  out    0 on success; -i if argument i is bad; or an error code */
magma_int_t magma_slauum(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_dlauum(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_clauum(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* info);
magma_int_t magma_zlauum(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* info);

/* Multiplies a triangle of a device matrix by its own conjugate transpose, in place: U U^H for
 * an upper triangle U, or L^H L for a lower one L. Returns info.
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n     in     the order of A
 *   dA    inout  the n x n matrix A, whose uplo triangle becomes that triangle of the product
 *                (on the device)
 *   ldda  in     the leading dimension of dA: at least max(1, n)
 *   info  out    0 on success; -i if argument i is bad; or an error code */
magma_int_t magma_slauum_gpu(magma_uplo_t uplo, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_dlauum_gpu(magma_uplo_t uplo, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* info);
magma_int_t magma_clauum_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info);
magma_int_t magma_zlauum_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info);

/* Returns the block size that MAGMA's callers use to size arrays for potrf. It is the same for
 * every size, precision, card and tuning. On failure the result is 0.
 *   n  in     the order of the matrix; it has no effect */
magma_int_t magma_get_spotrf_nb(magma_int_t n);
magma_int_t magma_get_dpotrf_nb(magma_int_t n);
magma_int_t magma_get_cpotrf_nb(magma_int_t n);
magma_int_t magma_get_zpotrf_nb(magma_int_t n);

#ifdef __cplusplus
}
#endif

#endif
