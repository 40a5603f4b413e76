/* QR, LQ and least squares. Those without a queue start after the default stream's work, and that
 * which the calling thread has queued. All return finished unless they say otherwise, and return
 * info.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_QR_H
#define GEMMLIB_QR_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Factors a host matrix as A = Q R, in LAPACK's format; out of core if it must.
 *   m      in     rows
 *   n      in     columns
 *   A      inout  becomes R, with the reflectors below it
 *   lda    in     its leading dimension
 *   tau    out    min(m, n) factors of the reflectors
 *   work   out    its first entry gets the lwork that MAGMA asks for
 *   lwork  in     at least n, or -1 for a query
 *   info   out    0, or a negative status */
magma_int_t magma_sgeqrf(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, float* tau,
    float* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgeqrf(magma_int_t m, magma_int_t n, double* A, magma_int_t lda, double* tau,
    double* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgeqrf(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_zgeqrf(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_sgeqrf_ooc(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, float* tau,
    float* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgeqrf_ooc(magma_int_t m, magma_int_t n, double* A, magma_int_t lda, double* tau,
    double* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgeqrf_ooc(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_zgeqrf_ooc(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork, magma_int_t* info);

/* The same for a device matrix.
 *   m     in     rows
 *   n     in     columns
 *   dA    inout  becomes R, with the reflectors below it, on the device
 *   ldda  in     its leading dimension
 *   tau   out    min(m, n) factors of the reflectors
 *   info  out    0, or a negative status */
magma_int_t magma_sgeqrf2_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda, float* tau,
    magma_int_t* info);
magma_int_t magma_dgeqrf2_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    double* tau, magma_int_t* info);
magma_int_t magma_cgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magmaFloatComplex* tau, magma_int_t* info);
magma_int_t magma_zgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* tau, magma_int_t* info);

/* The same in MAGMA's format. With nb from get_geqrf_nb, every nb x nb diagonal block of R but
 * the last is replaced by the reflectors' ones and zeros. dT holds, with a leading dimension of
 * nb, min(m, n) columns of the blocks' T, then as many of R's blocks, inverted except by geqrf3,
 * and then R's blocks for geqrs.
 *   m     in     rows
 *   n     in     columns
 *   dA    inout  becomes R, with the reflectors below it, on the device
 *   ldda  in     its leading dimension
 *   tau   out    min(m, n) factors of the reflectors
 *   dT    out    (2 min(m, n) + n rounded up to 32) nb entries, on the device
 *   info  out    0, or a negative status */
magma_int_t magma_sgeqrf_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda, float* tau,
    float* dT, magma_int_t* info);
magma_int_t magma_dgeqrf_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    double* tau, double* dT, magma_int_t* info);
magma_int_t magma_cgeqrf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magmaFloatComplex* tau, magmaFloatComplex* dT, magma_int_t* info);
magma_int_t magma_zgeqrf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magmaDoubleComplex* tau, magmaDoubleComplex* dT, magma_int_t* info);
magma_int_t magma_sgeqrf3_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda, float* tau,
    float* dT, magma_int_t* info);
magma_int_t magma_dgeqrf3_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    double* tau, double* dT, magma_int_t* info);
magma_int_t magma_cgeqrf3_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magmaFloatComplex* tau, magmaFloatComplex* dT, magma_int_t* info);
magma_int_t magma_zgeqrf3_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* tau, magmaDoubleComplex* dT, magma_int_t* info);

/* Minimizes |A X - B| with those factors, for n <= m.
 *   m      in     rows
 *   n      in     columns
 *   nrhs   in     columns of B
 *   dA     in     the factors, on the device
 *   ldda   in     its leading dimension
 *   tau    in     their factors
 *   dT     in     all of it, as geqrf_gpu left it, on the device
 *   dB     inout  B, whose first n rows become X, on the device
 *   lddb   in     its leading dimension
 *   hwork  out    its first entry gets the lwork that MAGMA asks for
 *   lwork  in     at least 1, or -1 for a query
 *   info   out    0, or a negative status */
