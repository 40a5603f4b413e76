/* These are the level-2 BLAS, which combine a device matrix with device vectors. A vector of n
 * entries with the increment inc takes 1 + (n - 1) |inc| elements, and a negative increment starts
 * at the far end. Both prefixes run this library's kernels, asynchronously on the queue.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_BLAS2_H
#define GEMMLIB_BLAS2_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Computes the matrix-vector product y = alpha op(A) x + beta y. If A is empty, y is unchanged.
 * Returns nothing; gemmlib_last_error reports a failure.
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m      in     rows of A
 *   n      in     columns of A
 *   alpha  in     a scalar; if 0, A and x are not read
 *   dA     in     the m x n matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least m
 *   dx     in     the vector x: n entries if trans is MagmaNoTrans, and otherwise m (on the
 *                 device)
 *   incx   in     the step between entries of x; not 0
 *   beta   in     a scalar; if 0, y is not read
 *   dy     inout  the vector y: m entries if trans is MagmaNoTrans, and otherwise n (on the
 *                 device)
 *   incy   in     the step between entries of y; not 0
 *   queue  in     the queue; the call does not wait for it */
void magma_sgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha, const float* dA,
    magma_int_t ldda, const float* dx, magma_int_t incx, float beta, float* dy, magma_int_t incy,
    magma_queue_t queue);
void magma_dgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha, const double* dA,
    magma_int_t ldda, const double* dx, magma_int_t incx, double beta, double* dy, magma_int_t incy,
    magma_queue_t queue);
void magma_cgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* dx, magma_int_t incx,
    magmaFloatComplex beta, magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue);
void magma_zgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex beta, magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue);
void magmablas_sgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha,
    const float* dA, magma_int_t ldda, const float* dx, magma_int_t incx, float beta, float* dy,
    magma_int_t incy, magma_queue_t queue);
void magmablas_dgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha,
    const double* dA, magma_int_t ldda, const double* dx, magma_int_t incx, double beta, double* dy,
    magma_int_t incy, magma_queue_t queue);
void magmablas_cgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* dx, magma_int_t incx,
    magmaFloatComplex beta, magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue);
void magmablas_zgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex beta, magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue);

/* Computes y = alpha A x + beta y, for a symmetric (symv) or Hermitian (hemv) matrix A. For
 * magma_{s,d,c,z}symv, magma_{-,-,c,z}hemv: returns nothing; gemmlib_last_error reports a
 * failure. For magmablas_{s,d,c,z}symv, magmablas_{-,-,c,z}hemv: returns 0 on success, -i if
 * argument i is bad, or an error code.
 *   uplo   in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n      in     the order of A
 *   alpha  in     a scalar; if 0, A and x are not read
 *   dA     in     the n x n matrix A, of which only the uplo triangle is read (on the device)
 *   ldda   in     the leading dimension of dA: at least n
 *   dx     in     the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; not 0
 *   beta   in     a scalar; if 0, y is not read
 *   dy     inout  the vector y, of n entries (on the device)
 *   incy   in     the step between entries of y; not 0
 *   queue  in     the queue; the call does not wait for it */
void magma_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha, const float* dA, magma_int_t ldda,
    const float* dx, magma_int_t incx, float beta, float* dy, magma_int_t incy,
    magma_queue_t queue);
void magma_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha, const double* dA, magma_int_t ldda,
    const double* dx, magma_int_t incx, double beta, double* dy, magma_int_t incy,
    magma_queue_t queue);
void magma_csymv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* dx, magma_int_t incx,
    magmaFloatComplex beta, magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue);
void magma_zsymv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex beta, magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue);
magma_int_t magmablas_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha, const float* dA,
    magma_int_t ldda, const float* dx, magma_int_t incx, float beta, float* dy, magma_int_t incy,
    magma_queue_t queue);
magma_int_t magmablas_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha, const double* dA,
    magma_int_t ldda, const double* dx, magma_int_t incx, double beta, double* dy, magma_int_t incy,
    magma_queue_t queue);
magma_int_t magmablas_csymv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* dx, magma_int_t incx,
    magmaFloatComplex beta, magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue);
