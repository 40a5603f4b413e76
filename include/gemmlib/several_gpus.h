/* Host matrices on several GPUs. Each routine is its namesake without _m, on the current device and
 * the ngpu - 1 after it. If the machine has fewer, they are used in turn. All return finished.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_SEVERAL_GPUS_H
#define GEMMLIB_SEVERAL_GPUS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Factors A = P L U, with partial pivoting.
 *   ngpu  in     the number of devices, from 1 to MagmaMaxGPUs
 *   m     in     rows
 *   n     in     columns
 *   A     inout  becomes L, without its unit diagonal, and U
 *   lda   in     its leading dimension
 *   ipiv  out    min(m, n) pivots: row i was exchanged with row ipiv(i), from 1
 *   info  out    0; i if U(i, i) is the first exact zero; or a negative status */
magma_int_t magma_sgetrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, float* A,
    magma_int_t lda, magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_dgetrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, double* A,
    magma_int_t lda, magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_cgetrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zgetrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, magma_int_t* ipiv, magma_int_t* info);

/* Factors a positive definite matrix as A = L L^H or U^H U.
 *   ngpu  in     the number of devices, from 1 to MagmaMaxGPUs
 *   uplo  in     the triangle: MagmaLower or MagmaUpper
 *   n     in     the order
 *   A     inout  the triangle, which becomes L or U
 *   lda   in     its leading dimension
 *   info  out    0; i if the leading minor of order i is the first that is not positive; or a
 *                negative status */
magma_int_t magma_spotrf_m(magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n, float* A,
    magma_int_t lda, magma_int_t* info);
magma_int_t magma_dpotrf_m(magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n, double* A,
    magma_int_t lda, magma_int_t* info);
magma_int_t magma_cpotrf_m(magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magma_int_t* info);
magma_int_t magma_zpotrf_m(magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex* A, magma_int_t lda, magma_int_t* info);

/* Factors A = Q R, in LAPACK's format.
 *   ngpu   in     the number of devices, from 1 to MagmaMaxGPUs
 *   m      in     rows
 *   n      in     columns
 *   A      inout  becomes R, with the reflectors below it
 *   lda    in     its leading dimension
 *   tau    out    min(m, n) factors of the reflectors
 *   work   out    its first entry gets the lwork that MAGMA asks for
 *   lwork  in     at least n, or -1 for a query
 *   info   out    0, or a negative status */
magma_int_t magma_sgeqrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, float* A,
    magma_int_t lda, float* tau, float* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgeqrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, double* A,
    magma_int_t lda, double* tau, double* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgeqrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork,
    magma_int_t* info);
magma_int_t magma_zgeqrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork,
    magma_int_t* info);

/* B = alpha inv(op(A)) B, or alpha B inv(op(A)). Returns 0, or a negative status.
 *   ngpu   in     the number of devices, from 1 to MagmaMaxGPUs
 *   side   in     A is on the MagmaLeft or MagmaRight
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag   in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   m      in     rows
 *   n      in     columns
 *   alpha  in     a factor
 *   A      in     A
 *   lda    in     its leading dimension
 *   B      inout  B
 *   ldb    in     its leading dimension */
magma_int_t magma_strsm_m(magma_int_t ngpu, magma_side_t side, magma_uplo_t uplo,
    magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha,
    const float* A, magma_int_t lda, float* B, magma_int_t ldb);
magma_int_t magma_dtrsm_m(magma_int_t ngpu, magma_side_t side, magma_uplo_t uplo,
    magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha,
    const double* A, magma_int_t lda, double* B, magma_int_t ldb);
magma_int_t magma_ctrsm_m(magma_int_t ngpu, magma_side_t side, magma_uplo_t uplo,
    magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb);
magma_int_t magma_ztrsm_m(magma_int_t ngpu, magma_side_t side, magma_uplo_t uplo,
    magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb);

/* Finds all the eigenvalues of a Hermitian matrix, and perhaps their vectors.
 *   ngpu    in     the number of devices, from 1 to MagmaMaxGPUs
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
magma_int_t magma_ssyevd_m(magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    float* A, magma_int_t lda, float* w, float* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsyevd_m(magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    double* A, magma_int_t lda, double* w, double* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info);
magma_int_t magma_cheevd_m(magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaFloatComplex* A, magma_int_t lda, float* w, magmaFloatComplex* work, magma_int_t lwork,
    float* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zheevd_m(magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex* A, magma_int_t lda, double* w, magmaDoubleComplex* work, magma_int_t lwork,
    double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);

/* The same for a range of the eigenvalues.
 *   ngpu    in     the number of devices, from 1 to MagmaMaxGPUs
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
magma_int_t magma_ssyevdx_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda, float vl, float vu, magma_int_t il,
    magma_int_t iu, magma_int_t* mout, float* w, float* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsyevdx_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda, double vl, double vu,
    magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w, double* work, magma_int_t lwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_cheevdx_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda, float vl, float vu,
    magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* work,
    magma_int_t lwork, float* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
    magma_int_t* info);
magma_int_t magma_zheevdx_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda, double vl, double vu,
    magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w, magmaDoubleComplex* work,
    magma_int_t lwork, double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
    magma_int_t* info);
magma_int_t magma_ssyevdx_2stage_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda, float vl, float vu, magma_int_t il,
    magma_int_t iu, magma_int_t* mout, float* w, float* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsyevdx_2stage_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda, double vl, double vu,
    magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w, double* work, magma_int_t lwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_cheevdx_2stage_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda, float vl, float vu,
    magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* work,
    magma_int_t lwork, float* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
    magma_int_t* info);
magma_int_t magma_zheevdx_2stage_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda, double vl, double vu,
    magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w, magmaDoubleComplex* work,
    magma_int_t lwork, double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
    magma_int_t* info);

/* Solves a generalized problem with a positive definite B.
 *   ngpu    in     the number of devices, from 1 to MagmaMaxGPUs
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
magma_int_t magma_ssygvd_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
    magma_int_t n, float* A, magma_int_t lda, float* B, magma_int_t ldb, float* w, float* work,
    magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsygvd_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
    magma_int_t n, double* A, magma_int_t lda, double* B, magma_int_t ldb, double* w, double* work,
    magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_chegvd_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
    magma_int_t n, magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb,
    float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zhegvd_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
    magma_int_t n, magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb,
    double* w, magmaDoubleComplex* work, magma_int_t lwork, double* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);

/* The same for a range of the eigenvalues.
 *   ngpu    in     the number of devices, from 1 to MagmaMaxGPUs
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
magma_int_t magma_ssygvdx_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
    magma_range_t range, magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda, float* B,
    magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
    float* w, float* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
    magma_int_t* info);
magma_int_t magma_dsygvdx_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
    magma_range_t range, magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda, double* B,
    magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
    double* w, double* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
    magma_int_t* info);
magma_int_t magma_chegvdx_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
    magma_range_t range, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magmaFloatComplex* B, magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork,
    magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zhegvdx_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
    magma_range_t range, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magmaDoubleComplex* B, magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, double* w, magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
    magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_ssygvdx_2stage_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
    magma_range_t range, magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda, float* B,
    magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
    float* w, float* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
    magma_int_t* info);
magma_int_t magma_dsygvdx_2stage_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
    magma_range_t range, magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda, double* B,
    magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
    double* w, double* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
    magma_int_t* info);
magma_int_t magma_chegvdx_2stage_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
    magma_range_t range, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magmaFloatComplex* B, magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork,
    magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zhegvdx_2stage_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
    magma_range_t range, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magmaDoubleComplex* B, magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, double* w, magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
    magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);

#ifdef __cplusplus
}
#endif

#endif
