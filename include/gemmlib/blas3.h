/* These are the level-3 BLAS other than gemm: products and solves with symmetric, Hermitian and
 * triangular device matrices. They are built on gemm, its emulation included, and are asynchronous
 * on the queue. The magmablas_ forms run only this library's kernels; the magma_ forms give their
 * products to cuBLAS where the device's target prefers it.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_BLAS3_H
#define GEMMLIB_BLAS3_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Computes C = alpha A B + beta C or C = alpha B A + beta C, for a symmetric (symm) or Hermitian
 * (hemm) matrix A. It takes workspace for up to 4096 columns of A, and is slower without it.
 * Returns nothing; gemmlib_last_error reports a failure.
 *   side   in     MagmaLeft if A is to the left of B, or MagmaRight
 *   uplo   in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   m      in     rows of B and C
 *   n      in     columns of B and C
 *   alpha  in     a scalar; if 0, A and B are not read
 *   dA     in     the matrix A, of which only the uplo triangle is read: m x m with MagmaLeft,
 *                 and n x n with MagmaRight (on the device)
 *   ldda   in     the leading dimension of dA: at least m with MagmaLeft, and n with MagmaRight
 *   dB     in     the m x n matrix B (on the device)
 *   lddb   in     the leading dimension of dB: at least m
 *   beta   in     a scalar; if 0, C is not read
 *   dC     inout  the m x n matrix C (on the device)
 *   lddc   in     the leading dimension of dC: at least m
 *   queue  in     the queue; the call does not wait for it */
void magma_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, float alpha,
    const float* dA, magma_int_t ldda, const float* dB, magma_int_t lddb, float beta, float* dC,
    magma_int_t lddc, magma_queue_t queue);
void magma_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, double alpha,
    const double* dA, magma_int_t ldda, const double* dB, magma_int_t lddb, double beta, double* dC,
    magma_int_t lddc, magma_queue_t queue);
void magma_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magma_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magmablas_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    float alpha, const float* dA, magma_int_t ldda, const float* dB, magma_int_t lddb, float beta,
    float* dC, magma_int_t lddc, magma_queue_t queue);
void magmablas_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    double alpha, const double* dA, magma_int_t ldda, const double* dB, magma_int_t lddb,
    double beta, double* dC, magma_int_t lddc, magma_queue_t queue);
void magmablas_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magmablas_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magma_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magma_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magmablas_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magmablas_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue);

/* Computes the rank-k update C = alpha op(A) op(A)^T + beta C of a symmetric matrix C. Returns
 * nothing; gemmlib_last_error reports a failure.
 *   uplo   in     the triangle of C that is stored: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans or MagmaTrans; for s and d, also MagmaConjTrans
 *   n      in     the order of C
 *   k      in     columns of op(A)
 *   alpha  in     a scalar; if 0, A is not read
 *   dA     in     the matrix A: n x k if trans is MagmaNoTrans, and otherwise k x n (on the
 *                 device)
 *   ldda   in     the leading dimension of dA: at least n if trans is MagmaNoTrans, and
 *                 otherwise k
 *   beta   in     a scalar; if 0, C is not read
 *   dC     inout  the n x n matrix C, of which only the uplo triangle is updated (on the device)
 *   lddc   in     the leading dimension of dC: at least n
 *   queue  in     the queue; the call does not wait for it */
void magma_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
    const float* dA, magma_int_t ldda, float beta, float* dC, magma_int_t lddc,
    magma_queue_t queue);
void magma_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
    const double* dA, magma_int_t ldda, double beta, double* dC, magma_int_t lddc,
    magma_queue_t queue);
void magma_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex beta,
    magmaFloatComplex* dC, magma_int_t lddc, magma_queue_t queue);
void magma_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    magmaDoubleComplex beta, magmaDoubleComplex* dC, magma_int_t lddc, magma_queue_t queue);

/* Computes the rank-k update C = alpha op(A) op(A)^T + beta C of a symmetric matrix C. It runs
 * only this library's kernels. Returns nothing; gemmlib_last_error reports a failure.
 *   uplo   in     the triangle of C that is stored: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans or MagmaTrans; for s and d, also MagmaConjTrans
 *   n      in     the order of C
 *   k      in     columns of op(A)
 *   alpha  in     a scalar; if 0, A is not read
 *   dA     in     the matrix A: n x k if trans is MagmaNoTrans, and otherwise k x n (on the
 *                 device)
 *   ldda   in     the leading dimension of dA: at least n if trans is MagmaNoTrans, and
 *                 otherwise k
 *   beta   in     a scalar; if 0, C is not read
 *   dC     inout  the n x n matrix C, of which only the uplo triangle is updated (on the device)
 *   lddc   in     the leading dimension of dC: at least n
 *   queue  in     the queue; the call does not wait for it */
