/* Copying, filling, scaling, transposing and measuring device matrices. The work is asynchronous on
 * the queue, except for the norms and the narrowing conversions, which wait.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_AUXILIARY_H
#define GEMMLIB_AUXILIARY_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* B += alpha A.
 *   m      in     rows
 *   n      in     columns
 *   alpha  in     a factor
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dB     inout  B, on the device
 *   lddb   in     its leading dimension
 *   queue  in     where it runs */
void magmablas_sgeadd(magma_int_t m, magma_int_t n, float alpha, const float* dA, magma_int_t ldda,
    float* dB, magma_int_t lddb, magma_queue_t queue);
void magmablas_dgeadd(magma_int_t m, magma_int_t n, double alpha, const double* dA,
    magma_int_t ldda, double* dB, magma_int_t lddb, magma_queue_t queue);
void magmablas_cgeadd(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
    magma_queue_t queue);
void magmablas_zgeadd(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_queue_t queue);

/* B = alpha A + beta B.
 *   m      in     rows
 *   n      in     columns
 *   alpha  in     a factor
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   beta   in     if 0, the output is not read
 *   dB     inout  B, on the device
 *   lddb   in     its leading dimension
 *   queue  in     where it runs */
void magmablas_sgeadd2(magma_int_t m, magma_int_t n, float alpha, const float* dA, magma_int_t ldda,
    float beta, float* dB, magma_int_t lddb, magma_queue_t queue);
void magmablas_dgeadd2(magma_int_t m, magma_int_t n, double alpha, const double* dA,
    magma_int_t ldda, double beta, double* dB, magma_int_t lddb, magma_queue_t queue);
void magmablas_cgeadd2(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex beta, magmaFloatComplex* dB,
    magma_int_t lddb, magma_queue_t queue);
void magmablas_zgeadd2(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex beta, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_queue_t queue);

/* C = alpha op(A) + beta op(B). C may be an input that is not transposed. A matrix whose factor
 * is 0 is not read.
 *   transA  in     op(A)
 *   transB  in     op(B)
 *   m       in     rows
 *   n       in     columns
 *   alpha   in     a factor
 *   dA      in     A, on the device
 *   ldda    in     its leading dimension
 *   beta    in     a factor
 *   dB      in     B, on the device
 *   lddb    in     its leading dimension
 *   dC      out    C, on the device
 *   lddc    in     its leading dimension
 *   queue   in     where it runs */
void magmablas_sgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    float alpha, const float* dA, magma_int_t ldda, float beta, const float* dB, magma_int_t lddb,
    float* dC, magma_int_t lddc, magma_queue_t queue);
void magmablas_dgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    double alpha, const double* dA, magma_int_t ldda, double beta, const double* dB,
    magma_int_t lddb, double* dC, magma_int_t lddc, magma_queue_t queue);
void magmablas_cgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex beta,
    const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex* dC, magma_int_t lddc,
    magma_queue_t queue);
void magmablas_zgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    magmaDoubleComplex beta, const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue);

/* B = A, whole or in one triangle.
 *   uplo   in     MagmaLower, MagmaUpper or MagmaFull
 *   m      in     rows
 *   n      in     columns
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dB     out    B, on the device
 *   lddb   in     its leading dimension
 *   queue  in     where it runs */
void magmablas_slacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float* dA,
    magma_int_t ldda, float* dB, magma_int_t lddb, magma_queue_t queue);
void magmablas_dlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double* dA,
    magma_int_t ldda, double* dB, magma_int_t lddb, magma_queue_t queue);
void magmablas_clacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue);
void magmablas_zlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb, magma_queue_t queue);

/* Fills A, whole or in one triangle.
 *   uplo     in     MagmaLower, MagmaUpper or MagmaFull
 *   m        in     rows
 *   n        in     columns
 *   offdiag  in     the value off the diagonal
 *   diag     in     the value on it
 *   dA       out    A, on the device
 *   ldda     in     its leading dimension
 *   queue    in     where it runs */
void magmablas_slaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, float offdiag, float diag,
    float* dA, magma_int_t ldda, magma_queue_t queue);
void magmablas_dlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, double offdiag, double diag,
    double* dA, magma_int_t ldda, magma_queue_t queue);
void magmablas_claset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex offdiag,
    magmaFloatComplex diag, magmaFloatComplex* dA, magma_int_t ldda, magma_queue_t queue);
