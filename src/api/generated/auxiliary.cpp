// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/auxiliary.h"

#include "src/api/handlers/auxiliary.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

void magmablas_sgeadd(magma_int_t m, magma_int_t n, float alpha, const float* dA, magma_int_t ldda,
    float* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::geadd<float>, {__func__, "m n alpha dA ldda dB lddb queue"}, m, n, alpha, dA,
        ldda, dB, lddb, queue);
}

void magmablas_dgeadd(magma_int_t m, magma_int_t n, double alpha, const double* dA,
    magma_int_t ldda, double* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::geadd<double>, {__func__, "m n alpha dA ldda dB lddb queue"}, m, n, alpha, dA,
        ldda, dB, lddb, queue);
}

void magmablas_cgeadd(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
    magma_queue_t queue) {
    call<void>(api::geadd<ComplexFloat>, {__func__, "m n alpha dA ldda dB lddb queue"}, m, n, alpha,
        dA, ldda, dB, lddb, queue);
}

void magmablas_zgeadd(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_queue_t queue) {
    call<void>(api::geadd<ComplexDouble>, {__func__, "m n alpha dA ldda dB lddb queue"}, m, n,
        alpha, dA, ldda, dB, lddb, queue);
}

void magmablas_sgeadd2(magma_int_t m, magma_int_t n, float alpha, const float* dA, magma_int_t ldda,
    float beta, float* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::geadd2<float>, {__func__, "m n alpha dA ldda beta dB lddb queue"}, m, n, alpha,
        dA, ldda, beta, dB, lddb, queue);
}

void magmablas_dgeadd2(magma_int_t m, magma_int_t n, double alpha, const double* dA,
    magma_int_t ldda, double beta, double* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::geadd2<double>, {__func__, "m n alpha dA ldda beta dB lddb queue"}, m, n, alpha,
        dA, ldda, beta, dB, lddb, queue);
}

void magmablas_cgeadd2(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex beta, magmaFloatComplex* dB,
    magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::geadd2<ComplexFloat>, {__func__, "m n alpha dA ldda beta dB lddb queue"}, m, n,
        alpha, dA, ldda, beta, dB, lddb, queue);
}

void magmablas_zgeadd2(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex beta, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::geadd2<ComplexDouble>, {__func__, "m n alpha dA ldda beta dB lddb queue"}, m, n,
        alpha, dA, ldda, beta, dB, lddb, queue);
}

void magmablas_sgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    float alpha, const float* dA, magma_int_t ldda, float beta, const float* dB, magma_int_t lddb,
    float* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::geam<float>,
        {__func__, "transA transB m n alpha dA ldda beta dB lddb dC lddc queue"}, transA, transB, m,
        n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, queue);
}

void magmablas_dgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    double alpha, const double* dA, magma_int_t ldda, double beta, const double* dB,
    magma_int_t lddb, double* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::geam<double>,
        {__func__, "transA transB m n alpha dA ldda beta dB lddb dC lddc queue"}, transA, transB, m,
        n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, queue);
}

void magmablas_cgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex beta,
    const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex* dC, magma_int_t lddc,
    magma_queue_t queue) {
    call<void>(api::geam<ComplexFloat>,
        {__func__, "transA transB m n alpha dA ldda beta dB lddb dC lddc queue"}, transA, transB, m,
        n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, queue);
}

void magmablas_zgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    magmaDoubleComplex beta, const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::geam<ComplexDouble>,
        {__func__, "transA transB m n alpha dA ldda beta dB lddb dC lddc queue"}, transA, transB, m,
        n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, queue);
}

void magmablas_slacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float* dA,
    magma_int_t ldda, float* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::lacpy<float>, {__func__, "uplo m n dA ldda dB lddb queue"}, uplo, m, n, dA,
        ldda, dB, lddb, queue);
}

void magmablas_dlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double* dA,
    magma_int_t ldda, double* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::lacpy<double>, {__func__, "uplo m n dA ldda dB lddb queue"}, uplo, m, n, dA,
        ldda, dB, lddb, queue);
}

void magmablas_clacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::lacpy<ComplexFloat>, {__func__, "uplo m n dA ldda dB lddb queue"}, uplo, m, n,
        dA, ldda, dB, lddb, queue);
}

void magmablas_zlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::lacpy<ComplexDouble>, {__func__, "uplo m n dA ldda dB lddb queue"}, uplo, m, n,
        dA, ldda, dB, lddb, queue);
}

