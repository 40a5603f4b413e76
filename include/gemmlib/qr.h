/* These routines compute QR and LQ factorizations, form or apply their unitary factor Q, and solve
 * least-squares problems. Q is kept as a product of Householder reflectors I - tau v v^H. Unless an
 * entry says otherwise, a routine starts after the default stream's work and that which the calling
 * thread has queued, and returns finished.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_QR_H
#define GEMMLIB_QR_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Factors a host matrix as A = Q R, with a unitary Q and an upper triangular R, in LAPACK's
 * format. A may be larger than the device's memory. The two names are one routine. Returns info.
 *   m      in     rows of A
 *   n      in     columns of A
 *   A      inout  the m x n matrix A, which becomes R and, below the diagonal, the reflectors
 *   lda    in     the leading dimension of A: at least max(1, m)
 *   tau    out    the min(m, n) scalar factors of the reflectors
 *   work   out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                 other is used
 *   lwork  in     at least n (1 if A is empty), or -1 for a query, which only sets the work
 *                 array's first entry
 *   info   out    0 on success; -i if argument i is bad; or an error code */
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

/* Factors a device matrix as A = Q R, with a unitary Q and an upper triangular R, in LAPACK's
 * format. Returns info.
 *   m     in     rows of A
 *   n     in     columns of A
 *   dA    inout  the m x n matrix A, which becomes R and, below the diagonal, the reflectors (on
 *                the device)
 *   ldda  in     the leading dimension of dA: at least max(1, m)
 *   tau   out    the min(m, n) scalar factors of the reflectors
 *   info  out    0 on success; -i if argument i is bad; or an error code */
magma_int_t magma_sgeqrf2_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda, float* tau,
    magma_int_t* info);
magma_int_t magma_dgeqrf2_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    double* tau, magma_int_t* info);
magma_int_t magma_cgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magmaFloatComplex* tau, magma_int_t* info);
magma_int_t magma_zgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* tau, magma_int_t* info);

/* Factors a device matrix as A = Q R, with a unitary Q and an upper triangular R, in MAGMA's
 * format. With nb from magma_get_{s,d,c,z}geqrf_nb, every nb x nb diagonal block of R but the
 * last is replaced in dA by the reflectors' ones and zeros. dT has three parts, with a leading
 * dimension of nb: min(m, n) columns of the block reflectors' triangular factors; as many of R's
 * diagonal blocks, which geqrf inverts and geqrf3 does not; and R's diagonal blocks for geqrs.
 * Returns info.
 *   m     in     rows of A
 *   n     in     columns of A
 *   dA    inout  the m x n matrix A, which becomes R and, below the diagonal, the reflectors (on
 *                the device)
 *   ldda  in     the leading dimension of dA: at least max(1, m)
 *   tau   out    the min(m, n) scalar factors of the reflectors
 *   dT    out    (2 min(m, n) + n rounded up to a multiple of 32) nb entries (on the device)
 *   info  out    0 on success; -i if argument i is bad; or an error code */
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

/* Finds the X that minimizes the 2-norm of each column of A X - B, on the device, given the QR
 * factors of A from geqrf_gpu. Returns info.
 *   m      in     rows of A
 *   n      in     columns of A, at most m
 *   nrhs   in     columns of B
 *   dA     in     the m x n factors, as geqrf_gpu left them (on the device)
 *   ldda   in     the leading dimension of dA: at least max(1, m)
 *   tau    in     the n scalar factors of the reflectors
 *   dT     in     the (2 n + n rounded up to a multiple of 32) nb entries that geqrf_gpu left in
 *                 its dT (on the device)
 *   dB     inout  the m x nrhs matrix B, whose first n rows become X (on the device)
 *   lddb   in     the leading dimension of dB: at least max(1, m)
 *   hwork  out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                 other is used
 *   lwork  in     at least 1, or -1 for a query, which only sets the work array's first entry
 *   info   out    0 on success; -i if argument i is bad; or an error code */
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