magma_int_t magma_sgeqrs_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, const float* dA,
    magma_int_t ldda, const float* tau, float* dT, float* dB, magma_int_t lddb, float* hwork,
    magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgeqrs_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, const double* dA,
    magma_int_t ldda, const double* tau, double* dT, double* dB, magma_int_t lddb, double* hwork,
    magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgeqrs_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* tau,
    magmaFloatComplex* dT, magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex* hwork,
    magma_int_t lwork, magma_int_t* info);
magma_int_t magma_zgeqrs_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* tau,
    magmaDoubleComplex* dT, magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex* hwork,
    magma_int_t lwork, magma_int_t* info);

/* Solves op(A) X = B for host matrices: with the least residual if op(A) is tall, and the least
 * norm if it is wide.
 *   trans  in     op: MagmaNoTrans or MagmaConjTrans; MagmaTrans too for s and d
 *   m      in     rows
 *   n      in     columns
 *   nrhs   in     columns of B
 *   A      inout  becomes its QR or, if wide, its LQ
 *   lda    in     its leading dimension
 *   B      inout  max(m, n) rows, whose first hold B and then X
 *   ldb    in     its leading dimension
 *   hwork  out    its first entry gets the lwork that MAGMA asks for
 *   lwork  in     at least 1, or -1 for a query
 *   info   out    0; i if the triangular factor's entry (i, i) is zero; or a negative status */
magma_int_t magma_sgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    float* A, magma_int_t lda, float* B, magma_int_t ldb, float* hwork, magma_int_t lwork,
    magma_int_t* info);
magma_int_t magma_dgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    double* A, magma_int_t lda, double* B, magma_int_t ldb, double* hwork, magma_int_t lwork,
    magma_int_t* info);
magma_int_t magma_cgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb,
    magmaFloatComplex* hwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_zgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb,
    magmaDoubleComplex* hwork, magma_int_t lwork, magma_int_t* info);

/* The same for device matrices.
 *   trans  in     op: MagmaNoTrans or MagmaConjTrans; MagmaTrans too for s and d
 *   m      in     rows
 *   n      in     columns
 *   nrhs   in     columns of B
 *   dA     inout  becomes its QR or, if wide, its LQ, on the device
 *   ldda   in     its leading dimension
 *   dB     inout  max(m, n) rows, whose first hold B and then X, on the device
 *   lddb   in     its leading dimension
 *   hwork  out    its first entry gets the lwork that MAGMA asks for
 *   lwork  in     at least 1, or -1 for a query
 *   info   out    0; i if the triangular factor's entry (i, i) is zero; or a negative status */
magma_int_t magma_sgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    float* dA, magma_int_t ldda, float* dB, magma_int_t lddb, float* hwork, magma_int_t lwork,
    magma_int_t* info);
magma_int_t magma_dgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    double* dA, magma_int_t ldda, double* dB, magma_int_t lddb, double* hwork, magma_int_t lwork,
    magma_int_t* info);
magma_int_t magma_cgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
    magmaFloatComplex* hwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_zgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magmaDoubleComplex* hwork, magma_int_t lwork, magma_int_t* info);

/* Factors a host matrix as A = L Q, in LAPACK's format.
 *   m      in     rows
 *   n      in     columns
 *   A      inout  becomes L, with the reflectors to its right
 *   lda    in     its leading dimension
 *   tau    out    min(m, n) factors of the reflectors
 *   work   out    its first entry gets the lwork that MAGMA asks for
 *   lwork  in     at least m, or -1 for a query
 *   info   out    0, or a negative status */
