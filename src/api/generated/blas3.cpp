// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/blas3.h"

#include "src/api/handlers/blas3.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

void magma_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, float alpha,
    const float* dA, magma_int_t ldda, const float* dB, magma_int_t lddb, float beta, float* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::symm<Provider::fastest_update, Op::transpose, float>,
        {__func__, "side uplo m n alpha dA ldda dB lddb beta dC lddc queue"}, side, uplo, m, n,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magma_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, double alpha,
    const double* dA, magma_int_t ldda, const double* dB, magma_int_t lddb, double beta, double* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::symm<Provider::fastest_update, Op::transpose, double>,
        {__func__, "side uplo m n alpha dA ldda dB lddb beta dC lddc queue"}, side, uplo, m, n,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magma_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::symm<Provider::fastest_update, Op::transpose, ComplexFloat>,
        {__func__, "side uplo m n alpha dA ldda dB lddb beta dC lddc queue"}, side, uplo, m, n,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magma_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::symm<Provider::fastest_update, Op::transpose, ComplexDouble>,
        {__func__, "side uplo m n alpha dA ldda dB lddb beta dC lddc queue"}, side, uplo, m, n,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magmablas_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    float alpha, const float* dA, magma_int_t ldda, const float* dB, magma_int_t lddb, float beta,
    float* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::symm<Provider::own, Op::transpose, float>,
        {__func__, "side uplo m n alpha dA ldda dB lddb beta dC lddc queue"}, side, uplo, m, n,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magmablas_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    double alpha, const double* dA, magma_int_t ldda, const double* dB, magma_int_t lddb,
    double beta, double* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::symm<Provider::own, Op::transpose, double>,
        {__func__, "side uplo m n alpha dA ldda dB lddb beta dC lddc queue"}, side, uplo, m, n,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magmablas_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::symm<Provider::own, Op::transpose, ComplexFloat>,
        {__func__, "side uplo m n alpha dA ldda dB lddb beta dC lddc queue"}, side, uplo, m, n,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magmablas_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::symm<Provider::own, Op::transpose, ComplexDouble>,
        {__func__, "side uplo m n alpha dA ldda dB lddb beta dC lddc queue"}, side, uplo, m, n,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magma_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::symm<Provider::fastest_update, Op::adjoint, ComplexFloat>,
        {__func__, "side uplo m n alpha dA ldda dB lddb beta dC lddc queue"}, side, uplo, m, n,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magma_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::symm<Provider::fastest_update, Op::adjoint, ComplexDouble>,
        {__func__, "side uplo m n alpha dA ldda dB lddb beta dC lddc queue"}, side, uplo, m, n,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magmablas_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::symm<Provider::own, Op::adjoint, ComplexFloat>,
        {__func__, "side uplo m n alpha dA ldda dB lddb beta dC lddc queue"}, side, uplo, m, n,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magmablas_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::symm<Provider::own, Op::adjoint, ComplexDouble>,
        {__func__, "side uplo m n alpha dA ldda dB lddb beta dC lddc queue"}, side, uplo, m, n,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magma_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
    const float* dA, magma_int_t ldda, float beta, float* dC, magma_int_t lddc,
    magma_queue_t queue) {
    call<void>(api::syrk<Provider::fastest_update, Op::transpose, float>,
        {__func__, "uplo trans n k alpha dA ldda beta dC lddc queue"}, uplo, trans, n, k, alpha, dA,
        ldda, beta, dC, lddc, queue);
}

void magma_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
    const double* dA, magma_int_t ldda, double beta, double* dC, magma_int_t lddc,
    magma_queue_t queue) {
    call<void>(api::syrk<Provider::fastest_update, Op::transpose, double>,
        {__func__, "uplo trans n k alpha dA ldda beta dC lddc queue"}, uplo, trans, n, k, alpha, dA,
        ldda, beta, dC, lddc, queue);
}

