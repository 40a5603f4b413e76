/* Level-3 BLAS besides gemm, on whose kernels they stand, emulation included. The magmablas_ forms
 * run only this library's kernels; the magma_ forms take cuBLAS for their products where the
 * capability table prefers it. The work is asynchronous on the queue; if alpha is 0, what it
 * multiplies is not read.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_BLAS3_H
#define GEMMLIB_BLAS3_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* C = alpha A B + beta C, or alpha B A + beta C, for a symmetric or Hermitian A. It takes
 * workspace for up to 4096 columns of A, and is slower without.
 *   side   in     A is on the MagmaLeft or MagmaRight
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   m      in     rows
 *   n      in     columns
 *   alpha  in     a factor
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dB     in     B, on the device
 *   lddb   in     its leading dimension
 *   beta   in     if 0, the output is not read
 *   dC     inout  C, on the device
 *   lddc   in     its leading dimension
 *   queue  in     where it runs */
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

/* C = alpha op(A) op(A)^T + beta C, in one triangle.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n      in     the order
 *   k      in     the inner dimension
 *   alpha  in     a factor
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   beta   in     if 0, the output is not read
 *   dC     inout  C, on the device
 *   lddc   in     its leading dimension
 *   queue  in     where it runs */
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

/* The same.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n      in     the order
 *   k      in     the inner dimension
 *   alpha  in     a factor
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   beta   in     if 0, the output is not read
 *   dC     inout  C, on the device
 *   lddc   in     its leading dimension
 *   queue  in     where it runs */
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

/* C = alpha op(A) op(A)^H + beta C, in one triangle.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n      in     the order
 *   k      in     the inner dimension
 *   alpha  in     a factor
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   beta   in     if 0, the output is not read
 *   dC     inout  C, on the device
 *   lddc   in     its leading dimension
 *   queue  in     where it runs */
void magma_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, float beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magma_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, double beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue);

/* The same.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n      in     the order
 *   k      in     the inner dimension
 *   alpha  in     a factor
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   beta   in     if 0, the output is not read
 *   dC     inout  C, on the device
 *   lddc   in     its leading dimension
 *   queue  in     where it runs */
void magmablas_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    float alpha, magmaFloatComplex* dA, magma_int_t ldda, float beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magmablas_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    double alpha, magmaDoubleComplex* dA, magma_int_t ldda, double beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue);

/* C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in one triangle.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n      in     the order
 *   k      in     the inner dimension
 *   alpha  in     a factor
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dB     in     B, on the device
 *   lddb   in     its leading dimension
 *   beta   in     if 0, the output is not read
 *   dC     inout  C, on the device
 *   lddc   in     its leading dimension
 *   queue  in     where it runs */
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

/* The same.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n      in     the order
 *   k      in     the inner dimension
 *   alpha  in     a factor
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dB     in     B, on the device
 *   lddb   in     its leading dimension
 *   beta   in     if 0, the output is not read
 *   dC     inout  C, on the device
 *   lddc   in     its leading dimension
 *   queue  in     where it runs */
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

/* C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, in one triangle.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n      in     the order
 *   k      in     the inner dimension
 *   alpha  in     a factor
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dB     in     B, on the device
 *   lddb   in     its leading dimension
 *   beta   in     if 0, the output is not read
 *   dC     inout  C, on the device
 *   lddc   in     its leading dimension
 *   queue  in     where it runs */
void magma_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, float beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue);
void magma_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, double beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue);

/* The same.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   n      in     the order
 *   k      in     the inner dimension
 *   alpha  in     a factor
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dB     in     B, on the device
 *   lddb   in     its leading dimension
 *   beta   in     if 0, the output is not read
 *   dC     inout  C, on the device
 *   lddc   in     its leading dimension
 *   queue  in     where it runs */
void magmablas_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB,
    magma_int_t lddb, float beta, magmaFloatComplex* dC, magma_int_t lddc, magma_queue_t queue);
void magmablas_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB,
    magma_int_t lddb, double beta, magmaDoubleComplex* dC, magma_int_t lddc, magma_queue_t queue);

/* B = alpha op(A) B, or alpha B op(A), for a triangular A.
 *   side   in     A is on the MagmaLeft or MagmaRight
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag   in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   m      in     rows
 *   n      in     columns
 *   alpha  in     a factor
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dB     inout  B, on the device
 *   lddb   in     its leading dimension
 *   queue  in     where it runs */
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

/* The same.
 *   side   in     A is on the MagmaLeft or MagmaRight
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag   in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   m      in     rows
 *   n      in     columns
 *   alpha  in     a factor
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dB     inout  B, on the device
 *   lddb   in     its leading dimension
 *   queue  in     where it runs */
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

/* B = alpha inv(op(A)) B, or alpha B inv(op(A)), by substitution.
 *   side   in     A is on the MagmaLeft or MagmaRight
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   trans  in     op: MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   diag   in     MagmaUnit if the diagonal is 1 and not stored, else MagmaNonUnit
 *   m      in     rows
 *   n      in     columns
 *   alpha  in     a factor
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dB     inout  B, on the device
 *   lddb   in     its leading dimension
 *   queue  in     where it runs */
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