/* Solves op(A) X = B for a host matrix A of full rank. If op(A) is tall, X has the least
 * residual; if it is wide, X is the solution of least norm. An A of zeros gives X = 0. Returns
 * info.
 *   trans  in     op: MagmaNoTrans or MagmaConjTrans; for s and d, also MagmaTrans
 *   m      in     rows of A
 *   n      in     columns of A
 *   nrhs   in     columns of B
 *   A      inout  the m x n matrix A, which becomes its QR factors or, if m < n, its LQ factors
 *   lda    in     the leading dimension of A: at least max(1, m)
 *   B      inout  the max(m, n) x nrhs array whose first rows hold B, with as many rows as
 *                 op(A), and then X, with as many as op(A) has columns
 *   ldb    in     the leading dimension of B: at least max(1, m, n)
 *   hwork  out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                 other is used
 *   lwork  in     at least 1, or -1 for a query, which only sets the work array's first entry
 *   info   out    0 on success; i if entry (i, i) of the triangular factor is the first exact
 *                 zero, and then B is unchanged; -i if argument i is bad; or an error code */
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

/* Solves op(A) X = B for a device matrix A of full rank. If op(A) is tall, X has the least
 * residual; if it is wide, X is the solution of least norm. An A of zeros gives X = 0. Returns
 * info.
 *   trans  in     op: MagmaNoTrans or MagmaConjTrans; for s and d, also MagmaTrans
 *   m      in     rows of A
 *   n      in     columns of A
 *   nrhs   in     columns of B
 *   dA     inout  the m x n matrix A, which becomes its QR factors or, if m < n, its LQ factors
 *                 (on the device)
 *   ldda   in     the leading dimension of dA: at least max(1, m)
 *   dB     inout  the max(m, n) x nrhs array whose first rows hold B, with as many rows as
 *                 op(A), and then X, with as many as op(A) has columns (on the device)
 *   lddb   in     the leading dimension of dB: at least max(1, m, n)
 *   hwork  out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                 other is used
 *   lwork  in     at least 1, or -1 for a query, which only sets the work array's first entry
 *   info   out    0 on success; i if entry (i, i) of the triangular factor is the first exact
 *                 zero, and then B is unchanged; -i if argument i is bad; or an error code */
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

/* Factors a host matrix as A = L Q, with a lower triangular L and a unitary Q, in LAPACK's
 * format. Returns info.
 *   m      in     rows of A
 *   n      in     columns of A
 *   A      inout  the m x n matrix A, which becomes L and, above the diagonal, the reflectors
 *   lda    in     the leading dimension of A: at least max(1, m)
 *   tau    out    the min(m, n) scalar factors of the reflectors
 *   work   out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                 other is used
 *   lwork  in     at least m (1 if A is empty), or -1 for a query, which only sets the work
 *                 array's first entry
 *   info   out    0 on success; -i if argument i is bad; or an error code */