void magma_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex beta,
    magmaFloatComplex* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syrk<Provider::fastest_update, Op::transpose, ComplexFloat>,
        {__func__, "uplo trans n k alpha dA ldda beta dC lddc queue"}, uplo, trans, n, k, alpha, dA,
        ldda, beta, dC, lddc, queue);
}

void magma_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    magmaDoubleComplex beta, magmaDoubleComplex* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syrk<Provider::fastest_update, Op::transpose, ComplexDouble>,
        {__func__, "uplo trans n k alpha dA ldda beta dC lddc queue"}, uplo, trans, n, k, alpha, dA,
        ldda, beta, dC, lddc, queue);
}

void magmablas_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    float alpha, float* dA, magma_int_t ldda, float beta, float* dC, magma_int_t lddc,
    magma_queue_t queue) {
    call<void>(api::syrk<Provider::own, Op::transpose, float>,
        {__func__, "uplo trans n k alpha dA ldda beta dC lddc queue"}, uplo, trans, n, k, alpha, dA,
        ldda, beta, dC, lddc, queue);
}

void magmablas_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    double alpha, double* dA, magma_int_t ldda, double beta, double* dC, magma_int_t lddc,
    magma_queue_t queue) {
    call<void>(api::syrk<Provider::own, Op::transpose, double>,
        {__func__, "uplo trans n k alpha dA ldda beta dC lddc queue"}, uplo, trans, n, k, alpha, dA,
        ldda, beta, dC, lddc, queue);
}

void magmablas_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex beta,
    magmaFloatComplex* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syrk<Provider::own, Op::transpose, ComplexFloat>,
        {__func__, "uplo trans n k alpha dA ldda beta dC lddc queue"}, uplo, trans, n, k, alpha, dA,
        ldda, beta, dC, lddc, queue);
}

void magmablas_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex beta,
    magmaDoubleComplex* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syrk<Provider::own, Op::transpose, ComplexDouble>,
        {__func__, "uplo trans n k alpha dA ldda beta dC lddc queue"}, uplo, trans, n, k, alpha, dA,
        ldda, beta, dC, lddc, queue);
}

void magma_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, float beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syrk<Provider::fastest_update, Op::adjoint, ComplexFloat>,
        {__func__, "uplo trans n k alpha dA ldda beta dC lddc queue"}, uplo, trans, n, k, alpha, dA,
        ldda, beta, dC, lddc, queue);
}

void magma_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, double beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syrk<Provider::fastest_update, Op::adjoint, ComplexDouble>,
        {__func__, "uplo trans n k alpha dA ldda beta dC lddc queue"}, uplo, trans, n, k, alpha, dA,
        ldda, beta, dC, lddc, queue);
}

void magmablas_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    float alpha, magmaFloatComplex* dA, magma_int_t ldda, float beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syrk<Provider::own, Op::adjoint, ComplexFloat>,
        {__func__, "uplo trans n k alpha dA ldda beta dC lddc queue"}, uplo, trans, n, k, alpha, dA,
        ldda, beta, dC, lddc, queue);
}

void magmablas_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    double alpha, magmaDoubleComplex* dA, magma_int_t ldda, double beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syrk<Provider::own, Op::adjoint, ComplexDouble>,
        {__func__, "uplo trans n k alpha dA ldda beta dC lddc queue"}, uplo, trans, n, k, alpha, dA,
        ldda, beta, dC, lddc, queue);
}

