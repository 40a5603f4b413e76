/* These routines copy, fill, scale, transpose and measure device matrices. They are asynchronous on
 * the queue, except for the norms and the conversions to single precision, which wait.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_AUXILIARY_H
#define GEMMLIB_AUXILIARY_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Adds a multiple of one matrix to another: B = alpha A + B. Returns nothing; gemmlib_last_error
 * reports a failure.
 *   m      in     rows of A and B
 *   n      in     columns of A and B
 *   alpha  in     a scalar; if 0, A is not read
 *   dA     in     the m x n matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least m
 *   dB     inout  the m x n matrix B (on the device)
 *   lddb   in     the leading dimension of dB: at least m
 *   queue  in     the queue; the call does not wait for it */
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

/* Adds multiples of two matrices, in the second one's place: B = alpha A + beta B. Returns
 * nothing; gemmlib_last_error reports a failure.
 *   m      in     rows of A and B
 *   n      in     columns of A and B
 *   alpha  in     a scalar; if 0, A is not read
 *   dA     in     the m x n matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least m
 *   beta   in     a scalar; if 0, B is not read
 *   dB     inout  the m x n matrix B (on the device)
 *   lddb   in     the leading dimension of dB: at least m
 *   queue  in     the queue; the call does not wait for it */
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

/* Adds multiples of two matrices, either of which may be transposed: C = alpha op(A) + beta
 * op(B). C may be an input that is not transposed and has C's leading dimension. Returns
 * nothing; gemmlib_last_error reports a failure.
 *   transA  in     op(A): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   transB  in     op(B): MagmaNoTrans, MagmaTrans or MagmaConjTrans
 *   m       in     rows of C
 *   n       in     columns of C
 *   alpha   in     a scalar; if 0, A is not read
 *   dA      in     the matrix A: m x n if transA is MagmaNoTrans, and otherwise n x m (on the
 *                  device)
 *   ldda    in     the leading dimension of dA: at least m if transA is MagmaNoTrans, and
 *                  otherwise n
 *   beta    in     a scalar; if 0, B is not read
 *   dB      in     the matrix B: m x n if transB is MagmaNoTrans, and otherwise n x m (on the
 *                  device)
 *   lddb    in     the leading dimension of dB: at least m if transB is MagmaNoTrans, and
 *                  otherwise n
 *   dC      out    the m x n matrix C (on the device)
 *   lddc    in     the leading dimension of dC: at least m
 *   queue   in     the queue; the call does not wait for it */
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

/* Copies the matrix A to B, whole or in one triangle. Returns nothing; gemmlib_last_error
 * reports a failure.
 *   uplo   in     MagmaLower or MagmaUpper for that triangle with the diagonal, or MagmaFull
 *   m      in     rows of A and B
 *   n      in     columns of A and B
 *   dA     in     the m x n matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least m
 *   dB     out    the m x n matrix B (on the device)
 *   lddb   in     the leading dimension of dB: at least m
 *   queue  in     the queue; the call does not wait for it */
void magmablas_slacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float* dA,
    magma_int_t ldda, float* dB, magma_int_t lddb, magma_queue_t queue);
void magmablas_dlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double* dA,
    magma_int_t ldda, double* dB, magma_int_t lddb, magma_queue_t queue);
void magmablas_clacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue);
void magmablas_zlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb, magma_queue_t queue);

/* Fills the matrix A, whole or in one triangle, with one value on the diagonal and another off
 * it. Returns nothing; gemmlib_last_error reports a failure.
 *   uplo     in     MagmaLower or MagmaUpper for that triangle with the diagonal, or MagmaFull
 *   m        in     rows of A
 *   n        in     columns of A
 *   offdiag  in     the value off the diagonal
 *   diag     in     the value on the diagonal
 *   dA       out    the m x n matrix A (on the device)
 *   ldda     in     the leading dimension of dA: at least m
 *   queue    in     the queue; the call does not wait for it */
void magmablas_slaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, float offdiag, float diag,
    float* dA, magma_int_t ldda, magma_queue_t queue);
void magmablas_dlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, double offdiag, double diag,
    double* dA, magma_int_t ldda, magma_queue_t queue);
void magmablas_claset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex offdiag,
    magmaFloatComplex diag, magmaFloatComplex* dA, magma_int_t ldda, magma_queue_t queue);
void magmablas_zlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex offdiag,
    magmaDoubleComplex diag, magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue);