magma_int_t magma_sgelqf(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, float* tau,
    float* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgelqf(magma_int_t m, magma_int_t n, double* A, magma_int_t lda, double* tau,
    double* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgelqf(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_zgelqf(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork, magma_int_t* info);

/* Factors a device matrix as A = L Q, with a lower triangular L and a unitary Q, in LAPACK's
 * format. Returns info.
 *   m      in     rows of A
 *   n      in     columns of A
 *   dA     inout  the m x n matrix A, which becomes L and, above the diagonal, the reflectors
 *                 (on the device)
 *   ldda   in     the leading dimension of dA: at least max(1, m)
 *   tau    out    the min(m, n) scalar factors of the reflectors
 *   work   out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                 other is used
 *   lwork  in     at least m (1 if A is empty), or -1 for a query, which only sets the work
 *                 array's first entry
 *   info   out    0 on success; -i if argument i is bad; or an error code */
magma_int_t magma_sgelqf_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda, float* tau,
    float* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgelqf_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    double* tau, double* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgelqf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_zgelqf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork, magma_int_t* info);

/* Factors a host matrix as A P = Q R, with column pivoting, in LAPACK's format. P is a
 * permutation, Q is unitary, and R is upper triangular. This is the real form. Returns info.
 *   m      in     rows of A
 *   n      in     columns of A
 *   A      inout  the m x n matrix A, which becomes R and, below the diagonal, the reflectors
 *   lda    in     the leading dimension of A: at least max(1, m)
 *   jpvt   inout  n entries. On entry, a column whose entry is not 0 goes to the front. On
 *                 return, column j of A P was column jpvt(j) of A, counted from 1
 *   tau    out    the min(m, n) scalar factors of the reflectors
 *   work   out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                 other is used
 *   lwork  in     at least 3 n + 1 (1 if A is empty), or -1 for a query, which only sets the
 *                 work array's first entry
 *   info   out    0 on success; -i if argument i is bad; or an error code */
magma_int_t magma_sgeqp3(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, magma_int_t* jpvt,
    float* tau, float* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgeqp3(magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* jpvt, double* tau, double* work, magma_int_t lwork, magma_int_t* info);

/* Factors a host matrix as A P = Q R, with column pivoting, in LAPACK's format. P is a
 * permutation, Q is unitary, and R is upper triangular. This is the complex form, which also
 * takes rwork. Returns info.
 *   m      in     rows of A
 *   n      in     columns of A
 *   A      inout  the m x n matrix A, which becomes R and, below the diagonal, the reflectors
 *   lda    in     the leading dimension of A: at least max(1, m)
 *   jpvt   inout  n entries. On entry, a column whose entry is not 0 goes to the front. On
 *                 return, column j of A P was column jpvt(j) of A, counted from 1
 *   tau    out    the min(m, n) scalar factors of the reflectors
 *   work   out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                 other is used
 *   lwork  in     at least n + 1 (1 if A is empty), or -1 for a query, which only sets the work
 *                 array's first entry
 *   rwork  in     not used
 *   info   out    0 on success; -i if argument i is bad; or an error code */
magma_int_t magma_cgeqp3(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* jpvt, magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork,
    float* rwork, magma_int_t* info);
magma_int_t magma_zgeqp3(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* jpvt, magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork,
    double* rwork, magma_int_t* info);

/* Factors a device matrix as A P = Q R, with column pivoting, in LAPACK's format. P is a
 * permutation, Q is unitary, and R is upper triangular. This is the real form. Returns info.
 *   m      in     rows of A
 *   n      in     columns of A
 *   dA     inout  the m x n matrix A, which becomes R and, below the diagonal, the reflectors
 *                 (on the device)
 *   ldda   in     the leading dimension of dA: at least max(1, m)
 *   jpvt   inout  n entries. On entry, a column whose entry is not 0 goes to the front. On
 *                 return, column j of A P was column jpvt(j) of A, counted from 1
 *   tau    out    the min(m, n) scalar factors of the reflectors (on the device)
 *   dwork  in     not used (on the device)
 *   lwork  in     at least 3 n + 1 (0 if A is empty); there is no query
 *   info   out    0 on success; -i if argument i is bad; or an error code */
magma_int_t magma_sgeqp3_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* jpvt, float* tau, float* dwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgeqp3_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* jpvt, double* tau, double* dwork, magma_int_t lwork, magma_int_t* info);

/* Factors a device matrix as A P = Q R, with column pivoting, in LAPACK's format. P is a
 * permutation, Q is unitary, and R is upper triangular. This is the complex form, which also
 * takes rwork. Returns info.
 *   m      in     rows of A
 *   n      in     columns of A
 *   dA     inout  the m x n matrix A, which becomes R and, below the diagonal, the reflectors
 *                 (on the device)
 *   ldda   in     the leading dimension of dA: at least max(1, m)
 *   jpvt   inout  n entries. On entry, a column whose entry is not 0 goes to the front. On
 *                 return, column j of A P was column jpvt(j) of A, counted from 1
 *   tau    out    the min(m, n) scalar factors of the reflectors (on the device)
 *   dwork  in     not used (on the device)
 *   lwork  in     at least n + 1 (0 if A is empty); there is no query
 *   rwork  in     not used
 *   info   out    0 on success; -i if argument i is bad; or an error code */
magma_int_t magma_cgeqp3_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magma_int_t* jpvt, magmaFloatComplex* tau, magmaFloatComplex* dwork, magma_int_t lwork,
    float* rwork, magma_int_t* info);
magma_int_t magma_zgeqp3_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_int_t* jpvt, magmaDoubleComplex* tau, magmaDoubleComplex* dwork, magma_int_t lwork,
    double* rwork, magma_int_t* info);