void magmablas_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    float alpha, float* dA, magma_int_t ldda, float beta, float* dC, magma_int_t lddc,
    magma_queue_t queue);
void magmablas_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    double alpha, double* dA, magma_int_t ldda, double beta, double* dC, magma_int_t lddc,
    magma_queue_t queue);
void magmablas_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex beta,
    magmaFloatComplex* dC, magma_int_t lddc, magma_queue_t queue);
void magmablas_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex beta,
    magmaDoubleComplex* dC, magma_int_t lddc, magma_queue_t queue);

/* Computes the rank-k update C = alpha op(A) op(A)^H + beta C of a Hermitian matrix C. Returns
 * nothing; gemmlib_last_error reports a failure.
 *   uplo   in     the triangle of C that is stored: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans or MagmaConjTrans
 *   n      in     the order of C
 *   k      in     columns of op(A)
 *   alpha  in     a scalar; if 0, A is not read
 *   dA     in     the matrix A: n x k if trans is MagmaNoTrans, and otherwise k x n (on the
 *                 device)
 *   ldda   in     the leading dimension of dA: at least n if trans is MagmaNoTrans, and
 *                 otherwise k
 *   beta   in     a scalar; if 0, C is not read
 *   dC     inout  the n x n matrix C, of which only the uplo triangle is updated (on the device)
 *   lddc   in     the leading dimension of dC: at least n
 *   queue  in     the queue; the call does not wait for it */
void magma_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, float beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magma_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, double beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue);

/* Computes the rank-k update C = alpha op(A) op(A)^H + beta C of a Hermitian matrix C. It runs
 * only this library's kernels. Returns nothing; gemmlib_last_error reports a failure.
 *   uplo   in     the triangle of C that is stored: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans or MagmaConjTrans
 *   n      in     the order of C
 *   k      in     columns of op(A)
 *   alpha  in     a scalar; if 0, A is not read
 *   dA     in     the matrix A: n x k if trans is MagmaNoTrans, and otherwise k x n (on the
 *                 device)
 *   ldda   in     the leading dimension of dA: at least n if trans is MagmaNoTrans, and
 *                 otherwise k
 *   beta   in     a scalar; if 0, C is not read
 *   dC     inout  the n x n matrix C, of which only the uplo triangle is updated (on the device)
 *   lddc   in     the leading dimension of dC: at least n
 *   queue  in     the queue; the call does not wait for it */
void magmablas_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    float alpha, magmaFloatComplex* dA, magma_int_t ldda, float beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magmablas_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    double alpha, magmaDoubleComplex* dA, magma_int_t ldda, double beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue);

/* Computes the rank-2k update C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C of a
 * symmetric matrix C. Returns nothing; gemmlib_last_error reports a failure.
 *   uplo   in     the triangle of C that is stored: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans or MagmaTrans; for s and d, also MagmaConjTrans
 *   n      in     the order of C
 *   k      in     columns of op(A) and of op(B)
 *   alpha  in     a scalar; if 0, A and B are not read
 *   dA     in     the matrix A: n x k if trans is MagmaNoTrans, and otherwise k x n (on the
 *                 device)
 *   ldda   in     the leading dimension of dA: at least n if trans is MagmaNoTrans, and
 *                 otherwise k
 *   dB     in     the matrix B: n x k if trans is MagmaNoTrans, and otherwise k x n (on the
 *                 device)
 *   lddb   in     the leading dimension of dB: at least n if trans is MagmaNoTrans, and
 *                 otherwise k
 *   beta   in     a scalar; if 0, C is not read
 *   dC     inout  the n x n matrix C, of which only the uplo triangle is updated (on the device)
 *   lddc   in     the leading dimension of dC: at least n
 *   queue  in     the queue; the call does not wait for it */
void magma_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
    const float* dA, magma_int_t ldda, const float* dB, magma_int_t lddb, float beta, float* dC,
    magma_int_t lddc, magma_queue_t queue);