void magma_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
    const float* dA, magma_int_t ldda, const float* dB, magma_int_t lddb, float beta, float* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syr2k<Provider::fastest_update, Op::transpose, float>,
        {__func__, "uplo trans n k alpha dA ldda dB lddb beta dC lddc queue"}, uplo, trans, n, k,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magma_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    double alpha, const double* dA, magma_int_t ldda, const double* dB, magma_int_t lddb,
    double beta, double* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syr2k<Provider::fastest_update, Op::transpose, double>,
        {__func__, "uplo trans n k alpha dA ldda dB lddb beta dC lddc queue"}, uplo, trans, n, k,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magma_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syr2k<Provider::fastest_update, Op::transpose, ComplexFloat>,
        {__func__, "uplo trans n k alpha dA ldda dB lddb beta dC lddc queue"}, uplo, trans, n, k,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magma_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syr2k<Provider::fastest_update, Op::transpose, ComplexDouble>,
        {__func__, "uplo trans n k alpha dA ldda dB lddb beta dC lddc queue"}, uplo, trans, n, k,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magmablas_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    float alpha, float* dA, magma_int_t ldda, float* dB, magma_int_t lddb, float beta, float* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syr2k<Provider::own, Op::transpose, float>,
        {__func__, "uplo trans n k alpha dA ldda dB lddb beta dC lddc queue"}, uplo, trans, n, k,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magmablas_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    double alpha, double* dA, magma_int_t ldda, double* dB, magma_int_t lddb, double beta,
    double* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syr2k<Provider::own, Op::transpose, double>,
        {__func__, "uplo trans n k alpha dA ldda dB lddb beta dC lddc queue"}, uplo, trans, n, k,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magmablas_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB,
    magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex* dC, magma_int_t lddc,
    magma_queue_t queue) {
    call<void>(api::syr2k<Provider::own, Op::transpose, ComplexFloat>,
        {__func__, "uplo trans n k alpha dA ldda dB lddb beta dC lddc queue"}, uplo, trans, n, k,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magmablas_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB,
    magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex* dC, magma_int_t lddc,
    magma_queue_t queue) {
    call<void>(api::syr2k<Provider::own, Op::transpose, ComplexDouble>,
        {__func__, "uplo trans n k alpha dA ldda dB lddb beta dC lddc queue"}, uplo, trans, n, k,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magma_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, float beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syr2k<Provider::fastest_update, Op::adjoint, ComplexFloat>,
        {__func__, "uplo trans n k alpha dA ldda dB lddb beta dC lddc queue"}, uplo, trans, n, k,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magma_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, double beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syr2k<Provider::fastest_update, Op::adjoint, ComplexDouble>,
        {__func__, "uplo trans n k alpha dA ldda dB lddb beta dC lddc queue"}, uplo, trans, n, k,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magmablas_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB,
    magma_int_t lddb, float beta, magmaFloatComplex* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syr2k<Provider::own, Op::adjoint, ComplexFloat>,
        {__func__, "uplo trans n k alpha dA ldda dB lddb beta dC lddc queue"}, uplo, trans, n, k,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magmablas_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB,
    magma_int_t lddb, double beta, magmaDoubleComplex* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::syr2k<Provider::own, Op::adjoint, ComplexDouble>,
        {__func__, "uplo trans n k alpha dA ldda dB lddb beta dC lddc queue"}, uplo, trans, n, k,
        alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magma_strmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, float alpha, const float* dA, magma_int_t ldda, float* dB,
    magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::triangular<Provider::fastest_update, Triangular::multiply, float>,
        {__func__, "side uplo trans diag m n alpha dA ldda dB lddb queue"}, side, uplo, trans, diag,
        m, n, alpha, dA, ldda, dB, lddb, queue);
}

void magma_dtrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, double alpha, const double* dA, magma_int_t ldda, double* dB,
    magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::triangular<Provider::fastest_update, Triangular::multiply, double>,
        {__func__, "side uplo trans diag m n alpha dA ldda dB lddb queue"}, side, uplo, trans, diag,
        m, n, alpha, dA, ldda, dB, lddb, queue);
}

void magma_ctrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::triangular<Provider::fastest_update, Triangular::multiply, ComplexFloat>,
        {__func__, "side uplo trans diag m n alpha dA ldda dB lddb queue"}, side, uplo, trans, diag,
        m, n, alpha, dA, ldda, dB, lddb, queue);
}

void magma_ztrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::triangular<Provider::fastest_update, Triangular::multiply, ComplexDouble>,
        {__func__, "side uplo trans diag m n alpha dA ldda dB lddb queue"}, side, uplo, trans, diag,
        m, n, alpha, dA, ldda, dB, lddb, queue);
}

