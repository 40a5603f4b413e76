/* These routines find the eigenvalues and eigenvectors of real symmetric and Hermitian matrices. A
 * routine starts after the default stream's work and that which the calling thread has queued, and
 * returns finished. Workspace comes from the library's pools, so a work array of one entry is
 * enough. A query still gives MAGMA's lengths, so that the arrays can also serve LAPACK.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_HERMITIAN_H
#define GEMMLIB_HERMITIAN_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Finds all the eigenvalues of a host matrix A that is real symmetric or Hermitian, and
 * optionally its orthonormal eigenvectors. Returns info.
 *   jobz    in     MagmaVec for the eigenvectors too, or MagmaNoVec
 *   uplo    in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n       in     the order of A
 *   A       inout  the n x n matrix A, given by its uplo triangle; with MagmaVec, its columns
 *                  become the eigenvectors
 *   lda     in     the leading dimension of A: at least max(1, n)
 *   w       out    the n eigenvalues, in rising order
 *   work    out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                  other is used
 *   lwork   in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array
 *   rwork   out    at least one entry; the first gets the lrwork that MAGMA would ask for, and
 *                  no other is used (c and z only)
 *   lrwork  in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array (c and z only)
 *   iwork   out    at least one entry; the first gets the liwork that MAGMA would ask for, and
 *                  no other is used
 *   liwork  in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array
 *   info    out    0 on success; 1 if A has NaN or Inf, or the iteration does not converge, and
 *                  then the values are NaN; -i if argument i is bad; or an error code */
magma_int_t magma_ssyevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float* A,
    magma_int_t lda, float* w, float* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsyevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double* A,
    magma_int_t lda, double* w, double* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info);
magma_int_t magma_cheevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork,
    magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zheevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, double* w, magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
    magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);

/* Finds all the eigenvalues of a device matrix A that is real symmetric or Hermitian, and
 * optionally its orthonormal eigenvectors. Returns info.
 *   jobz    in     MagmaVec for the eigenvectors too, or MagmaNoVec
 *   uplo    in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n       in     the order of A
 *   dA      inout  the n x n matrix A, given by its uplo triangle; with MagmaVec, its columns
 *                  become the eigenvectors (on the device)
 *   ldda    in     the leading dimension of dA: at least max(1, n)
 *   w       out    the n eigenvalues, in rising order
 *   wA      out    not used
 *   ldwa    in     not used
 *   work    out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                  other is used
 *   lwork   in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array
 *   rwork   out    at least one entry; the first gets the lrwork that MAGMA would ask for, and
 *                  no other is used (c and z only)
 *   lrwork  in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array (c and z only)
 *   iwork   out    at least one entry; the first gets the liwork that MAGMA would ask for, and
 *                  no other is used
 *   liwork  in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array
 *   info    out    0 on success; 1 if A has NaN or Inf, or the iteration does not converge, and
 *                  then the values are NaN; -i if argument i is bad; or an error code */
magma_int_t magma_ssyevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float* dA,
    magma_int_t ldda, float* w, float* wA, magma_int_t ldwa, float* work, magma_int_t lwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsyevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double* dA,
    magma_int_t ldda, double* w, double* wA, magma_int_t ldwa, double* work, magma_int_t lwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_cheevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaFloatComplex* dA, magma_int_t ldda, float* w, magmaFloatComplex* wA, magma_int_t ldwa,
    magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zheevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex* dA, magma_int_t ldda, double* w, magmaDoubleComplex* wA, magma_int_t ldwa,
    magmaDoubleComplex* work, magma_int_t lwork, double* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);

/* Finds a range of the eigenvalues of a host matrix A that is real symmetric or Hermitian, and
 * optionally their orthonormal eigenvectors. The two names are one routine. Returns info.
 *   jobz    in     MagmaVec for the eigenvectors too, or MagmaNoVec
 *   range   in     MagmaRangeAll for every eigenvalue, MagmaRangeV for those in (vl, vu], or
 *                  MagmaRangeI for the il-th to the iu-th smallest
 *   uplo    in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n       in     the order of A
 *   A       inout  the n x n matrix A, given by its uplo triangle; with MagmaVec, its first mout
 *                  columns become the eigenvectors
 *   lda     in     the leading dimension of A: at least max(1, n)
 *   vl      in     with MagmaRangeV, the bound that the eigenvalues are above
 *   vu      in     with MagmaRangeV, the largest value to include; it must be above vl
 *   il      in     with MagmaRangeI, the first place, from 1 to max(1, n)
 *   iu      in     with MagmaRangeI, the last place, from min(il, n) to n
 *   mout    out    the number of eigenvalues found; 0 if info is positive
 *   w       out    n entries; the first mout get the eigenvalues, in rising order
 *   work    out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                  other is used
 *   lwork   in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array
 *   rwork   out    at least one entry; the first gets the lrwork that MAGMA would ask for, and
 *                  no other is used (c and z only)
 *   lrwork  in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array (c and z only)
 *   iwork   out    at least one entry; the first gets the liwork that MAGMA would ask for, and
 *                  no other is used
 *   liwork  in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array
 *   info    out    0 on success; 1 if A has NaN or Inf, or the iteration does not converge, and
 *                  then the values are NaN; -i if argument i is bad; or an error code */