/* Factors a device matrix as A P = Q R, with column pivoting, in LAPACK's format. P is a
 * permutation, Q is unitary, and R is upper triangular. It starts after the queue's work, and
 * returns finished. Returns info.
 *   m             in     rows of A
 *   n             in     columns of A
 *   dA            inout  the m x n matrix A, which becomes R and, below the diagonal, the
 *                        reflectors (on the device)
 *   ldda          in     the leading dimension of dA: at least max(1, m)
 *   jpvt          inout  n entries. On entry, a column whose entry is not 0 goes to the front.
 *                        On return, column j of A P was column jpvt(j) of A, counted from 1
 *   tau           out    the min(m, n) scalar factors of the reflectors (on the device)
 *   host_work     in     not used
 *   lwork_host    inout  if negative, the call is only a workspace query, which sets this to 0
 *                        and answers in lwork_device
 *   device_work   in     not used (on the device)
 *   lwork_device  inout  if negative, the call is only a workspace query, which sets this to the
 *                        bytes that MAGMA asks for in geqp3_gpu's dwork
 *   info          out    0 on success; -i if argument i is bad; or an error code
 *   queue         in     the queue; the call waits for it */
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

/* Forms the first n columns of the unitary Q of a QR factorization, in a host matrix, from the
 * reflectors that geqrf left. Returns info.
 *   m     in     rows of Q
 *   n     in     columns of Q to form, at most m
 *   k     in     the number of reflectors, at most n
 *   A     inout  an m x n matrix with the reflectors in its first k columns; it becomes those n
 *                columns of Q
 *   lda   in     the leading dimension of A: at least max(1, m)
 *   tau   in     the k scalar factors of the reflectors
 *   info  out    0 on success; -i if argument i is bad; or an error code */
magma_int_t magma_sorgqr2(magma_int_t m, magma_int_t n, magma_int_t k, float* A, magma_int_t lda,
    float* tau, magma_int_t* info);
magma_int_t magma_dorgqr2(magma_int_t m, magma_int_t n, magma_int_t k, double* A, magma_int_t lda,
    double* tau, magma_int_t* info);
magma_int_t magma_cungqr2(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* tau, magma_int_t* info);
magma_int_t magma_zungqr2(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* tau, magma_int_t* info);

/* Forms the first n columns of the unitary Q of a QR factorization, in a host matrix, from the
 * reflectors that geqrf left. Returns info.
 *   m     in     rows of Q
 *   n     in     columns of Q to form, at most m
 *   k     in     the number of reflectors, at most n
 *   A     inout  an m x n matrix with the reflectors in its first k columns; it becomes those n
 *                columns of Q
 *   lda   in     the leading dimension of A: at least max(1, m)
 *   tau   in     the k scalar factors of the reflectors
 *   dT    in     not used (on the device)
 *   nb    in     not used
 *   info  out    0 on success; -i if argument i is bad; or an error code */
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

/* Forms the first n columns of the unitary Q of a QR factorization, in a device matrix, from the
 * reflectors that geqrf left in LAPACK's format or in MAGMA's. Returns info.
 *   m     in     rows of Q
 *   n     in     columns of Q to form, at most m
 *   k     in     the number of reflectors, at most n
 *   dA    inout  an m x n matrix with the reflectors in its first k columns; it becomes those n
 *                columns of Q (on the device)
 *   ldda  in     the leading dimension of dA: at least max(1, m)
 *   tau   in     the k scalar factors of the reflectors
 *   dT    in     not used (on the device)
 *   nb    in     not used
 *   info  out    0 on success; -i if argument i is bad; or an error code */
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

/* Computes C = op(Q) C or C = C op(Q) on host matrices, without forming Q. It is the unitary
 * factor from geqrf for ormqr and unmqr, and from gelqf for ormlq and unmlq. Returns info.
 *   side   in     MagmaLeft for op(Q) C, or MagmaRight for C op(Q)
 *   trans  in     op: MagmaNoTrans or MagmaConjTrans; for s and d, also MagmaTrans
 *   m      in     rows of C
 *   n      in     columns of C
 *   k      in     the number of reflectors, at most Q's order: m with MagmaLeft, and n with
 *                 MagmaRight
 *   A      in     the reflectors. Of a QR they are m x k with MagmaLeft, and n x k with
 *                 MagmaRight; of an LQ, k x m and k x n
 *   lda    in     the leading dimension of A: at least max(1, k) for an LQ; for a QR, max(1, m)
 *                 with MagmaLeft, and max(1, n) with MagmaRight
 *   tau    in     the k scalar factors of the reflectors
 *   C      inout  the m x n matrix C, which becomes the product
 *   ldc    in     the leading dimension of C: at least max(1, m)
 *   work   out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                 other is used
 *   lwork  in     at least max(1, n) with MagmaLeft and max(1, m) with MagmaRight, or -1 for a
 *                 query, which only sets the work array's first entry
 *   info   out    0 on success; -i if argument i is bad; or an error code */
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

