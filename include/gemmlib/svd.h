/* The singular value decomposition A = U diag(s) V^H of a host matrix. These routines start after
 * the default stream's work, and that which the calling thread has queued, return finished, and
 * return info.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_SVD_H
#define GEMMLIB_SVD_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A job is MagmaAllVec for a square matrix of vectors, MagmaSomeVec for min(m, n) of them,
 * MagmaOverwriteVec for as many in A's place, or MagmaNoVec.
 *   jobu   in     for U
 *   jobvt  in     for V^H; only one of the two may overwrite A
 *   m      in     rows
 *   n      in     columns
 *   A      inout  unchanged unless vectors overwrite it
 *   lda    in     its leading dimension
 *   s      out    the min(m, n) singular values, in falling order
 *   U      out    the left vectors
 *   ldu    in     its leading dimension
 *   VT     out    V^H, whose rows are the right vectors' adjoints
 *   ldvt   in     its leading dimension
 *   work   out    its first entry gets the lwork that MAGMA asks for
 *   lwork  in     at least 1, or -1 for a query
 *   rwork  out    not used (c and z only)
 *   info   out    0; 1 if there is NaN or Inf, which makes the values NaN; or a negative status */
magma_int_t magma_sgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
    float* A, magma_int_t lda, float* s, float* U, magma_int_t ldu, float* VT, magma_int_t ldvt,
    float* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
    double* A, magma_int_t lda, double* s, double* U, magma_int_t ldu, double* VT, magma_int_t ldvt,
    double* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
    magmaFloatComplex* A, magma_int_t lda, float* s, magmaFloatComplex* U, magma_int_t ldu,
    magmaFloatComplex* VT, magma_int_t ldvt, magmaFloatComplex* work, magma_int_t lwork,
    float* rwork, magma_int_t* info);
magma_int_t magma_zgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
    magmaDoubleComplex* A, magma_int_t lda, double* s, magmaDoubleComplex* U, magma_int_t ldu,
    magmaDoubleComplex* VT, magma_int_t ldvt, magmaDoubleComplex* work, magma_int_t lwork,
    double* rwork, magma_int_t* info);

/* The same routine, with one job for both. MagmaOverwriteVec puts U in A's place, or V^H if A is
 * wide, and returns the other one square.
 *   jobz   in     for U and V^H
 *   m      in     rows
 *   n      in     columns
 *   A      inout  unchanged unless vectors overwrite it
 *   lda    in     its leading dimension
 *   s      out    the min(m, n) singular values, in falling order
 *   U      out    the left vectors
 *   ldu    in     its leading dimension
 *   VT     out    V^H, whose rows are the right vectors' adjoints
 *   ldvt   in     its leading dimension
 *   work   out    its first entry gets the lwork that MAGMA asks for
 *   lwork  in     at least 1, or -1 for a query
 *   rwork  out    not used (c and z only)
 *   iwork  out    not used
 *   info   out    0; 1 if there is NaN or Inf, which makes the values NaN; or a negative status */
magma_int_t magma_sgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, float* A, magma_int_t lda,
    float* s, float* U, magma_int_t ldu, float* VT, magma_int_t ldvt, float* work,
    magma_int_t lwork, magma_int_t* iwork, magma_int_t* info);
magma_int_t magma_dgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
    double* s, double* U, magma_int_t ldu, double* VT, magma_int_t ldvt, double* work,
    magma_int_t lwork, magma_int_t* iwork, magma_int_t* info);
magma_int_t magma_cgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, float* s, magmaFloatComplex* U, magma_int_t ldu, magmaFloatComplex* VT,
    magma_int_t ldvt, magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t* iwork,
    magma_int_t* info);
magma_int_t magma_zgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, double* s, magmaDoubleComplex* U, magma_int_t ldu, magmaDoubleComplex* VT,
    magma_int_t ldvt, magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
    magma_int_t* iwork, magma_int_t* info);

/* A block size for callers that size arrays by it. It does not depend on the card or on tuning.
 *   m  in     rows
 *   n  in     columns */
magma_int_t magma_get_sgesvd_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_dgesvd_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_cgesvd_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_zgesvd_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_sgebrd_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_dgebrd_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_cgebrd_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_zgebrd_nb(magma_int_t m, magma_int_t n);

#ifdef __cplusplus
}
#endif

#endif