magma_int_t magma_sgelqf(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, float* tau,
    float* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgelqf(magma_int_t m, magma_int_t n, double* A, magma_int_t lda, double* tau,
    double* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgelqf(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_zgelqf(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork, magma_int_t* info);

/* The same for a device matrix.
 *   m      in     rows
 *   n      in     columns
 *   dA     inout  becomes L, with the reflectors to its right, on the device
 *   ldda   in     its leading dimension
 *   tau    out    min(m, n) factors of the reflectors
 *   work   out    its first entry gets the lwork that MAGMA asks for
 *   lwork  in     at least m, or -1 for a query
 *   info   out    0, or a negative status */
magma_int_t magma_sgelqf_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda, float* tau,
    float* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgelqf_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    double* tau, double* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgelqf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_zgelqf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork, magma_int_t* info);

/* Factors a host matrix as A P = Q R, with column pivoting.
 *   m      in     rows
 *   n      in     columns
 *   A      inout  becomes R, with the reflectors below it
 *   lda    in     its leading dimension
 *   jpvt   inout  columns whose entry is not 0 go first; then column j of A P was column jpvt(j)
 *                 of A
 *   tau    out    min(m, n) factors of the reflectors
 *   work   out    its first entry gets the lwork that MAGMA asks for
 *   lwork  in     at least 3 n + 1, or -1 for a query
 *   info   out    0, or a negative status */
magma_int_t magma_sgeqp3(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, magma_int_t* jpvt,
    float* tau, float* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgeqp3(magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* jpvt, double* tau, double* work, magma_int_t lwork, magma_int_t* info);

/* The same, complex.
 *   m      in     rows
 *   n      in     columns
 *   A      inout  becomes R, with the reflectors below it
 *   lda    in     its leading dimension
 *   jpvt   inout  columns whose entry is not 0 go first; then column j of A P was column jpvt(j)
 *                 of A
 *   tau    out    min(m, n) factors of the reflectors
 *   work   out    its first entry gets the lwork that MAGMA asks for
 *   lwork  in     at least n + 1, or -1 for a query
 *   rwork  in     not used
 *   info   out    0, or a negative status */
magma_int_t magma_cgeqp3(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* jpvt, magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork,
    float* rwork, magma_int_t* info);
magma_int_t magma_zgeqp3(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* jpvt, magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork,
    double* rwork, magma_int_t* info);

/* The same for a device matrix and tau.
 *   m      in     rows
 *   n      in     columns
 *   dA     inout  becomes R, with the reflectors below it, on the device
 *   ldda   in     its leading dimension
 *   jpvt   inout  columns whose entry is not 0 go first; then column j of A P was column jpvt(j)
 *                 of A
 *   tau    out    min(m, n) factors of the reflectors, on the device
 *   dwork  in     not used, on the device
 *   lwork  in     at least 3 n + 1
 *   info   out    0, or a negative status */
magma_int_t magma_sgeqp3_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* jpvt, float* tau, float* dwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgeqp3_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* jpvt, double* tau, double* dwork, magma_int_t lwork, magma_int_t* info);

/* The same, complex.
 *   m      in     rows
 *   n      in     columns
 *   dA     inout  becomes R, with the reflectors below it, on the device
 *   ldda   in     its leading dimension
 *   jpvt   inout  columns whose entry is not 0 go first; then column j of A P was column jpvt(j)
 *                 of A
 *   tau    out    min(m, n) factors of the reflectors, on the device
 *   dwork  in     not used, on the device
 *   lwork  in     at least n + 1
 *   rwork  in     not used
 *   info   out    0, or a negative status */
magma_int_t magma_cgeqp3_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magma_int_t* jpvt, magmaFloatComplex* tau, magmaFloatComplex* dwork, magma_int_t lwork,
    float* rwork, magma_int_t* info);
magma_int_t magma_zgeqp3_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_int_t* jpvt, magmaDoubleComplex* tau, magmaDoubleComplex* dwork, magma_int_t lwork,
    double* rwork, magma_int_t* info);

