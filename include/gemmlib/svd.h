/* These routines compute the singular value decomposition of a host matrix. A routine starts after
 * the default stream's work and that which the calling thread has queued, and returns finished.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_SVD_H
#define GEMMLIB_SVD_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Computes the singular value decomposition A = U diag(s) V^H of a host matrix: the singular
 * values s, and optionally the left and right singular vectors, which are the columns of U and
 * V. Returns info.
 *   jobu   in     MagmaAllVec for all m columns of U, MagmaSomeVec for the first min(m, n),
 *                 MagmaOverwriteVec for those in A's place, or MagmaNoVec
 *   jobvt  in     MagmaAllVec for all n rows of V^H, MagmaSomeVec for the first min(m, n),
 *                 MagmaOverwriteVec for those in A's place (if jobu does not take it), or
 *                 MagmaNoVec
 *   m      in     rows of A
 *   n      in     columns of A
 *   A      inout  the m x n matrix A; unchanged unless vectors overwrite it
 *   lda    in     the leading dimension of A: at least max(1, m)
 *   s      out    the min(m, n) singular values, in falling order
 *   U      out    U: m x m with MagmaAllVec, m x min(m, n) with MagmaSomeVec, and otherwise not
 *                 used
 *   ldu    in     the leading dimension of U: at least max(1, m) if U is used, and otherwise 1
 *   VT     out    V^H: n x n with MagmaAllVec, min(m, n) x n with MagmaSomeVec, and otherwise
 *                 not used
 *   ldvt   in     the leading dimension of VT: at least max(1, n) with MagmaAllVec, max(1,
 *                 min(m, n)) with MagmaSomeVec, and otherwise 1
 *   work   out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                 other is used
 *   lwork  in     at least 1 (0 if A is empty), or -1 for a query, which only sets the work
 *                 array's first entry
 *   rwork  out    not used (c and z only)
 *   info   out    0 on success; 1 if A has NaN or Inf, or the iteration does not converge, and
 *                 then the values are NaN; -i if argument i is bad; or an error code */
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

/* Computes the singular value decomposition A = U diag(s) V^H of a host matrix: the singular
 * values s, and optionally the left and right singular vectors, which are the columns of U and
 * V. It has gesvd's algorithm, with one job for both sides. Returns info.
 *   jobz   in     MagmaAllVec for all the vectors; MagmaSomeVec for the first min(m, n) of each
 *                 side; MagmaOverwriteVec for those too, with U in A's place if m >= n, and V^H
 *                 if m < n; or MagmaNoVec
 *   m      in     rows of A
 *   n      in     columns of A
 *   A      inout  the m x n matrix A; unchanged unless vectors overwrite it
 *   lda    in     the leading dimension of A: at least max(1, m)
 *   s      out    the min(m, n) singular values, in falling order
 *   U      out    U: m x m with MagmaAllVec, or with MagmaOverwriteVec and m < n; m x min(m, n)
 *                 with MagmaSomeVec; and otherwise not used
 *   ldu    in     the leading dimension of U: at least max(1, m) if U is used, and otherwise 1
 *   VT     out    V^H: n x n with MagmaAllVec, or with MagmaOverwriteVec and m >= n; min(m, n) x
 *                 n with MagmaSomeVec; and otherwise not used
 *   ldvt   in     the leading dimension of VT: at least max(1, its rows) if VT is used, and
 *                 otherwise 1
 *   work   out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                 other is used
 *   lwork  in     at least 1 (0 if A is empty), or -1 for a query, which only sets the work
 *                 array's first entry
 *   rwork  out    not used (c and z only)
 *   iwork  out    not used
 *   info   out    0 on success; 1 if A has NaN or Inf, or the iteration does not converge, and
 *                 then the values are NaN; -i if argument i is bad; or an error code */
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

/* Returns the block size that MAGMA's callers use to size the work arrays of gesvd and gesdd. It
 * is the same for every size, precision, card and tuning. On failure the result is 0.
 *   m  in     rows of the matrix; it has no effect
 *   n  in     columns of the matrix; it has no effect */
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