/* Computes C = op(Q) C or C = C op(Q) on device matrices, without forming Q. It is the unitary
 * factor of a QR factorization, in LAPACK's format or in MAGMA's. Returns info.
 *   side   in     MagmaLeft for op(Q) C, or MagmaRight for C op(Q)
 *   trans  in     op: MagmaNoTrans or MagmaConjTrans; for s and d, also MagmaTrans
 *   m      in     rows of C
 *   n      in     columns of C
 *   k      in     the number of reflectors, at most Q's order: m with MagmaLeft, and n with
 *                 MagmaRight
 *   dA     in     the reflectors: m x k with MagmaLeft, and n x k with MagmaRight (on the
 *                 device)
 *   ldda   in     the leading dimension of dA: at least max(1, m) with MagmaLeft, and max(1, n)
 *                 with MagmaRight
 *   tau    in     the k scalar factors of the reflectors
 *   dC     inout  the m x n matrix C, which becomes the product (on the device)
 *   lddc   in     the leading dimension of dC: at least max(1, m)
 *   hwork  out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                 other is used
 *   lwork  in     at least max(1, n) with MagmaLeft and max(1, m) with MagmaRight, or -1 for a
 *                 query, which only sets the work array's first entry
 *   dT     in     not used (on the device)
 *   nb     in     not used
 *   info   out    0 on success; -i if argument i is bad; or an error code */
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

/* Computes C = op(Q) C or C = C op(Q) on device matrices, without forming Q. It is the unitary
 * factor of a QR factorization, in LAPACK's format or in MAGMA's. Returns info.
 *   side   in     MagmaLeft for op(Q) C, or MagmaRight for C op(Q)
 *   trans  in     op: MagmaNoTrans or MagmaConjTrans; for s and d, also MagmaTrans
 *   m      in     rows of C
 *   n      in     columns of C
 *   k      in     the number of reflectors, at most Q's order: m with MagmaLeft, and n with
 *                 MagmaRight
 *   dA     in     the reflectors: m x k with MagmaLeft, and n x k with MagmaRight (on the
 *                 device)
 *   ldda   in     the leading dimension of dA: at least max(1, m) with MagmaLeft, and max(1, n)
 *                 with MagmaRight
 *   tau    in     the k scalar factors of the reflectors
 *   dC     inout  the m x n matrix C, which becomes the product (on the device)
 *   lddc   in     the leading dimension of dC: at least max(1, m)
 *   wA     in     not used
 *   ldwa   in     not used
 *   info   out    0 on success; -i if argument i is bad; or an error code */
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

/* Computes C = op(H) C or C = C op(H) on the device, for the block reflector H = I - V T V^H.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   side    in     MagmaLeft for op(H) C, or MagmaRight for C op(H)
 *   trans   in     op: MagmaNoTrans or MagmaConjTrans; for s and d, also MagmaTrans
 *   direct  in     MagmaForward for an upper T, MagmaBackward for a lower one
 *   storev  in     MagmaColumnwise if dV holds V, or MagmaRowwise if it holds V^H
 *   m       in     rows of C
 *   n       in     columns of C
 *   k       in     the number of reflectors
 *   dV      in     V, with its ones and zeros stored: m x k with MagmaLeft, and n x k with
 *                  MagmaRight; or with MagmaRowwise V^H, which is k x m or k x n (on the device)
 *   lddv    in     the leading dimension of dV: at least k with MagmaRowwise; otherwise m with
 *                  MagmaLeft, and n with MagmaRight
 *   dT      in     the k x k triangular matrix T (on the device)
 *   lddt    in     the leading dimension of dT: at least k
 *   dC      inout  the m x n matrix C, which becomes the product (on the device)
 *   lddc    in     the leading dimension of dC: at least m
 *   dwork   out    workspace: n x k with MagmaLeft, and m x k with MagmaRight (on the device)
 *   ldwork  in     the leading dimension of dwork: at least n with MagmaLeft, and m with
 *                  MagmaRight
 *   queue   in     the queue; the call does not wait for it */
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

/* Returns the block size that MAGMA's callers use to size dT and the work arrays of geqrf, gelqf
 * or geqp3. It is the same for every size, precision, card and tuning. On failure the result is
 * 0.
 *   m  in     rows of the matrix; it has no effect
 *   n  in     columns of the matrix; it has no effect */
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