magma_int_t magma_ssyevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
    float* A, magma_int_t lda, float vl, float vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, float* w, float* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsyevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
    double* A, magma_int_t lda, double vl, double vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, double* w, double* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info);
magma_int_t magma_cheevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
    magmaFloatComplex* A, magma_int_t lda, float vl, float vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork,
    magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zheevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex* A, magma_int_t lda, double vl, double vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, double* w, magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
    magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_ssyevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
    magma_int_t n, float* A, magma_int_t lda, float vl, float vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, float* w, float* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsyevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
    magma_int_t n, double* A, magma_int_t lda, double vl, double vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, double* w, double* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info);
magma_int_t magma_cheevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
    magma_int_t n, magmaFloatComplex* A, magma_int_t lda, float vl, float vu, magma_int_t il,
    magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* work, magma_int_t lwork,
    float* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zheevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
    magma_int_t n, magmaDoubleComplex* A, magma_int_t lda, double vl, double vu, magma_int_t il,
    magma_int_t iu, magma_int_t* mout, double* w, magmaDoubleComplex* work, magma_int_t lwork,
    double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);

/* Finds a range of the eigenvalues of a device matrix A that is real symmetric or Hermitian, and
 * optionally their orthonormal eigenvectors. Returns info.
 *   jobz    in     MagmaVec for the eigenvectors too, or MagmaNoVec
 *   range   in     MagmaRangeAll for every eigenvalue, MagmaRangeV for those in (vl, vu], or
 *                  MagmaRangeI for the il-th to the iu-th smallest
 *   uplo    in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n       in     the order of A
 *   dA      inout  the n x n matrix A, given by its uplo triangle; with MagmaVec, its first mout
 *                  columns become the eigenvectors (on the device)
 *   ldda    in     the leading dimension of dA: at least max(1, n)
 *   vl      in     with MagmaRangeV, the bound that the eigenvalues are above
 *   vu      in     with MagmaRangeV, the largest value to include; it must be above vl
 *   il      in     with MagmaRangeI, the first place, from 1 to max(1, n)
 *   iu      in     with MagmaRangeI, the last place, from min(il, n) to n
 *   mout    out    the number of eigenvalues found; 0 if info is positive
 *   w       out    n entries; the first mout get the eigenvalues, in rising order
 *   wA      out    not used
 *   ldwa    in     not used
 *   work    out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                  other is used
 *   lwork   in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array
 *   rwork   out    at least one entry; the first gets the lrwork that MAGMA would ask for, and
 *                  no other is used (c and z only)
 *   lrwork  in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array (c and z only)
 *   iwork   out    at least one entry; the first gets the liwork that MAGMA would ask for, and
 *                  no other is used
 *   liwork  in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array
 *   info    out    0 on success; 1 if A has NaN or Inf, or the iteration does not converge, and
 *                  then the values are NaN; -i if argument i is bad; or an error code */
magma_int_t magma_ssyevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
    magma_int_t n, float* dA, magma_int_t ldda, float vl, float vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, float* w, float* wA, magma_int_t ldwa, float* work, magma_int_t lwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsyevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
    magma_int_t n, double* dA, magma_int_t ldda, double vl, double vu, magma_int_t il,
    magma_int_t iu, magma_int_t* mout, double* w, double* wA, magma_int_t ldwa, double* work,
    magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_cheevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
    magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda, float vl, float vu, magma_int_t il,
    magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* wA, magma_int_t ldwa,
    magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zheevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
    magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda, double vl, double vu, magma_int_t il,
    magma_int_t iu, magma_int_t* mout, double* w, magmaDoubleComplex* wA, magma_int_t ldwa,
    magmaDoubleComplex* work, magma_int_t lwork, double* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);

