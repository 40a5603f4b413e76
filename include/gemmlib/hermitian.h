/* Eigenvalues and eigenvectors of symmetric and Hermitian matrices. These routines start after the
 * default stream's work, and that which the calling thread has queued, return finished, and return
 * info. They take their workspace from the library's pools, so any work array of one entry is
 * enough. A query still answers what MAGMA's does, so the arrays can also serve LAPACK.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_HERMITIAN_H
#define GEMMLIB_HERMITIAN_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Finds all the eigenvalues of a host matrix, and perhaps their orthonormal vectors.
 *   jobz    in     MagmaVec for the vectors too, or MagmaNoVec
 *   uplo    in     the triangle: MagmaLower or MagmaUpper
 *   n       in     the order
 *   A       inout  its first columns become the vectors
 *   lda     in     its leading dimension
 *   w       out    n entries; the first get the values, in rising order
 *   work    out    its first entry gets the lwork that MAGMA asks for
 *   lwork   in     at least 1, or -1 for a query
 *   rwork   out    likewise (c and z only)
 *   lrwork  in     likewise (c and z only)
 *   iwork   out    likewise
 *   liwork  in     likewise
 *   info    out    0; 1 if there is NaN or Inf, which makes the values NaN; or a negative status */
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

/* The same for a device matrix.
 *   jobz    in     MagmaVec for the vectors too, or MagmaNoVec
 *   uplo    in     the triangle: MagmaLower or MagmaUpper
 *   n       in     the order
 *   dA      inout  its first columns become the vectors, on the device
 *   ldda    in     its leading dimension
 *   w       out    n entries; the first get the values, in rising order
 *   wA      out    not used
 *   ldwa    in     not used
 *   work    out    its first entry gets the lwork that MAGMA asks for
 *   lwork   in     at least 1, or -1 for a query
 *   rwork   out    likewise (c and z only)
 *   lrwork  in     likewise (c and z only)
 *   iwork   out    likewise
 *   liwork  in     likewise
 *   info    out    0; 1 if there is NaN or Inf, which makes the values NaN; or a negative status */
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

/* Finds a range of the eigenvalues of a host matrix, and perhaps their vectors. The two names
 * are one routine.
 *   jobz    in     MagmaVec for the vectors too, or MagmaNoVec
 *   range   in     MagmaRangeAll, MagmaRangeV or MagmaRangeI
 *   uplo    in     the triangle: MagmaLower or MagmaUpper
 *   n       in     the order
 *   A       inout  its first columns become the vectors
 *   lda     in     its leading dimension
 *   vl      in     MagmaRangeV selects the values above this
 *   vu      in     and up to this
 *   il      in     MagmaRangeI selects the values from this place, counted from 1
 *   iu      in     to this one
 *   mout    out    the number of values found
 *   w       out    n entries; the first get the values, in rising order
 *   work    out    its first entry gets the lwork that MAGMA asks for
 *   lwork   in     at least 1, or -1 for a query
 *   rwork   out    likewise (c and z only)
 *   lrwork  in     likewise (c and z only)
 *   iwork   out    likewise
 *   liwork  in     likewise
 *   info    out    0; 1 if there is NaN or Inf, which makes the values NaN; or a negative status */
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

/* The same for a device matrix.
 *   jobz    in     MagmaVec for the vectors too, or MagmaNoVec
 *   range   in     MagmaRangeAll, MagmaRangeV or MagmaRangeI
 *   uplo    in     the triangle: MagmaLower or MagmaUpper
 *   n       in     the order
 *   dA      inout  its first columns become the vectors, on the device
 *   ldda    in     its leading dimension
 *   vl      in     MagmaRangeV selects the values above this
 *   vu      in     and up to this
 *   il      in     MagmaRangeI selects the values from this place, counted from 1
 *   iu      in     to this one
 *   mout    out    the number of values found
 *   w       out    n entries; the first get the values, in rising order
 *   wA      out    not used
 *   ldwa    in     not used
 *   work    out    its first entry gets the lwork that MAGMA asks for
 *   lwork   in     at least 1, or -1 for a query
 *   rwork   out    likewise (c and z only)
 *   lrwork  in     likewise (c and z only)
 *   iwork   out    likewise
 *   liwork  in     likewise
 *   info    out    0; 1 if there is NaN or Inf, which makes the values NaN; or a negative status */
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

