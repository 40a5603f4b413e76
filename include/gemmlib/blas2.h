/* Level-2 BLAS. Both prefixes run this library's kernels. The work is asynchronous on the queue; if
 * alpha is 0, what it multiplies is not read.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_BLAS2_H
#define GEMMLIB_BLAS2_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* y = alpha op(A) x + beta y.
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m      in     rows
 *   n      in     columns
 *   alpha  in     a factor
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dx     in     x, on the device
 *   incx   in     its increment
 *   beta   in     if 0, the output is not read
 *   dy     inout  y, on the device
 *   incy   in     its increment
 *   queue  in     where it runs */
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

/* y = alpha A x + beta y, for a symmetric or Hermitian A, whose triangle is read once.
 * magmablas_ returns a status code.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   n      in     the order
 *   alpha  in     a factor
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dx     in     x, on the device
 *   incx   in     its increment
 *   beta   in     if 0, the output is not read
 *   dy     inout  y, on the device
 *   incy   in     its increment
 *   queue  in     where it runs */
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

/* x = op(A) x, for a triangular A.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag   in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   n      in     the order
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dx     inout  x, on the device
 *   incx   in     its increment
 *   queue  in     where it runs */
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

/* The same.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag   in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   n      in     the order
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dx     inout  x, on the device
 *   incx   in     its increment
 *   queue  in     where it runs */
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

/* x = inv(op(A)) x, by substitution.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag   in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   n      in     the order
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dx     inout  x, on the device
 *   incx   in     its increment
 *   queue  in     where it runs */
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

/* A += alpha x y^T, or for gerc alpha x y^H.
 *   m      in     rows
 *   n      in     columns
 *   alpha  in     a factor
 *   dx     in     x, on the device
 *   incx   in     its increment
 *   dy     in     y, on the device
 *   incy   in     its increment
 *   dA     inout  A, on the device
 *   ldda   in     its leading dimension
 *   queue  in     where it runs */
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

/* A += alpha x x^T, in one triangle.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   n      in     the order
 *   alpha  in     a factor
 *   dx     in     x, on the device
 *   incx   in     its increment
 *   dA     inout  A, on the device
 *   ldda   in     its leading dimension
 *   queue  in     where it runs */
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

/* A += alpha x x^H, in one triangle.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   n      in     the order
 *   alpha  in     a factor
 *   dx     in     x, on the device
 *   incx   in     its increment
 *   dA     inout  A, on the device
 *   ldda   in     its leading dimension
 *   queue  in     where it runs */
void magma_cher(magma_uplo_t uplo, magma_int_t n, float alpha, const magmaFloatComplex* dx,
    magma_int_t incx, magmaFloatComplex* dA, magma_int_t ldda, magma_queue_t queue);
void magma_zher(magma_uplo_t uplo, magma_int_t n, double alpha, const magmaDoubleComplex* dx,
    magma_int_t incx, magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue);

/* A += alpha x y^T + alpha y x^T, or alpha x y^H + conj(alpha) y x^H, in one triangle.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   n      in     the order
 *   alpha  in     a factor
 *   dx     in     x, on the device
 *   incx   in     its increment
 *   dy     in     y, on the device
 *   incy   in     its increment
 *   dA     inout  A, on the device
 *   ldda   in     its leading dimension
 *   queue  in     where it runs */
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