/* Gives the lengths that MAGMA asks for in the work arrays of syevdx and heevdx. Returns
 * nothing; gemmlib_last_error reports a failure.
 *   n        in     the order of the matrix
 *   threads  in     not used
 *   wantz    in     not 0 if eigenvectors are wanted
 *   lwmin    out    the length of work
 *   lrwmin   out    the length of rwork (c and z only)
 *   liwmin   out    the length of iwork */
void magma_ssyevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz,
    magma_int_t* lwmin, magma_int_t* liwmin);
void magma_dsyevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz,
    magma_int_t* lwmin, magma_int_t* liwmin);
void magma_cheevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz,
    magma_int_t* lwmin, magma_int_t* lrwmin, magma_int_t* liwmin);
void magma_zheevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz,
    magma_int_t* lwmin, magma_int_t* lrwmin, magma_int_t* liwmin);

/* Finds all the eigenvalues w of a generalized problem, and optionally their eigenvectors x. A
 * and B are real symmetric or Hermitian host matrices, and B is positive definite. The
 * eigenvectors X have X^H B X = I, or with itype 3 X^H inv(B) X = I. Returns info.
 *   itype   in     the problem: 1 for A x = w B x, 2 for A B x = w x, 3 for B A x = w x
 *   jobz    in     MagmaVec for the eigenvectors too, or MagmaNoVec
 *   uplo    in     the triangle of A and of B that is stored: MagmaLower or MagmaUpper
 *   n       in     the order of A and B
 *   A       inout  the n x n matrix A, given by its uplo triangle; with MagmaVec, its columns
 *                  become the eigenvectors
 *   lda     in     the leading dimension of A: at least max(1, n)
 *   B       inout  the n x n matrix B, whose uplo triangle becomes its Cholesky factor
 *   ldb     in     the leading dimension of B: at least max(1, n)
 *   w       out    the n eigenvalues, in rising order
 *   work    out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                  other is used
 *   lwork   in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array
 *   rwork   out    at least one entry; the first gets the lrwork that MAGMA would ask for, and
 *                  no other is used (c and z only)
 *   lrwork  in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array (c and z only)
 *   iwork   out    at least one entry; the first gets the liwork that MAGMA would ask for, and
 *                  no other is used
 *   liwork  in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array
 *   info    out    0 on success; 1 if A or B's factor has NaN or Inf, or the iteration does not
 *                  converge, and then the values are NaN; n + i if B's leading minor of order i
 *                  is the first that is not positive, or is NaN; -i if argument i is bad; or an
 *                  error code */
magma_int_t magma_ssygvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    float* A, magma_int_t lda, float* B, magma_int_t ldb, float* w, float* work, magma_int_t lwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsygvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    double* A, magma_int_t lda, double* B, magma_int_t ldb, double* w, double* work,
    magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_chegvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb, float* w,
    magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zhegvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb, double* w,
    magmaDoubleComplex* work, magma_int_t lwork, double* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);

/* Finds a range of the eigenvalues w of a generalized problem, and optionally their eigenvectors
 * x. A and B are real symmetric or Hermitian host matrices, and B is positive definite. The
 * eigenvectors X have X^H B X = I, or with itype 3 X^H inv(B) X = I. The two names are one
 * routine. Returns info.
 *   itype   in     the problem: 1 for A x = w B x, 2 for A B x = w x, 3 for B A x = w x
 *   jobz    in     MagmaVec for the eigenvectors too, or MagmaNoVec
 *   range   in     MagmaRangeAll for every eigenvalue, MagmaRangeV for those in (vl, vu], or
 *                  MagmaRangeI for the il-th to the iu-th smallest
 *   uplo    in     the triangle of A and of B that is stored: MagmaLower or MagmaUpper
 *   n       in     the order of A and B
 *   A       inout  the n x n matrix A, given by its uplo triangle; with MagmaVec, its first mout
 *                  columns become the eigenvectors
 *   lda     in     the leading dimension of A: at least max(1, n)
 *   B       inout  the n x n matrix B, whose uplo triangle becomes its Cholesky factor
 *   ldb     in     the leading dimension of B: at least max(1, n)
 *   vl      in     with MagmaRangeV, the bound that the eigenvalues are above
 *   vu      in     with MagmaRangeV, the largest value to include; it must be above vl
 *   il      in     with MagmaRangeI, the first place, from 1 to max(1, n)
 *   iu      in     with MagmaRangeI, the last place, from min(il, n) to n
 *   mout    out    the number of eigenvalues found; 0 if info is positive
 *   w       out    n entries; the first mout get the eigenvalues, in rising order
 *   work    out    at least one entry; the first gets the lwork that MAGMA would ask for, and no
 *                  other is used
 *   lwork   in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array
 *   rwork   out    at least one entry; the first gets the lrwork that MAGMA would ask for, and
 *                  no other is used (c and z only)
 *   lrwork  in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array (c and z only)
 *   iwork   out    at least one entry; the first gets the liwork that MAGMA would ask for, and
 *                  no other is used
 *   liwork  in     at least 1, or -1 for a query, which only sets the first entry of each work
 *                  array
 *   info    out    0 on success; 1 if A or B's factor has NaN or Inf, or the iteration does not
 *                  converge, and then the values are NaN; n + i if B's leading minor of order i
 *                  is the first that is not positive, or is NaN; -i if argument i is bad; or an
 *                  error code */