/* The same, after a queue's work.
 *   m             in     rows
 *   n             in     columns
 *   dA            inout  becomes R, with the reflectors below it, on the device
 *   ldda          in     its leading dimension
 *   jpvt          inout  columns whose entry is not 0 go first; then column j of A P was column
 *                        jpvt(j) of A
 *   tau           out    min(m, n) factors of the reflectors, on the device
 *   host_work     in     not used
 *   lwork_host    inout  negative for a query, which gives 0
 *   device_work   in     not used, on the device
 *   lwork_device  inout  negative for a query, which gives the bytes of geqp3_gpu's usual dwork
 *   info          out    0, or a negative status
 *   queue         in     where it runs */
magma_int_t magma_sgeqp3_expert_gpu_work(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* jpvt, float* tau, void* host_work, magma_int_t* lwork_host, void* device_work,
    magma_int_t* lwork_device, magma_int_t* info, magma_queue_t queue);
magma_int_t magma_dgeqp3_expert_gpu_work(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* jpvt, double* tau, void* host_work, magma_int_t* lwork_host, void* device_work,
    magma_int_t* lwork_device, magma_int_t* info, magma_queue_t queue);
magma_int_t magma_cgeqp3_expert_gpu_work(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* jpvt, magmaFloatComplex* tau, void* host_work,
    magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device, magma_int_t* info,
    magma_queue_t queue);
magma_int_t magma_zgeqp3_expert_gpu_work(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* jpvt, magmaDoubleComplex* tau, void* host_work,
    magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device, magma_int_t* info,
    magma_queue_t queue);

/* Forms the first n columns of Q on the host, for k <= n <= m.
 *   m     in     rows
 *   n     in     columns
 *   k     in     reflectors
 *   A     inout  the reflectors, which become Q
 *   lda   in     its leading dimension
 *   tau   in     their factors
 *   info  out    0, or a negative status */
magma_int_t magma_sorgqr2(magma_int_t m, magma_int_t n, magma_int_t k, float* A, magma_int_t lda,
    float* tau, magma_int_t* info);
magma_int_t magma_dorgqr2(magma_int_t m, magma_int_t n, magma_int_t k, double* A, magma_int_t lda,
    double* tau, magma_int_t* info);
magma_int_t magma_cungqr2(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* tau, magma_int_t* info);
magma_int_t magma_zungqr2(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* tau, magma_int_t* info);

/* The same.
 *   m     in     rows
 *   n     in     columns
 *   k     in     reflectors
 *   A     inout  the reflectors, which become Q
 *   lda   in     its leading dimension
 *   tau   in     their factors
 *   dT    in     not used, on the device
 *   nb    in     not used
 *   info  out    0, or a negative status */
magma_int_t magma_sorgqr(magma_int_t m, magma_int_t n, magma_int_t k, float* A, magma_int_t lda,
    float* tau, float* dT, magma_int_t nb, magma_int_t* info);
magma_int_t magma_dorgqr(magma_int_t m, magma_int_t n, magma_int_t k, double* A, magma_int_t lda,
    double* tau, double* dT, magma_int_t nb, magma_int_t* info);
magma_int_t magma_cungqr(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* tau, magmaFloatComplex* dT, magma_int_t nb,
    magma_int_t* info);
magma_int_t magma_zungqr(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* tau, magmaDoubleComplex* dT, magma_int_t nb,
    magma_int_t* info);

/* The same on the device, from either format.
 *   m     in     rows
 *   n     in     columns
 *   k     in     reflectors
 *   dA    inout  the reflectors, which become Q, on the device
 *   ldda  in     its leading dimension
 *   tau   in     their factors
 *   dT    in     not used, on the device
 *   nb    in     not used
 *   info  out    0, or a negative status */
magma_int_t magma_sorgqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, float* dA,
    magma_int_t ldda, float* tau, float* dT, magma_int_t nb, magma_int_t* info);
magma_int_t magma_dorgqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, double* dA,
    magma_int_t ldda, double* tau, double* dT, magma_int_t nb, magma_int_t* info);
magma_int_t magma_cungqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* tau, magmaFloatComplex* dT, magma_int_t nb,
    magma_int_t* info);
magma_int_t magma_zungqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* tau, magmaDoubleComplex* dT, magma_int_t nb,
    magma_int_t* info);

