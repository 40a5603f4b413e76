/* These routines find the eigenvalues and eigenvectors of a general square host matrix, or reduce
 * it to Hessenberg form. A routine starts after the default stream's work and that which the
 * calling thread has queued, and returns finished.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_NONSYMMETRIC_H
#define GEMMLIB_NONSYMMETRIC_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Finds the eigenvalues w of a general real host matrix, and optionally its right eigenvectors
 * (A v = w v) and its left ones (u^H A = w u^H). Each vector has a 2-norm of 1, and its largest
 * entry is real. Of a complex conjugate pair, the value with the positive imaginary part comes
 * first, and the pair's two columns hold the real and the imaginary part of its vector. Returns
 * info.
 *   jobvl  in     MagmaVec for the left eigenvectors, or MagmaNoVec
 *   jobvr  in     MagmaVec for the right eigenvectors, or MagmaNoVec
 *   n      in     the order of A
 *   A      inout  the n x n matrix A, which is left as it is
 *   lda    in     the leading dimension of A: at least max(1, n)
 *   wr     out    the n real parts of the eigenvalues
 *   wi     out    the n imaginary parts of the eigenvalues
 *   VL     out    n x n, with a left eigenvector in each column; not used if jobvl is MagmaNoVec
 *   ldvl   in     the leading dimension of VL: at least max(1, n) if jobvl is MagmaVec, and
 *                 otherwise 1
 *   VR     out    n x n, with a right eigenvector in each column; not used if jobvr is
 *                 MagmaNoVec
 *   ldvr   in     the leading dimension of VR: at least max(1, n) if jobvr is MagmaVec, and
 *                 otherwise 1
 *   work   out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                 other is used
 *   lwork  in     at least 1 (0 if n is 0), or -1 for a query, which only sets the work array's
 *                 first entry
 *   info   out    0 on success; 1 if A has NaN or Inf, and then the values are NaN; i if the QR
 *                 iteration failed, and then only the values after the first i were found; -i if
 *                 argument i is bad; or an error code */
magma_int_t magma_sgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, float* A,
    magma_int_t lda, float* wr, float* wi, float* VL, magma_int_t ldvl, float* VR, magma_int_t ldvr,
    float* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, double* A,
    magma_int_t lda, double* wr, double* wi, double* VL, magma_int_t ldvl, double* VR,
    magma_int_t ldvr, double* work, magma_int_t lwork, magma_int_t* info);

/* Finds the eigenvalues w of a general complex host matrix, and optionally its right
 * eigenvectors (A v = w v) and its left ones (u^H A = w u^H). Each vector has a 2-norm of 1, and
 * its largest entry is real. Returns info.
 *   jobvl  in     MagmaVec for the left eigenvectors, or MagmaNoVec
 *   jobvr  in     MagmaVec for the right eigenvectors, or MagmaNoVec
 *   n      in     the order of A
 *   A      inout  the n x n matrix A, which is left as it is
 *   lda    in     the leading dimension of A: at least max(1, n)
 *   w      out    the n eigenvalues
 *   VL     out    n x n, with a left eigenvector in each column; not used if jobvl is MagmaNoVec
 *   ldvl   in     the leading dimension of VL: at least max(1, n) if jobvl is MagmaVec, and
 *                 otherwise 1
 *   VR     out    n x n, with a right eigenvector in each column; not used if jobvr is
 *                 MagmaNoVec
 *   ldvr   in     the leading dimension of VR: at least max(1, n) if jobvr is MagmaVec, and
 *                 otherwise 1
 *   work   out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                 other is used
 *   lwork  in     at least 1 (0 if n is 0), or -1 for a query, which only sets the work array's
 *                 first entry
 *   rwork  out    not used
 *   info   out    0 on success; 1 if A has NaN or Inf, and then the values are NaN; i if the QR
 *                 iteration failed, and then only the values after the first i were found; -i if
 *                 argument i is bad; or an error code */
magma_int_t magma_cgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* w, magmaFloatComplex* VL, magma_int_t ldvl,
    magmaFloatComplex* VR, magma_int_t ldvr, magmaFloatComplex* work, magma_int_t lwork,
    float* rwork, magma_int_t* info);
magma_int_t magma_zgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* w, magmaDoubleComplex* VL, magma_int_t ldvl,
    magmaDoubleComplex* VR, magma_int_t ldvr, magmaDoubleComplex* work, magma_int_t lwork,
    double* rwork, magma_int_t* info);

/* Reduces a host matrix to the upper Hessenberg form H = Q^H A Q, which is zero below its first
 * subdiagonal. Q is unitary, and is kept as Householder reflectors in LAPACK's format. Returns
 * info.
 *   n      in     the order of A
 *   ilo    in     the first row and column to reduce, from 1 to max(1, n); A must already be
 *                 triangular before it
 *   ihi    in     the last row and column to reduce, from min(ilo, n) to n; A must already be
 *                 triangular after it
 *   A      inout  the n x n matrix A, which becomes H and, below the subdiagonal, the reflectors
 *   lda    in     the leading dimension of A: at least max(1, n)
 *   tau    out    the n - 1 scalar factors of the reflectors
 *   work   out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                 other is used
 *   lwork  in     at least 1 (0 if n is 0), or -1 for a query, which only sets the work array's
 *                 first entry
 *   dT     out    nb x n, with nb from magma_get_{s,d,c,z}gehrd_nb; it gets the triangular
 *                 factor of each block of nb reflectors, side by side (on the device)
 *   info   out    0 on success; -i if argument i is bad; or an error code */
magma_int_t magma_sgehrd(magma_int_t n, magma_int_t ilo, magma_int_t ihi, float* A, magma_int_t lda,
    float* tau, float* work, magma_int_t lwork, float* dT, magma_int_t* info);
magma_int_t magma_dgehrd(magma_int_t n, magma_int_t ilo, magma_int_t ihi, double* A,
    magma_int_t lda, double* tau, double* work, magma_int_t lwork, double* dT, magma_int_t* info);
magma_int_t magma_cgehrd(magma_int_t n, magma_int_t ilo, magma_int_t ihi, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork,
    magmaFloatComplex* dT, magma_int_t* info);
magma_int_t magma_zgehrd(magma_int_t n, magma_int_t ilo, magma_int_t ihi, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork,
    magmaDoubleComplex* dT, magma_int_t* info);

/* Returns the block size that MAGMA's callers use to size dT and the work array of gehrd. It is
 * the same for every size, precision, card and tuning. On failure the result is 0.
 *   n  in     the order of the matrix; it has no effect */
magma_int_t magma_get_sgehrd_nb(magma_int_t n);
magma_int_t magma_get_dgehrd_nb(magma_int_t n);
magma_int_t magma_get_cgehrd_nb(magma_int_t n);
magma_int_t magma_get_zgehrd_nb(magma_int_t n);

#ifdef __cplusplus
}
#endif

#endif