void magma_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    double alpha, const double* dA, magma_int_t ldda, const double* dB, magma_int_t lddb,
    double beta, double* dC, magma_int_t lddc, magma_queue_t queue);
void magma_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magma_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue);

/* Computes the rank-2k update C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C of a
 * symmetric matrix C. It runs only this library's kernels. Returns nothing; gemmlib_last_error
 * reports a failure.
 *   uplo   in     the triangle of C that is stored: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans or MagmaTrans; for s and d, also MagmaConjTrans
 *   n      in     the order of C
 *   k      in     columns of op(A) and of op(B)
 *   alpha  in     a scalar; if 0, A and B are not read
 *   dA     in     the matrix A: n x k if trans is MagmaNoTrans, and otherwise k x n (on the
 *                 device)
 *   ldda   in     the leading dimension of dA: at least n if trans is MagmaNoTrans, and
 *                 otherwise k
 *   dB     in     the matrix B: n x k if trans is MagmaNoTrans, and otherwise k x n (on the
 *                 device)
 *   lddb   in     the leading dimension of dB: at least n if trans is MagmaNoTrans, and
 *                 otherwise k
 *   beta   in     a scalar; if 0, C is not read
 *   dC     inout  the n x n matrix C, of which only the uplo triangle is updated (on the device)
 *   lddc   in     the leading dimension of dC: at least n
 *   queue  in     the queue; the call does not wait for it */
void magmablas_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    float alpha, float* dA, magma_int_t ldda, float* dB, magma_int_t lddb, float beta, float* dC,
    magma_int_t lddc, magma_queue_t queue);
void magmablas_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    double alpha, double* dA, magma_int_t ldda, double* dB, magma_int_t lddb, double beta,
    double* dC, magma_int_t lddc, magma_queue_t queue);
void magmablas_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB,
    magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex* dC, magma_int_t lddc,
    magma_queue_t queue);
void magmablas_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB,
    magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex* dC, magma_int_t lddc,
    magma_queue_t queue);

/* Computes the rank-2k update C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C of a
 * Hermitian matrix C. Returns nothing; gemmlib_last_error reports a failure.
 *   uplo   in     the triangle of C that is stored: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans or MagmaConjTrans
 *   n      in     the order of C
 *   k      in     columns of op(A) and of op(B)
 *   alpha  in     a scalar; if 0, A and B are not read
 *   dA     in     the matrix A: n x k if trans is MagmaNoTrans, and otherwise k x n (on the
 *                 device)
 *   ldda   in     the leading dimension of dA: at least n if trans is MagmaNoTrans, and
 *                 otherwise k
 *   dB     in     the matrix B: n x k if trans is MagmaNoTrans, and otherwise k x n (on the
 *                 device)
 *   lddb   in     the leading dimension of dB: at least n if trans is MagmaNoTrans, and
 *                 otherwise k
 *   beta   in     a scalar; if 0, C is not read
 *   dC     inout  the n x n matrix C, of which only the uplo triangle is updated (on the device)
 *   lddc   in     the leading dimension of dC: at least n
 *   queue  in     the queue; the call does not wait for it */
void magma_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, float beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magma_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, double beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue);

/* Computes the rank-2k update C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C of a
 * Hermitian matrix C. It runs only this library's kernels. Returns nothing; gemmlib_last_error
 * reports a failure.
 *   uplo   in     the triangle of C that is stored: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans or MagmaConjTrans
 *   n      in     the order of C
 *   k      in     columns of op(A) and of op(B)
 *   alpha  in     a scalar; if 0, A and B are not read
 *   dA     in     the matrix A: n x k if trans is MagmaNoTrans, and otherwise k x n (on the
 *                 device)
 *   ldda   in     the leading dimension of dA: at least n if trans is MagmaNoTrans, and
 *                 otherwise k
 *   dB     in     the matrix B: n x k if trans is MagmaNoTrans, and otherwise k x n (on the
 *                 device)
 *   lddb   in     the leading dimension of dB: at least n if trans is MagmaNoTrans, and
 *                 otherwise k
 *   beta   in     a scalar; if 0, C is not read
 *   dC     inout  the n x n matrix C, of which only the uplo triangle is updated (on the device)
 *   lddc   in     the leading dimension of dC: at least n
 *   queue  in     the queue; the call does not wait for it */