magma_int_t magmablas_zsymv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex beta, magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue);
void magma_chemv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* dx, magma_int_t incx,
    magmaFloatComplex beta, magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue);
void magma_zhemv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex beta, magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue);
magma_int_t magmablas_chemv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* dx, magma_int_t incx,
    magmaFloatComplex beta, magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue);
magma_int_t magmablas_zhemv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex beta, magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue);

/* Multiplies a vector by a triangular matrix, in place: x = op(A) x. Returns nothing;
 * gemmlib_last_error reports a failure.
 *   uplo   in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag   in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   n      in     the order of A
 *   dA     in     the n x n triangular matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least n
 *   dx     inout  the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; not 0
 *   queue  in     the queue; the call does not wait for it */
void magma_strmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const float* dA, magma_int_t ldda, float* dx, magma_int_t incx, magma_queue_t queue);
void magma_dtrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const double* dA, magma_int_t ldda, double* dx, magma_int_t incx, magma_queue_t queue);
void magma_ctrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue);
void magma_ztrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue);

/* Multiplies a vector by a triangular matrix, in place: x = op(A) x. Returns nothing;
 * gemmlib_last_error reports a failure.
 *   uplo   in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag   in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   n      in     the order of A
 *   dA     in     the n x n triangular matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least n
 *   dx     inout  the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; not 0
 *   queue  in     the queue; the call does not wait for it */
void magmablas_strmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    float* dA, magma_int_t ldda, float* dx, magma_int_t incx, magma_queue_t queue);
void magmablas_dtrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    double* dA, magma_int_t ldda, double* dx, magma_int_t incx, magma_queue_t queue);
void magmablas_ctrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue);
void magmablas_ztrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue);

/* Solves op(A) x = b for a triangular matrix A, by substitution. Returns nothing;
 * gemmlib_last_error reports a failure.
 *   uplo   in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag   in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   n      in     the order of A
 *   dA     in     the n x n triangular matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least n
 *   dx     inout  the vector b, of n entries, which becomes x (on the device)
 *   incx   in     the step between entries of x; not 0
 *   queue  in     the queue; the call does not wait for it */
void magma_strsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const float* dA, magma_int_t ldda, float* dx, magma_int_t incx, magma_queue_t queue);
void magma_dtrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const double* dA, magma_int_t ldda, double* dx, magma_int_t incx, magma_queue_t queue);
void magma_ctrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue);
void magma_ztrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue);
void magmablas_strsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const float* dA, magma_int_t ldda, float* dx, magma_int_t incx, magma_queue_t queue);
void magmablas_dtrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const double* dA, magma_int_t ldda, double* dx, magma_int_t incx, magma_queue_t queue);
void magmablas_ctrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue);
void magmablas_ztrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue);

/* Adds an outer product to a matrix: A = alpha x y^T + A, or for gerc A = alpha x y^H + A.
 * Returns nothing; gemmlib_last_error reports a failure.
 *   m      in     rows of A
 *   n      in     columns of A
 *   alpha  in     a scalar; if 0, nothing is read or written
 *   dx     in     the vector x, of m entries (on the device)
 *   incx   in     the step between entries of x; not 0
 *   dy     in     the vector y, of n entries (on the device)
 *   incy   in     the step between entries of y; not 0
 *   dA     inout  the m x n matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least m
 *   queue  in     the queue; the call does not wait for it */
void magma_sger(magma_int_t m, magma_int_t n, float alpha, const float* dx, magma_int_t incx,
    const float* dy, magma_int_t incy, float* dA, magma_int_t ldda, magma_queue_t queue);
void magma_dger(magma_int_t m, magma_int_t n, double alpha, const double* dx, magma_int_t incx,
    const double* dy, magma_int_t incy, double* dA, magma_int_t ldda, magma_queue_t queue);
void magma_cgeru(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex* dx,
    magma_int_t incx, const magmaFloatComplex* dy, magma_int_t incy, magmaFloatComplex* dA,
    magma_int_t ldda, magma_queue_t queue);