void magmablas_strmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, float alpha, float* dA, magma_int_t ldda, float* dB,
    magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::triangular<Provider::own, Triangular::multiply, float>,
        {__func__, "side uplo trans diag m n alpha dA ldda dB lddb queue"}, side, uplo, trans, diag,
        m, n, alpha, dA, ldda, dB, lddb, queue);
}

void magmablas_dtrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, double alpha, double* dA, magma_int_t ldda, double* dB,
    magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::triangular<Provider::own, Triangular::multiply, double>,
        {__func__, "side uplo trans diag m n alpha dA ldda dB lddb queue"}, side, uplo, trans, diag,
        m, n, alpha, dA, ldda, dB, lddb, queue);
}

void magmablas_ctrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex* dA, magma_int_t ldda,
    magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::triangular<Provider::own, Triangular::multiply, ComplexFloat>,
        {__func__, "side uplo trans diag m n alpha dA ldda dB lddb queue"}, side, uplo, trans, diag,
        m, n, alpha, dA, ldda, dB, lddb, queue);
}

void magmablas_ztrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::triangular<Provider::own, Triangular::multiply, ComplexDouble>,
        {__func__, "side uplo trans diag m n alpha dA ldda dB lddb queue"}, side, uplo, trans, diag,
        m, n, alpha, dA, ldda, dB, lddb, queue);
}

void magma_strsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, float alpha, const float* dA, magma_int_t ldda, float* dB,
    magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::triangular<Provider::fastest_update, Triangular::solve, float>,
        {__func__, "side uplo trans diag m n alpha dA ldda dB lddb queue"}, side, uplo, trans, diag,
        m, n, alpha, dA, ldda, dB, lddb, queue);
}

void magma_dtrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, double alpha, const double* dA, magma_int_t ldda, double* dB,
    magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::triangular<Provider::fastest_update, Triangular::solve, double>,
        {__func__, "side uplo trans diag m n alpha dA ldda dB lddb queue"}, side, uplo, trans, diag,
        m, n, alpha, dA, ldda, dB, lddb, queue);
}

void magma_ctrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::triangular<Provider::fastest_update, Triangular::solve, ComplexFloat>,
        {__func__, "side uplo trans diag m n alpha dA ldda dB lddb queue"}, side, uplo, trans, diag,
        m, n, alpha, dA, ldda, dB, lddb, queue);
}

void magma_ztrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::triangular<Provider::fastest_update, Triangular::solve, ComplexDouble>,
        {__func__, "side uplo trans diag m n alpha dA ldda dB lddb queue"}, side, uplo, trans, diag,
        m, n, alpha, dA, ldda, dB, lddb, queue);
}

void magmablas_strsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, float alpha, const float* dA, magma_int_t ldda, float* dB,
    magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::triangular<Provider::own, Triangular::solve, float>,
        {__func__, "side uplo trans diag m n alpha dA ldda dB lddb queue"}, side, uplo, trans, diag,
        m, n, alpha, dA, ldda, dB, lddb, queue);
}

void magmablas_dtrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, double alpha, const double* dA, magma_int_t ldda, double* dB,
    magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::triangular<Provider::own, Triangular::solve, double>,
        {__func__, "side uplo trans diag m n alpha dA ldda dB lddb queue"}, side, uplo, trans, diag,
        m, n, alpha, dA, ldda, dB, lddb, queue);
}

void magmablas_ctrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::triangular<Provider::own, Triangular::solve, ComplexFloat>,
        {__func__, "side uplo trans diag m n alpha dA ldda dB lddb queue"}, side, uplo, trans, diag,
        m, n, alpha, dA, ldda, dB, lddb, queue);
}

void magmablas_ztrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
    magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::triangular<Provider::own, Triangular::solve, ComplexDouble>,
        {__func__, "side uplo trans diag m n alpha dA ldda dB lddb queue"}, side, uplo, trans, diag,
        m, n, alpha, dA, ldda, dB, lddb, queue);
}