void magmablas_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB,
    magma_int_t lddb, float beta, magmaFloatComplex* dC, magma_int_t lddc, magma_queue_t queue);
void magmablas_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB,
    magma_int_t lddb, double beta, magmaDoubleComplex* dC, magma_int_t lddc, magma_queue_t queue);

/* Multiplies by a triangular matrix A, in place: B = alpha op(A) B or B = alpha B op(A). Returns
 * nothing; gemmlib_last_error reports a failure.
 *   side   in     MagmaLeft if A is to the left of B, or MagmaRight
 *   uplo   in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag   in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   m      in     rows of B
 *   n      in     columns of B
 *   alpha  in     a scalar; if 0, A is not read
 *   dA     in     the triangular matrix A: m x m with MagmaLeft, and n x n with MagmaRight (on
 *                 the device)
 *   ldda   in     the leading dimension of dA: at least m with MagmaLeft, and n with MagmaRight
 *   dB     inout  the m x n matrix B, which becomes the result (on the device)
 *   lddb   in     the leading dimension of dB: at least m
 *   queue  in     the queue; the call does not wait for it */
void magma_strmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, float alpha, const float* dA, magma_int_t ldda, float* dB,
    magma_int_t lddb, magma_queue_t queue);
void magma_dtrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, double alpha, const double* dA, magma_int_t ldda, double* dB,
    magma_int_t lddb, magma_queue_t queue);
void magma_ctrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue);
void magma_ztrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb, magma_queue_t queue);

/* Multiplies by a triangular matrix A, in place: B = alpha op(A) B or B = alpha B op(A). It runs
 * only this library's kernels. Returns nothing; gemmlib_last_error reports a failure.
 *   side   in     MagmaLeft if A is to the left of B, or MagmaRight
 *   uplo   in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag   in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   m      in     rows of B
 *   n      in     columns of B
 *   alpha  in     a scalar; if 0, A is not read
 *   dA     in     the triangular matrix A: m x m with MagmaLeft, and n x n with MagmaRight (on
 *                 the device)
 *   ldda   in     the leading dimension of dA: at least m with MagmaLeft, and n with MagmaRight
 *   dB     inout  the m x n matrix B, which becomes the result (on the device)
 *   lddb   in     the leading dimension of dB: at least m
 *   queue  in     the queue; the call does not wait for it */
void magmablas_strmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, float alpha, float* dA, magma_int_t ldda, float* dB,
    magma_int_t lddb, magma_queue_t queue);
void magmablas_dtrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, double alpha, double* dA, magma_int_t ldda, double* dB,
    magma_int_t lddb, magma_queue_t queue);
void magmablas_ctrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex* dA, magma_int_t ldda,
    magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue);
void magmablas_ztrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb, magma_queue_t queue);

/* Solves op(A) X = alpha B or X op(A) = alpha B for a triangular A, and overwrites B with X. It
 * uses substitution, and does not invert A. Returns nothing; gemmlib_last_error reports a
 * failure.
 *   side   in     MagmaLeft if A is to the left of B, or MagmaRight
 *   uplo   in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag   in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   m      in     rows of B
 *   n      in     columns of B
 *   alpha  in     a scalar; if 0, A is not read
 *   dA     in     the triangular matrix A: m x m with MagmaLeft, and n x n with MagmaRight (on
 *                 the device)
 *   ldda   in     the leading dimension of dA: at least m with MagmaLeft, and n with MagmaRight
 *   dB     inout  the m x n matrix B, which becomes the result (on the device)
 *   lddb   in     the leading dimension of dB: at least m
 *   queue  in     the queue; the call does not wait for it */
void magma_strsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, float alpha, const float* dA, magma_int_t ldda, float* dB,
    magma_int_t lddb, magma_queue_t queue);
void magma_dtrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, double alpha, const double* dA, magma_int_t ldda, double* dB,
    magma_int_t lddb, magma_queue_t queue);
void magma_ctrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue);
void magma_ztrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb, magma_queue_t queue);
void magmablas_strsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, float alpha, const float* dA, magma_int_t ldda, float* dB,
    magma_int_t lddb, magma_queue_t queue);
void magmablas_dtrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, double alpha, const double* dA, magma_int_t ldda, double* dB,
    magma_int_t lddb, magma_queue_t queue);
void magmablas_ctrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue);
void magmablas_ztrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