/* Multiplies the matrix A by cto / cfrom, even where that ratio itself would overflow or
 * underflow. Returns nothing.
 *   type   in     the part of A to scale: MagmaFull, MagmaLower, MagmaUpper or MagmaHessenberg
 *   kl     in     not used
 *   ku     in     not used
 *   cfrom  in     the denominator; neither 0 nor NaN
 *   cto    in     the numerator; not NaN
 *   m      in     rows of A
 *   n      in     columns of A
 *   dA     inout  the m x n matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least m
 *   queue  in     the queue; the call does not wait for it
 *   info   out    0 on success; -i if argument i is bad; or an error code */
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

/* Returns a norm of the matrix A, which is NaN if any entry is NaN. On failure the result is
 * NaN.
 *   norm   in     MagmaOneNorm for the largest column sum of moduli, MagmaInfNorm for the
 *                 largest row sum, MagmaFrobeniusNorm, or MagmaMaxNorm for the largest modulus
 *   m      in     rows of A
 *   n      in     columns of A
 *   dA     in     the m x n matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least m
 *   dwork  inout  not used (on the device)
 *   lwork  in     not used
 *   queue  in     the queue; the call waits for it */
float magmablas_slange(magma_norm_t norm, magma_int_t m, magma_int_t n, const float* dA,
    magma_int_t ldda, float* dwork, magma_int_t lwork, magma_queue_t queue);
double magmablas_dlange(magma_norm_t norm, magma_int_t m, magma_int_t n, const double* dA,
    magma_int_t ldda, double* dwork, magma_int_t lwork, magma_queue_t queue);
float magmablas_clange(magma_norm_t norm, magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, float* dwork, magma_int_t lwork, magma_queue_t queue);
double magmablas_zlange(magma_norm_t norm, magma_int_t m, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, double* dwork, magma_int_t lwork,
    magma_queue_t queue);

/* Returns a norm of a real symmetric or Hermitian matrix A, which is NaN if any entry is NaN. On
 * failure the result is NaN.
 *   norm   in     MagmaOneNorm for the largest column sum of moduli, MagmaInfNorm for the
 *                 largest row sum, MagmaFrobeniusNorm, or MagmaMaxNorm for the largest modulus
 *   uplo   in     the triangle of A that is stored: MagmaLower or MagmaUpper
 *   n      in     the order of A
 *   dA     in     the n x n matrix A, of which only the uplo triangle is read (on the device)
 *   ldda   in     the leading dimension of dA: at least n
 *   dwork  inout  not used (on the device)
 *   lwork  in     not used
 *   queue  in     the queue; the call waits for it */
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

/* Exchanges rows of a row-major matrix: each row k from k1 to k2 with row ipiv[(k - 1) |inci|].
 * Rows count from 1. It reads the pivots before it returns. Returns nothing; gemmlib_last_error
 * reports a failure.
 *   n      in     columns of the matrix
 *   dAT    inout  the row-major matrix, with n entries in each row, and every row that k2 or a
 *                 pivot names (on the device)
 *   lddat  in     the leading dimension of dAT: at least n; it is the step from one row to the
 *                 next
 *   k1     in     the first row to exchange, at least 1
 *   k2     in     the last row to exchange
 *   ipiv   in     1 + (k2 - 1) |inci| entries; each pivot is at least 1
 *   inci   in     the step between pivots; not 0. If it is negative, the exchanges go from k2
 *                 down to k1
 *   queue  in     the queue; the call does not wait for it */
void magmablas_slaswp(magma_int_t n, float* dAT, magma_int_t lddat, magma_int_t k1, magma_int_t k2,
    const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue);
void magmablas_dlaswp(magma_int_t n, double* dAT, magma_int_t lddat, magma_int_t k1, magma_int_t k2,
    const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue);
void magmablas_claswp(magma_int_t n, magmaFloatComplex* dAT, magma_int_t lddat, magma_int_t k1,
    magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue);
void magmablas_zlaswp(magma_int_t n, magmaDoubleComplex* dAT, magma_int_t lddat, magma_int_t k1,
    magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue);

/* Makes A real symmetric or Hermitian: it writes the conjugate transpose of one triangle over
 * the other, and makes the diagonal real. Returns nothing; gemmlib_last_error reports a failure.
 *   uplo   in     the triangle that is kept: MagmaLower or MagmaUpper
 *   m      in     the order of A
 *   dA     inout  the m x m matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least m
 *   queue  in     the queue; the call does not wait for it */
void magmablas_ssymmetrize(magma_uplo_t uplo, magma_int_t m, float* dA, magma_int_t ldda,
    magma_queue_t queue);
void magmablas_dsymmetrize(magma_uplo_t uplo, magma_int_t m, double* dA, magma_int_t ldda,
    magma_queue_t queue);
void magmablas_csymmetrize(magma_uplo_t uplo, magma_int_t m, magmaFloatComplex* dA,
    magma_int_t ldda, magma_queue_t queue);