void magmablas_zlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex offdiag,
    magmaDoubleComplex diag, magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue);

/* Multiplies A by cto / cfrom, even where that ratio itself would overflow or underflow.
 *   type   in     MagmaFull, MagmaLower, MagmaUpper or MagmaHessenberg
 *   kl     in     not used
 *   ku     in     not used
 *   cfrom  in     not 0
 *   cto    in     the numerator
 *   m      in     rows
 *   n      in     columns
 *   dA     inout  A, on the device
 *   ldda   in     its leading dimension
 *   queue  in     where it runs
 *   info   out    0, or a negative status */
void magmablas_slascl(magma_type_t type, magma_int_t kl, magma_int_t ku, float cfrom, float cto,
    magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda, magma_queue_t queue,
    magma_int_t* info);
void magmablas_dlascl(magma_type_t type, magma_int_t kl, magma_int_t ku, double cfrom, double cto,
    magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda, magma_queue_t queue,
    magma_int_t* info);
void magmablas_clascl(magma_type_t type, magma_int_t kl, magma_int_t ku, float cfrom, float cto,
    magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda, magma_queue_t queue,
    magma_int_t* info);
void magmablas_zlascl(magma_type_t type, magma_int_t kl, magma_int_t ku, double cfrom, double cto,
    magma_int_t m, magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue,
    magma_int_t* info);

/* A norm of A. NaN if any entry is NaN, or on failure.
 *   norm   in     MagmaOneNorm, MagmaInfNorm, MagmaFrobeniusNorm or MagmaMaxNorm
 *   m      in     rows
 *   n      in     columns
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dwork  inout  not used, on the device
 *   lwork  in     not used
 *   queue  in     where it runs */
float magmablas_slange(magma_norm_t norm, magma_int_t m, magma_int_t n, const float* dA,
    magma_int_t ldda, float* dwork, magma_int_t lwork, magma_queue_t queue);
double magmablas_dlange(magma_norm_t norm, magma_int_t m, magma_int_t n, const double* dA,
    magma_int_t ldda, double* dwork, magma_int_t lwork, magma_queue_t queue);
float magmablas_clange(magma_norm_t norm, magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, float* dwork, magma_int_t lwork, magma_queue_t queue);
double magmablas_zlange(magma_norm_t norm, magma_int_t m, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, double* dwork, magma_int_t lwork,
    magma_queue_t queue);

/* The same for a symmetric or Hermitian A.
 *   norm   in     MagmaOneNorm, MagmaInfNorm, MagmaFrobeniusNorm or MagmaMaxNorm
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   n      in     the order
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dwork  inout  not used, on the device
 *   lwork  in     not used
 *   queue  in     where it runs */
float magmablas_slansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const float* dA,
    magma_int_t ldda, float* dwork, magma_int_t lwork, magma_queue_t queue);
double magmablas_dlansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const double* dA,
    magma_int_t ldda, double* dwork, magma_int_t lwork, magma_queue_t queue);
float magmablas_clanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
    const magmaFloatComplex* dA, magma_int_t ldda, float* dwork, magma_int_t lwork,
    magma_queue_t queue);
double magmablas_zlanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, double* dwork, magma_int_t lwork,
    magma_queue_t queue);

/* In a row-major matrix, exchanges each row k from k1 to k2 with row ipiv[(k - 1) |inci|], all
 * from 1. A negative inci goes from k2 to k1. The pivots are read before it returns.
 *   n      in     columns
 *   dAT    inout  AT, on the device
 *   lddat  in     its leading dimension
 *   k1     in     the first row
 *   k2     in     the last row
 *   ipiv   in     the pivots
 *   inci   in     their increment
 *   queue  in     where it runs */
void magmablas_slaswp(magma_int_t n, float* dAT, magma_int_t lddat, magma_int_t k1, magma_int_t k2,
    const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue);
void magmablas_dlaswp(magma_int_t n, double* dAT, magma_int_t lddat, magma_int_t k1, magma_int_t k2,
    const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue);
void magmablas_claswp(magma_int_t n, magmaFloatComplex* dAT, magma_int_t lddat, magma_int_t k1,
    magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue);
void magmablas_zlaswp(magma_int_t n, magmaDoubleComplex* dAT, magma_int_t lddat, magma_int_t k1,
    magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue);