void magmablas_slaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, float offdiag, float diag,
    float* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::laset<float>, {__func__, "uplo m n offdiag diag dA ldda queue"}, uplo, m, n,
        offdiag, diag, dA, ldda, queue);
}

void magmablas_dlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, double offdiag, double diag,
    double* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::laset<double>, {__func__, "uplo m n offdiag diag dA ldda queue"}, uplo, m, n,
        offdiag, diag, dA, ldda, queue);
}

void magmablas_claset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex offdiag,
    magmaFloatComplex diag, magmaFloatComplex* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::laset<ComplexFloat>, {__func__, "uplo m n offdiag diag dA ldda queue"}, uplo, m,
        n, offdiag, diag, dA, ldda, queue);
}

void magmablas_zlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex offdiag,
    magmaDoubleComplex diag, magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::laset<ComplexDouble>, {__func__, "uplo m n offdiag diag dA ldda queue"}, uplo,
        m, n, offdiag, diag, dA, ldda, queue);
}

void magmablas_slascl(magma_type_t type, magma_int_t kl, magma_int_t ku, float cfrom, float cto,
    magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda, magma_queue_t queue,
    magma_int_t* info) {
    call<void>(api::lascl<float>, {__func__, "type kl ku cfrom cto m n dA ldda queue info"}, type,
        kl, ku, cfrom, cto, m, n, dA, ldda, queue, Info{info});
}

void magmablas_dlascl(magma_type_t type, magma_int_t kl, magma_int_t ku, double cfrom, double cto,
    magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda, magma_queue_t queue,
    magma_int_t* info) {
    call<void>(api::lascl<double>, {__func__, "type kl ku cfrom cto m n dA ldda queue info"}, type,
        kl, ku, cfrom, cto, m, n, dA, ldda, queue, Info{info});
}

void magmablas_clascl(magma_type_t type, magma_int_t kl, magma_int_t ku, float cfrom, float cto,
    magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda, magma_queue_t queue,
    magma_int_t* info) {
    call<void>(api::lascl<ComplexFloat>, {__func__, "type kl ku cfrom cto m n dA ldda queue info"},
        type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, Info{info});
}

void magmablas_zlascl(magma_type_t type, magma_int_t kl, magma_int_t ku, double cfrom, double cto,
    magma_int_t m, magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue,
    magma_int_t* info) {
    call<void>(api::lascl<ComplexDouble>, {__func__, "type kl ku cfrom cto m n dA ldda queue info"},
        type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, Info{info});
}

float magmablas_slange(magma_norm_t norm, magma_int_t m, magma_int_t n, const float* dA,
    magma_int_t ldda, float* dwork, magma_int_t lwork, magma_queue_t queue) {
    return call<float>(api::lange<float>, {__func__, "norm m n dA ldda dwork lwork queue"}, norm, m,
        n, dA, ldda, dwork, lwork, queue);
}

double magmablas_dlange(magma_norm_t norm, magma_int_t m, magma_int_t n, const double* dA,
    magma_int_t ldda, double* dwork, magma_int_t lwork, magma_queue_t queue) {
    return call<double>(api::lange<double>, {__func__, "norm m n dA ldda dwork lwork queue"}, norm,
        m, n, dA, ldda, dwork, lwork, queue);
}

float magmablas_clange(magma_norm_t norm, magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, float* dwork, magma_int_t lwork, magma_queue_t queue) {
    return call<float>(api::lange<ComplexFloat>, {__func__, "norm m n dA ldda dwork lwork queue"},
        norm, m, n, dA, ldda, dwork, lwork, queue);
}

double magmablas_zlange(magma_norm_t norm, magma_int_t m, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, double* dwork, magma_int_t lwork,
    magma_queue_t queue) {
    return call<double>(api::lange<ComplexDouble>, {__func__, "norm m n dA ldda dwork lwork queue"},
        norm, m, n, dA, ldda, dwork, lwork, queue);
}

float magmablas_slansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const float* dA,
    magma_int_t ldda, float* dwork, magma_int_t lwork, magma_queue_t queue) {
    return call<float>(api::lanhe<float>, {__func__, "norm uplo n dA ldda dwork lwork queue"}, norm,
        uplo, n, dA, ldda, dwork, lwork, queue);
}

double magmablas_dlansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const double* dA,
    magma_int_t ldda, double* dwork, magma_int_t lwork, magma_queue_t queue) {
    return call<double>(api::lanhe<double>, {__func__, "norm uplo n dA ldda dwork lwork queue"},
        norm, uplo, n, dA, ldda, dwork, lwork, queue);
}