magma_int_t magma_ssygvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda, float* B, magma_int_t ldb,
    float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w, float* work,
    magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsygvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda, double* B, magma_int_t ldb,
    double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
    double* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_chegvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* B,
    magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
    float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zhegvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* B,
    magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
    double* w, magmaDoubleComplex* work, magma_int_t lwork, double* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_ssygvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda, float* B, magma_int_t ldb,
    float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w, float* work,
    magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsygvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda, double* B, magma_int_t ldb,
    double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
    double* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_chegvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* B,
    magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
    float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zhegvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* B,
    magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
    double* w, magmaDoubleComplex* work, magma_int_t lwork, double* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);

/* Turns a generalized Hermitian eigenvalue problem into an ordinary one with the same
 * eigenvalues, in a host matrix. With B = L L^H (L is U^H for MagmaUpper), A becomes inv(L) A
 * inv(L^H) for itype 1, and otherwise L^H A L. Returns info.
 *   itype  in     the problem: 1 for A x = w B x, 2 for A B x = w x, 3 for B A x = w x
 *   uplo   in     the triangle of A and of B that is stored: MagmaLower or MagmaUpper
 *   n      in     the order of A and B
 *   A      inout  the n x n matrix A, whose uplo triangle is replaced
 *   lda    in     the leading dimension of A: at least max(1, n)
 *   B      in     the n x n Cholesky factor of B, as potrf left it
 *   ldb    in     the leading dimension of B: at least max(1, n)
 *   info   out    0 on success; -i if argument i is bad; or an error code */
magma_int_t magma_ssygst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, float* A,
    magma_int_t lda, float* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dsygst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, double* A,
    magma_int_t lda, double* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_chegst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zhegst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb, magma_int_t* info);

/* Turns a generalized Hermitian eigenvalue problem into an ordinary one with the same
 * eigenvalues, in a device matrix. With B = L L^H (L is U^H for MagmaUpper), A becomes inv(L) A
 * inv(L^H) for itype 1, and otherwise L^H A L. Returns info.
 *   itype  in     the problem: 1 for A x = w B x, 2 for A B x = w x, 3 for B A x = w x
 *   uplo   in     the triangle of A and of B that is stored: MagmaLower or MagmaUpper
 *   n      in     the order of A and B
 *   dA     inout  the n x n matrix A, whose uplo triangle is replaced (on the device)
 *   ldda   in     the leading dimension of dA: at least max(1, n)
 *   dB     in     the n x n Cholesky factor of B, as potrf left it (on the device)
 *   lddb   in     the leading dimension of dB: at least max(1, n)
 *   info   out    0 on success; -i if argument i is bad; or an error code */
magma_int_t magma_ssygst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, float* dA,
    magma_int_t ldda, const float* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_dsygst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, double* dA,
    magma_int_t ldda, const double* dB, magma_int_t lddb, magma_int_t* info);
magma_int_t magma_chegst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n,
    magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info);
magma_int_t magma_zhegst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info);

/* Returns the block size that MAGMA's callers use to size the work arrays of the Hermitian
 * eigenvalue routines. It is the same for every size, precision, card and tuning. On failure the
 * result is 0.
 *   n  in     the order of the matrix; it has no effect */
magma_int_t magma_get_ssytrd_nb(magma_int_t n);
magma_int_t magma_get_dsytrd_nb(magma_int_t n);
magma_int_t magma_get_chetrd_nb(magma_int_t n);
magma_int_t magma_get_zhetrd_nb(magma_int_t n);

#ifdef __cplusplus
}
#endif

#endif