/* Makes A symmetric or Hermitian, with a real diagonal, from one triangle.
 *   uplo   in     the triangle: MagmaLower or MagmaUpper
 *   m      in     the order
 *   dA     inout  A, on the device
 *   ldda   in     its leading dimension
 *   queue  in     where it runs */
void magmablas_ssymmetrize(magma_uplo_t uplo, magma_int_t m, float* dA, magma_int_t ldda,
    magma_queue_t queue);
void magmablas_dsymmetrize(magma_uplo_t uplo, magma_int_t m, double* dA, magma_int_t ldda,
    magma_queue_t queue);
void magmablas_csymmetrize(magma_uplo_t uplo, magma_int_t m, magmaFloatComplex* dA,
    magma_int_t ldda, magma_queue_t queue);
void magmablas_zsymmetrize(magma_uplo_t uplo, magma_int_t m, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_queue_t queue);

/* AT = A^T or A^H, for an m x n A.
 *   m      in     rows
 *   n      in     columns
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dAT    out    AT, on the device
 *   lddat  in     its leading dimension
 *   queue  in     where it runs */
void magmablas_stranspose(magma_int_t m, magma_int_t n, const float* dA, magma_int_t ldda,
    float* dAT, magma_int_t lddat, magma_queue_t queue);
void magmablas_dtranspose(magma_int_t m, magma_int_t n, const double* dA, magma_int_t ldda,
    double* dAT, magma_int_t lddat, magma_queue_t queue);
void magmablas_ctranspose(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* dAT, magma_int_t lddat, magma_queue_t queue);
void magmablas_ztranspose(magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dAT, magma_int_t lddat, magma_queue_t queue);
void magmablas_ctranspose_conj(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* dAT, magma_int_t lddat, magma_queue_t queue);
void magmablas_ztranspose_conj(magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dAT, magma_int_t lddat, magma_queue_t queue);

/* A = A^T or A^H.
 *   n      in     the order
 *   dA     inout  A, on the device
 *   ldda   in     its leading dimension
 *   queue  in     where it runs */
void magmablas_stranspose_inplace(magma_int_t n, float* dA, magma_int_t ldda, magma_queue_t queue);
void magmablas_dtranspose_inplace(magma_int_t n, double* dA, magma_int_t ldda, magma_queue_t queue);
void magmablas_ctranspose_inplace(magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magma_queue_t queue);
void magmablas_ztranspose_inplace(magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_queue_t queue);
void magmablas_ctranspose_conj_inplace(magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magma_queue_t queue);
void magmablas_ztranspose_conj_inplace(magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_queue_t queue);

/* B = A, in single precision.
 *   m      in     rows
 *   n      in     columns
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dB     out    B, on the device
 *   lddb   in     its leading dimension
 *   queue  in     where it runs
 *   info   out    0; 1 if an entry overflows; or a negative status */
void magmablas_dlag2s(magma_int_t m, magma_int_t n, const double* dA, magma_int_t ldda, float* dB,
    magma_int_t lddb, magma_queue_t queue, magma_int_t* info);

/* B = A, in double precision.
 *   m      in     rows
 *   n      in     columns
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dB     out    B, on the device
 *   lddb   in     its leading dimension
 *   queue  in     where it runs
 *   info   out    0, or a negative status */
void magmablas_slag2d(magma_int_t m, magma_int_t n, const float* dA, magma_int_t ldda, double* dB,
    magma_int_t lddb, magma_queue_t queue, magma_int_t* info);

/* B = A, in single precision.
 *   m      in     rows
 *   n      in     columns
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dB     out    B, on the device
 *   lddb   in     its leading dimension
 *   queue  in     where it runs
 *   info   out    0; 1 if an entry overflows; or a negative status */
void magmablas_zlag2c(magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA, magma_int_t ldda,
    magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue, magma_int_t* info);

/* B = A, in double precision.
 *   m      in     rows
 *   n      in     columns
 *   dA     in     A, on the device
 *   ldda   in     its leading dimension
 *   dB     out    B, on the device
 *   lddb   in     its leading dimension
 *   queue  in     where it runs
 *   info   out    0, or a negative status */
void magmablas_clag2z(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA, magma_int_t ldda,
    magmaDoubleComplex* dB, magma_int_t lddb, magma_queue_t queue, magma_int_t* info);

#ifdef __cplusplus
}
#endif

#endif