/* Gives MAGMA's lengths of the work arrays.
 *   n        in     the order
 *   threads  in     not used
 *   wantz    in     whether vectors are wanted
 *   lwmin    out    for lwork
 *   lrwmin   out    for lrwork (c and z only)
 *   liwmin   out    for liwork */
void magma_ssyevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz,
    magma_int_t* lwmin, magma_int_t* liwmin);
void magma_dsyevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz,
    magma_int_t* lwmin, magma_int_t* liwmin);
void magma_cheevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz,
    magma_int_t* lwmin, magma_int_t* lrwmin, magma_int_t* liwmin);
void magma_zheevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz,
    magma_int_t* lwmin, magma_int_t* lrwmin, magma_int_t* liwmin);

/* Solves a generalized problem with a positive definite B, for host matrices. The vectors X have
 * X^H B X = I, or for type 3 X^H inv(B) X = I.
 *   itype   in     1 for A x = w B x, 2 for A B x = w x, 3 for B A x = w x
 *   jobz    in     MagmaVec for the vectors too, or MagmaNoVec
 *   uplo    in     the triangle: MagmaLower or MagmaUpper
 *   n       in     the order
 *   A       inout  its first columns become the vectors
 *   lda     in     its leading dimension
 *   B       inout  becomes its Cholesky factor
 *   ldb     in     its leading dimension
 *   w       out    n entries; the first get the values, in rising order
 *   work    out    its first entry gets the lwork that MAGMA asks for
 *   lwork   in     at least 1, or -1 for a query
 *   rwork   out    likewise (c and z only)
 *   lrwork  in     likewise (c and z only)
 *   iwork   out    likewise
 *   liwork  in     likewise
 *   info    out    as heevd's; or n + i if B's leading minor of order i is not positive */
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

/* The same for a range of the eigenvalues. The two names are one routine.
 *   itype   in     1 for A x = w B x, 2 for A B x = w x, 3 for B A x = w x
 *   jobz    in     MagmaVec for the vectors too, or MagmaNoVec
 *   range   in     MagmaRangeAll, MagmaRangeV or MagmaRangeI
 *   uplo    in     the triangle: MagmaLower or MagmaUpper
 *   n       in     the order
 *   A       inout  its first columns become the vectors
 *   lda     in     its leading dimension
 *   B       inout  becomes its Cholesky factor
 *   ldb     in     its leading dimension
 *   vl      in     MagmaRangeV selects the values above this
 *   vu      in     and up to this
 *   il      in     MagmaRangeI selects the values from this place, counted from 1
 *   iu      in     to this one
 *   mout    out    the number of values found
 *   w       out    n entries; the first get the values, in rising order
 *   work    out    its first entry gets the lwork that MAGMA asks for
 *   lwork   in     at least 1, or -1 for a query
 *   rwork   out    likewise (c and z only)
 *   lrwork  in     likewise (c and z only)
 *   iwork   out    likewise
 *   liwork  in     likewise
 *   info    out    as heevd's; or n + i if B's leading minor of order i is not positive */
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

/* Turns a generalized problem into an ordinary one. With B = L L^H, A becomes inv(L) A inv(L^H)
 * for type 1, and otherwise L^H A L.
 *   itype  in     1 for A x = w B x, 2 for A B x = w x, 3 for B A x = w x
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   n      in     the order
 *   A      inout  its triangle is replaced
 *   lda    in     its leading dimension
 *   B      in     its factor, as potrf left it
 *   ldb    in     its leading dimension
 *   info   out    0, or a negative status */
magma_int_t magma_ssygst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, float* A,
    magma_int_t lda, float* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dsygst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, double* A,
    magma_int_t lda, double* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_chegst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zhegst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb, magma_int_t* info);

/* The same for device matrices.
 *   itype  in     1 for A x = w B x, 2 for A B x = w x, 3 for B A x = w x
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   n      in     the order
 *   dA     inout  its triangle is replaced, on the device
 *   ldda   in     its leading dimension
 *   dB     in     its factor, as potrf left it, on the device
 *   lddb   in     its leading dimension
 *   info   out    0, or a negative status */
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

/* A block size for callers that size arrays by it. It does not depend on the card or on tuning.
 *   n  in     the order */
magma_int_t magma_get_ssytrd_nb(magma_int_t n);
magma_int_t magma_get_dsytrd_nb(magma_int_t n);
magma_int_t magma_get_chetrd_nb(magma_int_t n);
magma_int_t magma_get_zhetrd_nb(magma_int_t n);

#ifdef __cplusplus
}
#endif

#endif