/* C = op(Q) C or C op(Q), for an m x n host matrix and the Q of a QR or an LQ.
 *   side   in     Q is on the MagmaLeft or MagmaRight
 *   trans  in     op: MagmaNoTrans or MagmaConjTrans; MagmaTrans too for s and d
 *   m      in     rows
 *   n      in     columns
 *   k      in     reflectors
 *   A      in     the reflectors
 *   lda    in     its leading dimension
 *   tau    in     their factors
 *   C      inout  becomes the product
 *   ldc    in     its leading dimension
 *   work   out    its first entry gets the lwork that MAGMA asks for
 *   lwork  in     at least n on the left and m on the right, or -1 for a query
 *   info   out    0, or a negative status */
magma_int_t magma_sormqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, float* A, magma_int_t lda, float* tau, float* C, magma_int_t ldc, float* work,
    magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dormqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, double* A, magma_int_t lda, double* tau, double* C, magma_int_t ldc,
    double* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cunmqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* tau,
    magmaFloatComplex* C, magma_int_t ldc, magmaFloatComplex* work, magma_int_t lwork,
    magma_int_t* info);
magma_int_t magma_zunmqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* C, magma_int_t ldc, magmaDoubleComplex* work, magma_int_t lwork,
    magma_int_t* info);
magma_int_t magma_sormlq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, float* A, magma_int_t lda, float* tau, float* C, magma_int_t ldc, float* work,
    magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dormlq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, double* A, magma_int_t lda, double* tau, double* C, magma_int_t ldc,
    double* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cunmlq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* tau,
    magmaFloatComplex* C, magma_int_t ldc, magmaFloatComplex* work, magma_int_t lwork,
    magma_int_t* info);
magma_int_t magma_zunmlq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* C, magma_int_t ldc, magmaDoubleComplex* work, magma_int_t lwork,
    magma_int_t* info);

/* The same on the device, from either format of QR.
 *   side   in     Q is on the MagmaLeft or MagmaRight
 *   trans  in     op: MagmaNoTrans or MagmaConjTrans; MagmaTrans too for s and d
 *   m      in     rows
 *   n      in     columns
 *   k      in     reflectors
 *   dA     in     the reflectors, on the device
 *   ldda   in     its leading dimension
 *   tau    in     their factors
 *   dC     inout  becomes the product, on the device
 *   lddc   in     its leading dimension
 *   hwork  out    its first entry gets the lwork that MAGMA asks for
 *   lwork  in     at least n on the left and m on the right, or -1 for a query
 *   dT     in     not used, on the device
 *   nb     in     not used
 *   info   out    0, or a negative status */
magma_int_t magma_sormqr_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, const float* dA, magma_int_t ldda, const float* tau, float* dC, magma_int_t lddc,
    float* hwork, magma_int_t lwork, float* dT, magma_int_t nb, magma_int_t* info);
magma_int_t magma_dormqr_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, const double* dA, magma_int_t ldda, const double* tau, double* dC,
    magma_int_t lddc, double* hwork, magma_int_t lwork, double* dT, magma_int_t nb,
    magma_int_t* info);
magma_int_t magma_cunmqr_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, const magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* tau,
    magmaFloatComplex* dC, magma_int_t lddc, magmaFloatComplex* hwork, magma_int_t lwork,
    magmaFloatComplex* dT, magma_int_t nb, magma_int_t* info);
magma_int_t magma_zunmqr_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, const magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* tau,
    magmaDoubleComplex* dC, magma_int_t lddc, magmaDoubleComplex* hwork, magma_int_t lwork,
    magmaDoubleComplex* dT, magma_int_t nb, magma_int_t* info);

/* The same.
 *   side   in     Q is on the MagmaLeft or MagmaRight
 *   trans  in     op: MagmaNoTrans or MagmaConjTrans; MagmaTrans too for s and d
 *   m      in     rows
 *   n      in     columns
 *   k      in     reflectors
 *   dA     in     the reflectors, on the device
 *   ldda   in     its leading dimension
 *   tau    in     their factors
 *   dC     inout  becomes the product, on the device
 *   lddc   in     its leading dimension
 *   wA     in     not used
 *   ldwa   in     not used
 *   info   out    0, or a negative status */
