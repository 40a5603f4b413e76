/* Eigenvalues and eigenvectors of a general host matrix. These routines start after the default
 * stream's work, and that which the calling thread has queued, return finished, and return info.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_NONSYMMETRIC_H
#define GEMMLIB_NONSYMMETRIC_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Finds the eigenvalues of a real matrix, and perhaps their vectors. A complex pair has its
 * positive imaginary part first, and its two columns hold the real and imaginary parts of that
 * value's vector. Each vector has a norm of 1, and its largest entry is real.
 *   jobvl  in     MagmaVec for the left vectors, or MagmaNoVec
 *   jobvr  in     likewise for the right ones
 *   n      in     the order
 *   A      inout  the matrix, which is left as it is
 *   lda    in     its leading dimension
 *   wr     out    the values' real parts
 *   wi     out    their imaginary parts
 *   VL     out    the left vectors
 *   ldvl   in     its leading dimension
 *   VR     out    the right vectors
 *   ldvr   in     its leading dimension
 *   work   out    its first entry gets the lwork that MAGMA asks for
 *   lwork  in     at least 1, or -1 for a query
 *   info   out    0; 1 with NaN values if there is NaN or Inf; i if the QR iteration failed and
 *                 only the values after the first i were found; or a negative status */
magma_int_t magma_sgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, float* A,
    magma_int_t lda, float* wr, float* wi, float* VL, magma_int_t ldvl, float* VR, magma_int_t ldvr,
    float* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, double* A,
    magma_int_t lda, double* wr, double* wi, double* VL, magma_int_t ldvl, double* VR,
    magma_int_t ldvr, double* work, magma_int_t lwork, magma_int_t* info);

/* The same for a complex matrix.
 *   jobvl  in     MagmaVec for the left vectors, or MagmaNoVec
 *   jobvr  in     likewise for the right ones
 *   n      in     the order
 *   A      inout  the matrix, which is left as it is
 *   lda    in     its leading dimension
 *   w      out    the values
 *   VL     out    the left vectors
 *   ldvl   in     its leading dimension
 *   VR     out    the right vectors
 *   ldvr   in     its leading dimension
 *   work   out    its first entry gets the lwork that MAGMA asks for
 *   lwork  in     at least 1, or -1 for a query
 *   rwork  out    not used
 *   info   out    0; 1 with NaN values if there is NaN or Inf; i if the QR iteration failed and
 *                 only the values after the first i were found; or a negative status */
magma_int_t magma_cgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* w, magmaFloatComplex* VL, magma_int_t ldvl,
    magmaFloatComplex* VR, magma_int_t ldvr, magmaFloatComplex* work, magma_int_t lwork,
    float* rwork, magma_int_t* info);
magma_int_t magma_zgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* w, magmaDoubleComplex* VL, magma_int_t ldvl,
    magmaDoubleComplex* VR, magma_int_t ldvr, magmaDoubleComplex* work, magma_int_t lwork,
    double* rwork, magma_int_t* info);

/* Reduces a matrix to the Hessenberg form Q^H A Q, in LAPACK's format.
 *   n      in     the order
 *   ilo    in     A is already triangular before this row and column, counted from 1
 *   ihi    in     and after this one
 *   A      inout  becomes H, with the reflectors below it
 *   lda    in     its leading dimension
 *   tau    out    n - 1 factors of the reflectors
 *   work   out    its first entry gets the lwork that MAGMA asks for
 *   lwork  in     at least 1, or -1 for a query
 *   dT     out    nb x n, with nb from get_gehrd_nb; gets the T of each block of nb reflectors,
 *                 side by side, on the device
 *   info   out    0, or a negative status */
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

/* A block size for callers that size arrays by it. It does not depend on the card or on tuning.
 *   n  in     the order */
magma_int_t magma_get_sgehrd_nb(magma_int_t n);
magma_int_t magma_get_dgehrd_nb(magma_int_t n);
magma_int_t magma_get_cgehrd_nb(magma_int_t n);
magma_int_t magma_get_zgehrd_nb(magma_int_t n);

#ifdef __cplusplus
}
#endif

#endif