void magma_zgeru(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dx, magma_int_t incx, const magmaDoubleComplex* dy, magma_int_t incy,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue);
void magma_cgerc(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex* dx,
    magma_int_t incx, const magmaFloatComplex* dy, magma_int_t incy, magmaFloatComplex* dA,
    magma_int_t ldda, magma_queue_t queue);
void magma_zgerc(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dx, magma_int_t incx, const magmaDoubleComplex* dy, magma_int_t incy,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue);

/* Adds an outer product to a symmetric matrix: A = alpha x x^T + A. Returns nothing;
 * gemmlib_last_error reports a failure.
 *   uplo   in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n      in     the order of A
 *   alpha  in     a scalar; if 0, nothing is read or written
 *   dx     in     the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; not 0
 *   dA     inout  the n x n matrix A, of which only the uplo triangle is updated (on the device)
 *   ldda   in     the leading dimension of dA: at least n
 *   queue  in     the queue; the call does not wait for it */
void magma_ssyr(magma_uplo_t uplo, magma_int_t n, float alpha, const float* dx, magma_int_t incx,
    float* dA, magma_int_t ldda, magma_queue_t queue);
void magma_dsyr(magma_uplo_t uplo, magma_int_t n, double alpha, const double* dx, magma_int_t incx,
    double* dA, magma_int_t ldda, magma_queue_t queue);
void magma_csyr(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex* dA, magma_int_t ldda,
    magma_queue_t queue);
void magma_zsyr(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dx, magma_int_t incx, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_queue_t queue);

/* Adds an outer product to a Hermitian matrix: A = alpha x x^H + A. Returns nothing;
 * gemmlib_last_error reports a failure.
 *   uplo   in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n      in     the order of A
 *   alpha  in     a scalar; if 0, nothing is read or written
 *   dx     in     the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; not 0
 *   dA     inout  the n x n matrix A, of which only the uplo triangle is updated (on the device)
 *   ldda   in     the leading dimension of dA: at least n
 *   queue  in     the queue; the call does not wait for it */
void magma_cher(magma_uplo_t uplo, magma_int_t n, float alpha, const magmaFloatComplex* dx,
    magma_int_t incx, magmaFloatComplex* dA, magma_int_t ldda, magma_queue_t queue);
void magma_zher(magma_uplo_t uplo, magma_int_t n, double alpha, const magmaDoubleComplex* dx,
    magma_int_t incx, magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue);

/* Adds two outer products to a matrix: alpha x y^T + alpha y x^T to a symmetric A (syr2), or
 * alpha x y^H + conj(alpha) y x^H to a Hermitian A (her2). Returns nothing; gemmlib_last_error
 * reports a failure.
 *   uplo   in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n      in     the order of A
 *   alpha  in     a scalar; if 0, nothing is read or written
 *   dx     in     the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; not 0
 *   dy     in     the vector y, of n entries (on the device)
 *   incy   in     the step between entries of y; not 0
 *   dA     inout  the n x n matrix A, of which only the uplo triangle is updated (on the device)
 *   ldda   in     the leading dimension of dA: at least n
 *   queue  in     the queue; the call does not wait for it */
void magma_ssyr2(magma_uplo_t uplo, magma_int_t n, float alpha, const float* dx, magma_int_t incx,
    const float* dy, magma_int_t incy, float* dA, magma_int_t ldda, magma_queue_t queue);
void magma_dsyr2(magma_uplo_t uplo, magma_int_t n, double alpha, const double* dx, magma_int_t incx,
    const double* dy, magma_int_t incy, double* dA, magma_int_t ldda, magma_queue_t queue);
void magma_csyr2(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dx, magma_int_t incx, const magmaFloatComplex* dy, magma_int_t incy,
    magmaFloatComplex* dA, magma_int_t ldda, magma_queue_t queue);
void magma_zsyr2(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dx, magma_int_t incx, const magmaDoubleComplex* dy, magma_int_t incy,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue);
void magma_cher2(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dx, magma_int_t incx, const magmaFloatComplex* dy, magma_int_t incy,
    magmaFloatComplex* dA, magma_int_t ldda, magma_queue_t queue);
void magma_zher2(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dx, magma_int_t incx, const magmaDoubleComplex* dy, magma_int_t incy,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