magma_int_t magma_sormqr2_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, float* dA, magma_int_t ldda, float* tau, float* dC, magma_int_t lddc,
    const float* wA, magma_int_t ldwa, magma_int_t* info);
magma_int_t magma_dormqr2_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, double* dA, magma_int_t ldda, double* tau, double* dC, magma_int_t lddc,
    const double* wA, magma_int_t ldwa, magma_int_t* info);
magma_int_t magma_cunmqr2_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* tau,
    magmaFloatComplex* dC, magma_int_t lddc, const magmaFloatComplex* wA, magma_int_t ldwa,
    magma_int_t* info);
magma_int_t magma_zunmqr2_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* tau,
    magmaDoubleComplex* dC, magma_int_t lddc, const magmaDoubleComplex* wA, magma_int_t ldwa,
    magma_int_t* info);

/* C = op(H) C or C op(H), for H = I - V T V^H, asynchronously. Returns a status code.
 *   side    in     H is on the MagmaLeft or MagmaRight
 *   trans   in     op: MagmaNoTrans or MagmaConjTrans; MagmaTrans too for s and d
 *   direct  in     MagmaForward for an upper T, MagmaBackward for a lower one
 *   storev  in     MagmaColumnwise, or MagmaRowwise if V^H is stored
 *   m       in     rows
 *   n       in     columns
 *   k       in     reflectors
 *   dV      in     V, with its ones and zeros, on the device
 *   lddv    in     its leading dimension
 *   dT      in     T, on the device
 *   lddt    in     its leading dimension
 *   dC      inout  becomes the product, on the device
 *   lddc    in     its leading dimension
 *   dwork   out    k columns, on the device
 *   ldwork  in     at least n on the left and m on the right
 *   queue   in     where it runs */
magma_int_t magma_slarfb_gpu(magma_side_t side, magma_trans_t trans, magma_direct_t direct,
    magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k, const float* dV,
    magma_int_t lddv, const float* dT, magma_int_t lddt, float* dC, magma_int_t lddc, float* dwork,
    magma_int_t ldwork, magma_queue_t queue);
magma_int_t magma_dlarfb_gpu(magma_side_t side, magma_trans_t trans, magma_direct_t direct,
    magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k, const double* dV,
    magma_int_t lddv, const double* dT, magma_int_t lddt, double* dC, magma_int_t lddc,
    double* dwork, magma_int_t ldwork, magma_queue_t queue);
magma_int_t magma_clarfb_gpu(magma_side_t side, magma_trans_t trans, magma_direct_t direct,
    magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k, const magmaFloatComplex* dV,
    magma_int_t lddv, const magmaFloatComplex* dT, magma_int_t lddt, magmaFloatComplex* dC,
    magma_int_t lddc, magmaFloatComplex* dwork, magma_int_t ldwork, magma_queue_t queue);
magma_int_t magma_zlarfb_gpu(magma_side_t side, magma_trans_t trans, magma_direct_t direct,
    magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k,
    const magmaDoubleComplex* dV, magma_int_t lddv, const magmaDoubleComplex* dT, magma_int_t lddt,
    magmaDoubleComplex* dC, magma_int_t lddc, magmaDoubleComplex* dwork, magma_int_t ldwork,
    magma_queue_t queue);

/* A block size for callers that size arrays by it. It does not depend on the card or on tuning.
 *   m  in     rows
 *   n  in     columns */
magma_int_t magma_get_sgeqrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_dgeqrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_cgeqrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_zgeqrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_sgelqf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_dgelqf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_cgelqf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_zgelqf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_sgeqp3_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_dgeqp3_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_cgeqp3_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_zgeqp3_nb(magma_int_t m, magma_int_t n);

#ifdef __cplusplus
}
#endif

#endif