float magmablas_clanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
    const magmaFloatComplex* dA, magma_int_t ldda, float* dwork, magma_int_t lwork,
    magma_queue_t queue) {
    return call<float>(api::lanhe<ComplexFloat>,
        {__func__, "norm uplo n dA ldda dwork lwork queue"}, norm, uplo, n, dA, ldda, dwork, lwork,
        queue);
}

double magmablas_zlanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, double* dwork, magma_int_t lwork,
    magma_queue_t queue) {
    return call<double>(api::lanhe<ComplexDouble>,
        {__func__, "norm uplo n dA ldda dwork lwork queue"}, norm, uplo, n, dA, ldda, dwork, lwork,
        queue);
}

void magmablas_slaswp(magma_int_t n, float* dAT, magma_int_t lddat, magma_int_t k1, magma_int_t k2,
    const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue) {
    call<void>(api::laswp<float>, {__func__, "n dAT lddat k1 k2 ipiv inci queue"}, n, dAT, lddat,
        k1, k2, ipiv, inci, queue);
}

void magmablas_dlaswp(magma_int_t n, double* dAT, magma_int_t lddat, magma_int_t k1, magma_int_t k2,
    const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue) {
    call<void>(api::laswp<double>, {__func__, "n dAT lddat k1 k2 ipiv inci queue"}, n, dAT, lddat,
        k1, k2, ipiv, inci, queue);
}

void magmablas_claswp(magma_int_t n, magmaFloatComplex* dAT, magma_int_t lddat, magma_int_t k1,
    magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue) {
    call<void>(api::laswp<ComplexFloat>, {__func__, "n dAT lddat k1 k2 ipiv inci queue"}, n, dAT,
        lddat, k1, k2, ipiv, inci, queue);
}

void magmablas_zlaswp(magma_int_t n, magmaDoubleComplex* dAT, magma_int_t lddat, magma_int_t k1,
    magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue) {
    call<void>(api::laswp<ComplexDouble>, {__func__, "n dAT lddat k1 k2 ipiv inci queue"}, n, dAT,
        lddat, k1, k2, ipiv, inci, queue);
}

void magmablas_ssymmetrize(magma_uplo_t uplo, magma_int_t m, float* dA, magma_int_t ldda,
    magma_queue_t queue) {
    call<void>(api::symmetrize<float>, {__func__, "uplo m dA ldda queue"}, uplo, m, dA, ldda,
        queue);
}

void magmablas_dsymmetrize(magma_uplo_t uplo, magma_int_t m, double* dA, magma_int_t ldda,
    magma_queue_t queue) {
    call<void>(api::symmetrize<double>, {__func__, "uplo m dA ldda queue"}, uplo, m, dA, ldda,
        queue);
}

void magmablas_csymmetrize(magma_uplo_t uplo, magma_int_t m, magmaFloatComplex* dA,
    magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::symmetrize<ComplexFloat>, {__func__, "uplo m dA ldda queue"}, uplo, m, dA, ldda,
        queue);
}

void magmablas_zsymmetrize(magma_uplo_t uplo, magma_int_t m, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::symmetrize<ComplexDouble>, {__func__, "uplo m dA ldda queue"}, uplo, m, dA,
        ldda, queue);
}

void magmablas_stranspose(magma_int_t m, magma_int_t n, const float* dA, magma_int_t ldda,
    float* dAT, magma_int_t lddat, magma_queue_t queue) {
    call<void>(api::transpose<Op::transpose, float>, {__func__, "m n dA ldda dAT lddat queue"}, m,
        n, dA, ldda, dAT, lddat, queue);
}

void magmablas_dtranspose(magma_int_t m, magma_int_t n, const double* dA, magma_int_t ldda,
    double* dAT, magma_int_t lddat, magma_queue_t queue) {
    call<void>(api::transpose<Op::transpose, double>, {__func__, "m n dA ldda dAT lddat queue"}, m,
        n, dA, ldda, dAT, lddat, queue);
}

void magmablas_ctranspose(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* dAT, magma_int_t lddat, magma_queue_t queue) {
    call<void>(api::transpose<Op::transpose, ComplexFloat>,
        {__func__, "m n dA ldda dAT lddat queue"}, m, n, dA, ldda, dAT, lddat, queue);
}