void magmablas_zsymmetrize(magma_uplo_t uplo, magma_int_t m, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_queue_t queue);

/* Writes the transpose of a matrix to another: AT = A^T, or for the _conj form AT = A^H. Returns
 * nothing; gemmlib_last_error reports a failure.
 *   m      in     rows of A
 *   n      in     columns of A
 *   dA     in     the m x n matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least m
 *   dAT    out    the n x m matrix AT, apart from A (on the device)
 *   lddat  in     the leading dimension of dAT: at least n
 *   queue  in     the queue; the call does not wait for it */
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

/* Transposes a square matrix in place: A = A^T, or for the _conj form A = A^H. Returns nothing;
 * gemmlib_last_error reports a failure.
 *   n      in     the order of A
 *   dA     inout  the n x n matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least n
 *   queue  in     the queue; the call does not wait for it */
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

/* Rounds a real matrix A from double precision to single precision, in B. Returns nothing.
 *   m      in     rows of A and B
 *   n      in     columns of A and B
 *   dA     in     the m x n matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least m
 *   dB     out    the m x n matrix B (on the device)
 *   lddb   in     the leading dimension of dB: at least m
 *   queue  in     the queue; the call waits for it
 *   info   out    0 on success; 1 if an entry is too large for single precision; -i if argument
 *                 i is bad; or an error code */
void magmablas_dlag2s(magma_int_t m, magma_int_t n, const double* dA, magma_int_t ldda, float* dB,
    magma_int_t lddb, magma_queue_t queue, magma_int_t* info);

/* Converts a real matrix A from single precision to double precision, in B. Returns nothing.
 *   m      in     rows of A and B
 *   n      in     columns of A and B
 *   dA     in     the m x n matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least m
 *   dB     out    the m x n matrix B (on the device)
 *   lddb   in     the leading dimension of dB: at least m
 *   queue  in     the queue; the call does not wait for it
 *   info   out    0 on success; -i if argument i is bad; or an error code */
void magmablas_slag2d(magma_int_t m, magma_int_t n, const float* dA, magma_int_t ldda, double* dB,
    magma_int_t lddb, magma_queue_t queue, magma_int_t* info);

/* Rounds a complex matrix A from double precision to single precision, in B. Returns nothing.
 *   m      in     rows of A and B
 *   n      in     columns of A and B
 *   dA     in     the m x n matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least m
 *   dB     out    the m x n matrix B (on the device)
 *   lddb   in     the leading dimension of dB: at least m
 *   queue  in     the queue; the call waits for it
 *   info   out    0 on success; 1 if an entry is too large for single precision; -i if argument
 *                 i is bad; or an error code */
void magmablas_zlag2c(magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA, magma_int_t ldda,
    magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue, magma_int_t* info);

/* Converts a complex matrix A from single precision to double precision, in B. Returns nothing.
 *   m      in     rows of A and B
 *   n      in     columns of A and B
 *   dA     in     the m x n matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least m
 *   dB     out    the m x n matrix B (on the device)
 *   lddb   in     the leading dimension of dB: at least m
 *   queue  in     the queue; the call does not wait for it
 *   info   out    0 on success; -i if argument i is bad; or an error code */
void magmablas_clag2z(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA, magma_int_t ldda,
    magmaDoubleComplex* dB, magma_int_t lddb, magma_queue_t queue, magma_int_t* info);

/* Rounds a real matrix A from single precision to half precision, in B. Returns nothing.
 *   m      in     rows of A and B
 *   n      in     columns of A and B
 *   dA     in     the m x n matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least m
 *   dB     out    the m x n matrix B (on the device)
 *   lddb   in     the leading dimension of dB: at least m
 *   info   out    0 on success; 1 if an entry is too large for half precision; -i if argument i
 *                 is bad; or an error code
 *   queue  in     the queue; the call waits for it */
void magmablas_slag2h(magma_int_t m, magma_int_t n, const float* dA, magma_int_t ldda,
    magmaHalf* dB, magma_int_t lddb, magma_int_t* info, magma_queue_t queue);

/* Converts a real matrix A from half precision to single precision, in B. Returns nothing;
 * gemmlib_last_error reports a failure.
 *   m      in     rows of A and B
 *   n      in     columns of A and B
 *   dA     in     the m x n matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least m
 *   dB     out    the m x n matrix B (on the device)
 *   lddb   in     the leading dimension of dB: at least m
 *   queue  in     the queue; the call does not wait for it */
void magmablas_hlag2s(magma_int_t m, magma_int_t n, const magmaHalf* dA, magma_int_t ldda,
    float* dB, magma_int_t lddb, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
