/* These routines share the work on host matrices among several GPUs: the current device and the
 * ngpu - 1 after it. If the machine has fewer, its devices are used in turn. A routine starts after
 * the default stream's work and that which the calling thread has queued, and returns finished.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_SEVERAL_GPUS_H
#define GEMMLIB_SEVERAL_GPUS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Factors a host matrix as A = P L U, with partial pivoting. P is a permutation, L is lower
 * triangular with a unit diagonal, and U is upper triangular. It runs on ngpu devices. Returns
 * info.
 *   ngpu  in     the number of devices, from 1 to MagmaMaxGPUs
 *   m     in     rows of A
 *   n     in     columns of A
 *   A     inout  the m x n matrix A, which becomes U and, below the diagonal, L
 *   lda   in     the leading dimension of A: at least max(1, m)
 *   ipiv  out    min(m, n) pivots: row i was exchanged with row ipiv(i), counted from 1
 *   info  out    0 on success; i if U(i, i) is the first exact zero; -i if argument i is bad; or
 *                an error code */
magma_int_t magma_sgetrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, float* A,
    magma_int_t lda, magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_dgetrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, double* A,
    magma_int_t lda, magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_cgetrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zgetrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, magma_int_t* ipiv, magma_int_t* info);

/* Factors a host matrix A, which is Hermitian and positive definite, as L L^H or U^H U. L is
 * lower triangular, and U is upper triangular. It runs on ngpu devices. Returns info.
 *   ngpu  in     the number of devices, from 1 to MagmaMaxGPUs
 *   uplo  in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n     in     the order of A
 *   A     inout  the n x n matrix A, whose uplo triangle becomes L or U
 *   lda   in     the leading dimension of A: at least max(1, n)
 *   info  out    0 on success; i if the leading minor of order i is the first that is not
 *                positive, or is NaN; -i if argument i is bad; or an error code */
magma_int_t magma_spotrf_m(magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n, float* A,
    magma_int_t lda, magma_int_t* info);
magma_int_t magma_dpotrf_m(magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n, double* A,
    magma_int_t lda, magma_int_t* info);
magma_int_t magma_cpotrf_m(magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magma_int_t* info);
magma_int_t magma_zpotrf_m(magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex* A, magma_int_t lda, magma_int_t* info);

/* Factors a host matrix as A = Q R, with a unitary Q and an upper triangular R, in LAPACK's
 * format. It runs on ngpu devices. Returns info.
 *   ngpu   in     the number of devices, from 1 to MagmaMaxGPUs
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

/* Solves op(A) X = alpha B or X op(A) = alpha B for a triangular A, and overwrites B with X. The
 * matrices are on the host. It runs on ngpu devices. Returns 0 on success, -i if argument i is
 * bad, or an error code.
 *   ngpu   in     the number of devices, from 1 to MagmaMaxGPUs
 *   side   in     MagmaLeft if A is to the left of B, or MagmaRight
 *   uplo   in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag   in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   m      in     rows of B
 *   n      in     columns of B
 *   alpha  in     a scalar; if 0, A is not read
 *   A      in     the triangular matrix A: m x m with MagmaLeft, and n x n with MagmaRight
 *   lda    in     the leading dimension of A: at least m with MagmaLeft, and n with MagmaRight
 *   B      inout  the m x n matrix B, which becomes the result
 *   ldb    in     the leading dimension of B: at least m */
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

/* Finds all the eigenvalues of a host matrix A that is real symmetric or Hermitian, and
 * optionally its orthonormal eigenvectors. It runs on ngpu devices. Returns info.
 *   ngpu    in     the number of devices, from 1 to MagmaMaxGPUs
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

/* Finds a range of the eigenvalues of a host matrix A that is real symmetric or Hermitian, and
 * optionally their orthonormal eigenvectors. It runs on ngpu devices. The two names are one
 * routine. Returns info.
 *   ngpu    in     the number of devices, from 1 to MagmaMaxGPUs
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

/* Finds all the eigenvalues w of a generalized problem, and optionally their eigenvectors x. A
 * and B are real symmetric or Hermitian host matrices, and B is positive definite. The
 * eigenvectors X have X^H B X = I, or with itype 3 X^H inv(B) X = I. It runs on ngpu devices.
 * Returns info.
 *   ngpu    in     the number of devices, from 1 to MagmaMaxGPUs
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

/* Finds a range of the eigenvalues w of a generalized problem, and optionally their eigenvectors
 * x. A and B are real symmetric or Hermitian host matrices, and B is positive definite. The
 * eigenvectors X have X^H B X = I, or with itype 3 X^H inv(B) X = I. It runs on ngpu devices.
 * The two names are one routine. Returns info.
 *   ngpu    in     the number of devices, from 1 to MagmaMaxGPUs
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