void magmablas_ztranspose(magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dAT, magma_int_t lddat, magma_queue_t queue) {
    call<void>(api::transpose<Op::transpose, ComplexDouble>,
        {__func__, "m n dA ldda dAT lddat queue"}, m, n, dA, ldda, dAT, lddat, queue);
}

void magmablas_ctranspose_conj(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* dAT, magma_int_t lddat, magma_queue_t queue) {
    call<void>(api::transpose<Op::adjoint, ComplexFloat>, {__func__, "m n dA ldda dAT lddat queue"},
        m, n, dA, ldda, dAT, lddat, queue);
}

void magmablas_ztranspose_conj(magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dAT, magma_int_t lddat, magma_queue_t queue) {
    call<void>(api::transpose<Op::adjoint, ComplexDouble>,
        {__func__, "m n dA ldda dAT lddat queue"}, m, n, dA, ldda, dAT, lddat, queue);
}

void magmablas_stranspose_inplace(magma_int_t n, float* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::transpose_in_place<Op::transpose, float>, {__func__, "n dA ldda queue"}, n, dA,
        ldda, queue);
}

void magmablas_dtranspose_inplace(magma_int_t n, double* dA, magma_int_t ldda,
    magma_queue_t queue) {
    call<void>(api::transpose_in_place<Op::transpose, double>, {__func__, "n dA ldda queue"}, n, dA,
        ldda, queue);
}

void magmablas_ctranspose_inplace(magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magma_queue_t queue) {
    call<void>(api::transpose_in_place<Op::transpose, ComplexFloat>, {__func__, "n dA ldda queue"},
        n, dA, ldda, queue);
}

void magmablas_ztranspose_inplace(magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_queue_t queue) {
    call<void>(api::transpose_in_place<Op::transpose, ComplexDouble>, {__func__, "n dA ldda queue"},
        n, dA, ldda, queue);
}

void magmablas_ctranspose_conj_inplace(magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magma_queue_t queue) {
    call<void>(api::transpose_in_place<Op::adjoint, ComplexFloat>, {__func__, "n dA ldda queue"}, n,
        dA, ldda, queue);
}

void magmablas_ztranspose_conj_inplace(magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_queue_t queue) {
    call<void>(api::transpose_in_place<Op::adjoint, ComplexDouble>, {__func__, "n dA ldda queue"},
        n, dA, ldda, queue);
}

void magmablas_dlag2s(magma_int_t m, magma_int_t n, const double* dA, magma_int_t ldda, float* dB,
    magma_int_t lddb, magma_queue_t queue, magma_int_t* info) {
    call<void>(api::change_precision<float>, {__func__, "m n dA ldda dB lddb queue info"}, m, n, dA,
        ldda, dB, lddb, queue, Info{info});
}

void magmablas_slag2d(magma_int_t m, magma_int_t n, const float* dA, magma_int_t ldda, double* dB,
    magma_int_t lddb, magma_queue_t queue, magma_int_t* info) {
    call<void>(api::change_precision<double>, {__func__, "m n dA ldda dB lddb queue info"}, m, n,
        dA, ldda, dB, lddb, queue, Info{info});
}

void magmablas_zlag2c(magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA, magma_int_t ldda,
    magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue, magma_int_t* info) {
    call<void>(api::change_precision<ComplexFloat>, {__func__, "m n dA ldda dB lddb queue info"}, m,
        n, dA, ldda, dB, lddb, queue, Info{info});
}

void magmablas_clag2z(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA, magma_int_t ldda,
    magmaDoubleComplex* dB, magma_int_t lddb, magma_queue_t queue, magma_int_t* info) {
    call<void>(api::change_precision<ComplexDouble>, {__func__, "m n dA ldda dB lddb queue info"},
        m, n, dA, ldda, dB, lddb, queue, Info{info});
}

void magmablas_slag2h(magma_int_t m, magma_int_t n, const float* dA, magma_int_t ldda,
    magmaHalf* dB, magma_int_t lddb, magma_int_t* info, magma_queue_t queue) {
    call<void>(api::round_to_half, {__func__, "m n dA ldda dB lddb info queue"}, m, n, dA, ldda, dB,
        lddb, Info{info}, queue);
}

void magmablas_hlag2s(magma_int_t m, magma_int_t n, const magmaHalf* dA, magma_int_t ldda,
    float* dB, magma_int_t lddb, magma_queue_t queue) {
    call<void>(api::widen_half, {__func__, "m n dA ldda dB lddb queue"}, m, n, dA, ldda, dB, lddb,
        queue);
}
