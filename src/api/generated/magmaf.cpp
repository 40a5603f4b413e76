// Generated from src/api/description by `make api`; do not edit.
#include "src/api/magmaf.hpp"

using gemmlib::api::from_letter;

extern "C" {

void magmablasf_sgeadd_(magma_int_t const* m, magma_int_t const* n, float const* alpha,
    const float* const* dA, magma_int_t const* ldda, float* const* dB, magma_int_t const* lddb,
    magma_queue_t const* queue) {
    magmablas_sgeadd(*m, *n, *alpha, *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_dgeadd_(magma_int_t const* m, magma_int_t const* n, double const* alpha,
    const double* const* dA, magma_int_t const* ldda, double* const* dB, magma_int_t const* lddb,
    magma_queue_t const* queue) {
    magmablas_dgeadd(*m, *n, *alpha, *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_cgeadd_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magma_queue_t const* queue) {
    magmablas_cgeadd(*m, *n, *alpha, *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_zgeadd_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magma_queue_t const* queue) {
    magmablas_zgeadd(*m, *n, *alpha, *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_sgeadd2_(magma_int_t const* m, magma_int_t const* n, float const* alpha,
    const float* const* dA, magma_int_t const* ldda, float const* beta, float* const* dB,
    magma_int_t const* lddb, magma_queue_t const* queue) {
    magmablas_sgeadd2(*m, *n, *alpha, *dA, *ldda, *beta, *dB, *lddb, *queue);
}

void magmablasf_dgeadd2_(magma_int_t const* m, magma_int_t const* n, double const* alpha,
    const double* const* dA, magma_int_t const* ldda, double const* beta, double* const* dB,
    magma_int_t const* lddb, magma_queue_t const* queue) {
    magmablas_dgeadd2(*m, *n, *alpha, *dA, *ldda, *beta, *dB, *lddb, *queue);
}

void magmablasf_cgeadd2_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex const* beta,
    magmaFloatComplex* const* dB, magma_int_t const* lddb, magma_queue_t const* queue) {
    magmablas_cgeadd2(*m, *n, *alpha, *dA, *ldda, *beta, *dB, *lddb, *queue);
}

void magmablasf_zgeadd2_(magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    magmaDoubleComplex const* beta, magmaDoubleComplex* const* dB, magma_int_t const* lddb,
    magma_queue_t const* queue) {
    magmablas_zgeadd2(*m, *n, *alpha, *dA, *ldda, *beta, *dB, *lddb, *queue);
}

void magmablasf_sgeam_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, float const* alpha, const float* const* dA, magma_int_t const* ldda,
    float const* beta, const float* const* dB, magma_int_t const* lddb, float* const* dC,
    magma_int_t const* lddc, magma_queue_t const* queue) {
    magmablas_sgeam(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m, *n,
        *alpha, *dA, *ldda, *beta, *dB, *lddb, *dC, *lddc, *queue);
}

void magmablasf_dgeam_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, double const* alpha, const double* const* dA, magma_int_t const* ldda,
    double const* beta, const double* const* dB, magma_int_t const* lddb, double* const* dC,
    magma_int_t const* lddc, magma_queue_t const* queue) {
    magmablas_dgeam(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m, *n,
        *alpha, *dA, *ldda, *beta, *dB, *lddb, *dC, *lddc, *queue);
}

void magmablasf_cgeam_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magmaFloatComplex const* alpha, const magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magmaFloatComplex const* beta, const magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magmaFloatComplex* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magmablas_cgeam(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m, *n,
        *alpha, *dA, *ldda, *beta, *dB, *lddb, *dC, *lddc, *queue);
}

void magmablasf_zgeam_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magmaDoubleComplex const* beta, const magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magmaDoubleComplex* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magmablas_zgeam(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m, *n,
        *alpha, *dA, *ldda, *beta, *dB, *lddb, *dC, *lddc, *queue);
}

void magmablasf_slacpy_(const char* uplo, magma_int_t const* m, magma_int_t const* n,
    const float* const* dA, magma_int_t const* ldda, float* const* dB, magma_int_t const* lddb,
    magma_queue_t const* queue) {
    magmablas_slacpy(from_letter<magma_uplo_t>(uplo), *m, *n, *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_dlacpy_(const char* uplo, magma_int_t const* m, magma_int_t const* n,
    const double* const* dA, magma_int_t const* ldda, double* const* dB, magma_int_t const* lddb,
    magma_queue_t const* queue) {
    magmablas_dlacpy(from_letter<magma_uplo_t>(uplo), *m, *n, *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_clacpy_(const char* uplo, magma_int_t const* m, magma_int_t const* n,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magma_queue_t const* queue) {
    magmablas_clacpy(from_letter<magma_uplo_t>(uplo), *m, *n, *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_zlacpy_(const char* uplo, magma_int_t const* m, magma_int_t const* n,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magma_queue_t const* queue) {
    magmablas_zlacpy(from_letter<magma_uplo_t>(uplo), *m, *n, *dA, *ldda, *dB, *lddb, *queue);
}

void magmablasf_slaset_(const char* uplo, magma_int_t const* m, magma_int_t const* n,
    float const* offdiag, float const* diag, float* const* dA, magma_int_t const* ldda,
    magma_queue_t const* queue) {
    magmablas_slaset(from_letter<magma_uplo_t>(uplo), *m, *n, *offdiag, *diag, *dA, *ldda, *queue);
}

void magmablasf_dlaset_(const char* uplo, magma_int_t const* m, magma_int_t const* n,
    double const* offdiag, double const* diag, double* const* dA, magma_int_t const* ldda,
    magma_queue_t const* queue) {
    magmablas_dlaset(from_letter<magma_uplo_t>(uplo), *m, *n, *offdiag, *diag, *dA, *ldda, *queue);
}

void magmablasf_claset_(const char* uplo, magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex const* offdiag, magmaFloatComplex const* diag, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magmablas_claset(from_letter<magma_uplo_t>(uplo), *m, *n, *offdiag, *diag, *dA, *ldda, *queue);
}

void magmablasf_zlaset_(const char* uplo, magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex const* offdiag, magmaDoubleComplex const* diag,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magma_queue_t const* queue) {
    magmablas_zlaset(from_letter<magma_uplo_t>(uplo), *m, *n, *offdiag, *diag, *dA, *ldda, *queue);
}

void magmablasf_slascl_(const char* type, magma_int_t const* kl, magma_int_t const* ku,
    float const* cfrom, float const* cto, magma_int_t const* m, magma_int_t const* n,
    float* const* dA, magma_int_t const* ldda, magma_queue_t const* queue, magma_int_t* info) {
    magmablas_slascl(from_letter<magma_type_t>(type), *kl, *ku, *cfrom, *cto, *m, *n, *dA, *ldda,
        *queue, info);
}

void magmablasf_dlascl_(const char* type, magma_int_t const* kl, magma_int_t const* ku,
    double const* cfrom, double const* cto, magma_int_t const* m, magma_int_t const* n,
    double* const* dA, magma_int_t const* ldda, magma_queue_t const* queue, magma_int_t* info) {
    magmablas_dlascl(from_letter<magma_type_t>(type), *kl, *ku, *cfrom, *cto, *m, *n, *dA, *ldda,
        *queue, info);
}

void magmablasf_clascl_(const char* type, magma_int_t const* kl, magma_int_t const* ku,
    float const* cfrom, float const* cto, magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magma_queue_t const* queue,
    magma_int_t* info) {
    magmablas_clascl(from_letter<magma_type_t>(type), *kl, *ku, *cfrom, *cto, *m, *n, *dA, *ldda,
        *queue, info);
}

void magmablasf_zlascl_(const char* type, magma_int_t const* kl, magma_int_t const* ku,
    double const* cfrom, double const* cto, magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magma_queue_t const* queue,
    magma_int_t* info) {
    magmablas_zlascl(from_letter<magma_type_t>(type), *kl, *ku, *cfrom, *cto, *m, *n, *dA, *ldda,
        *queue, info);
}

float magmablasf_slange_(const char* norm, magma_int_t const* m, magma_int_t const* n,
    const float* const* dA, magma_int_t const* ldda, float* const* dwork, magma_int_t const* lwork,
    magma_queue_t const* queue) {
    return magmablas_slange(from_letter<magma_norm_t>(norm), *m, *n, *dA, *ldda, *dwork, *lwork,
        *queue);
}

double magmablasf_dlange_(const char* norm, magma_int_t const* m, magma_int_t const* n,
    const double* const* dA, magma_int_t const* ldda, double* const* dwork,
    magma_int_t const* lwork, magma_queue_t const* queue) {
    return magmablas_dlange(from_letter<magma_norm_t>(norm), *m, *n, *dA, *ldda, *dwork, *lwork,
        *queue);
}

float magmablasf_clange_(const char* norm, magma_int_t const* m, magma_int_t const* n,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, float* const* dwork,
    magma_int_t const* lwork, magma_queue_t const* queue) {
    return magmablas_clange(from_letter<magma_norm_t>(norm), *m, *n, *dA, *ldda, *dwork, *lwork,
        *queue);
}

double magmablasf_zlange_(const char* norm, magma_int_t const* m, magma_int_t const* n,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, double* const* dwork,
    magma_int_t const* lwork, magma_queue_t const* queue) {
    return magmablas_zlange(from_letter<magma_norm_t>(norm), *m, *n, *dA, *ldda, *dwork, *lwork,
        *queue);
}

float magmablasf_slansy_(const char* norm, const char* uplo, magma_int_t const* n,
    const float* const* dA, magma_int_t const* ldda, float* const* dwork, magma_int_t const* lwork,
    magma_queue_t const* queue) {
    return magmablas_slansy(from_letter<magma_norm_t>(norm), from_letter<magma_uplo_t>(uplo), *n,
        *dA, *ldda, *dwork, *lwork, *queue);
}

double magmablasf_dlansy_(const char* norm, const char* uplo, magma_int_t const* n,
    const double* const* dA, magma_int_t const* ldda, double* const* dwork,
    magma_int_t const* lwork, magma_queue_t const* queue) {
    return magmablas_dlansy(from_letter<magma_norm_t>(norm), from_letter<magma_uplo_t>(uplo), *n,
        *dA, *ldda, *dwork, *lwork, *queue);
}

float magmablasf_clanhe_(const char* norm, const char* uplo, magma_int_t const* n,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, float* const* dwork,
    magma_int_t const* lwork, magma_queue_t const* queue) {
    return magmablas_clanhe(from_letter<magma_norm_t>(norm), from_letter<magma_uplo_t>(uplo), *n,
        *dA, *ldda, *dwork, *lwork, *queue);
}

double magmablasf_zlanhe_(const char* norm, const char* uplo, magma_int_t const* n,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, double* const* dwork,
    magma_int_t const* lwork, magma_queue_t const* queue) {
    return magmablas_zlanhe(from_letter<magma_norm_t>(norm), from_letter<magma_uplo_t>(uplo), *n,
        *dA, *ldda, *dwork, *lwork, *queue);
}

void magmablasf_slaswp_(magma_int_t const* n, float* const* dAT, magma_int_t const* lddat,
    magma_int_t const* k1, magma_int_t const* k2, const magma_int_t* ipiv, magma_int_t const* inci,
    magma_queue_t const* queue) {
    magmablas_slaswp(*n, *dAT, *lddat, *k1, *k2, ipiv, *inci, *queue);
}

void magmablasf_dlaswp_(magma_int_t const* n, double* const* dAT, magma_int_t const* lddat,
    magma_int_t const* k1, magma_int_t const* k2, const magma_int_t* ipiv, magma_int_t const* inci,
    magma_queue_t const* queue) {
    magmablas_dlaswp(*n, *dAT, *lddat, *k1, *k2, ipiv, *inci, *queue);
}

void magmablasf_claswp_(magma_int_t const* n, magmaFloatComplex* const* dAT,
    magma_int_t const* lddat, magma_int_t const* k1, magma_int_t const* k2, const magma_int_t* ipiv,
    magma_int_t const* inci, magma_queue_t const* queue) {
    magmablas_claswp(*n, *dAT, *lddat, *k1, *k2, ipiv, *inci, *queue);
}

void magmablasf_zlaswp_(magma_int_t const* n, magmaDoubleComplex* const* dAT,
    magma_int_t const* lddat, magma_int_t const* k1, magma_int_t const* k2, const magma_int_t* ipiv,
    magma_int_t const* inci, magma_queue_t const* queue) {
    magmablas_zlaswp(*n, *dAT, *lddat, *k1, *k2, ipiv, *inci, *queue);
}

void magmablasf_ssymmetrize_(const char* uplo, magma_int_t const* m, float* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magmablas_ssymmetrize(from_letter<magma_uplo_t>(uplo), *m, *dA, *ldda, *queue);
}

void magmablasf_dsymmetrize_(const char* uplo, magma_int_t const* m, double* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magmablas_dsymmetrize(from_letter<magma_uplo_t>(uplo), *m, *dA, *ldda, *queue);
}

void magmablasf_csymmetrize_(const char* uplo, magma_int_t const* m, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magmablas_csymmetrize(from_letter<magma_uplo_t>(uplo), *m, *dA, *ldda, *queue);
}

void magmablasf_zsymmetrize_(const char* uplo, magma_int_t const* m, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magmablas_zsymmetrize(from_letter<magma_uplo_t>(uplo), *m, *dA, *ldda, *queue);
}

void magmablasf_stranspose_(magma_int_t const* m, magma_int_t const* n, const float* const* dA,
    magma_int_t const* ldda, float* const* dAT, magma_int_t const* lddat,
    magma_queue_t const* queue) {
    magmablas_stranspose(*m, *n, *dA, *ldda, *dAT, *lddat, *queue);
}

void magmablasf_dtranspose_(magma_int_t const* m, magma_int_t const* n, const double* const* dA,
    magma_int_t const* ldda, double* const* dAT, magma_int_t const* lddat,
    magma_queue_t const* queue) {
    magmablas_dtranspose(*m, *n, *dA, *ldda, *dAT, *lddat, *queue);
}

void magmablasf_ctranspose_(magma_int_t const* m, magma_int_t const* n,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dAT,
    magma_int_t const* lddat, magma_queue_t const* queue) {
    magmablas_ctranspose(*m, *n, *dA, *ldda, *dAT, *lddat, *queue);
}

void magmablasf_ztranspose_(magma_int_t const* m, magma_int_t const* n,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dAT,
    magma_int_t const* lddat, magma_queue_t const* queue) {
    magmablas_ztranspose(*m, *n, *dA, *ldda, *dAT, *lddat, *queue);
}

void magmablasf_ctranspose_conj_(magma_int_t const* m, magma_int_t const* n,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dAT,
    magma_int_t const* lddat, magma_queue_t const* queue) {
    magmablas_ctranspose_conj(*m, *n, *dA, *ldda, *dAT, *lddat, *queue);
}

void magmablasf_ztranspose_conj_(magma_int_t const* m, magma_int_t const* n,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dAT,
    magma_int_t const* lddat, magma_queue_t const* queue) {
    magmablas_ztranspose_conj(*m, *n, *dA, *ldda, *dAT, *lddat, *queue);
}

void magmablasf_stranspose_inplace_(magma_int_t const* n, float* const* dA, magma_int_t const* ldda,
    magma_queue_t const* queue) {
    magmablas_stranspose_inplace(*n, *dA, *ldda, *queue);
}

void magmablasf_dtranspose_inplace_(magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magmablas_dtranspose_inplace(*n, *dA, *ldda, *queue);
}

void magmablasf_ctranspose_inplace_(magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magmablas_ctranspose_inplace(*n, *dA, *ldda, *queue);
}

void magmablasf_ztranspose_inplace_(magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magmablas_ztranspose_inplace(*n, *dA, *ldda, *queue);
}

void magmablasf_ctranspose_conj_inplace_(magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magmablas_ctranspose_conj_inplace(*n, *dA, *ldda, *queue);
}

void magmablasf_ztranspose_conj_inplace_(magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magmablas_ztranspose_conj_inplace(*n, *dA, *ldda, *queue);
}

void magmablasf_dlag2s_(magma_int_t const* m, magma_int_t const* n, const double* const* dA,
    magma_int_t const* ldda, float* const* dB, magma_int_t const* lddb, magma_queue_t const* queue,
    magma_int_t* info) {
    magmablas_dlag2s(*m, *n, *dA, *ldda, *dB, *lddb, *queue, info);
}

void magmablasf_slag2d_(magma_int_t const* m, magma_int_t const* n, const float* const* dA,
    magma_int_t const* ldda, double* const* dB, magma_int_t const* lddb, magma_queue_t const* queue,
    magma_int_t* info) {
    magmablas_slag2d(*m, *n, *dA, *ldda, *dB, *lddb, *queue, info);
}

void magmablasf_zlag2c_(magma_int_t const* m, magma_int_t const* n,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magma_queue_t const* queue, magma_int_t* info) {
    magmablas_zlag2c(*m, *n, *dA, *ldda, *dB, *lddb, *queue, info);
}

void magmablasf_clag2z_(magma_int_t const* m, magma_int_t const* n,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magma_queue_t const* queue, magma_int_t* info) {
    magmablas_clag2z(*m, *n, *dA, *ldda, *dB, *lddb, *queue, info);
}

void magmablasf_slag2h_(magma_int_t const* m, magma_int_t const* n, const float* const* dA,
    magma_int_t const* ldda, magmaHalf* const* dB, magma_int_t const* lddb, magma_int_t* info,
    magma_queue_t const* queue) {
    magmablas_slag2h(*m, *n, *dA, *ldda, *dB, *lddb, info, *queue);
}

void magmablasf_hlag2s_(magma_int_t const* m, magma_int_t const* n, const magmaHalf* const* dA,
    magma_int_t const* ldda, float* const* dB, magma_int_t const* lddb,
    magma_queue_t const* queue) {
    magmablas_hlag2s(*m, *n, *dA, *ldda, *dB, *lddb, *queue);
}

void magmaf_sgbtrf_native_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, float* const* dAB, magma_int_t const* lddab, magma_int_t* const* dipiv,
    magma_int_t* info) {
    magma_sgbtrf_native(*m, *n, *kl, *ku, *dAB, *lddab, *dipiv, info);
}

void magmaf_sgbtrf_native_as_magma_(magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* kl, magma_int_t const* ku, float* dAB, magma_int_t const* lddab,
    magma_int_t* dipiv, magma_int_t* info) {
    magma_sgbtrf_native(*m, *n, *kl, *ku, dAB, *lddab, dipiv, info);
}

void magmaf_dgbtrf_native_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, double* const* dAB, magma_int_t const* lddab, magma_int_t* const* dipiv,
    magma_int_t* info) {
    magma_dgbtrf_native(*m, *n, *kl, *ku, *dAB, *lddab, *dipiv, info);
}

void magmaf_dgbtrf_native_as_magma_(magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* kl, magma_int_t const* ku, double* dAB, magma_int_t const* lddab,
    magma_int_t* dipiv, magma_int_t* info) {
    magma_dgbtrf_native(*m, *n, *kl, *ku, dAB, *lddab, dipiv, info);
}

void magmaf_cgbtrf_native_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, magmaFloatComplex* const* dAB, magma_int_t const* lddab,
    magma_int_t* const* dipiv, magma_int_t* info) {
    magma_cgbtrf_native(*m, *n, *kl, *ku, *dAB, *lddab, *dipiv, info);
}

void magmaf_cgbtrf_native_as_magma_(magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* kl, magma_int_t const* ku, magmaFloatComplex* dAB, magma_int_t const* lddab,
    magma_int_t* dipiv, magma_int_t* info) {
    magma_cgbtrf_native(*m, *n, *kl, *ku, dAB, *lddab, dipiv, info);
}

void magmaf_zgbtrf_native_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, magmaDoubleComplex* const* dAB, magma_int_t const* lddab,
    magma_int_t* const* dipiv, magma_int_t* info) {
    magma_zgbtrf_native(*m, *n, *kl, *ku, *dAB, *lddab, *dipiv, info);
}

void magmaf_zgbtrf_native_as_magma_(magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* kl, magma_int_t const* ku, magmaDoubleComplex* dAB, magma_int_t const* lddab,
    magma_int_t* dipiv, magma_int_t* info) {
    magma_zgbtrf_native(*m, *n, *kl, *ku, dAB, *lddab, dipiv, info);
}

void magmaf_sgbsv_native_(magma_int_t const* n, magma_int_t const* kl, magma_int_t const* ku,
    magma_int_t const* nrhs, float* const* dA, magma_int_t const* ldda, magma_int_t* const* dipiv,
    float* const* dB, magma_int_t const* lddb, magma_int_t* info) {
    magma_sgbsv_native(*n, *kl, *ku, *nrhs, *dA, *ldda, *dipiv, *dB, *lddb, info);
}

void magmaf_sgbsv_native_as_magma_(magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, magma_int_t const* nrhs, float* dA, magma_int_t const* ldda,
    magma_int_t* dipiv, float* dB, magma_int_t const* lddb, magma_int_t* info) {
    magma_sgbsv_native(*n, *kl, *ku, *nrhs, dA, *ldda, dipiv, dB, *lddb, info);
}

void magmaf_dgbsv_native_(magma_int_t const* n, magma_int_t const* kl, magma_int_t const* ku,
    magma_int_t const* nrhs, double* const* dA, magma_int_t const* ldda, magma_int_t* const* dipiv,
    double* const* dB, magma_int_t const* lddb, magma_int_t* info) {
    magma_dgbsv_native(*n, *kl, *ku, *nrhs, *dA, *ldda, *dipiv, *dB, *lddb, info);
}

void magmaf_dgbsv_native_as_magma_(magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, magma_int_t const* nrhs, double* dA, magma_int_t const* ldda,
    magma_int_t* dipiv, double* dB, magma_int_t const* lddb, magma_int_t* info) {
    magma_dgbsv_native(*n, *kl, *ku, *nrhs, dA, *ldda, dipiv, dB, *lddb, info);
}

void magmaf_cgbsv_native_(magma_int_t const* n, magma_int_t const* kl, magma_int_t const* ku,
    magma_int_t const* nrhs, magmaFloatComplex* const* dA, magma_int_t const* ldda,
    magma_int_t* const* dipiv, magmaFloatComplex* const* dB, magma_int_t const* lddb,
    magma_int_t* info) {
    magma_cgbsv_native(*n, *kl, *ku, *nrhs, *dA, *ldda, *dipiv, *dB, *lddb, info);
}

void magmaf_cgbsv_native_as_magma_(magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, magma_int_t const* nrhs, magmaFloatComplex* dA, magma_int_t const* ldda,
    magma_int_t* dipiv, magmaFloatComplex* dB, magma_int_t const* lddb, magma_int_t* info) {
    magma_cgbsv_native(*n, *kl, *ku, *nrhs, dA, *ldda, dipiv, dB, *lddb, info);
}

void magmaf_zgbsv_native_(magma_int_t const* n, magma_int_t const* kl, magma_int_t const* ku,
    magma_int_t const* nrhs, magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    magma_int_t* const* dipiv, magmaDoubleComplex* const* dB, magma_int_t const* lddb,
    magma_int_t* info) {
    magma_zgbsv_native(*n, *kl, *ku, *nrhs, *dA, *ldda, *dipiv, *dB, *lddb, info);
}

void magmaf_zgbsv_native_as_magma_(magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, magma_int_t const* nrhs, magmaDoubleComplex* dA, magma_int_t const* ldda,
    magma_int_t* dipiv, magmaDoubleComplex* dB, magma_int_t const* lddb, magma_int_t* info) {
    magma_zgbsv_native(*n, *kl, *ku, *nrhs, dA, *ldda, dipiv, dB, *lddb, info);
}

void magmaf_sgbtrf_batched_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, float** const* dAB_array, magma_int_t const* lddab,
    magma_int_t** const* dipiv_array, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_sgbtrf_batched(*m, *n, *kl, *ku, *dAB_array, *lddab, *dipiv_array, *info_array,
        *batchCount, *queue);
}

void magmaf_dgbtrf_batched_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, double** const* dAB_array, magma_int_t const* lddab,
    magma_int_t** const* dipiv_array, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_dgbtrf_batched(*m, *n, *kl, *ku, *dAB_array, *lddab, *dipiv_array, *info_array,
        *batchCount, *queue);
}

void magmaf_cgbtrf_batched_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, magmaFloatComplex** const* dAB_array, magma_int_t const* lddab,
    magma_int_t** const* dipiv_array, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_cgbtrf_batched(*m, *n, *kl, *ku, *dAB_array, *lddab, *dipiv_array, *info_array,
        *batchCount, *queue);
}

void magmaf_zgbtrf_batched_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, magmaDoubleComplex** const* dAB_array, magma_int_t const* lddab,
    magma_int_t** const* dipiv_array, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_zgbtrf_batched(*m, *n, *kl, *ku, *dAB_array, *lddab, *dipiv_array, *info_array,
        *batchCount, *queue);
}

void magmaf_sgbsv_batched_(magma_int_t const* n, magma_int_t const* kl, magma_int_t const* ku,
    magma_int_t const* nrhs, float** const* dA_array, magma_int_t const* ldda,
    magma_int_t** const* dipiv_array, float** const* dB_array, magma_int_t const* lddb,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_sgbsv_batched(*n, *kl, *ku, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb,
        *info_array, *batchCount, *queue);
}

void magmaf_dgbsv_batched_(magma_int_t const* n, magma_int_t const* kl, magma_int_t const* ku,
    magma_int_t const* nrhs, double** const* dA_array, magma_int_t const* ldda,
    magma_int_t** const* dipiv_array, double** const* dB_array, magma_int_t const* lddb,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_dgbsv_batched(*n, *kl, *ku, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb,
        *info_array, *batchCount, *queue);
}

void magmaf_cgbsv_batched_(magma_int_t const* n, magma_int_t const* kl, magma_int_t const* ku,
    magma_int_t const* nrhs, magmaFloatComplex** const* dA_array, magma_int_t const* ldda,
    magma_int_t** const* dipiv_array, magmaFloatComplex** const* dB_array, magma_int_t const* lddb,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cgbsv_batched(*n, *kl, *ku, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb,
        *info_array, *batchCount, *queue);
}

void magmaf_zgbsv_batched_(magma_int_t const* n, magma_int_t const* kl, magma_int_t const* ku,
    magma_int_t const* nrhs, magmaDoubleComplex** const* dA_array, magma_int_t const* ldda,
    magma_int_t** const* dipiv_array, magmaDoubleComplex** const* dB_array, magma_int_t const* lddb,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zgbsv_batched(*n, *kl, *ku, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb,
        *info_array, *batchCount, *queue);
}

void magmaf_sgbtrf_batched_strided_(magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* kl, magma_int_t const* ku, float* const* dAB, magma_int_t const* lddab,
    magma_int_t const* strideAB, magma_int_t* const* dipiv, magma_int_t const* stride_piv,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_sgbtrf_batched_strided(*m, *n, *kl, *ku, *dAB, *lddab, *strideAB, *dipiv, *stride_piv,
        *info_array, *batchCount, *queue);
}

void magmaf_dgbtrf_batched_strided_(magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* kl, magma_int_t const* ku, double* const* dAB, magma_int_t const* lddab,
    magma_int_t const* strideAB, magma_int_t* const* dipiv, magma_int_t const* stride_piv,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_dgbtrf_batched_strided(*m, *n, *kl, *ku, *dAB, *lddab, *strideAB, *dipiv, *stride_piv,
        *info_array, *batchCount, *queue);
}

void magmaf_cgbtrf_batched_strided_(magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* kl, magma_int_t const* ku, magmaFloatComplex* const* dAB,
    magma_int_t const* lddab, magma_int_t const* strideAB, magma_int_t* const* dipiv,
    magma_int_t const* stride_piv, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_cgbtrf_batched_strided(*m, *n, *kl, *ku, *dAB, *lddab, *strideAB, *dipiv, *stride_piv,
        *info_array, *batchCount, *queue);
}

void magmaf_zgbtrf_batched_strided_(magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* kl, magma_int_t const* ku, magmaDoubleComplex* const* dAB,
    magma_int_t const* lddab, magma_int_t const* strideAB, magma_int_t* const* dipiv,
    magma_int_t const* stride_piv, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_zgbtrf_batched_strided(*m, *n, *kl, *ku, *dAB, *lddab, *strideAB, *dipiv, *stride_piv,
        *info_array, *batchCount, *queue);
}

void magmaf_sgbsv_batched_strided_(magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, magma_int_t const* nrhs, float* const* dA, magma_int_t const* ldda,
    magma_int_t const* strideA, magma_int_t* const* dipiv, magma_int_t const* stride_piv,
    float* const* dB, magma_int_t const* lddb, magma_int_t const* strideB,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_sgbsv_batched_strided(*n, *kl, *ku, *nrhs, *dA, *ldda, *strideA, *dipiv, *stride_piv, *dB,
        *lddb, *strideB, *info_array, *batchCount, *queue);
}

void magmaf_dgbsv_batched_strided_(magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, magma_int_t const* nrhs, double* const* dA, magma_int_t const* ldda,
    magma_int_t const* strideA, magma_int_t* const* dipiv, magma_int_t const* stride_piv,
    double* const* dB, magma_int_t const* lddb, magma_int_t const* strideB,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_dgbsv_batched_strided(*n, *kl, *ku, *nrhs, *dA, *ldda, *strideA, *dipiv, *stride_piv, *dB,
        *lddb, *strideB, *info_array, *batchCount, *queue);
}

void magmaf_cgbsv_batched_strided_(magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, magma_int_t const* nrhs, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_int_t const* strideA, magma_int_t* const* dipiv,
    magma_int_t const* stride_piv, magmaFloatComplex* const* dB, magma_int_t const* lddb,
    magma_int_t const* strideB, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_cgbsv_batched_strided(*n, *kl, *ku, *nrhs, *dA, *ldda, *strideA, *dipiv, *stride_piv, *dB,
        *lddb, *strideB, *info_array, *batchCount, *queue);
}

void magmaf_zgbsv_batched_strided_(magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, magma_int_t const* nrhs, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_int_t const* strideA, magma_int_t* const* dipiv,
    magma_int_t const* stride_piv, magmaDoubleComplex* const* dB, magma_int_t const* lddb,
    magma_int_t const* strideB, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_zgbsv_batched_strided(*n, *kl, *ku, *nrhs, *dA, *ldda, *strideA, *dipiv, *stride_piv, *dB,
        *lddb, *strideB, *info_array, *batchCount, *queue);
}

void magmaf_sgbtrs_batched_(const char* transA, magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, magma_int_t const* nrhs, float** const* dA_array,
    magma_int_t const* ldda, magma_int_t** const* dipiv_array, float** const* dB_array,
    magma_int_t const* lddb, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_sgbtrs_batched(from_letter<magma_trans_t>(transA), *n, *kl, *ku, *nrhs, *dA_array, *ldda,
        *dipiv_array, *dB_array, *lddb, *info_array, *batchCount, *queue);
}

void magmaf_dgbtrs_batched_(const char* transA, magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, magma_int_t const* nrhs, double** const* dA_array,
    magma_int_t const* ldda, magma_int_t** const* dipiv_array, double** const* dB_array,
    magma_int_t const* lddb, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_dgbtrs_batched(from_letter<magma_trans_t>(transA), *n, *kl, *ku, *nrhs, *dA_array, *ldda,
        *dipiv_array, *dB_array, *lddb, *info_array, *batchCount, *queue);
}

void magmaf_cgbtrs_batched_(const char* transA, magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, magma_int_t const* nrhs, magmaFloatComplex** const* dA_array,
    magma_int_t const* ldda, magma_int_t** const* dipiv_array, magmaFloatComplex** const* dB_array,
    magma_int_t const* lddb, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_cgbtrs_batched(from_letter<magma_trans_t>(transA), *n, *kl, *ku, *nrhs, *dA_array, *ldda,
        *dipiv_array, *dB_array, *lddb, *info_array, *batchCount, *queue);
}

void magmaf_zgbtrs_batched_(const char* transA, magma_int_t const* n, magma_int_t const* kl,
    magma_int_t const* ku, magma_int_t const* nrhs, magmaDoubleComplex** const* dA_array,
    magma_int_t const* ldda, magma_int_t** const* dipiv_array, magmaDoubleComplex** const* dB_array,
    magma_int_t const* lddb, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_zgbtrs_batched(from_letter<magma_trans_t>(transA), *n, *kl, *ku, *nrhs, *dA_array, *ldda,
        *dipiv_array, *dB_array, *lddb, *info_array, *batchCount, *queue);
}

void magmaf_sset_pointer_(float** const* output_array, float* const* input, magma_int_t const* lda,
    magma_int_t const* row, magma_int_t const* column, magma_int_t const* batch_offset,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_sset_pointer(*output_array, *input, *lda, *row, *column, *batch_offset, *batchCount,
        *queue);
}

void magmaf_dset_pointer_(double** const* output_array, double* const* input,
    magma_int_t const* lda, magma_int_t const* row, magma_int_t const* column,
    magma_int_t const* batch_offset, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_dset_pointer(*output_array, *input, *lda, *row, *column, *batch_offset, *batchCount,
        *queue);
}

void magmaf_cset_pointer_(magmaFloatComplex** const* output_array, magmaFloatComplex* const* input,
    magma_int_t const* lda, magma_int_t const* row, magma_int_t const* column,
    magma_int_t const* batch_offset, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cset_pointer(*output_array, *input, *lda, *row, *column, *batch_offset, *batchCount,
        *queue);
}

void magmaf_zset_pointer_(magmaDoubleComplex** const* output_array,
    magmaDoubleComplex* const* input, magma_int_t const* lda, magma_int_t const* row,
    magma_int_t const* column, magma_int_t const* batch_offset, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_zset_pointer(*output_array, *input, *lda, *row, *column, *batch_offset, *batchCount,
        *queue);
}

void magmaf_iset_pointer_(magma_int_t** const* output_array, magma_int_t* const* input,
    magma_int_t const* lda, magma_int_t const* row, magma_int_t const* column,
    magma_int_t const* batch_offset, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_iset_pointer(*output_array, *input, *lda, *row, *column, *batch_offset, *batchCount,
        *queue);
}

void magmaf_sdisplace_pointers_(float** const* output_array, float** const* input_array,
    magma_int_t const* lda, magma_int_t const* row, magma_int_t const* column,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_sdisplace_pointers(*output_array, *input_array, *lda, *row, *column, *batchCount, *queue);
}

void magmaf_ddisplace_pointers_(double** const* output_array, double** const* input_array,
    magma_int_t const* lda, magma_int_t const* row, magma_int_t const* column,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_ddisplace_pointers(*output_array, *input_array, *lda, *row, *column, *batchCount, *queue);
}

void magmaf_cdisplace_pointers_(magmaFloatComplex** const* output_array,
    magmaFloatComplex** const* input_array, magma_int_t const* lda, magma_int_t const* row,
    magma_int_t const* column, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cdisplace_pointers(*output_array, *input_array, *lda, *row, *column, *batchCount, *queue);
}

void magmaf_zdisplace_pointers_(magmaDoubleComplex** const* output_array,
    magmaDoubleComplex** const* input_array, magma_int_t const* lda, magma_int_t const* row,
    magma_int_t const* column, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zdisplace_pointers(*output_array, *input_array, *lda, *row, *column, *batchCount, *queue);
}

void magmaf_sgemm_batched_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, float const* alpha,
    const float* const* const* dA_array, magma_int_t const* ldda,
    const float* const* const* dB_array, magma_int_t const* lddb, float const* beta,
    float** const* dC_array, magma_int_t const* lddc, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_sgemm_batched(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m,
        *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmaf_dgemm_batched_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, double const* alpha,
    const double* const* const* dA_array, magma_int_t const* ldda,
    const double* const* const* dB_array, magma_int_t const* lddb, double const* beta,
    double** const* dC_array, magma_int_t const* lddc, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_dgemm_batched(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m,
        *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmaf_cgemm_batched_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* const* dA_array, magma_int_t const* ldda,
    const magmaFloatComplex* const* const* dB_array, magma_int_t const* lddb,
    magmaFloatComplex const* beta, magmaFloatComplex** const* dC_array, magma_int_t const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cgemm_batched(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m,
        *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmaf_zgemm_batched_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* const* dA_array, magma_int_t const* ldda,
    const magmaDoubleComplex* const* const* dB_array, magma_int_t const* lddb,
    magmaDoubleComplex const* beta, magmaDoubleComplex** const* dC_array, magma_int_t const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zgemm_batched(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m,
        *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmablasf_sgemm_batched_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, float const* alpha,
    const float* const* const* dA_array, magma_int_t const* ldda,
    const float* const* const* dB_array, magma_int_t const* lddb, float const* beta,
    float** const* dC_array, magma_int_t const* lddc, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_sgemm_batched(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB),
        *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
        *batchCount, *queue);
}

void magmablasf_dgemm_batched_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, double const* alpha,
    const double* const* const* dA_array, magma_int_t const* ldda,
    const double* const* const* dB_array, magma_int_t const* lddb, double const* beta,
    double** const* dC_array, magma_int_t const* lddc, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_dgemm_batched(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB),
        *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
        *batchCount, *queue);
}

void magmablasf_cgemm_batched_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* const* dA_array, magma_int_t const* ldda,
    const magmaFloatComplex* const* const* dB_array, magma_int_t const* lddb,
    magmaFloatComplex const* beta, magmaFloatComplex** const* dC_array, magma_int_t const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_cgemm_batched(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB),
        *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
        *batchCount, *queue);
}

void magmablasf_zgemm_batched_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* const* dA_array, magma_int_t const* ldda,
    const magmaDoubleComplex* const* const* dB_array, magma_int_t const* lddb,
    magmaDoubleComplex const* beta, magmaDoubleComplex** const* dC_array, magma_int_t const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_zgemm_batched(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB),
        *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
        *batchCount, *queue);
}

void magmablasf_sgemm_batched_strided_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, float const* alpha, const float* const* dA,
    magma_int_t const* ldda, magma_int_t const* strideA, const float* const* dB,
    magma_int_t const* lddb, magma_int_t const* strideB, float const* beta, float* const* dC,
    magma_int_t const* lddc, magma_int_t const* strideC, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_sgemm_batched_strided(from_letter<magma_trans_t>(transA),
        from_letter<magma_trans_t>(transB), *m, *n, *k, *alpha, *dA, *ldda, *strideA, *dB, *lddb,
        *strideB, *beta, *dC, *lddc, *strideC, *batchCount, *queue);
}

void magmablasf_dgemm_batched_strided_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, double const* alpha, const double* const* dA,
    magma_int_t const* ldda, magma_int_t const* strideA, const double* const* dB,
    magma_int_t const* lddb, magma_int_t const* strideB, double const* beta, double* const* dC,
    magma_int_t const* lddc, magma_int_t const* strideC, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_dgemm_batched_strided(from_letter<magma_trans_t>(transA),
        from_letter<magma_trans_t>(transB), *m, *n, *k, *alpha, *dA, *ldda, *strideA, *dB, *lddb,
        *strideB, *beta, *dC, *lddc, *strideC, *batchCount, *queue);
}

void magmablasf_cgemm_batched_strided_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, magma_int_t const* strideA,
    const magmaFloatComplex* const* dB, magma_int_t const* lddb, magma_int_t const* strideB,
    magmaFloatComplex const* beta, magmaFloatComplex* const* dC, magma_int_t const* lddc,
    magma_int_t const* strideC, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_cgemm_batched_strided(from_letter<magma_trans_t>(transA),
        from_letter<magma_trans_t>(transB), *m, *n, *k, *alpha, *dA, *ldda, *strideA, *dB, *lddb,
        *strideB, *beta, *dC, *lddc, *strideC, *batchCount, *queue);
}

void magmablasf_zgemm_batched_strided_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, magma_int_t const* strideA,
    const magmaDoubleComplex* const* dB, magma_int_t const* lddb, magma_int_t const* strideB,
    magmaDoubleComplex const* beta, magmaDoubleComplex* const* dC, magma_int_t const* lddc,
    magma_int_t const* strideC, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_zgemm_batched_strided(from_letter<magma_trans_t>(transA),
        from_letter<magma_trans_t>(transB), *m, *n, *k, *alpha, *dA, *ldda, *strideA, *dB, *lddb,
        *strideB, *beta, *dC, *lddc, *strideC, *batchCount, *queue);
}

void magmablasf_hgemm_batched_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaHalf const* alpha,
    const magmaHalf* const* const* dA_array, magma_int_t const* ldda,
    const magmaHalf* const* const* dB_array, magma_int_t const* lddb, magmaHalf const* beta,
    magmaHalf** const* dC_array, magma_int_t const* lddc, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_hgemm_batched(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB),
        *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
        *batchCount, *queue);
}

void magmablasf_sgemv_batched_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    float const* alpha, const float* const* const* dA_array, magma_int_t const* ldda,
    const float* const* const* dx_array, magma_int_t const* incx, float const* beta,
    float** const* dy_array, magma_int_t const* incy, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_sgemv_batched(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA_array, *ldda,
        *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_dgemv_batched_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    double const* alpha, const double* const* const* dA_array, magma_int_t const* ldda,
    const double* const* const* dx_array, magma_int_t const* incx, double const* beta,
    double** const* dy_array, magma_int_t const* incy, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_dgemv_batched(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA_array, *ldda,
        *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_cgemv_batched_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex const* alpha, const magmaFloatComplex* const* const* dA_array,
    magma_int_t const* ldda, const magmaFloatComplex* const* const* dx_array,
    magma_int_t const* incx, magmaFloatComplex const* beta, magmaFloatComplex** const* dy_array,
    magma_int_t const* incy, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_cgemv_batched(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA_array, *ldda,
        *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_zgemv_batched_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* const* dA_array,
    magma_int_t const* ldda, const magmaDoubleComplex* const* const* dx_array,
    magma_int_t const* incx, magmaDoubleComplex const* beta, magmaDoubleComplex** const* dy_array,
    magma_int_t const* incy, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_zgemv_batched(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA_array, *ldda,
        *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_sgemv_batched_strided_(const char* trans, magma_int_t const* m,
    magma_int_t const* n, float const* alpha, const float* const* dA, magma_int_t const* ldda,
    magma_int_t const* strideA, const float* const* dx, magma_int_t const* incx,
    magma_int_t const* stridex, float const* beta, float* const* dy, magma_int_t const* incy,
    magma_int_t const* stridey, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_sgemv_batched_strided(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA, *ldda,
        *strideA, *dx, *incx, *stridex, *beta, *dy, *incy, *stridey, *batchCount, *queue);
}

void magmablasf_dgemv_batched_strided_(const char* trans, magma_int_t const* m,
    magma_int_t const* n, double const* alpha, const double* const* dA, magma_int_t const* ldda,
    magma_int_t const* strideA, const double* const* dx, magma_int_t const* incx,
    magma_int_t const* stridex, double const* beta, double* const* dy, magma_int_t const* incy,
    magma_int_t const* stridey, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_dgemv_batched_strided(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA, *ldda,
        *strideA, *dx, *incx, *stridex, *beta, *dy, *incy, *stridey, *batchCount, *queue);
}

void magmablasf_cgemv_batched_strided_(const char* trans, magma_int_t const* m,
    magma_int_t const* n, magmaFloatComplex const* alpha, const magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_int_t const* strideA, const magmaFloatComplex* const* dx,
    magma_int_t const* incx, magma_int_t const* stridex, magmaFloatComplex const* beta,
    magmaFloatComplex* const* dy, magma_int_t const* incy, magma_int_t const* stridey,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_cgemv_batched_strided(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA, *ldda,
        *strideA, *dx, *incx, *stridex, *beta, *dy, *incy, *stridey, *batchCount, *queue);
}

void magmablasf_zgemv_batched_strided_(const char* trans, magma_int_t const* m,
    magma_int_t const* n, magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_int_t const* strideA, const magmaDoubleComplex* const* dx,
    magma_int_t const* incx, magma_int_t const* stridex, magmaDoubleComplex const* beta,
    magmaDoubleComplex* const* dy, magma_int_t const* incy, magma_int_t const* stridey,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_zgemv_batched_strided(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA, *ldda,
        *strideA, *dx, *incx, *stridex, *beta, *dy, *incy, *stridey, *batchCount, *queue);
}

void magmablasf_strsm_batched_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t const* m, magma_int_t const* n, float const* alpha,
    float** const* dA_array, magma_int_t const* ldda, float** const* dB_array,
    magma_int_t const* lddb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_strsm_batched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha,
        *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrsm_batched_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t const* m, magma_int_t const* n, double const* alpha,
    double** const* dA_array, magma_int_t const* ldda, double** const* dB_array,
    magma_int_t const* lddb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_dtrsm_batched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha,
        *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrsm_batched_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t const* m, magma_int_t const* n, magmaFloatComplex const* alpha,
    magmaFloatComplex** const* dA_array, magma_int_t const* ldda,
    magmaFloatComplex** const* dB_array, magma_int_t const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_ctrsm_batched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha,
        *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrsm_batched_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex const* alpha,
    magmaDoubleComplex** const* dA_array, magma_int_t const* ldda,
    magmaDoubleComplex** const* dB_array, magma_int_t const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_ztrsm_batched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha,
        *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strmm_batched_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t const* m, magma_int_t const* n, float const* alpha,
    float** const* dA_array, magma_int_t const* ldda, float** const* dB_array,
    magma_int_t const* lddb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_strmm_batched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha,
        *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrmm_batched_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t const* m, magma_int_t const* n, double const* alpha,
    double** const* dA_array, magma_int_t const* ldda, double** const* dB_array,
    magma_int_t const* lddb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_dtrmm_batched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha,
        *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrmm_batched_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t const* m, magma_int_t const* n, magmaFloatComplex const* alpha,
    magmaFloatComplex** const* dA_array, magma_int_t const* ldda,
    magmaFloatComplex** const* dB_array, magma_int_t const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_ctrmm_batched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha,
        *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrmm_batched_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex const* alpha,
    magmaDoubleComplex** const* dA_array, magma_int_t const* ldda,
    magmaDoubleComplex** const* dB_array, magma_int_t const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_ztrmm_batched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha,
        *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ssyrk_batched_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, float const* alpha, const float* const* const* dA_array,
    magma_int_t const* ldda, float const* beta, float** const* dC_array, magma_int_t const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_ssyrk_batched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n,
        *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dsyrk_batched_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, double const* alpha, const double* const* const* dA_array,
    magma_int_t const* ldda, double const* beta, double** const* dC_array, magma_int_t const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_dsyrk_batched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n,
        *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_csyrk_batched_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* const* dA_array, magma_int_t const* ldda,
    magmaFloatComplex const* beta, magmaFloatComplex** const* dC_array, magma_int_t const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_csyrk_batched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n,
        *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zsyrk_batched_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* const* dA_array, magma_int_t const* ldda,
    magmaDoubleComplex const* beta, magmaDoubleComplex** const* dC_array, magma_int_t const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_zsyrk_batched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n,
        *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_cherk_batched_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, float const* alpha, const magmaFloatComplex* const* const* dA_array,
    magma_int_t const* ldda, float const* beta, magmaFloatComplex** const* dC_array,
    magma_int_t const* lddc, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_cherk_batched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n,
        *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zherk_batched_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, double const* alpha, const magmaDoubleComplex* const* const* dA_array,
    magma_int_t const* ldda, double const* beta, magmaDoubleComplex** const* dC_array,
    magma_int_t const* lddc, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_zherk_batched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n,
        *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_slacpy_batched_(const char* uplo, magma_int_t const* m, magma_int_t const* n,
    const float* const* const* dA_array, magma_int_t const* ldda, float** const* dB_array,
    magma_int_t const* lddb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_slacpy_batched(from_letter<magma_uplo_t>(uplo), *m, *n, *dA_array, *ldda, *dB_array,
        *lddb, *batchCount, *queue);
}

void magmablasf_dlacpy_batched_(const char* uplo, magma_int_t const* m, magma_int_t const* n,
    const double* const* const* dA_array, magma_int_t const* ldda, double** const* dB_array,
    magma_int_t const* lddb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_dlacpy_batched(from_letter<magma_uplo_t>(uplo), *m, *n, *dA_array, *ldda, *dB_array,
        *lddb, *batchCount, *queue);
}

void magmablasf_clacpy_batched_(const char* uplo, magma_int_t const* m, magma_int_t const* n,
    const magmaFloatComplex* const* const* dA_array, magma_int_t const* ldda,
    magmaFloatComplex** const* dB_array, magma_int_t const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_clacpy_batched(from_letter<magma_uplo_t>(uplo), *m, *n, *dA_array, *ldda, *dB_array,
        *lddb, *batchCount, *queue);
}

void magmablasf_zlacpy_batched_(const char* uplo, magma_int_t const* m, magma_int_t const* n,
    const magmaDoubleComplex* const* const* dA_array, magma_int_t const* ldda,
    magmaDoubleComplex** const* dB_array, magma_int_t const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_zlacpy_batched(from_letter<magma_uplo_t>(uplo), *m, *n, *dA_array, *ldda, *dB_array,
        *lddb, *batchCount, *queue);
}

void magmablasf_slaset_batched_(const char* uplo, magma_int_t const* m, magma_int_t const* n,
    float const* offdiag, float const* diag, float** const* dA_array, magma_int_t const* ldda,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_slaset_batched(from_letter<magma_uplo_t>(uplo), *m, *n, *offdiag, *diag, *dA_array,
        *ldda, *batchCount, *queue);
}

void magmablasf_dlaset_batched_(const char* uplo, magma_int_t const* m, magma_int_t const* n,
    double const* offdiag, double const* diag, double** const* dA_array, magma_int_t const* ldda,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_dlaset_batched(from_letter<magma_uplo_t>(uplo), *m, *n, *offdiag, *diag, *dA_array,
        *ldda, *batchCount, *queue);
}

void magmablasf_claset_batched_(const char* uplo, magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex const* offdiag, magmaFloatComplex const* diag,
    magmaFloatComplex** const* dA_array, magma_int_t const* ldda, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_claset_batched(from_letter<magma_uplo_t>(uplo), *m, *n, *offdiag, *diag, *dA_array,
        *ldda, *batchCount, *queue);
}

void magmablasf_zlaset_batched_(const char* uplo, magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex const* offdiag, magmaDoubleComplex const* diag,
    magmaDoubleComplex** const* dA_array, magma_int_t const* ldda, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_zlaset_batched(from_letter<magma_uplo_t>(uplo), *m, *n, *offdiag, *diag, *dA_array,
        *ldda, *batchCount, *queue);
}

void magmablasf_stranspose_batched_(magma_int_t const* m, magma_int_t const* n,
    float** const* dA_array, magma_int_t const* ldda, float** const* dAT_array,
    magma_int_t const* lddat, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_stranspose_batched(*m, *n, *dA_array, *ldda, *dAT_array, *lddat, *batchCount, *queue);
}

void magmablasf_dtranspose_batched_(magma_int_t const* m, magma_int_t const* n,
    double** const* dA_array, magma_int_t const* ldda, double** const* dAT_array,
    magma_int_t const* lddat, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_dtranspose_batched(*m, *n, *dA_array, *ldda, *dAT_array, *lddat, *batchCount, *queue);
}

void magmablasf_ctranspose_batched_(magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex** const* dA_array, magma_int_t const* ldda,
    magmaFloatComplex** const* dAT_array, magma_int_t const* lddat, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_ctranspose_batched(*m, *n, *dA_array, *ldda, *dAT_array, *lddat, *batchCount, *queue);
}

void magmablasf_ztranspose_batched_(magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex** const* dA_array, magma_int_t const* ldda,
    magmaDoubleComplex** const* dAT_array, magma_int_t const* lddat, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_ztranspose_batched(*m, *n, *dA_array, *ldda, *dAT_array, *lddat, *batchCount, *queue);
}

void magmablasf_ssymm_batched_(const char* side, const char* uplo, magma_int_t const* m,
    magma_int_t const* n, float const* alpha, float** const* dA_array, magma_int_t const* ldda,
    float** const* dB_array, magma_int_t const* lddb, float const* beta, float** const* dC_array,
    magma_int_t const* lddc, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_ssymm_batched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m,
        *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmablasf_dsymm_batched_(const char* side, const char* uplo, magma_int_t const* m,
    magma_int_t const* n, double const* alpha, double** const* dA_array, magma_int_t const* ldda,
    double** const* dB_array, magma_int_t const* lddb, double const* beta, double** const* dC_array,
    magma_int_t const* lddc, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_dsymm_batched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m,
        *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmablasf_chemm_batched_(const char* side, const char* uplo, magma_int_t const* m,
    magma_int_t const* n, magmaFloatComplex const* alpha, magmaFloatComplex** const* dA_array,
    magma_int_t const* ldda, magmaFloatComplex** const* dB_array, magma_int_t const* lddb,
    magmaFloatComplex const* beta, magmaFloatComplex** const* dC_array, magma_int_t const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_chemm_batched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m,
        *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmablasf_zhemm_batched_(const char* side, const char* uplo, magma_int_t const* m,
    magma_int_t const* n, magmaDoubleComplex const* alpha, magmaDoubleComplex** const* dA_array,
    magma_int_t const* ldda, magmaDoubleComplex** const* dB_array, magma_int_t const* lddb,
    magmaDoubleComplex const* beta, magmaDoubleComplex** const* dC_array, magma_int_t const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_zhemm_batched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m,
        *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmablasf_ssyr2k_batched_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, float const* alpha, const float* const* const* dA_array,
    magma_int_t const* ldda, const float* const* const* dB_array, magma_int_t const* lddb,
    float const* beta, float** const* dC_array, magma_int_t const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_ssyr2k_batched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n,
        *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmablasf_dsyr2k_batched_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, double const* alpha, const double* const* const* dA_array,
    magma_int_t const* ldda, const double* const* const* dB_array, magma_int_t const* lddb,
    double const* beta, double** const* dC_array, magma_int_t const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_dsyr2k_batched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n,
        *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmablasf_cher2k_batched_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* const* dA_array, magma_int_t const* ldda,
    const magmaFloatComplex* const* const* dB_array, magma_int_t const* lddb, float const* beta,
    magmaFloatComplex** const* dC_array, magma_int_t const* lddc, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_cher2k_batched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n,
        *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmablasf_zher2k_batched_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* const* dA_array, magma_int_t const* ldda,
    const magmaDoubleComplex* const* const* dB_array, magma_int_t const* lddb, double const* beta,
    magmaDoubleComplex** const* dC_array, magma_int_t const* lddc, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_zher2k_batched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n,
        *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmablasf_ssymv_batched_(const char* uplo, magma_int_t const* n, float const* alpha,
    float** const* dA_array, magma_int_t const* ldda, float** const* dx_array,
    magma_int_t const* incx, float const* beta, float** const* dy_array, magma_int_t const* incy,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_ssymv_batched(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dA_array, *ldda,
        *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_dsymv_batched_(const char* uplo, magma_int_t const* n, double const* alpha,
    double** const* dA_array, magma_int_t const* ldda, double** const* dx_array,
    magma_int_t const* incx, double const* beta, double** const* dy_array, magma_int_t const* incy,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_dsymv_batched(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dA_array, *ldda,
        *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_chemv_batched_(const char* uplo, magma_int_t const* n,
    magmaFloatComplex const* alpha, magmaFloatComplex** const* dA_array, magma_int_t const* ldda,
    magmaFloatComplex** const* dx_array, magma_int_t const* incx, magmaFloatComplex const* beta,
    magmaFloatComplex** const* dy_array, magma_int_t const* incy, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_chemv_batched(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dA_array, *ldda,
        *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_zhemv_batched_(const char* uplo, magma_int_t const* n,
    magmaDoubleComplex const* alpha, magmaDoubleComplex** const* dA_array, magma_int_t const* ldda,
    magmaDoubleComplex** const* dx_array, magma_int_t const* incx, magmaDoubleComplex const* beta,
    magmaDoubleComplex** const* dy_array, magma_int_t const* incy, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_zhemv_batched(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dA_array, *ldda,
        *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_strsv_batched_(const char* uplo, const char* trans, const char* diag,
    magma_int_t const* n, float** const* dA_array, magma_int_t const* ldda, float** const* db_array,
    magma_int_t const* incb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_strsv_batched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA_array, *ldda, *db_array, *incb, *batchCount,
        *queue);
}

void magmablasf_dtrsv_batched_(const char* uplo, const char* trans, const char* diag,
    magma_int_t const* n, double** const* dA_array, magma_int_t const* ldda,
    double** const* db_array, magma_int_t const* incb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_dtrsv_batched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA_array, *ldda, *db_array, *incb, *batchCount,
        *queue);
}

void magmablasf_ctrsv_batched_(const char* uplo, const char* trans, const char* diag,
    magma_int_t const* n, magmaFloatComplex** const* dA_array, magma_int_t const* ldda,
    magmaFloatComplex** const* db_array, magma_int_t const* incb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_ctrsv_batched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA_array, *ldda, *db_array, *incb, *batchCount,
        *queue);
}

void magmablasf_ztrsv_batched_(const char* uplo, const char* trans, const char* diag,
    magma_int_t const* n, magmaDoubleComplex** const* dA_array, magma_int_t const* ldda,
    magmaDoubleComplex** const* db_array, magma_int_t const* incb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_ztrsv_batched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA_array, *ldda, *db_array, *incb, *batchCount,
        *queue);
}

void magmablasf_sgeadd_batched_(magma_int_t const* m, magma_int_t const* n, float const* alpha,
    const float* const* const* dA_array, magma_int_t const* ldda, float** const* dB_array,
    magma_int_t const* lddb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_sgeadd_batched(*m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount,
        *queue);
}

void magmablasf_dgeadd_batched_(magma_int_t const* m, magma_int_t const* n, double const* alpha,
    const double* const* const* dA_array, magma_int_t const* ldda, double** const* dB_array,
    magma_int_t const* lddb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_dgeadd_batched(*m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount,
        *queue);
}

void magmablasf_cgeadd_batched_(magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex const* alpha, const magmaFloatComplex* const* const* dA_array,
    magma_int_t const* ldda, magmaFloatComplex** const* dB_array, magma_int_t const* lddb,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_cgeadd_batched(*m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount,
        *queue);
}

void magmablasf_zgeadd_batched_(magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* const* dA_array,
    magma_int_t const* ldda, magmaDoubleComplex** const* dB_array, magma_int_t const* lddb,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_zgeadd_batched(*m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *batchCount,
        *queue);
}

void magmaf_sgetrf_batched_(magma_int_t const* m, magma_int_t const* n, float** const* dA_array,
    magma_int_t const* ldda, magma_int_t** const* dipiv_array, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_sgetrf_batched(*m, *n, *dA_array, *ldda, *dipiv_array, *info_array, *batchCount, *queue);
}

void magmaf_dgetrf_batched_(magma_int_t const* m, magma_int_t const* n, double** const* dA_array,
    magma_int_t const* ldda, magma_int_t** const* dipiv_array, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_dgetrf_batched(*m, *n, *dA_array, *ldda, *dipiv_array, *info_array, *batchCount, *queue);
}

void magmaf_cgetrf_batched_(magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex** const* dA_array, magma_int_t const* ldda, magma_int_t** const* dipiv_array,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cgetrf_batched(*m, *n, *dA_array, *ldda, *dipiv_array, *info_array, *batchCount, *queue);
}

void magmaf_zgetrf_batched_(magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex** const* dA_array, magma_int_t const* ldda, magma_int_t** const* dipiv_array,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zgetrf_batched(*m, *n, *dA_array, *ldda, *dipiv_array, *info_array, *batchCount, *queue);
}

void magmaf_sgetrf_nopiv_batched_(magma_int_t const* m, magma_int_t const* n,
    float** const* dA_array, magma_int_t const* ldda, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_sgetrf_nopiv_batched(*m, *n, *dA_array, *ldda, *info_array, *batchCount, *queue);
}

void magmaf_dgetrf_nopiv_batched_(magma_int_t const* m, magma_int_t const* n,
    double** const* dA_array, magma_int_t const* ldda, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_dgetrf_nopiv_batched(*m, *n, *dA_array, *ldda, *info_array, *batchCount, *queue);
}

void magmaf_cgetrf_nopiv_batched_(magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex** const* dA_array, magma_int_t const* ldda, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cgetrf_nopiv_batched(*m, *n, *dA_array, *ldda, *info_array, *batchCount, *queue);
}

void magmaf_zgetrf_nopiv_batched_(magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex** const* dA_array, magma_int_t const* ldda, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zgetrf_nopiv_batched(*m, *n, *dA_array, *ldda, *info_array, *batchCount, *queue);
}

void magmaf_sgetrs_batched_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    float** const* dA_array, magma_int_t const* ldda, magma_int_t** const* dipiv_array,
    float** const* dB_array, magma_int_t const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_sgetrs_batched(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA_array, *ldda,
        *dipiv_array, *dB_array, *lddb, *batchCount, *queue);
}

void magmaf_dgetrs_batched_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    double** const* dA_array, magma_int_t const* ldda, magma_int_t** const* dipiv_array,
    double** const* dB_array, magma_int_t const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_dgetrs_batched(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA_array, *ldda,
        *dipiv_array, *dB_array, *lddb, *batchCount, *queue);
}

void magmaf_cgetrs_batched_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex** const* dA_array, magma_int_t const* ldda, magma_int_t** const* dipiv_array,
    magmaFloatComplex** const* dB_array, magma_int_t const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_cgetrs_batched(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA_array, *ldda,
        *dipiv_array, *dB_array, *lddb, *batchCount, *queue);
}

void magmaf_zgetrs_batched_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex** const* dA_array, magma_int_t const* ldda, magma_int_t** const* dipiv_array,
    magmaDoubleComplex** const* dB_array, magma_int_t const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_zgetrs_batched(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA_array, *ldda,
        *dipiv_array, *dB_array, *lddb, *batchCount, *queue);
}

void magmaf_sgetrs_nopiv_batched_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    float** const* dA_array, magma_int_t const* ldda, float** const* dB_array,
    magma_int_t const* lddb, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_sgetrs_nopiv_batched(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA_array, *ldda,
        *dB_array, *lddb, *info_array, *batchCount, *queue);
}

void magmaf_dgetrs_nopiv_batched_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    double** const* dA_array, magma_int_t const* ldda, double** const* dB_array,
    magma_int_t const* lddb, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_dgetrs_nopiv_batched(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA_array, *ldda,
        *dB_array, *lddb, *info_array, *batchCount, *queue);
}

void magmaf_cgetrs_nopiv_batched_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex** const* dA_array, magma_int_t const* ldda,
    magmaFloatComplex** const* dB_array, magma_int_t const* lddb, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cgetrs_nopiv_batched(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA_array, *ldda,
        *dB_array, *lddb, *info_array, *batchCount, *queue);
}

void magmaf_zgetrs_nopiv_batched_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex** const* dA_array, magma_int_t const* ldda,
    magmaDoubleComplex** const* dB_array, magma_int_t const* lddb, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zgetrs_nopiv_batched(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA_array, *ldda,
        *dB_array, *lddb, *info_array, *batchCount, *queue);
}

void magmaf_sgesv_batched_(magma_int_t const* n, magma_int_t const* nrhs, float** const* dA_array,
    magma_int_t const* ldda, magma_int_t** const* dipiv_array, float** const* dB_array,
    magma_int_t const* lddb, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_sgesv_batched(*n, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb, *info_array,
        *batchCount, *queue);
}

void magmaf_dgesv_batched_(magma_int_t const* n, magma_int_t const* nrhs, double** const* dA_array,
    magma_int_t const* ldda, magma_int_t** const* dipiv_array, double** const* dB_array,
    magma_int_t const* lddb, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_dgesv_batched(*n, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb, *info_array,
        *batchCount, *queue);
}

void magmaf_cgesv_batched_(magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex** const* dA_array, magma_int_t const* ldda, magma_int_t** const* dipiv_array,
    magmaFloatComplex** const* dB_array, magma_int_t const* lddb, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cgesv_batched(*n, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb, *info_array,
        *batchCount, *queue);
}

void magmaf_zgesv_batched_(magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex** const* dA_array, magma_int_t const* ldda, magma_int_t** const* dipiv_array,
    magmaDoubleComplex** const* dB_array, magma_int_t const* lddb, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zgesv_batched(*n, *nrhs, *dA_array, *ldda, *dipiv_array, *dB_array, *lddb, *info_array,
        *batchCount, *queue);
}

void magmaf_sgetri_outofplace_batched_(magma_int_t const* n, float** const* dA_array,
    magma_int_t const* ldda, magma_int_t** const* dipiv_array, float** const* dInvA_array,
    magma_int_t const* lddinva, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_sgetri_outofplace_batched(*n, *dA_array, *ldda, *dipiv_array, *dInvA_array, *lddinva,
        *info_array, *batchCount, *queue);
}

void magmaf_dgetri_outofplace_batched_(magma_int_t const* n, double** const* dA_array,
    magma_int_t const* ldda, magma_int_t** const* dipiv_array, double** const* dInvA_array,
    magma_int_t const* lddinva, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_dgetri_outofplace_batched(*n, *dA_array, *ldda, *dipiv_array, *dInvA_array, *lddinva,
        *info_array, *batchCount, *queue);
}

void magmaf_cgetri_outofplace_batched_(magma_int_t const* n, magmaFloatComplex** const* dA_array,
    magma_int_t const* ldda, magma_int_t** const* dipiv_array,
    magmaFloatComplex** const* dInvA_array, magma_int_t const* lddinva,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cgetri_outofplace_batched(*n, *dA_array, *ldda, *dipiv_array, *dInvA_array, *lddinva,
        *info_array, *batchCount, *queue);
}

void magmaf_zgetri_outofplace_batched_(magma_int_t const* n, magmaDoubleComplex** const* dA_array,
    magma_int_t const* ldda, magma_int_t** const* dipiv_array,
    magmaDoubleComplex** const* dInvA_array, magma_int_t const* lddinva,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zgetri_outofplace_batched(*n, *dA_array, *ldda, *dipiv_array, *dInvA_array, *lddinva,
        *info_array, *batchCount, *queue);
}

void magmaf_spotrf_batched_(const char* uplo, magma_int_t const* n, float** const* dA_array,
    magma_int_t const* ldda, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_spotrf_batched(from_letter<magma_uplo_t>(uplo), *n, *dA_array, *ldda, *info_array,
        *batchCount, *queue);
}

void magmaf_dpotrf_batched_(const char* uplo, magma_int_t const* n, double** const* dA_array,
    magma_int_t const* ldda, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_dpotrf_batched(from_letter<magma_uplo_t>(uplo), *n, *dA_array, *ldda, *info_array,
        *batchCount, *queue);
}

void magmaf_cpotrf_batched_(const char* uplo, magma_int_t const* n,
    magmaFloatComplex** const* dA_array, magma_int_t const* ldda, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cpotrf_batched(from_letter<magma_uplo_t>(uplo), *n, *dA_array, *ldda, *info_array,
        *batchCount, *queue);
}

void magmaf_zpotrf_batched_(const char* uplo, magma_int_t const* n,
    magmaDoubleComplex** const* dA_array, magma_int_t const* ldda, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zpotrf_batched(from_letter<magma_uplo_t>(uplo), *n, *dA_array, *ldda, *info_array,
        *batchCount, *queue);
}

void magmaf_spotrs_batched_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    float** const* dA_array, magma_int_t const* ldda, float** const* dB_array,
    magma_int_t const* lddb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_spotrs_batched(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA_array, *ldda, *dB_array,
        *lddb, *batchCount, *queue);
}

void magmaf_dpotrs_batched_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    double** const* dA_array, magma_int_t const* ldda, double** const* dB_array,
    magma_int_t const* lddb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_dpotrs_batched(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA_array, *ldda, *dB_array,
        *lddb, *batchCount, *queue);
}

void magmaf_cpotrs_batched_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex** const* dA_array, magma_int_t const* ldda,
    magmaFloatComplex** const* dB_array, magma_int_t const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_cpotrs_batched(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA_array, *ldda, *dB_array,
        *lddb, *batchCount, *queue);
}

void magmaf_zpotrs_batched_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex** const* dA_array, magma_int_t const* ldda,
    magmaDoubleComplex** const* dB_array, magma_int_t const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_zpotrs_batched(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA_array, *ldda, *dB_array,
        *lddb, *batchCount, *queue);
}

void magmaf_sposv_batched_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    float** const* dA_array, magma_int_t const* ldda, float** const* dB_array,
    magma_int_t const* lddb, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_sposv_batched(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA_array, *ldda, *dB_array,
        *lddb, *info_array, *batchCount, *queue);
}

void magmaf_dposv_batched_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    double** const* dA_array, magma_int_t const* ldda, double** const* dB_array,
    magma_int_t const* lddb, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_dposv_batched(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA_array, *ldda, *dB_array,
        *lddb, *info_array, *batchCount, *queue);
}

void magmaf_cposv_batched_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex** const* dA_array, magma_int_t const* ldda,
    magmaFloatComplex** const* dB_array, magma_int_t const* lddb, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cposv_batched(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA_array, *ldda, *dB_array,
        *lddb, *info_array, *batchCount, *queue);
}

void magmaf_zposv_batched_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex** const* dA_array, magma_int_t const* ldda,
    magmaDoubleComplex** const* dB_array, magma_int_t const* lddb, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zposv_batched(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA_array, *ldda, *dB_array,
        *lddb, *info_array, *batchCount, *queue);
}

void magmaf_sgeqrf_batched_(magma_int_t const* m, magma_int_t const* n, float** const* dA_array,
    magma_int_t const* ldda, float** const* dtau_array, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_sgeqrf_batched(*m, *n, *dA_array, *ldda, *dtau_array, *info_array, *batchCount, *queue);
}

void magmaf_dgeqrf_batched_(magma_int_t const* m, magma_int_t const* n, double** const* dA_array,
    magma_int_t const* ldda, double** const* dtau_array, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_dgeqrf_batched(*m, *n, *dA_array, *ldda, *dtau_array, *info_array, *batchCount, *queue);
}

void magmaf_cgeqrf_batched_(magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex** const* dA_array, magma_int_t const* ldda,
    magmaFloatComplex** const* dtau_array, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cgeqrf_batched(*m, *n, *dA_array, *ldda, *dtau_array, *info_array, *batchCount, *queue);
}

void magmaf_zgeqrf_batched_(magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex** const* dA_array, magma_int_t const* ldda,
    magmaDoubleComplex** const* dtau_array, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zgeqrf_batched(*m, *n, *dA_array, *ldda, *dtau_array, *info_array, *batchCount, *queue);
}

void magmaf_sgels_batched_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* nrhs, float** const* dA_array, magma_int_t const* ldda,
    float** const* dB_array, magma_int_t const* lddb, float* hwork, magma_int_t const* lwork,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_sgels_batched(from_letter<magma_trans_t>(trans), *m, *n, *nrhs, *dA_array, *ldda,
        *dB_array, *lddb, hwork, *lwork, *info_array, *batchCount, *queue);
}

void magmaf_dgels_batched_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* nrhs, double** const* dA_array, magma_int_t const* ldda,
    double** const* dB_array, magma_int_t const* lddb, double* hwork, magma_int_t const* lwork,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_dgels_batched(from_letter<magma_trans_t>(trans), *m, *n, *nrhs, *dA_array, *ldda,
        *dB_array, *lddb, hwork, *lwork, *info_array, *batchCount, *queue);
}

void magmaf_cgels_batched_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* nrhs, magmaFloatComplex** const* dA_array, magma_int_t const* ldda,
    magmaFloatComplex** const* dB_array, magma_int_t const* lddb, magmaFloatComplex* hwork,
    magma_int_t const* lwork, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_cgels_batched(from_letter<magma_trans_t>(trans), *m, *n, *nrhs, *dA_array, *ldda,
        *dB_array, *lddb, hwork, *lwork, *info_array, *batchCount, *queue);
}

void magmaf_zgels_batched_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* nrhs, magmaDoubleComplex** const* dA_array, magma_int_t const* ldda,
    magmaDoubleComplex** const* dB_array, magma_int_t const* lddb, magmaDoubleComplex* hwork,
    magma_int_t const* lwork, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_zgels_batched(from_letter<magma_trans_t>(trans), *m, *n, *nrhs, *dA_array, *ldda,
        *dB_array, *lddb, hwork, *lwork, *info_array, *batchCount, *queue);
}

void magmaf_sgesv_nopiv_batched_(magma_int_t const* n, magma_int_t const* nrhs,
    float** const* dA_array, magma_int_t const* ldda, float** const* dB_array,
    magma_int_t const* lddb, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_sgesv_nopiv_batched(*n, *nrhs, *dA_array, *ldda, *dB_array, *lddb, *info_array,
        *batchCount, *queue);
}

void magmaf_dgesv_nopiv_batched_(magma_int_t const* n, magma_int_t const* nrhs,
    double** const* dA_array, magma_int_t const* ldda, double** const* dB_array,
    magma_int_t const* lddb, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_dgesv_nopiv_batched(*n, *nrhs, *dA_array, *ldda, *dB_array, *lddb, *info_array,
        *batchCount, *queue);
}

void magmaf_cgesv_nopiv_batched_(magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex** const* dA_array, magma_int_t const* ldda,
    magmaFloatComplex** const* dB_array, magma_int_t const* lddb, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cgesv_nopiv_batched(*n, *nrhs, *dA_array, *ldda, *dB_array, *lddb, *info_array,
        *batchCount, *queue);
}

void magmaf_zgesv_nopiv_batched_(magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex** const* dA_array, magma_int_t const* ldda,
    magmaDoubleComplex** const* dB_array, magma_int_t const* lddb, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zgesv_nopiv_batched(*n, *nrhs, *dA_array, *ldda, *dB_array, *lddb, *info_array,
        *batchCount, *queue);
}

void magmaf_sormqr_batched_(const char* side, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, float** const* dA_array, magma_int_t const* ldda,
    float** const* dtau_array, float** const* dC_array, magma_int_t const* lddc, void* const* work,
    int64_t* lwork, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_sormqr_batched(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n,
        *k, *dA_array, *ldda, *dtau_array, *dC_array, *lddc, *work, lwork, *info_array, *batchCount,
        *queue);
}

void magmaf_dormqr_batched_(const char* side, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, double** const* dA_array, magma_int_t const* ldda,
    double** const* dtau_array, double** const* dC_array, magma_int_t const* lddc,
    void* const* work, int64_t* lwork, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_dormqr_batched(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n,
        *k, *dA_array, *ldda, *dtau_array, *dC_array, *lddc, *work, lwork, *info_array, *batchCount,
        *queue);
}

void magmaf_cunmqr_batched_(const char* side, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaFloatComplex** const* dA_array,
    magma_int_t const* ldda, magmaFloatComplex** const* dtau_array,
    magmaFloatComplex** const* dC_array, magma_int_t const* lddc, void* const* work, int64_t* lwork,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cunmqr_batched(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n,
        *k, *dA_array, *ldda, *dtau_array, *dC_array, *lddc, *work, lwork, *info_array, *batchCount,
        *queue);
}

void magmaf_zunmqr_batched_(const char* side, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaDoubleComplex** const* dA_array,
    magma_int_t const* ldda, magmaDoubleComplex** const* dtau_array,
    magmaDoubleComplex** const* dC_array, magma_int_t const* lddc, void* const* work,
    int64_t* lwork, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_zunmqr_batched(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n,
        *k, *dA_array, *ldda, *dtau_array, *dC_array, *lddc, *work, lwork, *info_array, *batchCount,
        *queue);
}

void magmaf_sgesvj_batched_(const char* jobu, const char* jobv, magma_int_t const* m,
    magma_int_t const* n, float** const* dA_array, magma_int_t const* ldda, float** const* dS_array,
    float** const* dU_array, magma_int_t const* lddu, float** const* dV_array,
    magma_int_t const* lddv, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_sgesvj_batched(from_letter<magma_vec_t>(jobu), from_letter<magma_vec_t>(jobv), *m, *n,
        *dA_array, *ldda, *dS_array, *dU_array, *lddu, *dV_array, *lddv, *info_array, *batchCount,
        *queue);
}

void magmaf_dgesvj_batched_(const char* jobu, const char* jobv, magma_int_t const* m,
    magma_int_t const* n, double** const* dA_array, magma_int_t const* ldda,
    double** const* dS_array, double** const* dU_array, magma_int_t const* lddu,
    double** const* dV_array, magma_int_t const* lddv, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_dgesvj_batched(from_letter<magma_vec_t>(jobu), from_letter<magma_vec_t>(jobv), *m, *n,
        *dA_array, *ldda, *dS_array, *dU_array, *lddu, *dV_array, *lddv, *info_array, *batchCount,
        *queue);
}

void magmaf_cgesvj_batched_(const char* jobu, const char* jobv, magma_int_t const* m,
    magma_int_t const* n, magmaFloatComplex** const* dA_array, magma_int_t const* ldda,
    float** const* dS_array, magmaFloatComplex** const* dU_array, magma_int_t const* lddu,
    magmaFloatComplex** const* dV_array, magma_int_t const* lddv, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cgesvj_batched(from_letter<magma_vec_t>(jobu), from_letter<magma_vec_t>(jobv), *m, *n,
        *dA_array, *ldda, *dS_array, *dU_array, *lddu, *dV_array, *lddv, *info_array, *batchCount,
        *queue);
}

void magmaf_zgesvj_batched_(const char* jobu, const char* jobv, magma_int_t const* m,
    magma_int_t const* n, magmaDoubleComplex** const* dA_array, magma_int_t const* ldda,
    double** const* dS_array, magmaDoubleComplex** const* dU_array, magma_int_t const* lddu,
    magmaDoubleComplex** const* dV_array, magma_int_t const* lddv, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zgesvj_batched(from_letter<magma_vec_t>(jobu), from_letter<magma_vec_t>(jobv), *m, *n,
        *dA_array, *ldda, *dS_array, *dU_array, *lddu, *dV_array, *lddv, *info_array, *batchCount,
        *queue);
}

void magmaf_sgesvj_batched_strided_(const char* jobu, const char* jobv, magma_int_t const* m,
    magma_int_t const* n, float* const* dA, magma_int_t const* ldda, magma_int_t const* strideA,
    float* const* dS, magma_int_t const* strideS, float* const* dU, magma_int_t const* lddu,
    magma_int_t const* strideU, float* const* dV, magma_int_t const* lddv,
    magma_int_t const* strideV, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_sgesvj_batched_strided(from_letter<magma_vec_t>(jobu), from_letter<magma_vec_t>(jobv), *m,
        *n, *dA, *ldda, *strideA, *dS, *strideS, *dU, *lddu, *strideU, *dV, *lddv, *strideV,
        *info_array, *batchCount, *queue);
}

void magmaf_dgesvj_batched_strided_(const char* jobu, const char* jobv, magma_int_t const* m,
    magma_int_t const* n, double* const* dA, magma_int_t const* ldda, magma_int_t const* strideA,
    double* const* dS, magma_int_t const* strideS, double* const* dU, magma_int_t const* lddu,
    magma_int_t const* strideU, double* const* dV, magma_int_t const* lddv,
    magma_int_t const* strideV, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_dgesvj_batched_strided(from_letter<magma_vec_t>(jobu), from_letter<magma_vec_t>(jobv), *m,
        *n, *dA, *ldda, *strideA, *dS, *strideS, *dU, *lddu, *strideU, *dV, *lddv, *strideV,
        *info_array, *batchCount, *queue);
}

void magmaf_cgesvj_batched_strided_(const char* jobu, const char* jobv, magma_int_t const* m,
    magma_int_t const* n, magmaFloatComplex* const* dA, magma_int_t const* ldda,
    magma_int_t const* strideA, float* const* dS, magma_int_t const* strideS,
    magmaFloatComplex* const* dU, magma_int_t const* lddu, magma_int_t const* strideU,
    magmaFloatComplex* const* dV, magma_int_t const* lddv, magma_int_t const* strideV,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cgesvj_batched_strided(from_letter<magma_vec_t>(jobu), from_letter<magma_vec_t>(jobv), *m,
        *n, *dA, *ldda, *strideA, *dS, *strideS, *dU, *lddu, *strideU, *dV, *lddv, *strideV,
        *info_array, *batchCount, *queue);
}

void magmaf_zgesvj_batched_strided_(const char* jobu, const char* jobv, magma_int_t const* m,
    magma_int_t const* n, magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    magma_int_t const* strideA, double* const* dS, magma_int_t const* strideS,
    magmaDoubleComplex* const* dU, magma_int_t const* lddu, magma_int_t const* strideU,
    magmaDoubleComplex* const* dV, magma_int_t const* lddv, magma_int_t const* strideV,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zgesvj_batched_strided(from_letter<magma_vec_t>(jobu), from_letter<magma_vec_t>(jobv), *m,
        *n, *dA, *ldda, *strideA, *dS, *strideS, *dU, *lddu, *strideU, *dV, *lddv, *strideV,
        *info_array, *batchCount, *queue);
}

magma_int_t magmaf_isamax_(magma_int_t const* n, const float* const* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    return magma_isamax(*n, *dx, *incx, *queue);
}

magma_int_t magmaf_idamax_(magma_int_t const* n, const double* const* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    return magma_idamax(*n, *dx, *incx, *queue);
}

magma_int_t magmaf_icamax_(magma_int_t const* n, const magmaFloatComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    return magma_icamax(*n, *dx, *incx, *queue);
}

magma_int_t magmaf_izamax_(magma_int_t const* n, const magmaDoubleComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    return magma_izamax(*n, *dx, *incx, *queue);
}

magma_int_t magmaf_isamin_(magma_int_t const* n, const float* const* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    return magma_isamin(*n, *dx, *incx, *queue);
}

magma_int_t magmaf_idamin_(magma_int_t const* n, const double* const* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    return magma_idamin(*n, *dx, *incx, *queue);
}

magma_int_t magmaf_icamin_(magma_int_t const* n, const magmaFloatComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    return magma_icamin(*n, *dx, *incx, *queue);
}

magma_int_t magmaf_izamin_(magma_int_t const* n, const magmaDoubleComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    return magma_izamin(*n, *dx, *incx, *queue);
}

float magmaf_sasum_(magma_int_t const* n, const float* const* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    return magma_sasum(*n, *dx, *incx, *queue);
}

double magmaf_dasum_(magma_int_t const* n, const double* const* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    return magma_dasum(*n, *dx, *incx, *queue);
}

float magmaf_scasum_(magma_int_t const* n, const magmaFloatComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    return magma_scasum(*n, *dx, *incx, *queue);
}

double magmaf_dzasum_(magma_int_t const* n, const magmaDoubleComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    return magma_dzasum(*n, *dx, *incx, *queue);
}

float magmaf_snrm2_(magma_int_t const* n, const float* const* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    return magma_snrm2(*n, *dx, *incx, *queue);
}

double magmaf_dnrm2_(magma_int_t const* n, const double* const* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    return magma_dnrm2(*n, *dx, *incx, *queue);
}

float magmaf_scnrm2_(magma_int_t const* n, const magmaFloatComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    return magma_scnrm2(*n, *dx, *incx, *queue);
}

double magmaf_dznrm2_(magma_int_t const* n, const magmaDoubleComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    return magma_dznrm2(*n, *dx, *incx, *queue);
}

float magmaf_sdot_(magma_int_t const* n, const float* const* dx, magma_int_t const* incx,
    const float* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    return magma_sdot(*n, *dx, *incx, *dy, *incy, *queue);
}

double magmaf_ddot_(magma_int_t const* n, const double* const* dx, magma_int_t const* incx,
    const double* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    return magma_ddot(*n, *dx, *incx, *dy, *incy, *queue);
}

magmaFloatComplex magmaf_cdotu_(magma_int_t const* n, const magmaFloatComplex* const* dx,
    magma_int_t const* incx, const magmaFloatComplex* const* dy, magma_int_t const* incy,
    magma_queue_t const* queue) {
    return magma_cdotu(*n, *dx, *incx, *dy, *incy, *queue);
}

magmaDoubleComplex magmaf_zdotu_(magma_int_t const* n, const magmaDoubleComplex* const* dx,
    magma_int_t const* incx, const magmaDoubleComplex* const* dy, magma_int_t const* incy,
    magma_queue_t const* queue) {
    return magma_zdotu(*n, *dx, *incx, *dy, *incy, *queue);
}

magmaFloatComplex magmaf_cdotc_(magma_int_t const* n, const magmaFloatComplex* const* dx,
    magma_int_t const* incx, const magmaFloatComplex* const* dy, magma_int_t const* incy,
    magma_queue_t const* queue) {
    return magma_cdotc(*n, *dx, *incx, *dy, *incy, *queue);
}

magmaDoubleComplex magmaf_zdotc_(magma_int_t const* n, const magmaDoubleComplex* const* dx,
    magma_int_t const* incx, const magmaDoubleComplex* const* dy, magma_int_t const* incy,
    magma_queue_t const* queue) {
    return magma_zdotc(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_saxpy_(magma_int_t const* n, float const* alpha, const float* const* dx,
    magma_int_t const* incx, float* const* dy, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_saxpy(*n, *alpha, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_daxpy_(magma_int_t const* n, double const* alpha, const double* const* dx,
    magma_int_t const* incx, double* const* dy, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_daxpy(*n, *alpha, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_caxpy_(magma_int_t const* n, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* dx, magma_int_t const* incx, magmaFloatComplex* const* dy,
    magma_int_t const* incy, magma_queue_t const* queue) {
    magma_caxpy(*n, *alpha, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_zaxpy_(magma_int_t const* n, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* dx, magma_int_t const* incx, magmaDoubleComplex* const* dy,
    magma_int_t const* incy, magma_queue_t const* queue) {
    magma_zaxpy(*n, *alpha, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_scopy_(magma_int_t const* n, const float* const* dx, magma_int_t const* incx,
    float* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_scopy(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_dcopy_(magma_int_t const* n, const double* const* dx, magma_int_t const* incx,
    double* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_dcopy(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_ccopy_(magma_int_t const* n, const magmaFloatComplex* const* dx,
    magma_int_t const* incx, magmaFloatComplex* const* dy, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_ccopy(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_zcopy_(magma_int_t const* n, const magmaDoubleComplex* const* dx,
    magma_int_t const* incx, magmaDoubleComplex* const* dy, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_zcopy(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_sscal_(magma_int_t const* n, float const* alpha, float* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    magma_sscal(*n, *alpha, *dx, *incx, *queue);
}

void magmaf_dscal_(magma_int_t const* n, double const* alpha, double* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    magma_dscal(*n, *alpha, *dx, *incx, *queue);
}

void magmaf_cscal_(magma_int_t const* n, magmaFloatComplex const* alpha,
    magmaFloatComplex* const* dx, magma_int_t const* incx, magma_queue_t const* queue) {
    magma_cscal(*n, *alpha, *dx, *incx, *queue);
}

void magmaf_zscal_(magma_int_t const* n, magmaDoubleComplex const* alpha,
    magmaDoubleComplex* const* dx, magma_int_t const* incx, magma_queue_t const* queue) {
    magma_zscal(*n, *alpha, *dx, *incx, *queue);
}

void magmaf_csscal_(magma_int_t const* n, float const* alpha, magmaFloatComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    magma_csscal(*n, *alpha, *dx, *incx, *queue);
}

void magmaf_zdscal_(magma_int_t const* n, double const* alpha, magmaDoubleComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    magma_zdscal(*n, *alpha, *dx, *incx, *queue);
}

void magmaf_sswap_(magma_int_t const* n, float* const* dx, magma_int_t const* incx,
    float* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_sswap(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_dswap_(magma_int_t const* n, double* const* dx, magma_int_t const* incx,
    double* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_dswap(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_cswap_(magma_int_t const* n, magmaFloatComplex* const* dx, magma_int_t const* incx,
    magmaFloatComplex* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_cswap(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_zswap_(magma_int_t const* n, magmaDoubleComplex* const* dx, magma_int_t const* incx,
    magmaDoubleComplex* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_zswap(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmablasf_sswap_(magma_int_t const* n, float* const* dx, magma_int_t const* incx,
    float* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    magmablas_sswap(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmablasf_dswap_(magma_int_t const* n, double* const* dx, magma_int_t const* incx,
    double* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    magmablas_dswap(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmablasf_cswap_(magma_int_t const* n, magmaFloatComplex* const* dx, magma_int_t const* incx,
    magmaFloatComplex* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    magmablas_cswap(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmablasf_zswap_(magma_int_t const* n, magmaDoubleComplex* const* dx, magma_int_t const* incx,
    magmaDoubleComplex* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    magmablas_zswap(*n, *dx, *incx, *dy, *incy, *queue);
}

void magmaf_srot_(magma_int_t const* n, float* const* dx, magma_int_t const* incx, float* const* dy,
    magma_int_t const* incy, float const* c, float const* s, magma_queue_t const* queue) {
    magma_srot(*n, *dx, *incx, *dy, *incy, *c, *s, *queue);
}

void magmaf_drot_(magma_int_t const* n, double* const* dx, magma_int_t const* incx,
    double* const* dy, magma_int_t const* incy, double const* c, double const* s,
    magma_queue_t const* queue) {
    magma_drot(*n, *dx, *incx, *dy, *incy, *c, *s, *queue);
}

void magmaf_crot_(magma_int_t const* n, magmaFloatComplex* const* dx, magma_int_t const* incx,
    magmaFloatComplex* const* dy, magma_int_t const* incy, float const* c,
    magmaFloatComplex const* s, magma_queue_t const* queue) {
    magma_crot(*n, *dx, *incx, *dy, *incy, *c, *s, *queue);
}

void magmaf_zrot_(magma_int_t const* n, magmaDoubleComplex* const* dx, magma_int_t const* incx,
    magmaDoubleComplex* const* dy, magma_int_t const* incy, double const* c,
    magmaDoubleComplex const* s, magma_queue_t const* queue) {
    magma_zrot(*n, *dx, *incx, *dy, *incy, *c, *s, *queue);
}

void magmaf_csrot_(magma_int_t const* n, magmaFloatComplex* const* dx, magma_int_t const* incx,
    magmaFloatComplex* const* dy, magma_int_t const* incy, float const* c, float const* s,
    magma_queue_t const* queue) {
    magma_csrot(*n, *dx, *incx, *dy, *incy, *c, *s, *queue);
}

void magmaf_zdrot_(magma_int_t const* n, magmaDoubleComplex* const* dx, magma_int_t const* incx,
    magmaDoubleComplex* const* dy, magma_int_t const* incy, double const* c, double const* s,
    magma_queue_t const* queue) {
    magma_zdrot(*n, *dx, *incx, *dy, *incy, *c, *s, *queue);
}

void magmaf_srotg_(float* a, float* b, float* c, float* s, magma_queue_t const* queue) {
    magma_srotg(a, b, c, s, *queue);
}

void magmaf_srotg_as_magma_(float* const* a, float* const* b, float* const* c, float* const* s,
    magma_queue_t const* queue) {
    magma_srotg(*a, *b, *c, *s, *queue);
}

void magmaf_drotg_(double* a, double* b, double* c, double* s, magma_queue_t const* queue) {
    magma_drotg(a, b, c, s, *queue);
}

void magmaf_drotg_as_magma_(double* const* a, double* const* b, double* const* c, double* const* s,
    magma_queue_t const* queue) {
    magma_drotg(*a, *b, *c, *s, *queue);
}

void magmaf_crotg_(magmaFloatComplex* a, magmaFloatComplex* b, float* c, magmaFloatComplex* s,
    magma_queue_t const* queue) {
    magma_crotg(a, b, c, s, *queue);
}

void magmaf_crotg_as_magma_(magmaFloatComplex* const* a, magmaFloatComplex* const* b,
    float* const* c, magmaFloatComplex* const* s, magma_queue_t const* queue) {
    magma_crotg(*a, *b, *c, *s, *queue);
}

void magmaf_zrotg_(magmaDoubleComplex* a, magmaDoubleComplex* b, double* c, magmaDoubleComplex* s,
    magma_queue_t const* queue) {
    magma_zrotg(a, b, c, s, *queue);
}

void magmaf_zrotg_as_magma_(magmaDoubleComplex* const* a, magmaDoubleComplex* const* b,
    double* const* c, magmaDoubleComplex* const* s, magma_queue_t const* queue) {
    magma_zrotg(*a, *b, *c, *s, *queue);
}

void magmaf_srotm_(magma_int_t const* n, float* const* dx, magma_int_t const* incx,
    float* const* dy, magma_int_t const* incy, const float* param, magma_queue_t const* queue) {
    magma_srotm(*n, *dx, *incx, *dy, *incy, param, *queue);
}

void magmaf_srotm_as_magma_(magma_int_t const* n, float* const* dx, magma_int_t const* incx,
    float* const* dy, magma_int_t const* incy, const float* const* param,
    magma_queue_t const* queue) {
    magma_srotm(*n, *dx, *incx, *dy, *incy, *param, *queue);
}

void magmaf_drotm_(magma_int_t const* n, double* const* dx, magma_int_t const* incx,
    double* const* dy, magma_int_t const* incy, const double* param, magma_queue_t const* queue) {
    magma_drotm(*n, *dx, *incx, *dy, *incy, param, *queue);
}

void magmaf_drotm_as_magma_(magma_int_t const* n, double* const* dx, magma_int_t const* incx,
    double* const* dy, magma_int_t const* incy, const double* const* param,
    magma_queue_t const* queue) {
    magma_drotm(*n, *dx, *incx, *dy, *incy, *param, *queue);
}

void magmaf_srotmg_(float* d1, float* d2, float* x1, const float* y1, float* param,
    magma_queue_t const* queue) {
    magma_srotmg(d1, d2, x1, y1, param, *queue);
}

void magmaf_srotmg_as_magma_(float* const* d1, float* const* d2, float* const* x1,
    const float* const* y1, float* const* param, magma_queue_t const* queue) {
    magma_srotmg(*d1, *d2, *x1, *y1, *param, *queue);
}

void magmaf_drotmg_(double* d1, double* d2, double* x1, const double* y1, double* param,
    magma_queue_t const* queue) {
    magma_drotmg(d1, d2, x1, y1, param, *queue);
}

void magmaf_drotmg_as_magma_(double* const* d1, double* const* d2, double* const* x1,
    const double* const* y1, double* const* param, magma_queue_t const* queue) {
    magma_drotmg(*d1, *d2, *x1, *y1, *param, *queue);
}

void magmaf_sgemv_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    float const* alpha, const float* const* dA, magma_int_t const* ldda, const float* const* dx,
    magma_int_t const* incx, float const* beta, float* const* dy, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_sgemv(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA, *ldda, *dx, *incx, *beta,
        *dy, *incy, *queue);
}

void magmaf_dgemv_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    double const* alpha, const double* const* dA, magma_int_t const* ldda, const double* const* dx,
    magma_int_t const* incx, double const* beta, double* const* dy, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_dgemv(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA, *ldda, *dx, *incx, *beta,
        *dy, *incy, *queue);
}

void magmaf_cgemv_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex const* alpha, const magmaFloatComplex* const* dA, magma_int_t const* ldda,
    const magmaFloatComplex* const* dx, magma_int_t const* incx, magmaFloatComplex const* beta,
    magmaFloatComplex* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_cgemv(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA, *ldda, *dx, *incx, *beta,
        *dy, *incy, *queue);
}

void magmaf_zgemv_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    const magmaDoubleComplex* const* dx, magma_int_t const* incx, magmaDoubleComplex const* beta,
    magmaDoubleComplex* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_zgemv(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA, *ldda, *dx, *incx, *beta,
        *dy, *incy, *queue);
}

void magmablasf_sgemv_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    float const* alpha, const float* const* dA, magma_int_t const* ldda, const float* const* dx,
    magma_int_t const* incx, float const* beta, float* const* dy, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magmablas_sgemv(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA, *ldda, *dx, *incx,
        *beta, *dy, *incy, *queue);
}

void magmablasf_dgemv_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    double const* alpha, const double* const* dA, magma_int_t const* ldda, const double* const* dx,
    magma_int_t const* incx, double const* beta, double* const* dy, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magmablas_dgemv(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA, *ldda, *dx, *incx,
        *beta, *dy, *incy, *queue);
}

void magmablasf_cgemv_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex const* alpha, const magmaFloatComplex* const* dA, magma_int_t const* ldda,
    const magmaFloatComplex* const* dx, magma_int_t const* incx, magmaFloatComplex const* beta,
    magmaFloatComplex* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    magmablas_cgemv(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA, *ldda, *dx, *incx,
        *beta, *dy, *incy, *queue);
}

void magmablasf_zgemv_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    const magmaDoubleComplex* const* dx, magma_int_t const* incx, magmaDoubleComplex const* beta,
    magmaDoubleComplex* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    magmablas_zgemv(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA, *ldda, *dx, *incx,
        *beta, *dy, *incy, *queue);
}

void magmaf_ssymv_(const char* uplo, magma_int_t const* n, float const* alpha,
    const float* const* dA, magma_int_t const* ldda, const float* const* dx,
    magma_int_t const* incx, float const* beta, float* const* dy, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_ssymv(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dA, *ldda, *dx, *incx, *beta, *dy,
        *incy, *queue);
}

void magmaf_dsymv_(const char* uplo, magma_int_t const* n, double const* alpha,
    const double* const* dA, magma_int_t const* ldda, const double* const* dx,
    magma_int_t const* incx, double const* beta, double* const* dy, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_dsymv(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dA, *ldda, *dx, *incx, *beta, *dy,
        *incy, *queue);
}

void magmaf_csymv_(const char* uplo, magma_int_t const* n, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, const magmaFloatComplex* const* dx,
    magma_int_t const* incx, magmaFloatComplex const* beta, magmaFloatComplex* const* dy,
    magma_int_t const* incy, magma_queue_t const* queue) {
    magma_csymv(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dA, *ldda, *dx, *incx, *beta, *dy,
        *incy, *queue);
}

void magmaf_zsymv_(const char* uplo, magma_int_t const* n, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    const magmaDoubleComplex* const* dx, magma_int_t const* incx, magmaDoubleComplex const* beta,
    magmaDoubleComplex* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_zsymv(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dA, *ldda, *dx, *incx, *beta, *dy,
        *incy, *queue);
}

magma_int_t magmablasf_ssymv_(const char* uplo, magma_int_t const* n, float const* alpha,
    const float* const* dA, magma_int_t const* ldda, const float* const* dx,
    magma_int_t const* incx, float const* beta, float* const* dy, magma_int_t const* incy,
    magma_queue_t const* queue) {
    return magmablas_ssymv(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dA, *ldda, *dx, *incx,
        *beta, *dy, *incy, *queue);
}

magma_int_t magmablasf_dsymv_(const char* uplo, magma_int_t const* n, double const* alpha,
    const double* const* dA, magma_int_t const* ldda, const double* const* dx,
    magma_int_t const* incx, double const* beta, double* const* dy, magma_int_t const* incy,
    magma_queue_t const* queue) {
    return magmablas_dsymv(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dA, *ldda, *dx, *incx,
        *beta, *dy, *incy, *queue);
}

magma_int_t magmablasf_csymv_(const char* uplo, magma_int_t const* n,
    magmaFloatComplex const* alpha, const magmaFloatComplex* const* dA, magma_int_t const* ldda,
    const magmaFloatComplex* const* dx, magma_int_t const* incx, magmaFloatComplex const* beta,
    magmaFloatComplex* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    return magmablas_csymv(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dA, *ldda, *dx, *incx,
        *beta, *dy, *incy, *queue);
}

magma_int_t magmablasf_zsymv_(const char* uplo, magma_int_t const* n,
    magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    const magmaDoubleComplex* const* dx, magma_int_t const* incx, magmaDoubleComplex const* beta,
    magmaDoubleComplex* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    return magmablas_zsymv(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dA, *ldda, *dx, *incx,
        *beta, *dy, *incy, *queue);
}

void magmaf_chemv_(const char* uplo, magma_int_t const* n, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, const magmaFloatComplex* const* dx,
    magma_int_t const* incx, magmaFloatComplex const* beta, magmaFloatComplex* const* dy,
    magma_int_t const* incy, magma_queue_t const* queue) {
    magma_chemv(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dA, *ldda, *dx, *incx, *beta, *dy,
        *incy, *queue);
}

void magmaf_zhemv_(const char* uplo, magma_int_t const* n, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    const magmaDoubleComplex* const* dx, magma_int_t const* incx, magmaDoubleComplex const* beta,
    magmaDoubleComplex* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_zhemv(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dA, *ldda, *dx, *incx, *beta, *dy,
        *incy, *queue);
}

magma_int_t magmablasf_chemv_(const char* uplo, magma_int_t const* n,
    magmaFloatComplex const* alpha, const magmaFloatComplex* const* dA, magma_int_t const* ldda,
    const magmaFloatComplex* const* dx, magma_int_t const* incx, magmaFloatComplex const* beta,
    magmaFloatComplex* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    return magmablas_chemv(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dA, *ldda, *dx, *incx,
        *beta, *dy, *incy, *queue);
}

magma_int_t magmablasf_zhemv_(const char* uplo, magma_int_t const* n,
    magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    const magmaDoubleComplex* const* dx, magma_int_t const* incx, magmaDoubleComplex const* beta,
    magmaDoubleComplex* const* dy, magma_int_t const* incy, magma_queue_t const* queue) {
    return magmablas_zhemv(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dA, *ldda, *dx, *incx,
        *beta, *dy, *incy, *queue);
}

void magmaf_strmv_(const char* uplo, const char* trans, const char* diag, magma_int_t const* n,
    const float* const* dA, magma_int_t const* ldda, float* const* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    magma_strmv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmaf_dtrmv_(const char* uplo, const char* trans, const char* diag, magma_int_t const* n,
    const double* const* dA, magma_int_t const* ldda, double* const* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    magma_dtrmv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmaf_ctrmv_(const char* uplo, const char* trans, const char* diag, magma_int_t const* n,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    magma_ctrmv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmaf_ztrmv_(const char* uplo, const char* trans, const char* diag, magma_int_t const* n,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    magma_ztrmv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmablasf_strmv_(const char* uplo, const char* trans, const char* diag, magma_int_t const* n,
    float* const* dA, magma_int_t const* ldda, float* const* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    magmablas_strmv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmablasf_strmv_as_magma_(const char* uplo, const char* trans, const char* diag,
    magma_int_t const* n, float* dA, magma_int_t const* ldda, float* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    magmablas_strmv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, dA, *ldda, dx, *incx, *queue);
}

void magmablasf_dtrmv_(const char* uplo, const char* trans, const char* diag, magma_int_t const* n,
    double* const* dA, magma_int_t const* ldda, double* const* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    magmablas_dtrmv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmablasf_dtrmv_as_magma_(const char* uplo, const char* trans, const char* diag,
    magma_int_t const* n, double* dA, magma_int_t const* ldda, double* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    magmablas_dtrmv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, dA, *ldda, dx, *incx, *queue);
}

void magmablasf_ctrmv_(const char* uplo, const char* trans, const char* diag, magma_int_t const* n,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    magmablas_ctrmv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmablasf_ctrmv_as_magma_(const char* uplo, const char* trans, const char* diag,
    magma_int_t const* n, magmaFloatComplex* dA, magma_int_t const* ldda, magmaFloatComplex* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    magmablas_ctrmv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, dA, *ldda, dx, *incx, *queue);
}

void magmablasf_ztrmv_(const char* uplo, const char* trans, const char* diag, magma_int_t const* n,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    magmablas_ztrmv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmablasf_ztrmv_as_magma_(const char* uplo, const char* trans, const char* diag,
    magma_int_t const* n, magmaDoubleComplex* dA, magma_int_t const* ldda, magmaDoubleComplex* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    magmablas_ztrmv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, dA, *ldda, dx, *incx, *queue);
}

void magmaf_strsv_(const char* uplo, const char* trans, const char* diag, magma_int_t const* n,
    const float* const* dA, magma_int_t const* ldda, float* const* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    magma_strsv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmaf_dtrsv_(const char* uplo, const char* trans, const char* diag, magma_int_t const* n,
    const double* const* dA, magma_int_t const* ldda, double* const* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    magma_dtrsv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmaf_ctrsv_(const char* uplo, const char* trans, const char* diag, magma_int_t const* n,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    magma_ctrsv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmaf_ztrsv_(const char* uplo, const char* trans, const char* diag, magma_int_t const* n,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    magma_ztrsv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmablasf_strsv_(const char* uplo, const char* trans, const char* diag, magma_int_t const* n,
    const float* const* dA, magma_int_t const* ldda, float* const* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    magmablas_strsv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmablasf_dtrsv_(const char* uplo, const char* trans, const char* diag, magma_int_t const* n,
    const double* const* dA, magma_int_t const* ldda, double* const* dx, magma_int_t const* incx,
    magma_queue_t const* queue) {
    magmablas_dtrsv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmablasf_ctrsv_(const char* uplo, const char* trans, const char* diag, magma_int_t const* n,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    magmablas_ctrsv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmablasf_ztrsv_(const char* uplo, const char* trans, const char* diag, magma_int_t const* n,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dx,
    magma_int_t const* incx, magma_queue_t const* queue) {
    magmablas_ztrsv(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *n, *dA, *ldda, *dx, *incx, *queue);
}

void magmaf_sger_(magma_int_t const* m, magma_int_t const* n, float const* alpha,
    const float* const* dx, magma_int_t const* incx, const float* const* dy,
    magma_int_t const* incy, float* const* dA, magma_int_t const* ldda,
    magma_queue_t const* queue) {
    magma_sger(*m, *n, *alpha, *dx, *incx, *dy, *incy, *dA, *ldda, *queue);
}

void magmaf_dger_(magma_int_t const* m, magma_int_t const* n, double const* alpha,
    const double* const* dx, magma_int_t const* incx, const double* const* dy,
    magma_int_t const* incy, double* const* dA, magma_int_t const* ldda,
    magma_queue_t const* queue) {
    magma_dger(*m, *n, *alpha, *dx, *incx, *dy, *incy, *dA, *ldda, *queue);
}

void magmaf_cgeru_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* dx, magma_int_t const* incx, const magmaFloatComplex* const* dy,
    magma_int_t const* incy, magmaFloatComplex* const* dA, magma_int_t const* ldda,
    magma_queue_t const* queue) {
    magma_cgeru(*m, *n, *alpha, *dx, *incx, *dy, *incy, *dA, *ldda, *queue);
}

void magmaf_zgeru_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* dx, magma_int_t const* incx,
    const magmaDoubleComplex* const* dy, magma_int_t const* incy, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magma_zgeru(*m, *n, *alpha, *dx, *incx, *dy, *incy, *dA, *ldda, *queue);
}

void magmaf_cgerc_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* dx, magma_int_t const* incx, const magmaFloatComplex* const* dy,
    magma_int_t const* incy, magmaFloatComplex* const* dA, magma_int_t const* ldda,
    magma_queue_t const* queue) {
    magma_cgerc(*m, *n, *alpha, *dx, *incx, *dy, *incy, *dA, *ldda, *queue);
}

void magmaf_zgerc_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* dx, magma_int_t const* incx,
    const magmaDoubleComplex* const* dy, magma_int_t const* incy, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magma_zgerc(*m, *n, *alpha, *dx, *incx, *dy, *incy, *dA, *ldda, *queue);
}

void magmaf_ssyr_(const char* uplo, magma_int_t const* n, float const* alpha,
    const float* const* dx, magma_int_t const* incx, float* const* dA, magma_int_t const* ldda,
    magma_queue_t const* queue) {
    magma_ssyr(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dx, *incx, *dA, *ldda, *queue);
}

void magmaf_dsyr_(const char* uplo, magma_int_t const* n, double const* alpha,
    const double* const* dx, magma_int_t const* incx, double* const* dA, magma_int_t const* ldda,
    magma_queue_t const* queue) {
    magma_dsyr(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dx, *incx, *dA, *ldda, *queue);
}

void magmaf_csyr_(const char* uplo, magma_int_t const* n, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* dx, magma_int_t const* incx, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magma_csyr(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dx, *incx, *dA, *ldda, *queue);
}

void magmaf_zsyr_(const char* uplo, magma_int_t const* n, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* dx, magma_int_t const* incx, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magma_zsyr(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dx, *incx, *dA, *ldda, *queue);
}

void magmaf_cher_(const char* uplo, magma_int_t const* n, float const* alpha,
    const magmaFloatComplex* const* dx, magma_int_t const* incx, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magma_cher(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dx, *incx, *dA, *ldda, *queue);
}

void magmaf_zher_(const char* uplo, magma_int_t const* n, double const* alpha,
    const magmaDoubleComplex* const* dx, magma_int_t const* incx, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magma_zher(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dx, *incx, *dA, *ldda, *queue);
}

void magmaf_ssyr2_(const char* uplo, magma_int_t const* n, float const* alpha,
    const float* const* dx, magma_int_t const* incx, const float* const* dy,
    magma_int_t const* incy, float* const* dA, magma_int_t const* ldda,
    magma_queue_t const* queue) {
    magma_ssyr2(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dx, *incx, *dy, *incy, *dA, *ldda,
        *queue);
}

void magmaf_dsyr2_(const char* uplo, magma_int_t const* n, double const* alpha,
    const double* const* dx, magma_int_t const* incx, const double* const* dy,
    magma_int_t const* incy, double* const* dA, magma_int_t const* ldda,
    magma_queue_t const* queue) {
    magma_dsyr2(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dx, *incx, *dy, *incy, *dA, *ldda,
        *queue);
}

void magmaf_csyr2_(const char* uplo, magma_int_t const* n, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* dx, magma_int_t const* incx, const magmaFloatComplex* const* dy,
    magma_int_t const* incy, magmaFloatComplex* const* dA, magma_int_t const* ldda,
    magma_queue_t const* queue) {
    magma_csyr2(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dx, *incx, *dy, *incy, *dA, *ldda,
        *queue);
}

void magmaf_zsyr2_(const char* uplo, magma_int_t const* n, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* dx, magma_int_t const* incx,
    const magmaDoubleComplex* const* dy, magma_int_t const* incy, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magma_zsyr2(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dx, *incx, *dy, *incy, *dA, *ldda,
        *queue);
}

void magmaf_cher2_(const char* uplo, magma_int_t const* n, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* dx, magma_int_t const* incx, const magmaFloatComplex* const* dy,
    magma_int_t const* incy, magmaFloatComplex* const* dA, magma_int_t const* ldda,
    magma_queue_t const* queue) {
    magma_cher2(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dx, *incx, *dy, *incy, *dA, *ldda,
        *queue);
}

void magmaf_zher2_(const char* uplo, magma_int_t const* n, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* dx, magma_int_t const* incx,
    const magmaDoubleComplex* const* dy, magma_int_t const* incy, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magma_zher2(from_letter<magma_uplo_t>(uplo), *n, *alpha, *dx, *incx, *dy, *incy, *dA, *ldda,
        *queue);
}

void magmaf_ssymm_(const char* side, const char* uplo, magma_int_t const* m, magma_int_t const* n,
    float const* alpha, const float* const* dA, magma_int_t const* ldda, const float* const* dB,
    magma_int_t const* lddb, float const* beta, float* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magma_ssymm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m, *n, *alpha,
        *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_dsymm_(const char* side, const char* uplo, magma_int_t const* m, magma_int_t const* n,
    double const* alpha, const double* const* dA, magma_int_t const* ldda, const double* const* dB,
    magma_int_t const* lddb, double const* beta, double* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magma_dsymm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m, *n, *alpha,
        *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_csymm_(const char* side, const char* uplo, magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex const* alpha, const magmaFloatComplex* const* dA, magma_int_t const* ldda,
    const magmaFloatComplex* const* dB, magma_int_t const* lddb, magmaFloatComplex const* beta,
    magmaFloatComplex* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magma_csymm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m, *n, *alpha,
        *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_zsymm_(const char* side, const char* uplo, magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    const magmaDoubleComplex* const* dB, magma_int_t const* lddb, magmaDoubleComplex const* beta,
    magmaDoubleComplex* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magma_zsymm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m, *n, *alpha,
        *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_ssymm_(const char* side, const char* uplo, magma_int_t const* m,
    magma_int_t const* n, float const* alpha, const float* const* dA, magma_int_t const* ldda,
    const float* const* dB, magma_int_t const* lddb, float const* beta, float* const* dC,
    magma_int_t const* lddc, magma_queue_t const* queue) {
    magmablas_ssymm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m, *n,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_dsymm_(const char* side, const char* uplo, magma_int_t const* m,
    magma_int_t const* n, double const* alpha, const double* const* dA, magma_int_t const* ldda,
    const double* const* dB, magma_int_t const* lddb, double const* beta, double* const* dC,
    magma_int_t const* lddc, magma_queue_t const* queue) {
    magmablas_dsymm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m, *n,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_csymm_(const char* side, const char* uplo, magma_int_t const* m,
    magma_int_t const* n, magmaFloatComplex const* alpha, const magmaFloatComplex* const* dA,
    magma_int_t const* ldda, const magmaFloatComplex* const* dB, magma_int_t const* lddb,
    magmaFloatComplex const* beta, magmaFloatComplex* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magmablas_csymm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m, *n,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_zsymm_(const char* side, const char* uplo, magma_int_t const* m,
    magma_int_t const* n, magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, const magmaDoubleComplex* const* dB, magma_int_t const* lddb,
    magmaDoubleComplex const* beta, magmaDoubleComplex* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magmablas_zsymm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m, *n,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_chemm_(const char* side, const char* uplo, magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex const* alpha, const magmaFloatComplex* const* dA, magma_int_t const* ldda,
    const magmaFloatComplex* const* dB, magma_int_t const* lddb, magmaFloatComplex const* beta,
    magmaFloatComplex* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magma_chemm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m, *n, *alpha,
        *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_zhemm_(const char* side, const char* uplo, magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    const magmaDoubleComplex* const* dB, magma_int_t const* lddb, magmaDoubleComplex const* beta,
    magmaDoubleComplex* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magma_zhemm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m, *n, *alpha,
        *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_chemm_(const char* side, const char* uplo, magma_int_t const* m,
    magma_int_t const* n, magmaFloatComplex const* alpha, const magmaFloatComplex* const* dA,
    magma_int_t const* ldda, const magmaFloatComplex* const* dB, magma_int_t const* lddb,
    magmaFloatComplex const* beta, magmaFloatComplex* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magmablas_chemm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m, *n,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_zhemm_(const char* side, const char* uplo, magma_int_t const* m,
    magma_int_t const* n, magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, const magmaDoubleComplex* const* dB, magma_int_t const* lddb,
    magmaDoubleComplex const* beta, magmaDoubleComplex* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magmablas_zhemm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m, *n,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_ssyrk_(const char* uplo, const char* trans, magma_int_t const* n, magma_int_t const* k,
    float const* alpha, const float* const* dA, magma_int_t const* ldda, float const* beta,
    float* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magma_ssyrk(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k, *alpha,
        *dA, *ldda, *beta, *dC, *lddc, *queue);
}

void magmaf_dsyrk_(const char* uplo, const char* trans, magma_int_t const* n, magma_int_t const* k,
    double const* alpha, const double* const* dA, magma_int_t const* ldda, double const* beta,
    double* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magma_dsyrk(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k, *alpha,
        *dA, *ldda, *beta, *dC, *lddc, *queue);
}

void magmaf_csyrk_(const char* uplo, const char* trans, magma_int_t const* n, magma_int_t const* k,
    magmaFloatComplex const* alpha, const magmaFloatComplex* const* dA, magma_int_t const* ldda,
    magmaFloatComplex const* beta, magmaFloatComplex* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magma_csyrk(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k, *alpha,
        *dA, *ldda, *beta, *dC, *lddc, *queue);
}

void magmaf_zsyrk_(const char* uplo, const char* trans, magma_int_t const* n, magma_int_t const* k,
    magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    magmaDoubleComplex const* beta, magmaDoubleComplex* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magma_zsyrk(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k, *alpha,
        *dA, *ldda, *beta, *dC, *lddc, *queue);
}

void magmablasf_ssyrk_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, float const* alpha, float* const* dA, magma_int_t const* ldda,
    float const* beta, float* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magmablas_ssyrk(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k,
        *alpha, *dA, *ldda, *beta, *dC, *lddc, *queue);
}

void magmablasf_dsyrk_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, double const* alpha, double* const* dA, magma_int_t const* ldda,
    double const* beta, double* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magmablas_dsyrk(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k,
        *alpha, *dA, *ldda, *beta, *dC, *lddc, *queue);
}

void magmablasf_csyrk_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, magmaFloatComplex const* alpha, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magmaFloatComplex const* beta, magmaFloatComplex* const* dC,
    magma_int_t const* lddc, magma_queue_t const* queue) {
    magmablas_csyrk(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k,
        *alpha, *dA, *ldda, *beta, *dC, *lddc, *queue);
}

void magmablasf_zsyrk_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, magmaDoubleComplex const* alpha, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magmaDoubleComplex const* beta, magmaDoubleComplex* const* dC,
    magma_int_t const* lddc, magma_queue_t const* queue) {
    magmablas_zsyrk(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k,
        *alpha, *dA, *ldda, *beta, *dC, *lddc, *queue);
}

void magmaf_cherk_(const char* uplo, const char* trans, magma_int_t const* n, magma_int_t const* k,
    float const* alpha, const magmaFloatComplex* const* dA, magma_int_t const* ldda,
    float const* beta, magmaFloatComplex* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magma_cherk(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k, *alpha,
        *dA, *ldda, *beta, *dC, *lddc, *queue);
}

void magmaf_zherk_(const char* uplo, const char* trans, magma_int_t const* n, magma_int_t const* k,
    double const* alpha, const magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    double const* beta, magmaDoubleComplex* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magma_zherk(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k, *alpha,
        *dA, *ldda, *beta, *dC, *lddc, *queue);
}

void magmablasf_cherk_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, float const* alpha, magmaFloatComplex* const* dA, magma_int_t const* ldda,
    float const* beta, magmaFloatComplex* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magmablas_cherk(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k,
        *alpha, *dA, *ldda, *beta, *dC, *lddc, *queue);
}

void magmablasf_zherk_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, double const* alpha, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, double const* beta, magmaDoubleComplex* const* dC,
    magma_int_t const* lddc, magma_queue_t const* queue) {
    magmablas_zherk(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k,
        *alpha, *dA, *ldda, *beta, *dC, *lddc, *queue);
}

void magmaf_ssyr2k_(const char* uplo, const char* trans, magma_int_t const* n, magma_int_t const* k,
    float const* alpha, const float* const* dA, magma_int_t const* ldda, const float* const* dB,
    magma_int_t const* lddb, float const* beta, float* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magma_ssyr2k(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k, *alpha,
        *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_dsyr2k_(const char* uplo, const char* trans, magma_int_t const* n, magma_int_t const* k,
    double const* alpha, const double* const* dA, magma_int_t const* ldda, const double* const* dB,
    magma_int_t const* lddb, double const* beta, double* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magma_dsyr2k(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k, *alpha,
        *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_csyr2k_(const char* uplo, const char* trans, magma_int_t const* n, magma_int_t const* k,
    magmaFloatComplex const* alpha, const magmaFloatComplex* const* dA, magma_int_t const* ldda,
    const magmaFloatComplex* const* dB, magma_int_t const* lddb, magmaFloatComplex const* beta,
    magmaFloatComplex* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magma_csyr2k(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k, *alpha,
        *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_zsyr2k_(const char* uplo, const char* trans, magma_int_t const* n, magma_int_t const* k,
    magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    const magmaDoubleComplex* const* dB, magma_int_t const* lddb, magmaDoubleComplex const* beta,
    magmaDoubleComplex* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magma_zsyr2k(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k, *alpha,
        *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_ssyr2k_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, float const* alpha, float* const* dA, magma_int_t const* ldda,
    float* const* dB, magma_int_t const* lddb, float const* beta, float* const* dC,
    magma_int_t const* lddc, magma_queue_t const* queue) {
    magmablas_ssyr2k(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_dsyr2k_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, double const* alpha, double* const* dA, magma_int_t const* ldda,
    double* const* dB, magma_int_t const* lddb, double const* beta, double* const* dC,
    magma_int_t const* lddc, magma_queue_t const* queue) {
    magmablas_dsyr2k(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_csyr2k_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, magmaFloatComplex const* alpha, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magmaFloatComplex* const* dB, magma_int_t const* lddb,
    magmaFloatComplex const* beta, magmaFloatComplex* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magmablas_csyr2k(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_zsyr2k_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, magmaDoubleComplex const* alpha, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magmaDoubleComplex* const* dB, magma_int_t const* lddb,
    magmaDoubleComplex const* beta, magmaDoubleComplex* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magmablas_zsyr2k(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_cher2k_(const char* uplo, const char* trans, magma_int_t const* n, magma_int_t const* k,
    magmaFloatComplex const* alpha, const magmaFloatComplex* const* dA, magma_int_t const* ldda,
    const magmaFloatComplex* const* dB, magma_int_t const* lddb, float const* beta,
    magmaFloatComplex* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magma_cher2k(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k, *alpha,
        *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_zher2k_(const char* uplo, const char* trans, magma_int_t const* n, magma_int_t const* k,
    magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    const magmaDoubleComplex* const* dB, magma_int_t const* lddb, double const* beta,
    magmaDoubleComplex* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magma_zher2k(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k, *alpha,
        *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_cher2k_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, magmaFloatComplex const* alpha, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magmaFloatComplex* const* dB, magma_int_t const* lddb,
    float const* beta, magmaFloatComplex* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magmablas_cher2k(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_zher2k_(const char* uplo, const char* trans, magma_int_t const* n,
    magma_int_t const* k, magmaDoubleComplex const* alpha, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magmaDoubleComplex* const* dB, magma_int_t const* lddb,
    double const* beta, magmaDoubleComplex* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magmablas_zher2k(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n, *k,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_strmm_(const char* side, const char* uplo, const char* trans, const char* diag,
    magma_int_t const* m, magma_int_t const* n, float const* alpha, const float* const* dA,
    magma_int_t const* ldda, float* const* dB, magma_int_t const* lddb,
    magma_queue_t const* queue) {
    magma_strmm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA,
        *ldda, *dB, *lddb, *queue);
}

void magmaf_dtrmm_(const char* side, const char* uplo, const char* trans, const char* diag,
    magma_int_t const* m, magma_int_t const* n, double const* alpha, const double* const* dA,
    magma_int_t const* ldda, double* const* dB, magma_int_t const* lddb,
    magma_queue_t const* queue) {
    magma_dtrmm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA,
        *ldda, *dB, *lddb, *queue);
}

void magmaf_ctrmm_(const char* side, const char* uplo, const char* trans, const char* diag,
    magma_int_t const* m, magma_int_t const* n, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magma_queue_t const* queue) {
    magma_ctrmm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA,
        *ldda, *dB, *lddb, *queue);
}

void magmaf_ztrmm_(const char* side, const char* uplo, const char* trans, const char* diag,
    magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magma_queue_t const* queue) {
    magma_ztrmm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA,
        *ldda, *dB, *lddb, *queue);
}

void magmablasf_strmm_(const char* side, const char* uplo, const char* trans, const char* diag,
    magma_int_t const* m, magma_int_t const* n, float const* alpha, float* const* dA,
    magma_int_t const* ldda, float* const* dB, magma_int_t const* lddb,
    magma_queue_t const* queue) {
    magmablas_strmm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA,
        *ldda, *dB, *lddb, *queue);
}

void magmablasf_strmm_as_magma_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t const* m, magma_int_t const* n, float const* alpha, float* dA,
    magma_int_t const* ldda, float* dB, magma_int_t const* lddb, magma_queue_t const* queue) {
    magmablas_strmm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, dA,
        *ldda, dB, *lddb, *queue);
}

void magmablasf_dtrmm_(const char* side, const char* uplo, const char* trans, const char* diag,
    magma_int_t const* m, magma_int_t const* n, double const* alpha, double* const* dA,
    magma_int_t const* ldda, double* const* dB, magma_int_t const* lddb,
    magma_queue_t const* queue) {
    magmablas_dtrmm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA,
        *ldda, *dB, *lddb, *queue);
}

void magmablasf_dtrmm_as_magma_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t const* m, magma_int_t const* n, double const* alpha, double* dA,
    magma_int_t const* ldda, double* dB, magma_int_t const* lddb, magma_queue_t const* queue) {
    magmablas_dtrmm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, dA,
        *ldda, dB, *lddb, *queue);
}

void magmablasf_ctrmm_(const char* side, const char* uplo, const char* trans, const char* diag,
    magma_int_t const* m, magma_int_t const* n, magmaFloatComplex const* alpha,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magma_queue_t const* queue) {
    magmablas_ctrmm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA,
        *ldda, *dB, *lddb, *queue);
}

void magmablasf_ctrmm_as_magma_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t const* m, magma_int_t const* n, magmaFloatComplex const* alpha,
    magmaFloatComplex* dA, magma_int_t const* ldda, magmaFloatComplex* dB, magma_int_t const* lddb,
    magma_queue_t const* queue) {
    magmablas_ctrmm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, dA,
        *ldda, dB, *lddb, *queue);
}

void magmablasf_ztrmm_(const char* side, const char* uplo, const char* trans, const char* diag,
    magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex const* alpha,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magma_queue_t const* queue) {
    magmablas_ztrmm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA,
        *ldda, *dB, *lddb, *queue);
}

void magmablasf_ztrmm_as_magma_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex const* alpha,
    magmaDoubleComplex* dA, magma_int_t const* ldda, magmaDoubleComplex* dB,
    magma_int_t const* lddb, magma_queue_t const* queue) {
    magmablas_ztrmm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, dA,
        *ldda, dB, *lddb, *queue);
}

void magmaf_strsm_(const char* side, const char* uplo, const char* trans, const char* diag,
    magma_int_t const* m, magma_int_t const* n, float const* alpha, const float* const* dA,
    magma_int_t const* ldda, float* const* dB, magma_int_t const* lddb,
    magma_queue_t const* queue) {
    magma_strsm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA,
        *ldda, *dB, *lddb, *queue);
}

void magmaf_dtrsm_(const char* side, const char* uplo, const char* trans, const char* diag,
    magma_int_t const* m, magma_int_t const* n, double const* alpha, const double* const* dA,
    magma_int_t const* ldda, double* const* dB, magma_int_t const* lddb,
    magma_queue_t const* queue) {
    magma_dtrsm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA,
        *ldda, *dB, *lddb, *queue);
}

void magmaf_ctrsm_(const char* side, const char* uplo, const char* trans, const char* diag,
    magma_int_t const* m, magma_int_t const* n, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magma_queue_t const* queue) {
    magma_ctrsm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA,
        *ldda, *dB, *lddb, *queue);
}

void magmaf_ztrsm_(const char* side, const char* uplo, const char* trans, const char* diag,
    magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magma_queue_t const* queue) {
    magma_ztrsm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA,
        *ldda, *dB, *lddb, *queue);
}

void magmablasf_strsm_(const char* side, const char* uplo, const char* trans, const char* diag,
    magma_int_t const* m, magma_int_t const* n, float const* alpha, const float* const* dA,
    magma_int_t const* ldda, float* const* dB, magma_int_t const* lddb,
    magma_queue_t const* queue) {
    magmablas_strsm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA,
        *ldda, *dB, *lddb, *queue);
}

void magmablasf_dtrsm_(const char* side, const char* uplo, const char* trans, const char* diag,
    magma_int_t const* m, magma_int_t const* n, double const* alpha, const double* const* dA,
    magma_int_t const* ldda, double* const* dB, magma_int_t const* lddb,
    magma_queue_t const* queue) {
    magmablas_dtrsm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA,
        *ldda, *dB, *lddb, *queue);
}

void magmablasf_ctrsm_(const char* side, const char* uplo, const char* trans, const char* diag,
    magma_int_t const* m, magma_int_t const* n, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magma_queue_t const* queue) {
    magmablas_ctrsm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA,
        *ldda, *dB, *lddb, *queue);
}

void magmablasf_ztrsm_(const char* side, const char* uplo, const char* trans, const char* diag,
    magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magma_queue_t const* queue) {
    magmablas_ztrsm(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA,
        *ldda, *dB, *lddb, *queue);
}

void magmaf_spotrf_(const char* uplo, magma_int_t const* n, float* A, magma_int_t const* lda,
    magma_int_t* info) {
    magma_spotrf(from_letter<magma_uplo_t>(uplo), *n, A, *lda, info);
}

void magmaf_dpotrf_(const char* uplo, magma_int_t const* n, double* A, magma_int_t const* lda,
    magma_int_t* info) {
    magma_dpotrf(from_letter<magma_uplo_t>(uplo), *n, A, *lda, info);
}

void magmaf_cpotrf_(const char* uplo, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, magma_int_t* info) {
    magma_cpotrf(from_letter<magma_uplo_t>(uplo), *n, A, *lda, info);
}

void magmaf_zpotrf_(const char* uplo, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, magma_int_t* info) {
    magma_zpotrf(from_letter<magma_uplo_t>(uplo), *n, A, *lda, info);
}

void magmaf_spotrf_gpu_(const char* uplo, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_spotrf_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_dpotrf_gpu_(const char* uplo, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_dpotrf_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_cpotrf_gpu_(const char* uplo, magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_cpotrf_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_zpotrf_gpu_(const char* uplo, magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_zpotrf_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_spotrf_native_(const char* uplo, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_spotrf_native(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_dpotrf_native_(const char* uplo, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_dpotrf_native(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_cpotrf_native_(const char* uplo, magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_cpotrf_native(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_zpotrf_native_(const char* uplo, magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_zpotrf_native(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_spotrs_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    float* const* dA, magma_int_t const* ldda, float* const* dB, magma_int_t const* lddb,
    magma_int_t* info) {
    magma_spotrs_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_dpotrs_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    double* const* dA, magma_int_t const* ldda, double* const* dB, magma_int_t const* lddb,
    magma_int_t* info) {
    magma_dpotrs_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_cpotrs_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_cpotrs_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_zpotrs_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_zpotrs_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_spotrs_expert_gpu_work_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    float* const* dA, magma_int_t const* ldda, float* const* dB, magma_int_t const* lddb,
    magma_int_t* info, void* host_work, magma_int_t* lwork_host, void* const* device_work,
    magma_int_t* lwork_device, magma_queue_t const* queue) {
    magma_spotrs_expert_gpu_work(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb,
        info, host_work, lwork_host, *device_work, lwork_device, *queue);
}

void magmaf_dpotrs_expert_gpu_work_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    double* const* dA, magma_int_t const* ldda, double* const* dB, magma_int_t const* lddb,
    magma_int_t* info, void* host_work, magma_int_t* lwork_host, void* const* device_work,
    magma_int_t* lwork_device, magma_queue_t const* queue) {
    magma_dpotrs_expert_gpu_work(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb,
        info, host_work, lwork_host, *device_work, lwork_device, *queue);
}

void magmaf_cpotrs_expert_gpu_work_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info, void* host_work, magma_int_t* lwork_host,
    void* const* device_work, magma_int_t* lwork_device, magma_queue_t const* queue) {
    magma_cpotrs_expert_gpu_work(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb,
        info, host_work, lwork_host, *device_work, lwork_device, *queue);
}

void magmaf_zpotrs_expert_gpu_work_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info, void* host_work, magma_int_t* lwork_host,
    void* const* device_work, magma_int_t* lwork_device, magma_queue_t const* queue) {
    magma_zpotrs_expert_gpu_work(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb,
        info, host_work, lwork_host, *device_work, lwork_device, *queue);
}

void magmaf_sposv_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs, float* A,
    magma_int_t const* lda, float* B, magma_int_t const* ldb, magma_int_t* info) {
    magma_sposv(from_letter<magma_uplo_t>(uplo), *n, *nrhs, A, *lda, B, *ldb, info);
}

void magmaf_dposv_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs, double* A,
    magma_int_t const* lda, double* B, magma_int_t const* ldb, magma_int_t* info) {
    magma_dposv(from_letter<magma_uplo_t>(uplo), *n, *nrhs, A, *lda, B, *ldb, info);
}

void magmaf_cposv_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex* A, magma_int_t const* lda, magmaFloatComplex* B, magma_int_t const* ldb,
    magma_int_t* info) {
    magma_cposv(from_letter<magma_uplo_t>(uplo), *n, *nrhs, A, *lda, B, *ldb, info);
}

void magmaf_zposv_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* B, magma_int_t const* ldb,
    magma_int_t* info) {
    magma_zposv(from_letter<magma_uplo_t>(uplo), *n, *nrhs, A, *lda, B, *ldb, info);
}

void magmaf_sposv_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    float* const* dA, magma_int_t const* ldda, float* const* dB, magma_int_t const* lddb,
    magma_int_t* info) {
    magma_sposv_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_dposv_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    double* const* dA, magma_int_t const* ldda, double* const* dB, magma_int_t const* lddb,
    magma_int_t* info) {
    magma_dposv_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_cposv_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_cposv_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_zposv_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_zposv_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_spotri_(const char* uplo, magma_int_t const* n, float* A, magma_int_t const* lda,
    magma_int_t* info) {
    magma_spotri(from_letter<magma_uplo_t>(uplo), *n, A, *lda, info);
}

void magmaf_dpotri_(const char* uplo, magma_int_t const* n, double* A, magma_int_t const* lda,
    magma_int_t* info) {
    magma_dpotri(from_letter<magma_uplo_t>(uplo), *n, A, *lda, info);
}

void magmaf_cpotri_(const char* uplo, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, magma_int_t* info) {
    magma_cpotri(from_letter<magma_uplo_t>(uplo), *n, A, *lda, info);
}

void magmaf_zpotri_(const char* uplo, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, magma_int_t* info) {
    magma_zpotri(from_letter<magma_uplo_t>(uplo), *n, A, *lda, info);
}

void magmaf_spotri_gpu_(const char* uplo, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_spotri_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_dpotri_gpu_(const char* uplo, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_dpotri_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_cpotri_gpu_(const char* uplo, magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_cpotri_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_zpotri_gpu_(const char* uplo, magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_zpotri_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_strtri_(const char* uplo, const char* diag, magma_int_t const* n, float* A,
    magma_int_t const* lda, magma_int_t* info) {
    magma_strtri(from_letter<magma_uplo_t>(uplo), from_letter<magma_diag_t>(diag), *n, A, *lda,
        info);
}

void magmaf_dtrtri_(const char* uplo, const char* diag, magma_int_t const* n, double* A,
    magma_int_t const* lda, magma_int_t* info) {
    magma_dtrtri(from_letter<magma_uplo_t>(uplo), from_letter<magma_diag_t>(diag), *n, A, *lda,
        info);
}

void magmaf_ctrtri_(const char* uplo, const char* diag, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, magma_int_t* info) {
    magma_ctrtri(from_letter<magma_uplo_t>(uplo), from_letter<magma_diag_t>(diag), *n, A, *lda,
        info);
}

void magmaf_ztrtri_(const char* uplo, const char* diag, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, magma_int_t* info) {
    magma_ztrtri(from_letter<magma_uplo_t>(uplo), from_letter<magma_diag_t>(diag), *n, A, *lda,
        info);
}

void magmaf_strtri_gpu_(const char* uplo, const char* diag, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_strtri_gpu(from_letter<magma_uplo_t>(uplo), from_letter<magma_diag_t>(diag), *n, *dA,
        *ldda, info);
}

void magmaf_dtrtri_gpu_(const char* uplo, const char* diag, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_dtrtri_gpu(from_letter<magma_uplo_t>(uplo), from_letter<magma_diag_t>(diag), *n, *dA,
        *ldda, info);
}

void magmaf_ctrtri_gpu_(const char* uplo, const char* diag, magma_int_t const* n,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magma_int_t* info) {
    magma_ctrtri_gpu(from_letter<magma_uplo_t>(uplo), from_letter<magma_diag_t>(diag), *n, *dA,
        *ldda, info);
}

void magmaf_ztrtri_gpu_(const char* uplo, const char* diag, magma_int_t const* n,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magma_int_t* info) {
    magma_ztrtri_gpu(from_letter<magma_uplo_t>(uplo), from_letter<magma_diag_t>(diag), *n, *dA,
        *ldda, info);
}

void magmaf_slauum_(const char* uplo, magma_int_t const* n, float* A, magma_int_t const* lda,
    magma_int_t* info) {
    magma_slauum(from_letter<magma_uplo_t>(uplo), *n, A, *lda, info);
}

void magmaf_dlauum_(const char* uplo, magma_int_t const* n, double* A, magma_int_t const* lda,
    magma_int_t* info) {
    magma_dlauum(from_letter<magma_uplo_t>(uplo), *n, A, *lda, info);
}

void magmaf_clauum_(const char* uplo, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, magma_int_t* info) {
    magma_clauum(from_letter<magma_uplo_t>(uplo), *n, A, *lda, info);
}

void magmaf_zlauum_(const char* uplo, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, magma_int_t* info) {
    magma_zlauum(from_letter<magma_uplo_t>(uplo), *n, A, *lda, info);
}

void magmaf_slauum_gpu_(const char* uplo, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_slauum_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_dlauum_gpu_(const char* uplo, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_dlauum_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_clauum_gpu_(const char* uplo, magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_clauum_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_zlauum_gpu_(const char* uplo, magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_zlauum_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

magma_int_t magmaf_get_spotrf_nb_(magma_int_t const* n) {
    return magma_get_spotrf_nb(*n);
}

magma_int_t magmaf_get_dpotrf_nb_(magma_int_t const* n) {
    return magma_get_dpotrf_nb(*n);
}

magma_int_t magmaf_get_cpotrf_nb_(magma_int_t const* n) {
    return magma_get_cpotrf_nb(*n);
}

magma_int_t magmaf_get_zpotrf_nb_(magma_int_t const* n) {
    return magma_get_zpotrf_nb(*n);
}

void magmaf_setvector_(magma_int_t const* n, magma_int_t const* elemSize, const void* x,
    magma_int_t const* incx, void* const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_setvector(*n, *elemSize, x, *incx, *y, *incy, *queue);
}

void magmaf_setvector_async_(magma_int_t const* n, magma_int_t const* elemSize, const void* x,
    magma_int_t const* incx, void* const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_setvector_async(*n, *elemSize, x, *incx, *y, *incy, *queue);
}

void magmaf_ssetvector_(magma_int_t const* n, const float* x, magma_int_t const* incx,
    float* const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_ssetvector(*n, x, *incx, *y, *incy, *queue);
}

void magmaf_dsetvector_(magma_int_t const* n, const double* x, magma_int_t const* incx,
    double* const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_dsetvector(*n, x, *incx, *y, *incy, *queue);
}

void magmaf_csetvector_(magma_int_t const* n, const magmaFloatComplex* x, magma_int_t const* incx,
    magmaFloatComplex* const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_csetvector(*n, x, *incx, *y, *incy, *queue);
}

void magmaf_zsetvector_(magma_int_t const* n, const magmaDoubleComplex* x, magma_int_t const* incx,
    magmaDoubleComplex* const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_zsetvector(*n, x, *incx, *y, *incy, *queue);
}

void magmaf_isetvector_(magma_int_t const* n, const magma_int_t* x, magma_int_t const* incx,
    magma_int_t* const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_isetvector(*n, x, *incx, *y, *incy, *queue);
}

void magmaf_index_setvector_(magma_int_t const* n, const magma_index_t* x, magma_int_t const* incx,
    magma_index_t* const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_index_setvector(*n, x, *incx, *y, *incy, *queue);
}

void magmaf_uindex_setvector_(magma_int_t const* n, const magma_uindex_t* x,
    magma_int_t const* incx, magma_uindex_t* const* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_uindex_setvector(*n, x, *incx, *y, *incy, *queue);
}

void magmaf_ssetvector_async_(magma_int_t const* n, const float* x, magma_int_t const* incx,
    float* const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_ssetvector_async(*n, x, *incx, *y, *incy, *queue);
}

void magmaf_dsetvector_async_(magma_int_t const* n, const double* x, magma_int_t const* incx,
    double* const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_dsetvector_async(*n, x, *incx, *y, *incy, *queue);
}

void magmaf_csetvector_async_(magma_int_t const* n, const magmaFloatComplex* x,
    magma_int_t const* incx, magmaFloatComplex* const* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_csetvector_async(*n, x, *incx, *y, *incy, *queue);
}

void magmaf_zsetvector_async_(magma_int_t const* n, const magmaDoubleComplex* x,
    magma_int_t const* incx, magmaDoubleComplex* const* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_zsetvector_async(*n, x, *incx, *y, *incy, *queue);
}

void magmaf_isetvector_async_(magma_int_t const* n, const magma_int_t* x, magma_int_t const* incx,
    magma_int_t* const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_isetvector_async(*n, x, *incx, *y, *incy, *queue);
}

void magmaf_index_setvector_async_(magma_int_t const* n, const magma_index_t* x,
    magma_int_t const* incx, magma_index_t* const* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_index_setvector_async(*n, x, *incx, *y, *incy, *queue);
}

void magmaf_uindex_setvector_async_(magma_int_t const* n, const magma_uindex_t* x,
    magma_int_t const* incx, magma_uindex_t* const* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_uindex_setvector_async(*n, x, *incx, *y, *incy, *queue);
}

void magmaf_getvector_(magma_int_t const* n, magma_int_t const* elemSize, const void* const* x,
    magma_int_t const* incx, void* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_getvector(*n, *elemSize, *x, *incx, y, *incy, *queue);
}

void magmaf_getvector_async_(magma_int_t const* n, magma_int_t const* elemSize,
    const void* const* x, magma_int_t const* incx, void* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_getvector_async(*n, *elemSize, *x, *incx, y, *incy, *queue);
}

void magmaf_sgetvector_(magma_int_t const* n, const float* const* x, magma_int_t const* incx,
    float* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_sgetvector(*n, *x, *incx, y, *incy, *queue);
}

void magmaf_dgetvector_(magma_int_t const* n, const double* const* x, magma_int_t const* incx,
    double* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_dgetvector(*n, *x, *incx, y, *incy, *queue);
}

void magmaf_cgetvector_(magma_int_t const* n, const magmaFloatComplex* const* x,
    magma_int_t const* incx, magmaFloatComplex* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_cgetvector(*n, *x, *incx, y, *incy, *queue);
}

void magmaf_zgetvector_(magma_int_t const* n, const magmaDoubleComplex* const* x,
    magma_int_t const* incx, magmaDoubleComplex* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_zgetvector(*n, *x, *incx, y, *incy, *queue);
}

void magmaf_igetvector_(magma_int_t const* n, const magma_int_t* const* x, magma_int_t const* incx,
    magma_int_t* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_igetvector(*n, *x, *incx, y, *incy, *queue);
}

void magmaf_index_getvector_(magma_int_t const* n, const magma_index_t* const* x,
    magma_int_t const* incx, magma_index_t* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_index_getvector(*n, *x, *incx, y, *incy, *queue);
}

void magmaf_uindex_getvector_(magma_int_t const* n, const magma_uindex_t* const* x,
    magma_int_t const* incx, magma_uindex_t* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_uindex_getvector(*n, *x, *incx, y, *incy, *queue);
}

void magmaf_sgetvector_async_(magma_int_t const* n, const float* const* x, magma_int_t const* incx,
    float* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_sgetvector_async(*n, *x, *incx, y, *incy, *queue);
}

void magmaf_dgetvector_async_(magma_int_t const* n, const double* const* x, magma_int_t const* incx,
    double* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_dgetvector_async(*n, *x, *incx, y, *incy, *queue);
}

void magmaf_cgetvector_async_(magma_int_t const* n, const magmaFloatComplex* const* x,
    magma_int_t const* incx, magmaFloatComplex* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_cgetvector_async(*n, *x, *incx, y, *incy, *queue);
}

void magmaf_zgetvector_async_(magma_int_t const* n, const magmaDoubleComplex* const* x,
    magma_int_t const* incx, magmaDoubleComplex* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_zgetvector_async(*n, *x, *incx, y, *incy, *queue);
}

void magmaf_igetvector_async_(magma_int_t const* n, const magma_int_t* const* x,
    magma_int_t const* incx, magma_int_t* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_igetvector_async(*n, *x, *incx, y, *incy, *queue);
}

void magmaf_index_getvector_async_(magma_int_t const* n, const magma_index_t* const* x,
    magma_int_t const* incx, magma_index_t* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_index_getvector_async(*n, *x, *incx, y, *incy, *queue);
}

void magmaf_uindex_getvector_async_(magma_int_t const* n, const magma_uindex_t* const* x,
    magma_int_t const* incx, magma_uindex_t* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_uindex_getvector_async(*n, *x, *incx, y, *incy, *queue);
}

void magmaf_copyvector_(magma_int_t const* n, magma_int_t const* elemSize, const void* const* x,
    magma_int_t const* incx, void* const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_copyvector(*n, *elemSize, *x, *incx, *y, *incy, *queue);
}

void magmaf_copyvector_async_(magma_int_t const* n, magma_int_t const* elemSize,
    const void* const* x, magma_int_t const* incx, void* const* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_copyvector_async(*n, *elemSize, *x, *incx, *y, *incy, *queue);
}

void magmaf_scopyvector_(magma_int_t const* n, const float* const* x, magma_int_t const* incx,
    float* const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_scopyvector(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_dcopyvector_(magma_int_t const* n, const double* const* x, magma_int_t const* incx,
    double* const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_dcopyvector(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_ccopyvector_(magma_int_t const* n, const magmaFloatComplex* const* x,
    magma_int_t const* incx, magmaFloatComplex* const* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_ccopyvector(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_zcopyvector_(magma_int_t const* n, const magmaDoubleComplex* const* x,
    magma_int_t const* incx, magmaDoubleComplex* const* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_zcopyvector(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_icopyvector_(magma_int_t const* n, const magma_int_t* const* x, magma_int_t const* incx,
    magma_int_t* const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_icopyvector(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_index_copyvector_(magma_int_t const* n, const magma_index_t* const* x,
    magma_int_t const* incx, magma_index_t* const* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_index_copyvector(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_uindex_copyvector_(magma_int_t const* n, const magma_uindex_t* const* x,
    magma_int_t const* incx, magma_uindex_t* const* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_uindex_copyvector(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_scopyvector_async_(magma_int_t const* n, const float* const* x, magma_int_t const* incx,
    float* const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_scopyvector_async(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_dcopyvector_async_(magma_int_t const* n, const double* const* x,
    magma_int_t const* incx, double* const* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_dcopyvector_async(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_ccopyvector_async_(magma_int_t const* n, const magmaFloatComplex* const* x,
    magma_int_t const* incx, magmaFloatComplex* const* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_ccopyvector_async(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_zcopyvector_async_(magma_int_t const* n, const magmaDoubleComplex* const* x,
    magma_int_t const* incx, magmaDoubleComplex* const* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_zcopyvector_async(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_icopyvector_async_(magma_int_t const* n, const magma_int_t* const* x,
    magma_int_t const* incx, magma_int_t* const* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_icopyvector_async(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_index_copyvector_async_(magma_int_t const* n, const magma_index_t* const* x,
    magma_int_t const* incx, magma_index_t* const* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_index_copyvector_async(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_uindex_copyvector_async_(magma_int_t const* n, const magma_uindex_t* const* x,
    magma_int_t const* incx, magma_uindex_t* const* y, magma_int_t const* incy,
    magma_queue_t const* queue) {
    magma_uindex_copyvector_async(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_setmatrix_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* elemSize,
    const void* A, magma_int_t const* lda, void* const* B, magma_int_t const* ldb,
    magma_queue_t const* queue) {
    magma_setmatrix(*m, *n, *elemSize, A, *lda, *B, *ldb, *queue);
}

void magmaf_setmatrix_async_(magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* elemSize, const void* A, magma_int_t const* lda, void* const* B,
    magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_setmatrix_async(*m, *n, *elemSize, A, *lda, *B, *ldb, *queue);
}

void magmaf_ssetmatrix_(magma_int_t const* m, magma_int_t const* n, const float* A,
    magma_int_t const* lda, float* const* B, magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_ssetmatrix(*m, *n, A, *lda, *B, *ldb, *queue);
}

void magmaf_dsetmatrix_(magma_int_t const* m, magma_int_t const* n, const double* A,
    magma_int_t const* lda, double* const* B, magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_dsetmatrix(*m, *n, A, *lda, *B, *ldb, *queue);
}

void magmaf_csetmatrix_(magma_int_t const* m, magma_int_t const* n, const magmaFloatComplex* A,
    magma_int_t const* lda, magmaFloatComplex* const* B, magma_int_t const* ldb,
    magma_queue_t const* queue) {
    magma_csetmatrix(*m, *n, A, *lda, *B, *ldb, *queue);
}

void magmaf_zsetmatrix_(magma_int_t const* m, magma_int_t const* n, const magmaDoubleComplex* A,
    magma_int_t const* lda, magmaDoubleComplex* const* B, magma_int_t const* ldb,
    magma_queue_t const* queue) {
    magma_zsetmatrix(*m, *n, A, *lda, *B, *ldb, *queue);
}

void magmaf_isetmatrix_(magma_int_t const* m, magma_int_t const* n, const magma_int_t* A,
    magma_int_t const* lda, magma_int_t* const* B, magma_int_t const* ldb,
    magma_queue_t const* queue) {
    magma_isetmatrix(*m, *n, A, *lda, *B, *ldb, *queue);
}

void magmaf_index_setmatrix_(magma_int_t const* m, magma_int_t const* n, const magma_index_t* A,
    magma_int_t const* lda, magma_index_t* const* B, magma_int_t const* ldb,
    magma_queue_t const* queue) {
    magma_index_setmatrix(*m, *n, A, *lda, *B, *ldb, *queue);
}

void magmaf_ssetmatrix_async_(magma_int_t const* m, magma_int_t const* n, const float* A,
    magma_int_t const* lda, float* const* B, magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_ssetmatrix_async(*m, *n, A, *lda, *B, *ldb, *queue);
}

void magmaf_dsetmatrix_async_(magma_int_t const* m, magma_int_t const* n, const double* A,
    magma_int_t const* lda, double* const* B, magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_dsetmatrix_async(*m, *n, A, *lda, *B, *ldb, *queue);
}

void magmaf_csetmatrix_async_(magma_int_t const* m, magma_int_t const* n,
    const magmaFloatComplex* A, magma_int_t const* lda, magmaFloatComplex* const* B,
    magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_csetmatrix_async(*m, *n, A, *lda, *B, *ldb, *queue);
}

void magmaf_zsetmatrix_async_(magma_int_t const* m, magma_int_t const* n,
    const magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* const* B,
    magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_zsetmatrix_async(*m, *n, A, *lda, *B, *ldb, *queue);
}

void magmaf_isetmatrix_async_(magma_int_t const* m, magma_int_t const* n, const magma_int_t* A,
    magma_int_t const* lda, magma_int_t* const* B, magma_int_t const* ldb,
    magma_queue_t const* queue) {
    magma_isetmatrix_async(*m, *n, A, *lda, *B, *ldb, *queue);
}

void magmaf_index_setmatrix_async_(magma_int_t const* m, magma_int_t const* n,
    const magma_index_t* A, magma_int_t const* lda, magma_index_t* const* B, magma_int_t const* ldb,
    magma_queue_t const* queue) {
    magma_index_setmatrix_async(*m, *n, A, *lda, *B, *ldb, *queue);
}

void magmaf_getmatrix_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* elemSize,
    const void* const* A, magma_int_t const* lda, void* B, magma_int_t const* ldb,
    magma_queue_t const* queue) {
    magma_getmatrix(*m, *n, *elemSize, *A, *lda, B, *ldb, *queue);
}

void magmaf_getmatrix_async_(magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* elemSize, const void* const* A, magma_int_t const* lda, void* B,
    magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_getmatrix_async(*m, *n, *elemSize, *A, *lda, B, *ldb, *queue);
}

void magmaf_sgetmatrix_(magma_int_t const* m, magma_int_t const* n, const float* const* A,
    magma_int_t const* lda, float* B, magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_sgetmatrix(*m, *n, *A, *lda, B, *ldb, *queue);
}

void magmaf_dgetmatrix_(magma_int_t const* m, magma_int_t const* n, const double* const* A,
    magma_int_t const* lda, double* B, magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_dgetmatrix(*m, *n, *A, *lda, B, *ldb, *queue);
}

void magmaf_cgetmatrix_(magma_int_t const* m, magma_int_t const* n,
    const magmaFloatComplex* const* A, magma_int_t const* lda, magmaFloatComplex* B,
    magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_cgetmatrix(*m, *n, *A, *lda, B, *ldb, *queue);
}

void magmaf_zgetmatrix_(magma_int_t const* m, magma_int_t const* n,
    const magmaDoubleComplex* const* A, magma_int_t const* lda, magmaDoubleComplex* B,
    magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_zgetmatrix(*m, *n, *A, *lda, B, *ldb, *queue);
}

void magmaf_igetmatrix_(magma_int_t const* m, magma_int_t const* n, const magma_int_t* const* A,
    magma_int_t const* lda, magma_int_t* B, magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_igetmatrix(*m, *n, *A, *lda, B, *ldb, *queue);
}

void magmaf_index_getmatrix_(magma_int_t const* m, magma_int_t const* n,
    const magma_index_t* const* A, magma_int_t const* lda, magma_index_t* B, magma_int_t const* ldb,
    magma_queue_t const* queue) {
    magma_index_getmatrix(*m, *n, *A, *lda, B, *ldb, *queue);
}

void magmaf_sgetmatrix_async_(magma_int_t const* m, magma_int_t const* n, const float* const* A,
    magma_int_t const* lda, float* B, magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_sgetmatrix_async(*m, *n, *A, *lda, B, *ldb, *queue);
}

void magmaf_dgetmatrix_async_(magma_int_t const* m, magma_int_t const* n, const double* const* A,
    magma_int_t const* lda, double* B, magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_dgetmatrix_async(*m, *n, *A, *lda, B, *ldb, *queue);
}

void magmaf_cgetmatrix_async_(magma_int_t const* m, magma_int_t const* n,
    const magmaFloatComplex* const* A, magma_int_t const* lda, magmaFloatComplex* B,
    magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_cgetmatrix_async(*m, *n, *A, *lda, B, *ldb, *queue);
}

void magmaf_zgetmatrix_async_(magma_int_t const* m, magma_int_t const* n,
    const magmaDoubleComplex* const* A, magma_int_t const* lda, magmaDoubleComplex* B,
    magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_zgetmatrix_async(*m, *n, *A, *lda, B, *ldb, *queue);
}

void magmaf_igetmatrix_async_(magma_int_t const* m, magma_int_t const* n,
    const magma_int_t* const* A, magma_int_t const* lda, magma_int_t* B, magma_int_t const* ldb,
    magma_queue_t const* queue) {
    magma_igetmatrix_async(*m, *n, *A, *lda, B, *ldb, *queue);
}

void magmaf_index_getmatrix_async_(magma_int_t const* m, magma_int_t const* n,
    const magma_index_t* const* A, magma_int_t const* lda, magma_index_t* B, magma_int_t const* ldb,
    magma_queue_t const* queue) {
    magma_index_getmatrix_async(*m, *n, *A, *lda, B, *ldb, *queue);
}

void magmaf_copymatrix_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* elemSize,
    const void* const* A, magma_int_t const* lda, void* const* B, magma_int_t const* ldb,
    magma_queue_t const* queue) {
    magma_copymatrix(*m, *n, *elemSize, *A, *lda, *B, *ldb, *queue);
}

void magmaf_copymatrix_async_(magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* elemSize, const void* const* A, magma_int_t const* lda, void* const* B,
    magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_copymatrix_async(*m, *n, *elemSize, *A, *lda, *B, *ldb, *queue);
}

void magmaf_scopymatrix_(magma_int_t const* m, magma_int_t const* n, const float* const* A,
    magma_int_t const* lda, float* const* B, magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_scopymatrix(*m, *n, *A, *lda, *B, *ldb, *queue);
}

void magmaf_dcopymatrix_(magma_int_t const* m, magma_int_t const* n, const double* const* A,
    magma_int_t const* lda, double* const* B, magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_dcopymatrix(*m, *n, *A, *lda, *B, *ldb, *queue);
}

void magmaf_ccopymatrix_(magma_int_t const* m, magma_int_t const* n,
    const magmaFloatComplex* const* A, magma_int_t const* lda, magmaFloatComplex* const* B,
    magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_ccopymatrix(*m, *n, *A, *lda, *B, *ldb, *queue);
}

void magmaf_zcopymatrix_(magma_int_t const* m, magma_int_t const* n,
    const magmaDoubleComplex* const* A, magma_int_t const* lda, magmaDoubleComplex* const* B,
    magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_zcopymatrix(*m, *n, *A, *lda, *B, *ldb, *queue);
}

void magmaf_icopymatrix_(magma_int_t const* m, magma_int_t const* n, const magma_int_t* const* A,
    magma_int_t const* lda, magma_int_t* const* B, magma_int_t const* ldb,
    magma_queue_t const* queue) {
    magma_icopymatrix(*m, *n, *A, *lda, *B, *ldb, *queue);
}

void magmaf_index_copymatrix_(magma_int_t const* m, magma_int_t const* n,
    const magma_index_t* const* A, magma_int_t const* lda, magma_index_t* const* B,
    magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_index_copymatrix(*m, *n, *A, *lda, *B, *ldb, *queue);
}

void magmaf_scopymatrix_async_(magma_int_t const* m, magma_int_t const* n, const float* const* A,
    magma_int_t const* lda, float* const* B, magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_scopymatrix_async(*m, *n, *A, *lda, *B, *ldb, *queue);
}

void magmaf_dcopymatrix_async_(magma_int_t const* m, magma_int_t const* n, const double* const* A,
    magma_int_t const* lda, double* const* B, magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_dcopymatrix_async(*m, *n, *A, *lda, *B, *ldb, *queue);
}

void magmaf_ccopymatrix_async_(magma_int_t const* m, magma_int_t const* n,
    const magmaFloatComplex* const* A, magma_int_t const* lda, magmaFloatComplex* const* B,
    magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_ccopymatrix_async(*m, *n, *A, *lda, *B, *ldb, *queue);
}

void magmaf_zcopymatrix_async_(magma_int_t const* m, magma_int_t const* n,
    const magmaDoubleComplex* const* A, magma_int_t const* lda, magmaDoubleComplex* const* B,
    magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_zcopymatrix_async(*m, *n, *A, *lda, *B, *ldb, *queue);
}

void magmaf_icopymatrix_async_(magma_int_t const* m, magma_int_t const* n,
    const magma_int_t* const* A, magma_int_t const* lda, magma_int_t* const* B,
    magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_icopymatrix_async(*m, *n, *A, *lda, *B, *ldb, *queue);
}

void magmaf_index_copymatrix_async_(magma_int_t const* m, magma_int_t const* n,
    const magma_index_t* const* A, magma_int_t const* lda, magma_index_t* const* B,
    magma_int_t const* ldb, magma_queue_t const* queue) {
    magma_index_copymatrix_async(*m, *n, *A, *lda, *B, *ldb, *queue);
}

void magmablasf_sgemm_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, float const* alpha, const float* const* dA,
    magma_int_t const* ldda, const float* const* dB, magma_int_t const* lddb, float const* beta,
    float* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magmablas_sgemm(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m, *n,
        *k, *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_dgemm_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, double const* alpha, const double* const* dA,
    magma_int_t const* ldda, const double* const* dB, magma_int_t const* lddb, double const* beta,
    double* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magmablas_dgemm(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m, *n,
        *k, *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_cgemm_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, const magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magmaFloatComplex const* beta, magmaFloatComplex* const* dC,
    magma_int_t const* lddc, magma_queue_t const* queue) {
    magmablas_cgemm(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m, *n,
        *k, *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_zgemm_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    const magmaDoubleComplex* const* dB, magma_int_t const* lddb, magmaDoubleComplex const* beta,
    magmaDoubleComplex* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magmablas_zgemm(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m, *n,
        *k, *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_sgemm_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, float const* alpha, const float* const* dA,
    magma_int_t const* ldda, const float* const* dB, magma_int_t const* lddb, float const* beta,
    float* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magma_sgemm(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m, *n, *k,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_dgemm_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, double const* alpha, const double* const* dA,
    magma_int_t const* ldda, const double* const* dB, magma_int_t const* lddb, double const* beta,
    double* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magma_dgemm(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m, *n, *k,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_cgemm_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, const magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magmaFloatComplex const* beta, magmaFloatComplex* const* dC,
    magma_int_t const* lddc, magma_queue_t const* queue) {
    magma_cgemm(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m, *n, *k,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmaf_zgemm_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    const magmaDoubleComplex* const* dB, magma_int_t const* lddb, magmaDoubleComplex const* beta,
    magmaDoubleComplex* const* dC, magma_int_t const* lddc, magma_queue_t const* queue) {
    magma_zgemm(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m, *n, *k,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

float magmaf_smake_lwork_(magma_int_t const* lwork) {
    return magma_smake_lwork(*lwork);
}

double magmaf_dmake_lwork_(magma_int_t const* lwork) {
    return magma_dmake_lwork(*lwork);
}

magmaFloatComplex magmaf_cmake_lwork_(magma_int_t const* lwork) {
    return magma_cmake_lwork(*lwork);
}

magmaDoubleComplex magmaf_zmake_lwork_(magma_int_t const* lwork) {
    return magma_zmake_lwork(*lwork);
}

int magmaf_s_isnan_(float const* x) {
    return magma_s_isnan(*x);
}

int magmaf_d_isnan_(double const* x) {
    return magma_d_isnan(*x);
}

int magmaf_c_isnan_(magmaFloatComplex const* x) {
    return magma_c_isnan(*x);
}

int magmaf_z_isnan_(magmaDoubleComplex const* x) {
    return magma_z_isnan(*x);
}

int magmaf_s_isinf_(float const* x) {
    return magma_s_isinf(*x);
}

int magmaf_d_isinf_(double const* x) {
    return magma_d_isinf(*x);
}

int magmaf_c_isinf_(magmaFloatComplex const* x) {
    return magma_c_isinf(*x);
}

int magmaf_z_isinf_(magmaDoubleComplex const* x) {
    return magma_z_isinf(*x);
}

int magmaf_s_isnan_inf_(float const* x) {
    return magma_s_isnan_inf(*x);
}

int magmaf_d_isnan_inf_(double const* x) {
    return magma_d_isnan_inf(*x);
}

int magmaf_c_isnan_inf_(magmaFloatComplex const* x) {
    return magma_c_isnan_inf(*x);
}

int magmaf_z_isnan_inf_(magmaDoubleComplex const* x) {
    return magma_z_isnan_inf(*x);
}

magma_int_t magmaf_get_parallel_numthreads_() {
    return magma_get_parallel_numthreads();
}

magma_int_t magmaf_get_omp_numthreads_() {
    return magma_get_omp_numthreads();
}

magma_int_t magmaf_get_lapack_numthreads_() {
    return magma_get_lapack_numthreads();
}

void magmaf_set_omp_numthreads_(magma_int_t const* threads) {
    magma_set_omp_numthreads(*threads);
}

void magmaf_set_lapack_numthreads_(magma_int_t const* threads) {
    magma_set_lapack_numthreads(*threads);
}

void magmaf_ssyevd_(const char* jobz, const char* uplo, magma_int_t const* n, float* A,
    magma_int_t const* lda, float* w, float* work, magma_int_t const* lwork, magma_int_t* iwork,
    magma_int_t const* liwork, magma_int_t* info) {
    magma_ssyevd(from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo), *n, A, *lda, w,
        work, *lwork, iwork, *liwork, info);
}

void magmaf_dsyevd_(const char* jobz, const char* uplo, magma_int_t const* n, double* A,
    magma_int_t const* lda, double* w, double* work, magma_int_t const* lwork, magma_int_t* iwork,
    magma_int_t const* liwork, magma_int_t* info) {
    magma_dsyevd(from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo), *n, A, *lda, w,
        work, *lwork, iwork, *liwork, info);
}

void magmaf_cheevd_(const char* jobz, const char* uplo, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, float* w, magmaFloatComplex* work, magma_int_t const* lwork,
    float* rwork, magma_int_t const* lrwork, magma_int_t* iwork, magma_int_t const* liwork,
    magma_int_t* info) {
    magma_cheevd(from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo), *n, A, *lda, w,
        work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevd_(const char* jobz, const char* uplo, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, double* w, magmaDoubleComplex* work, magma_int_t const* lwork,
    double* rwork, magma_int_t const* lrwork, magma_int_t* iwork, magma_int_t const* liwork,
    magma_int_t* info) {
    magma_zheevd(from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo), *n, A, *lda, w,
        work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevd_gpu_(const char* jobz, const char* uplo, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, float* w, float* wA, magma_int_t const* ldwa, float* work,
    magma_int_t const* lwork, magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_ssyevd_gpu(from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo), *n, *dA,
        *ldda, w, wA, *ldwa, work, *lwork, iwork, *liwork, info);
}

void magmaf_dsyevd_gpu_(const char* jobz, const char* uplo, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, double* w, double* wA, magma_int_t const* ldwa, double* work,
    magma_int_t const* lwork, magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_dsyevd_gpu(from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo), *n, *dA,
        *ldda, w, wA, *ldwa, work, *lwork, iwork, *liwork, info);
}

void magmaf_cheevd_gpu_(const char* jobz, const char* uplo, magma_int_t const* n,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, float* w, magmaFloatComplex* wA,
    magma_int_t const* ldwa, magmaFloatComplex* work, magma_int_t const* lwork, float* rwork,
    magma_int_t const* lrwork, magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_cheevd_gpu(from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo), *n, *dA,
        *ldda, w, wA, *ldwa, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevd_gpu_(const char* jobz, const char* uplo, magma_int_t const* n,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, double* w, magmaDoubleComplex* wA,
    magma_int_t const* ldwa, magmaDoubleComplex* work, magma_int_t const* lwork, double* rwork,
    magma_int_t const* lrwork, magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_zheevd_gpu(from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo), *n, *dA,
        *ldda, w, wA, *ldwa, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevdx_(const char* jobz, const char* range, const char* uplo, magma_int_t const* n,
    float* A, magma_int_t const* lda, float const* vl, float const* vu, magma_int_t const* il,
    magma_int_t const* iu, magma_int_t* mout, float* w, float* work, magma_int_t const* lwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_ssyevdx(from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
        iwork, *liwork, info);
}

void magmaf_dsyevdx_(const char* jobz, const char* range, const char* uplo, magma_int_t const* n,
    double* A, magma_int_t const* lda, double const* vl, double const* vu, magma_int_t const* il,
    magma_int_t const* iu, magma_int_t* mout, double* w, double* work, magma_int_t const* lwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_dsyevdx(from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
        iwork, *liwork, info);
}

void magmaf_cheevdx_(const char* jobz, const char* range, const char* uplo, magma_int_t const* n,
    magmaFloatComplex* A, magma_int_t const* lda, float const* vl, float const* vu,
    magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, float* w,
    magmaFloatComplex* work, magma_int_t const* lwork, float* rwork, magma_int_t const* lrwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_cheevdx(from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
        rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevdx_(const char* jobz, const char* range, const char* uplo, magma_int_t const* n,
    magmaDoubleComplex* A, magma_int_t const* lda, double const* vl, double const* vu,
    magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, double* w,
    magmaDoubleComplex* work, magma_int_t const* lwork, double* rwork, magma_int_t const* lrwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_zheevdx(from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
        rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevdx_2stage_(const char* jobz, const char* range, const char* uplo,
    magma_int_t const* n, float* A, magma_int_t const* lda, float const* vl, float const* vu,
    magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, float* w, float* work,
    magma_int_t const* lwork, magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_ssyevdx_2stage(from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
        iwork, *liwork, info);
}

void magmaf_dsyevdx_2stage_(const char* jobz, const char* range, const char* uplo,
    magma_int_t const* n, double* A, magma_int_t const* lda, double const* vl, double const* vu,
    magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, double* w, double* work,
    magma_int_t const* lwork, magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_dsyevdx_2stage(from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
        iwork, *liwork, info);
}

void magmaf_cheevdx_2stage_(const char* jobz, const char* range, const char* uplo,
    magma_int_t const* n, magmaFloatComplex* A, magma_int_t const* lda, float const* vl,
    float const* vu, magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, float* w,
    magmaFloatComplex* work, magma_int_t const* lwork, float* rwork, magma_int_t const* lrwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_cheevdx_2stage(from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
        rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevdx_2stage_(const char* jobz, const char* range, const char* uplo,
    magma_int_t const* n, magmaDoubleComplex* A, magma_int_t const* lda, double const* vl,
    double const* vu, magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, double* w,
    magmaDoubleComplex* work, magma_int_t const* lwork, double* rwork, magma_int_t const* lrwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_zheevdx_2stage(from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
        rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevdx_gpu_(const char* jobz, const char* range, const char* uplo,
    magma_int_t const* n, float* const* dA, magma_int_t const* ldda, float const* vl,
    float const* vu, magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, float* w,
    float* wA, magma_int_t const* ldwa, float* work, magma_int_t const* lwork, magma_int_t* iwork,
    magma_int_t const* liwork, magma_int_t* info) {
    magma_ssyevdx_gpu(from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, *vl, *vu, *il, *iu, mout, w, wA, *ldwa,
        work, *lwork, iwork, *liwork, info);
}

void magmaf_dsyevdx_gpu_(const char* jobz, const char* range, const char* uplo,
    magma_int_t const* n, double* const* dA, magma_int_t const* ldda, double const* vl,
    double const* vu, magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, double* w,
    double* wA, magma_int_t const* ldwa, double* work, magma_int_t const* lwork, magma_int_t* iwork,
    magma_int_t const* liwork, magma_int_t* info) {
    magma_dsyevdx_gpu(from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, *vl, *vu, *il, *iu, mout, w, wA, *ldwa,
        work, *lwork, iwork, *liwork, info);
}

void magmaf_cheevdx_gpu_(const char* jobz, const char* range, const char* uplo,
    magma_int_t const* n, magmaFloatComplex* const* dA, magma_int_t const* ldda, float const* vl,
    float const* vu, magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, float* w,
    magmaFloatComplex* wA, magma_int_t const* ldwa, magmaFloatComplex* work,
    magma_int_t const* lwork, float* rwork, magma_int_t const* lrwork, magma_int_t* iwork,
    magma_int_t const* liwork, magma_int_t* info) {
    magma_cheevdx_gpu(from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, *vl, *vu, *il, *iu, mout, w, wA, *ldwa,
        work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevdx_gpu_(const char* jobz, const char* range, const char* uplo,
    magma_int_t const* n, magmaDoubleComplex* const* dA, magma_int_t const* ldda, double const* vl,
    double const* vu, magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, double* w,
    magmaDoubleComplex* wA, magma_int_t const* ldwa, magmaDoubleComplex* work,
    magma_int_t const* lwork, double* rwork, magma_int_t const* lrwork, magma_int_t* iwork,
    magma_int_t const* liwork, magma_int_t* info) {
    magma_zheevdx_gpu(from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, *vl, *vu, *il, *iu, mout, w, wA, *ldwa,
        work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevdx_getworksize_(magma_int_t const* n, magma_int_t const* threads,
    magma_int_t const* wantz, magma_int_t* lwmin, magma_int_t* liwmin) {
    magma_ssyevdx_getworksize(*n, *threads, *wantz, lwmin, liwmin);
}

void magmaf_dsyevdx_getworksize_(magma_int_t const* n, magma_int_t const* threads,
    magma_int_t const* wantz, magma_int_t* lwmin, magma_int_t* liwmin) {
    magma_dsyevdx_getworksize(*n, *threads, *wantz, lwmin, liwmin);
}

void magmaf_cheevdx_getworksize_(magma_int_t const* n, magma_int_t const* threads,
    magma_int_t const* wantz, magma_int_t* lwmin, magma_int_t* lrwmin, magma_int_t* liwmin) {
    magma_cheevdx_getworksize(*n, *threads, *wantz, lwmin, lrwmin, liwmin);
}

void magmaf_zheevdx_getworksize_(magma_int_t const* n, magma_int_t const* threads,
    magma_int_t const* wantz, magma_int_t* lwmin, magma_int_t* lrwmin, magma_int_t* liwmin) {
    magma_zheevdx_getworksize(*n, *threads, *wantz, lwmin, lrwmin, liwmin);
}

void magmaf_ssygvd_(magma_int_t const* itype, const char* jobz, const char* uplo,
    magma_int_t const* n, float* A, magma_int_t const* lda, float* B, magma_int_t const* ldb,
    float* w, float* work, magma_int_t const* lwork, magma_int_t* iwork, magma_int_t const* liwork,
    magma_int_t* info) {
    magma_ssygvd(*itype, from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo), *n, A,
        *lda, B, *ldb, w, work, *lwork, iwork, *liwork, info);
}

void magmaf_dsygvd_(magma_int_t const* itype, const char* jobz, const char* uplo,
    magma_int_t const* n, double* A, magma_int_t const* lda, double* B, magma_int_t const* ldb,
    double* w, double* work, magma_int_t const* lwork, magma_int_t* iwork,
    magma_int_t const* liwork, magma_int_t* info) {
    magma_dsygvd(*itype, from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo), *n, A,
        *lda, B, *ldb, w, work, *lwork, iwork, *liwork, info);
}

void magmaf_chegvd_(magma_int_t const* itype, const char* jobz, const char* uplo,
    magma_int_t const* n, magmaFloatComplex* A, magma_int_t const* lda, magmaFloatComplex* B,
    magma_int_t const* ldb, float* w, magmaFloatComplex* work, magma_int_t const* lwork,
    float* rwork, magma_int_t const* lrwork, magma_int_t* iwork, magma_int_t const* liwork,
    magma_int_t* info) {
    magma_chegvd(*itype, from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo), *n, A,
        *lda, B, *ldb, w, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zhegvd_(magma_int_t const* itype, const char* jobz, const char* uplo,
    magma_int_t const* n, magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* B,
    magma_int_t const* ldb, double* w, magmaDoubleComplex* work, magma_int_t const* lwork,
    double* rwork, magma_int_t const* lrwork, magma_int_t* iwork, magma_int_t const* liwork,
    magma_int_t* info) {
    magma_zhegvd(*itype, from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo), *n, A,
        *lda, B, *ldb, w, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssygvdx_(magma_int_t const* itype, const char* jobz, const char* range,
    const char* uplo, magma_int_t const* n, float* A, magma_int_t const* lda, float* B,
    magma_int_t const* ldb, float const* vl, float const* vu, magma_int_t const* il,
    magma_int_t const* iu, magma_int_t* mout, float* w, float* work, magma_int_t const* lwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_ssygvdx(*itype, from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
        *lwork, iwork, *liwork, info);
}

void magmaf_dsygvdx_(magma_int_t const* itype, const char* jobz, const char* range,
    const char* uplo, magma_int_t const* n, double* A, magma_int_t const* lda, double* B,
    magma_int_t const* ldb, double const* vl, double const* vu, magma_int_t const* il,
    magma_int_t const* iu, magma_int_t* mout, double* w, double* work, magma_int_t const* lwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_dsygvdx(*itype, from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
        *lwork, iwork, *liwork, info);
}

void magmaf_chegvdx_(magma_int_t const* itype, const char* jobz, const char* range,
    const char* uplo, magma_int_t const* n, magmaFloatComplex* A, magma_int_t const* lda,
    magmaFloatComplex* B, magma_int_t const* ldb, float const* vl, float const* vu,
    magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, float* w,
    magmaFloatComplex* work, magma_int_t const* lwork, float* rwork, magma_int_t const* lrwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_chegvdx(*itype, from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
        *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zhegvdx_(magma_int_t const* itype, const char* jobz, const char* range,
    const char* uplo, magma_int_t const* n, magmaDoubleComplex* A, magma_int_t const* lda,
    magmaDoubleComplex* B, magma_int_t const* ldb, double const* vl, double const* vu,
    magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, double* w,
    magmaDoubleComplex* work, magma_int_t const* lwork, double* rwork, magma_int_t const* lrwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_zhegvdx(*itype, from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
        *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssygvdx_2stage_(magma_int_t const* itype, const char* jobz, const char* range,
    const char* uplo, magma_int_t const* n, float* A, magma_int_t const* lda, float* B,
    magma_int_t const* ldb, float const* vl, float const* vu, magma_int_t const* il,
    magma_int_t const* iu, magma_int_t* mout, float* w, float* work, magma_int_t const* lwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_ssygvdx_2stage(*itype, from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
        *lwork, iwork, *liwork, info);
}

void magmaf_dsygvdx_2stage_(magma_int_t const* itype, const char* jobz, const char* range,
    const char* uplo, magma_int_t const* n, double* A, magma_int_t const* lda, double* B,
    magma_int_t const* ldb, double const* vl, double const* vu, magma_int_t const* il,
    magma_int_t const* iu, magma_int_t* mout, double* w, double* work, magma_int_t const* lwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_dsygvdx_2stage(*itype, from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
        *lwork, iwork, *liwork, info);
}

void magmaf_chegvdx_2stage_(magma_int_t const* itype, const char* jobz, const char* range,
    const char* uplo, magma_int_t const* n, magmaFloatComplex* A, magma_int_t const* lda,
    magmaFloatComplex* B, magma_int_t const* ldb, float const* vl, float const* vu,
    magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, float* w,
    magmaFloatComplex* work, magma_int_t const* lwork, float* rwork, magma_int_t const* lrwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_chegvdx_2stage(*itype, from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
        *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zhegvdx_2stage_(magma_int_t const* itype, const char* jobz, const char* range,
    const char* uplo, magma_int_t const* n, magmaDoubleComplex* A, magma_int_t const* lda,
    magmaDoubleComplex* B, magma_int_t const* ldb, double const* vl, double const* vu,
    magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, double* w,
    magmaDoubleComplex* work, magma_int_t const* lwork, double* rwork, magma_int_t const* lrwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_zhegvdx_2stage(*itype, from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
        *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssygst_(magma_int_t const* itype, const char* uplo, magma_int_t const* n, float* A,
    magma_int_t const* lda, float* B, magma_int_t const* ldb, magma_int_t* info) {
    magma_ssygst(*itype, from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb, info);
}

void magmaf_dsygst_(magma_int_t const* itype, const char* uplo, magma_int_t const* n, double* A,
    magma_int_t const* lda, double* B, magma_int_t const* ldb, magma_int_t* info) {
    magma_dsygst(*itype, from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb, info);
}

void magmaf_chegst_(magma_int_t const* itype, const char* uplo, magma_int_t const* n,
    magmaFloatComplex* A, magma_int_t const* lda, magmaFloatComplex* B, magma_int_t const* ldb,
    magma_int_t* info) {
    magma_chegst(*itype, from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb, info);
}

void magmaf_zhegst_(magma_int_t const* itype, const char* uplo, magma_int_t const* n,
    magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* B, magma_int_t const* ldb,
    magma_int_t* info) {
    magma_zhegst(*itype, from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb, info);
}

void magmaf_ssygst_gpu_(magma_int_t const* itype, const char* uplo, magma_int_t const* n,
    float* const* dA, magma_int_t const* ldda, const float* const* dB, magma_int_t const* lddb,
    magma_int_t* info) {
    magma_ssygst_gpu(*itype, from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_dsygst_gpu_(magma_int_t const* itype, const char* uplo, magma_int_t const* n,
    double* const* dA, magma_int_t const* ldda, const double* const* dB, magma_int_t const* lddb,
    magma_int_t* info) {
    magma_dsygst_gpu(*itype, from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_chegst_gpu_(magma_int_t const* itype, const char* uplo, magma_int_t const* n,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, const magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_chegst_gpu(*itype, from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_zhegst_gpu_(magma_int_t const* itype, const char* uplo, magma_int_t const* n,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, const magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_zhegst_gpu(*itype, from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, *dB, *lddb, info);
}

magma_int_t magmaf_get_ssytrd_nb_(magma_int_t const* n) {
    return magma_get_ssytrd_nb(*n);
}

magma_int_t magmaf_get_dsytrd_nb_(magma_int_t const* n) {
    return magma_get_dsytrd_nb(*n);
}

magma_int_t magmaf_get_chetrd_nb_(magma_int_t const* n) {
    return magma_get_chetrd_nb(*n);
}

magma_int_t magmaf_get_zhetrd_nb_(magma_int_t const* n) {
    return magma_get_zhetrd_nb(*n);
}

void magmaf_ssytrf_(const char* uplo, magma_int_t const* n, float* A, magma_int_t const* lda,
    magma_int_t* ipiv, magma_int_t* info) {
    magma_ssytrf(from_letter<magma_uplo_t>(uplo), *n, A, *lda, ipiv, info);
}

void magmaf_dsytrf_(const char* uplo, magma_int_t const* n, double* A, magma_int_t const* lda,
    magma_int_t* ipiv, magma_int_t* info) {
    magma_dsytrf(from_letter<magma_uplo_t>(uplo), *n, A, *lda, ipiv, info);
}

void magmaf_chetrf_(const char* uplo, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, magma_int_t* ipiv, magma_int_t* info) {
    magma_chetrf(from_letter<magma_uplo_t>(uplo), *n, A, *lda, ipiv, info);
}

void magmaf_zhetrf_(const char* uplo, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, magma_int_t* ipiv, magma_int_t* info) {
    magma_zhetrf(from_letter<magma_uplo_t>(uplo), *n, A, *lda, ipiv, info);
}

void magmaf_ssytrf_gpu_(const char* uplo, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* info) {
    magma_ssytrf_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, ipiv, info);
}

void magmaf_ssytrf_gpu_as_magma_(const char* uplo, magma_int_t const* n, float* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* info) {
    magma_ssytrf_gpu(from_letter<magma_uplo_t>(uplo), *n, dA, *ldda, ipiv, info);
}

void magmaf_dsytrf_gpu_(const char* uplo, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* info) {
    magma_dsytrf_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, ipiv, info);
}

void magmaf_dsytrf_gpu_as_magma_(const char* uplo, magma_int_t const* n, double* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* info) {
    magma_dsytrf_gpu(from_letter<magma_uplo_t>(uplo), *n, dA, *ldda, ipiv, info);
}

void magmaf_chetrf_gpu_(const char* uplo, magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* info) {
    magma_chetrf_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, ipiv, info);
}

void magmaf_chetrf_gpu_as_magma_(const char* uplo, magma_int_t const* n, magmaFloatComplex* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* info) {
    magma_chetrf_gpu(from_letter<magma_uplo_t>(uplo), *n, dA, *ldda, ipiv, info);
}

void magmaf_zhetrf_gpu_(const char* uplo, magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* info) {
    magma_zhetrf_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, ipiv, info);
}

void magmaf_zhetrf_gpu_as_magma_(const char* uplo, magma_int_t const* n, magmaDoubleComplex* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* info) {
    magma_zhetrf_gpu(from_letter<magma_uplo_t>(uplo), *n, dA, *ldda, ipiv, info);
}

void magmaf_ssytrs_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    float* const* dA, magma_int_t const* ldda, magma_int_t* ipiv, float* const* dB,
    magma_int_t const* lddb, magma_int_t* info, magma_queue_t const* queue) {
    magma_ssytrs_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb, info,
        *queue);
}

void magmaf_ssytrs_gpu_as_magma_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    float* dA, magma_int_t const* ldda, magma_int_t* ipiv, float* dB, magma_int_t const* lddb,
    magma_int_t* info, magma_queue_t const* queue) {
    magma_ssytrs_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, dA, *ldda, ipiv, dB, *lddb, info,
        *queue);
}

void magmaf_dsytrs_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    double* const* dA, magma_int_t const* ldda, magma_int_t* ipiv, double* const* dB,
    magma_int_t const* lddb, magma_int_t* info, magma_queue_t const* queue) {
    magma_dsytrs_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb, info,
        *queue);
}

void magmaf_dsytrs_gpu_as_magma_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    double* dA, magma_int_t const* ldda, magma_int_t* ipiv, double* dB, magma_int_t const* lddb,
    magma_int_t* info, magma_queue_t const* queue) {
    magma_dsytrs_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, dA, *ldda, ipiv, dB, *lddb, info,
        *queue);
}

void magmaf_chetrs_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magma_int_t* ipiv,
    magmaFloatComplex* const* dB, magma_int_t const* lddb, magma_int_t* info,
    magma_queue_t const* queue) {
    magma_chetrs_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb, info,
        *queue);
}

void magmaf_chetrs_gpu_as_magma_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex* dA, magma_int_t const* ldda, magma_int_t* ipiv, magmaFloatComplex* dB,
    magma_int_t const* lddb, magma_int_t* info, magma_queue_t const* queue) {
    magma_chetrs_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, dA, *ldda, ipiv, dB, *lddb, info,
        *queue);
}

void magmaf_zhetrs_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magma_int_t* ipiv,
    magmaDoubleComplex* const* dB, magma_int_t const* lddb, magma_int_t* info,
    magma_queue_t const* queue) {
    magma_zhetrs_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb, info,
        *queue);
}

void magmaf_zhetrs_gpu_as_magma_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex* dA, magma_int_t const* ldda, magma_int_t* ipiv, magmaDoubleComplex* dB,
    magma_int_t const* lddb, magma_int_t* info, magma_queue_t const* queue) {
    magma_zhetrs_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, dA, *ldda, ipiv, dB, *lddb, info,
        *queue);
}

void magmaf_ssysv_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs, float* A,
    magma_int_t const* lda, magma_int_t* ipiv, float* B, magma_int_t const* ldb,
    magma_int_t* info) {
    magma_ssysv(from_letter<magma_uplo_t>(uplo), *n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_dsysv_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs, double* A,
    magma_int_t const* lda, magma_int_t* ipiv, double* B, magma_int_t const* ldb,
    magma_int_t* info) {
    magma_dsysv(from_letter<magma_uplo_t>(uplo), *n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_chesv_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex* A, magma_int_t const* lda, magma_int_t* ipiv, magmaFloatComplex* B,
    magma_int_t const* ldb, magma_int_t* info) {
    magma_chesv(from_letter<magma_uplo_t>(uplo), *n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_zhesv_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex* A, magma_int_t const* lda, magma_int_t* ipiv, magmaDoubleComplex* B,
    magma_int_t const* ldb, magma_int_t* info) {
    magma_zhesv(from_letter<magma_uplo_t>(uplo), *n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_ssytrf_nopiv_gpu_(const char* uplo, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_ssytrf_nopiv_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_dsytrf_nopiv_gpu_(const char* uplo, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_dsytrf_nopiv_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_csytrf_nopiv_gpu_(const char* uplo, magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_csytrf_nopiv_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_zsytrf_nopiv_gpu_(const char* uplo, magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_zsytrf_nopiv_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_chetrf_nopiv_gpu_(const char* uplo, magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_chetrf_nopiv_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_zhetrf_nopiv_gpu_(const char* uplo, magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_zhetrf_nopiv_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, info);
}

void magmaf_ssytrs_nopiv_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    float* const* dA, magma_int_t const* ldda, float* const* dB, magma_int_t const* lddb,
    magma_int_t* info) {
    magma_ssytrs_nopiv_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb,
        info);
}

void magmaf_dsytrs_nopiv_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    double* const* dA, magma_int_t const* ldda, double* const* dB, magma_int_t const* lddb,
    magma_int_t* info) {
    magma_dsytrs_nopiv_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb,
        info);
}

void magmaf_csytrs_nopiv_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_csytrs_nopiv_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb,
        info);
}

void magmaf_zsytrs_nopiv_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_zsytrs_nopiv_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb,
        info);
}

void magmaf_chetrs_nopiv_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_chetrs_nopiv_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb,
        info);
}

void magmaf_zhetrs_nopiv_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_zhetrs_nopiv_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb,
        info);
}

magma_int_t magmablasf_ssiinertia_(const char* uplo, magma_int_t const* n, const float* const* dA,
    magma_int_t const* ldda, magma_int_t* const* ipiv, int* const* dneig,
    magma_queue_t const* queue) {
    return magmablas_ssiinertia(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, *ipiv, *dneig,
        *queue);
}

magma_int_t magmablasf_ssiinertia_as_magma_(const char* uplo, magma_int_t const* n,
    const float* const* dA, magma_int_t const* ldda, magma_int_t* ipiv, int* dneig,
    magma_queue_t const* queue) {
    return magmablas_ssiinertia(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, ipiv, dneig,
        *queue);
}

magma_int_t magmablasf_dsiinertia_(const char* uplo, magma_int_t const* n, const double* const* dA,
    magma_int_t const* ldda, magma_int_t* const* ipiv, int* const* dneig,
    magma_queue_t const* queue) {
    return magmablas_dsiinertia(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, *ipiv, *dneig,
        *queue);
}

magma_int_t magmablasf_dsiinertia_as_magma_(const char* uplo, magma_int_t const* n,
    const double* const* dA, magma_int_t const* ldda, magma_int_t* ipiv, int* dneig,
    magma_queue_t const* queue) {
    return magmablas_dsiinertia(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, ipiv, dneig,
        *queue);
}

magma_int_t magmablasf_cheinertia_(const char* uplo, magma_int_t const* n,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, magma_int_t* const* ipiv,
    int* const* dneig, magma_queue_t const* queue) {
    return magmablas_cheinertia(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, *ipiv, *dneig,
        *queue);
}

magma_int_t magmablasf_cheinertia_as_magma_(const char* uplo, magma_int_t const* n,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, magma_int_t* ipiv, int* dneig,
    magma_queue_t const* queue) {
    return magmablas_cheinertia(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, ipiv, dneig,
        *queue);
}

magma_int_t magmablasf_zheinertia_(const char* uplo, magma_int_t const* n,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, magma_int_t* const* ipiv,
    int* const* dneig, magma_queue_t const* queue) {
    return magmablas_zheinertia(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, *ipiv, *dneig,
        *queue);
}

magma_int_t magmablasf_zheinertia_as_magma_(const char* uplo, magma_int_t const* n,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, magma_int_t* ipiv, int* dneig,
    magma_queue_t const* queue) {
    return magmablas_zheinertia(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, ipiv, dneig,
        *queue);
}

magma_int_t magmablasf_sdiinertia_(magma_int_t const* n, const float* const* dA,
    magma_int_t const* ldda, int* const* dneig, magma_queue_t const* queue) {
    return magmablas_sdiinertia(*n, *dA, *ldda, *dneig, *queue);
}

magma_int_t magmablasf_sdiinertia_as_magma_(magma_int_t const* n, const float* const* dA,
    magma_int_t const* ldda, int* dneig, magma_queue_t const* queue) {
    return magmablas_sdiinertia(*n, *dA, *ldda, dneig, *queue);
}

magma_int_t magmablasf_ddiinertia_(magma_int_t const* n, const double* const* dA,
    magma_int_t const* ldda, int* const* dneig, magma_queue_t const* queue) {
    return magmablas_ddiinertia(*n, *dA, *ldda, *dneig, *queue);
}

magma_int_t magmablasf_ddiinertia_as_magma_(magma_int_t const* n, const double* const* dA,
    magma_int_t const* ldda, int* dneig, magma_queue_t const* queue) {
    return magmablas_ddiinertia(*n, *dA, *ldda, dneig, *queue);
}

magma_int_t magmablasf_cdiinertia_(magma_int_t const* n, const magmaFloatComplex* const* dA,
    magma_int_t const* ldda, int* const* dneig, magma_queue_t const* queue) {
    return magmablas_cdiinertia(*n, *dA, *ldda, *dneig, *queue);
}

magma_int_t magmablasf_cdiinertia_as_magma_(magma_int_t const* n,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, int* dneig,
    magma_queue_t const* queue) {
    return magmablas_cdiinertia(*n, *dA, *ldda, dneig, *queue);
}

magma_int_t magmablasf_zdiinertia_(magma_int_t const* n, const magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, int* const* dneig, magma_queue_t const* queue) {
    return magmablas_zdiinertia(*n, *dA, *ldda, *dneig, *queue);
}

magma_int_t magmablasf_zdiinertia_as_magma_(magma_int_t const* n,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, int* dneig,
    magma_queue_t const* queue) {
    return magmablas_zdiinertia(*n, *dA, *ldda, dneig, *queue);
}

magma_int_t magmaf_get_ssytrf_nb_(magma_int_t const* n) {
    return magma_get_ssytrf_nb(*n);
}

magma_int_t magmaf_get_dsytrf_nb_(magma_int_t const* n) {
    return magma_get_dsytrf_nb(*n);
}

magma_int_t magmaf_get_chetrf_nb_(magma_int_t const* n) {
    return magma_get_chetrf_nb(*n);
}

magma_int_t magmaf_get_zhetrf_nb_(magma_int_t const* n) {
    return magma_get_zhetrf_nb(*n);
}

void magmaf_sgetrf_(magma_int_t const* m, magma_int_t const* n, float* A, magma_int_t const* lda,
    magma_int_t* ipiv, magma_int_t* info) {
    magma_sgetrf(*m, *n, A, *lda, ipiv, info);
}

void magmaf_dgetrf_(magma_int_t const* m, magma_int_t const* n, double* A, magma_int_t const* lda,
    magma_int_t* ipiv, magma_int_t* info) {
    magma_dgetrf(*m, *n, A, *lda, ipiv, info);
}

void magmaf_cgetrf_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, magma_int_t* ipiv, magma_int_t* info) {
    magma_cgetrf(*m, *n, A, *lda, ipiv, info);
}

void magmaf_zgetrf_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, magma_int_t* ipiv, magma_int_t* info) {
    magma_zgetrf(*m, *n, A, *lda, ipiv, info);
}

void magmaf_sgetrf_gpu_(magma_int_t const* m, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* info) {
    magma_sgetrf_gpu(*m, *n, *dA, *ldda, ipiv, info);
}

void magmaf_dgetrf_gpu_(magma_int_t const* m, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* info) {
    magma_dgetrf_gpu(*m, *n, *dA, *ldda, ipiv, info);
}

void magmaf_cgetrf_gpu_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* info) {
    magma_cgetrf_gpu(*m, *n, *dA, *ldda, ipiv, info);
}

void magmaf_zgetrf_gpu_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* info) {
    magma_zgetrf_gpu(*m, *n, *dA, *ldda, ipiv, info);
}

void magmaf_sgetrf_native_(magma_int_t const* m, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* info) {
    magma_sgetrf_native(*m, *n, *dA, *ldda, ipiv, info);
}

void magmaf_dgetrf_native_(magma_int_t const* m, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* info) {
    magma_dgetrf_native(*m, *n, *dA, *ldda, ipiv, info);
}

void magmaf_cgetrf_native_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* info) {
    magma_cgetrf_native(*m, *n, *dA, *ldda, ipiv, info);
}

void magmaf_zgetrf_native_(magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* info) {
    magma_zgetrf_native(*m, *n, *dA, *ldda, ipiv, info);
}

void magmaf_sgetrf_nopiv_(magma_int_t const* m, magma_int_t const* n, float* A,
    magma_int_t const* lda, magma_int_t* info) {
    magma_sgetrf_nopiv(*m, *n, A, *lda, info);
}

void magmaf_dgetrf_nopiv_(magma_int_t const* m, magma_int_t const* n, double* A,
    magma_int_t const* lda, magma_int_t* info) {
    magma_dgetrf_nopiv(*m, *n, A, *lda, info);
}

void magmaf_cgetrf_nopiv_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, magma_int_t* info) {
    magma_cgetrf_nopiv(*m, *n, A, *lda, info);
}

void magmaf_zgetrf_nopiv_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, magma_int_t* info) {
    magma_zgetrf_nopiv(*m, *n, A, *lda, info);
}

void magmaf_sgetrf_nopiv_gpu_(magma_int_t const* m, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_sgetrf_nopiv_gpu(*m, *n, *dA, *ldda, info);
}

void magmaf_dgetrf_nopiv_gpu_(magma_int_t const* m, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, magma_int_t* info) {
    magma_dgetrf_nopiv_gpu(*m, *n, *dA, *ldda, info);
}

void magmaf_cgetrf_nopiv_gpu_(magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magma_int_t* info) {
    magma_cgetrf_nopiv_gpu(*m, *n, *dA, *ldda, info);
}

void magmaf_zgetrf_nopiv_gpu_(magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magma_int_t* info) {
    magma_zgetrf_nopiv_gpu(*m, *n, *dA, *ldda, info);
}

void magmaf_sgetrs_gpu_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    float* const* dA, magma_int_t const* ldda, magma_int_t* ipiv, float* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_sgetrs_gpu(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb,
        info);
}

void magmaf_dgetrs_gpu_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    double* const* dA, magma_int_t const* ldda, magma_int_t* ipiv, double* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_dgetrs_gpu(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb,
        info);
}

void magmaf_cgetrs_gpu_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magma_int_t* ipiv,
    magmaFloatComplex* const* dB, magma_int_t const* lddb, magma_int_t* info) {
    magma_cgetrs_gpu(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb,
        info);
}

void magmaf_zgetrs_gpu_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magma_int_t* ipiv,
    magmaDoubleComplex* const* dB, magma_int_t const* lddb, magma_int_t* info) {
    magma_zgetrs_gpu(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb,
        info);
}

void magmaf_sgetrs_nopiv_gpu_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    float* const* dA, magma_int_t const* ldda, float* const* dB, magma_int_t const* lddb,
    magma_int_t* info) {
    magma_sgetrs_nopiv_gpu(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA, *ldda, *dB, *lddb,
        info);
}

void magmaf_dgetrs_nopiv_gpu_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    double* const* dA, magma_int_t const* ldda, double* const* dB, magma_int_t const* lddb,
    magma_int_t* info) {
    magma_dgetrs_nopiv_gpu(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA, *ldda, *dB, *lddb,
        info);
}

void magmaf_cgetrs_nopiv_gpu_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_cgetrs_nopiv_gpu(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA, *ldda, *dB, *lddb,
        info);
}

void magmaf_zgetrs_nopiv_gpu_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_zgetrs_nopiv_gpu(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA, *ldda, *dB, *lddb,
        info);
}

void magmaf_sgesv_(magma_int_t const* n, magma_int_t const* nrhs, float* A, magma_int_t const* lda,
    magma_int_t* ipiv, float* B, magma_int_t const* ldb, magma_int_t* info) {
    magma_sgesv(*n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_dgesv_(magma_int_t const* n, magma_int_t const* nrhs, double* A, magma_int_t const* lda,
    magma_int_t* ipiv, double* B, magma_int_t const* ldb, magma_int_t* info) {
    magma_dgesv(*n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_cgesv_(magma_int_t const* n, magma_int_t const* nrhs, magmaFloatComplex* A,
    magma_int_t const* lda, magma_int_t* ipiv, magmaFloatComplex* B, magma_int_t const* ldb,
    magma_int_t* info) {
    magma_cgesv(*n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_zgesv_(magma_int_t const* n, magma_int_t const* nrhs, magmaDoubleComplex* A,
    magma_int_t const* lda, magma_int_t* ipiv, magmaDoubleComplex* B, magma_int_t const* ldb,
    magma_int_t* info) {
    magma_zgesv(*n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_sgesv_gpu_(magma_int_t const* n, magma_int_t const* nrhs, float* const* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, float* const* dB, magma_int_t const* lddb,
    magma_int_t* info) {
    magma_sgesv_gpu(*n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb, info);
}

void magmaf_dgesv_gpu_(magma_int_t const* n, magma_int_t const* nrhs, double* const* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, double* const* dB, magma_int_t const* lddb,
    magma_int_t* info) {
    magma_dgesv_gpu(*n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb, info);
}

void magmaf_cgesv_gpu_(magma_int_t const* n, magma_int_t const* nrhs, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_cgesv_gpu(*n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb, info);
}

void magmaf_zgesv_gpu_(magma_int_t const* n, magma_int_t const* nrhs, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_zgesv_gpu(*n, *nrhs, *dA, *ldda, ipiv, *dB, *lddb, info);
}

void magmaf_sgesv_nopiv_gpu_(magma_int_t const* n, magma_int_t const* nrhs, float* const* dA,
    magma_int_t const* ldda, float* const* dB, magma_int_t const* lddb, magma_int_t* info) {
    magma_sgesv_nopiv_gpu(*n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_dgesv_nopiv_gpu_(magma_int_t const* n, magma_int_t const* nrhs, double* const* dA,
    magma_int_t const* ldda, double* const* dB, magma_int_t const* lddb, magma_int_t* info) {
    magma_dgesv_nopiv_gpu(*n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_cgesv_nopiv_gpu_(magma_int_t const* n, magma_int_t const* nrhs,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_cgesv_nopiv_gpu(*n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_zgesv_nopiv_gpu_(magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magma_int_t* info) {
    magma_zgesv_nopiv_gpu(*n, *nrhs, *dA, *ldda, *dB, *lddb, info);
}

void magmaf_sgetri_gpu_(magma_int_t const* n, float* const* dA, magma_int_t const* ldda,
    magma_int_t* ipiv, float* const* dwork, magma_int_t const* lwork, magma_int_t* info) {
    magma_sgetri_gpu(*n, *dA, *ldda, ipiv, *dwork, *lwork, info);
}

void magmaf_dgetri_gpu_(magma_int_t const* n, double* const* dA, magma_int_t const* ldda,
    magma_int_t* ipiv, double* const* dwork, magma_int_t const* lwork, magma_int_t* info) {
    magma_dgetri_gpu(*n, *dA, *ldda, ipiv, *dwork, *lwork, info);
}

void magmaf_cgetri_gpu_(magma_int_t const* n, magmaFloatComplex* const* dA, magma_int_t const* ldda,
    magma_int_t* ipiv, magmaFloatComplex* const* dwork, magma_int_t const* lwork,
    magma_int_t* info) {
    magma_cgetri_gpu(*n, *dA, *ldda, ipiv, *dwork, *lwork, info);
}

void magmaf_zgetri_gpu_(magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* ipiv, magmaDoubleComplex* const* dwork,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_zgetri_gpu(*n, *dA, *ldda, ipiv, *dwork, *lwork, info);
}

magma_int_t magmaf_get_sgetrf_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_sgetrf_nb(*m, *n);
}

magma_int_t magmaf_get_dgetrf_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_dgetrf_nb(*m, *n);
}

magma_int_t magmaf_get_cgetrf_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_cgetrf_nb(*m, *n);
}

magma_int_t magmaf_get_zgetrf_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_zgetrf_nb(*m, *n);
}

magma_int_t magmaf_get_sgetri_nb_(magma_int_t const* n) {
    return magma_get_sgetri_nb(*n);
}

magma_int_t magmaf_get_dgetri_nb_(magma_int_t const* n) {
    return magma_get_dgetri_nb(*n);
}

magma_int_t magmaf_get_cgetri_nb_(magma_int_t const* n) {
    return magma_get_cgetri_nb(*n);
}

magma_int_t magmaf_get_zgetri_nb_(magma_int_t const* n) {
    return magma_get_zgetri_nb(*n);
}

magma_int_t magmaf_malloc_(void** ptr, magma_int_t const* bytes) {
    return magma_malloc(ptr, *bytes);
}

magma_int_t magmaf_malloc_cpu_(void** ptr, magma_int_t const* bytes) {
    return magma_malloc_cpu(ptr, *bytes);
}

magma_int_t magmaf_malloc_pinned_(void** ptr, magma_int_t const* bytes) {
    return magma_malloc_pinned(ptr, *bytes);
}

magma_int_t magmaf_smalloc_(float** ptr, magma_int_t const* n) {
    return magma_smalloc(ptr, *n);
}

magma_int_t magmaf_dmalloc_(double** ptr, magma_int_t const* n) {
    return magma_dmalloc(ptr, *n);
}

magma_int_t magmaf_cmalloc_(magmaFloatComplex** ptr, magma_int_t const* n) {
    return magma_cmalloc(ptr, *n);
}

magma_int_t magmaf_zmalloc_(magmaDoubleComplex** ptr, magma_int_t const* n) {
    return magma_zmalloc(ptr, *n);
}

magma_int_t magmaf_imalloc_(magma_int_t** ptr, magma_int_t const* n) {
    return magma_imalloc(ptr, *n);
}

magma_int_t magmaf_index_malloc_(magma_index_t** ptr, magma_int_t const* n) {
    return magma_index_malloc(ptr, *n);
}

magma_int_t magmaf_uindex_malloc_(magma_uindex_t** ptr, magma_int_t const* n) {
    return magma_uindex_malloc(ptr, *n);
}

magma_int_t magmaf_smalloc_cpu_(float** ptr, magma_int_t const* n) {
    return magma_smalloc_cpu(ptr, *n);
}

magma_int_t magmaf_dmalloc_cpu_(double** ptr, magma_int_t const* n) {
    return magma_dmalloc_cpu(ptr, *n);
}

magma_int_t magmaf_cmalloc_cpu_(magmaFloatComplex** ptr, magma_int_t const* n) {
    return magma_cmalloc_cpu(ptr, *n);
}

magma_int_t magmaf_zmalloc_cpu_(magmaDoubleComplex** ptr, magma_int_t const* n) {
    return magma_zmalloc_cpu(ptr, *n);
}

magma_int_t magmaf_imalloc_cpu_(magma_int_t** ptr, magma_int_t const* n) {
    return magma_imalloc_cpu(ptr, *n);
}

magma_int_t magmaf_index_malloc_cpu_(magma_index_t** ptr, magma_int_t const* n) {
    return magma_index_malloc_cpu(ptr, *n);
}

magma_int_t magmaf_uindex_malloc_cpu_(magma_uindex_t** ptr, magma_int_t const* n) {
    return magma_uindex_malloc_cpu(ptr, *n);
}

magma_int_t magmaf_smalloc_pinned_(float** ptr, magma_int_t const* n) {
    return magma_smalloc_pinned(ptr, *n);
}

magma_int_t magmaf_dmalloc_pinned_(double** ptr, magma_int_t const* n) {
    return magma_dmalloc_pinned(ptr, *n);
}

magma_int_t magmaf_cmalloc_pinned_(magmaFloatComplex** ptr, magma_int_t const* n) {
    return magma_cmalloc_pinned(ptr, *n);
}

magma_int_t magmaf_zmalloc_pinned_(magmaDoubleComplex** ptr, magma_int_t const* n) {
    return magma_zmalloc_pinned(ptr, *n);
}

magma_int_t magmaf_imalloc_pinned_(magma_int_t** ptr, magma_int_t const* n) {
    return magma_imalloc_pinned(ptr, *n);
}

magma_int_t magmaf_index_malloc_pinned_(magma_index_t** ptr, magma_int_t const* n) {
    return magma_index_malloc_pinned(ptr, *n);
}

magma_int_t magmaf_free_(void* const* ptr) {
    return magma_free(*ptr);
}

magma_int_t magmaf_free_cpu_(void* const* ptr) {
    return magma_free_cpu(*ptr);
}

magma_int_t magmaf_free_pinned_(void* const* ptr) {
    return magma_free_pinned(*ptr);
}

void magmaf_memset_(void* const* ptr, int const* value, magma_int_t const* count) {
    magma_memset(*ptr, *value, *count);
}

void magmaf_memset_async_(void* const* ptr, int const* value, magma_int_t const* count,
    magma_queue_t const* queue) {
    magma_memset_async(*ptr, *value, *count, *queue);
}

size_t magmaf_mem_size_(magma_queue_t const* queue) {
    return magma_mem_size(*queue);
}

void magmaf_mem_info_(size_t* free_bytes, size_t* total_bytes) {
    magma_mem_info(free_bytes, total_bytes);
}

magma_int_t magmaf_is_devptr_(const void* const* ptr) {
    return magma_is_devptr(*ptr);
}

void magmaf_dsgesv_gpu_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    double* const* dA, magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* const* dipiv,
    double* const* dB, magma_int_t const* lddb, double* const* dX, magma_int_t const* lddx,
    double* const* dworkd, float* const* dworks, magma_int_t* iter, magma_int_t* info) {
    magma_dsgesv_gpu(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA, *ldda, ipiv, *dipiv, *dB,
        *lddb, *dX, *lddx, *dworkd, *dworks, iter, info);
}

void magmaf_zcgesv_gpu_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magma_int_t* ipiv,
    magma_int_t* const* dipiv, magmaDoubleComplex* const* dB, magma_int_t const* lddb,
    magmaDoubleComplex* const* dX, magma_int_t const* lddx, magmaDoubleComplex* const* dworkd,
    magmaFloatComplex* const* dworks, magma_int_t* iter, magma_int_t* info) {
    magma_zcgesv_gpu(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA, *ldda, ipiv, *dipiv, *dB,
        *lddb, *dX, *lddx, *dworkd, *dworks, iter, info);
}

void magmaf_dhgesv_iteref_gpu_(const char* trans, magma_int_t const* n, magma_int_t const* nrhs,
    double* const* dA, magma_int_t const* ldda, magma_int_t* ipiv, magma_int_t* const* dipiv,
    double* const* dB, magma_int_t const* lddb, double* const* dX, magma_int_t const* lddx,
    double* const* dworkd, float* const* dworks, magma_int_t* iter, magma_int_t* info) {
    magma_dhgesv_iteref_gpu(from_letter<magma_trans_t>(trans), *n, *nrhs, *dA, *ldda, ipiv, *dipiv,
        *dB, *lddb, *dX, *lddx, *dworkd, *dworks, iter, info);
}

void magmaf_dsposv_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    double* const* dA, magma_int_t const* ldda, double* const* dB, magma_int_t const* lddb,
    double* const* dX, magma_int_t const* lddx, double* const* dworkd, float* const* dworks,
    magma_int_t* iter, magma_int_t* info) {
    magma_dsposv_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, *dX, *lddx,
        *dworkd, *dworks, iter, info);
}

void magmaf_zcposv_gpu_(const char* uplo, magma_int_t const* n, magma_int_t const* nrhs,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* const* dB,
    magma_int_t const* lddb, magmaDoubleComplex* const* dX, magma_int_t const* lddx,
    magmaDoubleComplex* const* dworkd, magmaFloatComplex* const* dworks, magma_int_t* iter,
    magma_int_t* info) {
    magma_zcposv_gpu(from_letter<magma_uplo_t>(uplo), *n, *nrhs, *dA, *ldda, *dB, *lddb, *dX, *lddx,
        *dworkd, *dworks, iter, info);
}

void magmaf_sgeev_(const char* jobvl, const char* jobvr, magma_int_t const* n, float* A,
    magma_int_t const* lda, float* wr, float* wi, float* VL, magma_int_t const* ldvl, float* VR,
    magma_int_t const* ldvr, float* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_sgeev(from_letter<magma_vec_t>(jobvl), from_letter<magma_vec_t>(jobvr), *n, A, *lda, wr,
        wi, VL, *ldvl, VR, *ldvr, work, *lwork, info);
}

void magmaf_dgeev_(const char* jobvl, const char* jobvr, magma_int_t const* n, double* A,
    magma_int_t const* lda, double* wr, double* wi, double* VL, magma_int_t const* ldvl, double* VR,
    magma_int_t const* ldvr, double* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_dgeev(from_letter<magma_vec_t>(jobvl), from_letter<magma_vec_t>(jobvr), *n, A, *lda, wr,
        wi, VL, *ldvl, VR, *ldvr, work, *lwork, info);
}

void magmaf_cgeev_(const char* jobvl, const char* jobvr, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, magmaFloatComplex* w, magmaFloatComplex* VL, magma_int_t const* ldvl,
    magmaFloatComplex* VR, magma_int_t const* ldvr, magmaFloatComplex* work,
    magma_int_t const* lwork, float* rwork, magma_int_t* info) {
    magma_cgeev(from_letter<magma_vec_t>(jobvl), from_letter<magma_vec_t>(jobvr), *n, A, *lda, w,
        VL, *ldvl, VR, *ldvr, work, *lwork, rwork, info);
}

void magmaf_zgeev_(const char* jobvl, const char* jobvr, magma_int_t const* n,
    magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* w, magmaDoubleComplex* VL,
    magma_int_t const* ldvl, magmaDoubleComplex* VR, magma_int_t const* ldvr,
    magmaDoubleComplex* work, magma_int_t const* lwork, double* rwork, magma_int_t* info) {
    magma_zgeev(from_letter<magma_vec_t>(jobvl), from_letter<magma_vec_t>(jobvr), *n, A, *lda, w,
        VL, *ldvl, VR, *ldvr, work, *lwork, rwork, info);
}

void magmaf_sgehrd_(magma_int_t const* n, magma_int_t const* ilo, magma_int_t const* ihi, float* A,
    magma_int_t const* lda, float* tau, float* work, magma_int_t const* lwork, float* const* dT,
    magma_int_t* info) {
    magma_sgehrd(*n, *ilo, *ihi, A, *lda, tau, work, *lwork, *dT, info);
}

void magmaf_dgehrd_(magma_int_t const* n, magma_int_t const* ilo, magma_int_t const* ihi, double* A,
    magma_int_t const* lda, double* tau, double* work, magma_int_t const* lwork, double* const* dT,
    magma_int_t* info) {
    magma_dgehrd(*n, *ilo, *ihi, A, *lda, tau, work, *lwork, *dT, info);
}

void magmaf_cgehrd_(magma_int_t const* n, magma_int_t const* ilo, magma_int_t const* ihi,
    magmaFloatComplex* A, magma_int_t const* lda, magmaFloatComplex* tau, magmaFloatComplex* work,
    magma_int_t const* lwork, magmaFloatComplex* const* dT, magma_int_t* info) {
    magma_cgehrd(*n, *ilo, *ihi, A, *lda, tau, work, *lwork, *dT, info);
}

void magmaf_zgehrd_(magma_int_t const* n, magma_int_t const* ilo, magma_int_t const* ihi,
    magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* work, magma_int_t const* lwork, magmaDoubleComplex* const* dT,
    magma_int_t* info) {
    magma_zgehrd(*n, *ilo, *ihi, A, *lda, tau, work, *lwork, *dT, info);
}

magma_int_t magmaf_get_sgehrd_nb_(magma_int_t const* n) {
    return magma_get_sgehrd_nb(*n);
}

magma_int_t magmaf_get_dgehrd_nb_(magma_int_t const* n) {
    return magma_get_dgehrd_nb(*n);
}

magma_int_t magmaf_get_cgehrd_nb_(magma_int_t const* n) {
    return magma_get_cgehrd_nb(*n);
}

magma_int_t magmaf_get_zgehrd_nb_(magma_int_t const* n) {
    return magma_get_zgehrd_nb(*n);
}

void magmaf_soff1d_(void** found, void* const* ptr, magma_int_t const* inc, magma_int_t const* i) {
    *found = magma_soffset_1d(*ptr, *inc, *i);
}

void magmaf_doff1d_(void** found, void* const* ptr, magma_int_t const* inc, magma_int_t const* i) {
    *found = magma_doffset_1d(*ptr, *inc, *i);
}

void magmaf_coff1d_(void** found, void* const* ptr, magma_int_t const* inc, magma_int_t const* i) {
    *found = magma_coffset_1d(*ptr, *inc, *i);
}

void magmaf_zoff1d_(void** found, void* const* ptr, magma_int_t const* inc, magma_int_t const* i) {
    *found = magma_zoffset_1d(*ptr, *inc, *i);
}

void magmaf_ioff1d_(void** found, void* const* ptr, magma_int_t const* inc, magma_int_t const* i) {
    *found = magma_ioffset_1d(*ptr, *inc, *i);
}

void magmaf_soff2d_(void** found, void* const* ptr, magma_int_t const* lda, magma_int_t const* i,
    magma_int_t const* j) {
    *found = magma_soffset_2d(*ptr, *lda, *i, *j);
}

void magmaf_doff2d_(void** found, void* const* ptr, magma_int_t const* lda, magma_int_t const* i,
    magma_int_t const* j) {
    *found = magma_doffset_2d(*ptr, *lda, *i, *j);
}

void magmaf_coff2d_(void** found, void* const* ptr, magma_int_t const* lda, magma_int_t const* i,
    magma_int_t const* j) {
    *found = magma_coffset_2d(*ptr, *lda, *i, *j);
}

void magmaf_zoff2d_(void** found, void* const* ptr, magma_int_t const* lda, magma_int_t const* i,
    magma_int_t const* j) {
    *found = magma_zoffset_2d(*ptr, *lda, *i, *j);
}

void magmaf_ioff2d_(void** found, void* const* ptr, magma_int_t const* lda, magma_int_t const* i,
    magma_int_t const* j) {
    *found = magma_ioffset_2d(*ptr, *lda, *i, *j);
}

void magmaf_psetvector_(magma_int_t const* n, void* const* x, magma_int_t const* incx,
    void** const* y, magma_int_t const* incy, magma_queue_t const* queue) {
    magma_psetvector(*n, x, *incx, *y, *incy, *queue);
}

void magmaf_sgeqrf_(magma_int_t const* m, magma_int_t const* n, float* A, magma_int_t const* lda,
    float* tau, float* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_sgeqrf(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_dgeqrf_(magma_int_t const* m, magma_int_t const* n, double* A, magma_int_t const* lda,
    double* tau, double* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_dgeqrf(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_cgeqrf_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, magmaFloatComplex* tau, magmaFloatComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_cgeqrf(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_zgeqrf_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, magmaDoubleComplex* tau, magmaDoubleComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_zgeqrf(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_sgeqrf_ooc_(magma_int_t const* m, magma_int_t const* n, float* A,
    magma_int_t const* lda, float* tau, float* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_sgeqrf_ooc(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_dgeqrf_ooc_(magma_int_t const* m, magma_int_t const* n, double* A,
    magma_int_t const* lda, double* tau, double* work, magma_int_t const* lwork,
    magma_int_t* info) {
    magma_dgeqrf_ooc(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_cgeqrf_ooc_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, magmaFloatComplex* tau, magmaFloatComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_cgeqrf_ooc(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_zgeqrf_ooc_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, magmaDoubleComplex* tau, magmaDoubleComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_zgeqrf_ooc(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_sgeqrf2_gpu_(magma_int_t const* m, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, float* tau, magma_int_t* info) {
    magma_sgeqrf2_gpu(*m, *n, *dA, *ldda, tau, info);
}

void magmaf_dgeqrf2_gpu_(magma_int_t const* m, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, double* tau, magma_int_t* info) {
    magma_dgeqrf2_gpu(*m, *n, *dA, *ldda, tau, info);
}

void magmaf_cgeqrf2_gpu_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magmaFloatComplex* tau, magma_int_t* info) {
    magma_cgeqrf2_gpu(*m, *n, *dA, *ldda, tau, info);
}

void magmaf_zgeqrf2_gpu_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magmaDoubleComplex* tau, magma_int_t* info) {
    magma_zgeqrf2_gpu(*m, *n, *dA, *ldda, tau, info);
}

void magmaf_sgeqrf_gpu_(magma_int_t const* m, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, float* tau, float* const* dT, magma_int_t* info) {
    magma_sgeqrf_gpu(*m, *n, *dA, *ldda, tau, *dT, info);
}

void magmaf_dgeqrf_gpu_(magma_int_t const* m, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, double* tau, double* const* dT, magma_int_t* info) {
    magma_dgeqrf_gpu(*m, *n, *dA, *ldda, tau, *dT, info);
}

void magmaf_cgeqrf_gpu_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magmaFloatComplex* tau, magmaFloatComplex* const* dT,
    magma_int_t* info) {
    magma_cgeqrf_gpu(*m, *n, *dA, *ldda, tau, *dT, info);
}

void magmaf_zgeqrf_gpu_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magmaDoubleComplex* tau, magmaDoubleComplex* const* dT,
    magma_int_t* info) {
    magma_zgeqrf_gpu(*m, *n, *dA, *ldda, tau, *dT, info);
}

void magmaf_sgeqrf3_gpu_(magma_int_t const* m, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, float* tau, float* const* dT, magma_int_t* info) {
    magma_sgeqrf3_gpu(*m, *n, *dA, *ldda, tau, *dT, info);
}

void magmaf_dgeqrf3_gpu_(magma_int_t const* m, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, double* tau, double* const* dT, magma_int_t* info) {
    magma_dgeqrf3_gpu(*m, *n, *dA, *ldda, tau, *dT, info);
}

void magmaf_cgeqrf3_gpu_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magmaFloatComplex* tau, magmaFloatComplex* const* dT,
    magma_int_t* info) {
    magma_cgeqrf3_gpu(*m, *n, *dA, *ldda, tau, *dT, info);
}

void magmaf_zgeqrf3_gpu_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magmaDoubleComplex* tau, magmaDoubleComplex* const* dT,
    magma_int_t* info) {
    magma_zgeqrf3_gpu(*m, *n, *dA, *ldda, tau, *dT, info);
}

void magmaf_sgeqrs_gpu_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* nrhs,
    const float* const* dA, magma_int_t const* ldda, const float* tau, float* const* dT,
    float* const* dB, magma_int_t const* lddb, float* hwork, magma_int_t const* lwork,
    magma_int_t* info) {
    magma_sgeqrs_gpu(*m, *n, *nrhs, *dA, *ldda, tau, *dT, *dB, *lddb, hwork, *lwork, info);
}

void magmaf_dgeqrs_gpu_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* nrhs,
    const double* const* dA, magma_int_t const* ldda, const double* tau, double* const* dT,
    double* const* dB, magma_int_t const* lddb, double* hwork, magma_int_t const* lwork,
    magma_int_t* info) {
    magma_dgeqrs_gpu(*m, *n, *nrhs, *dA, *ldda, tau, *dT, *dB, *lddb, hwork, *lwork, info);
}

void magmaf_cgeqrs_gpu_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* nrhs,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, const magmaFloatComplex* tau,
    magmaFloatComplex* const* dT, magmaFloatComplex* const* dB, magma_int_t const* lddb,
    magmaFloatComplex* hwork, magma_int_t const* lwork, magma_int_t* info) {
    magma_cgeqrs_gpu(*m, *n, *nrhs, *dA, *ldda, tau, *dT, *dB, *lddb, hwork, *lwork, info);
}

void magmaf_zgeqrs_gpu_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* nrhs,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, const magmaDoubleComplex* tau,
    magmaDoubleComplex* const* dT, magmaDoubleComplex* const* dB, magma_int_t const* lddb,
    magmaDoubleComplex* hwork, magma_int_t const* lwork, magma_int_t* info) {
    magma_zgeqrs_gpu(*m, *n, *nrhs, *dA, *ldda, tau, *dT, *dB, *lddb, hwork, *lwork, info);
}

void magmaf_sgels_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* nrhs, float* A, magma_int_t const* lda, float* B, magma_int_t const* ldb,
    float* hwork, magma_int_t const* lwork, magma_int_t* info) {
    magma_sgels(from_letter<magma_trans_t>(trans), *m, *n, *nrhs, A, *lda, B, *ldb, hwork, *lwork,
        info);
}

void magmaf_sgels_as_magma_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* nrhs, float* const* A, magma_int_t const* lda, float* const* B,
    magma_int_t const* ldb, float* hwork, magma_int_t const* lwork, magma_int_t* info) {
    magma_sgels(from_letter<magma_trans_t>(trans), *m, *n, *nrhs, *A, *lda, *B, *ldb, hwork, *lwork,
        info);
}

void magmaf_dgels_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* nrhs, double* A, magma_int_t const* lda, double* B, magma_int_t const* ldb,
    double* hwork, magma_int_t const* lwork, magma_int_t* info) {
    magma_dgels(from_letter<magma_trans_t>(trans), *m, *n, *nrhs, A, *lda, B, *ldb, hwork, *lwork,
        info);
}

void magmaf_dgels_as_magma_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* nrhs, double* const* A, magma_int_t const* lda, double* const* B,
    magma_int_t const* ldb, double* hwork, magma_int_t const* lwork, magma_int_t* info) {
    magma_dgels(from_letter<magma_trans_t>(trans), *m, *n, *nrhs, *A, *lda, *B, *ldb, hwork, *lwork,
        info);
}

void magmaf_cgels_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* nrhs, magmaFloatComplex* A, magma_int_t const* lda, magmaFloatComplex* B,
    magma_int_t const* ldb, magmaFloatComplex* hwork, magma_int_t const* lwork, magma_int_t* info) {
    magma_cgels(from_letter<magma_trans_t>(trans), *m, *n, *nrhs, A, *lda, B, *ldb, hwork, *lwork,
        info);
}

void magmaf_cgels_as_magma_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* nrhs, magmaFloatComplex* const* A, magma_int_t const* lda,
    magmaFloatComplex* const* B, magma_int_t const* ldb, magmaFloatComplex* hwork,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_cgels(from_letter<magma_trans_t>(trans), *m, *n, *nrhs, *A, *lda, *B, *ldb, hwork, *lwork,
        info);
}

void magmaf_zgels_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* nrhs, magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* B,
    magma_int_t const* ldb, magmaDoubleComplex* hwork, magma_int_t const* lwork,
    magma_int_t* info) {
    magma_zgels(from_letter<magma_trans_t>(trans), *m, *n, *nrhs, A, *lda, B, *ldb, hwork, *lwork,
        info);
}

void magmaf_zgels_as_magma_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* nrhs, magmaDoubleComplex* const* A, magma_int_t const* lda,
    magmaDoubleComplex* const* B, magma_int_t const* ldb, magmaDoubleComplex* hwork,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_zgels(from_letter<magma_trans_t>(trans), *m, *n, *nrhs, *A, *lda, *B, *ldb, hwork, *lwork,
        info);
}

void magmaf_sgels_gpu_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* nrhs, float* const* dA, magma_int_t const* ldda, float* const* dB,
    magma_int_t const* lddb, float* hwork, magma_int_t const* lwork, magma_int_t* info) {
    magma_sgels_gpu(from_letter<magma_trans_t>(trans), *m, *n, *nrhs, *dA, *ldda, *dB, *lddb, hwork,
        *lwork, info);
}

void magmaf_dgels_gpu_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* nrhs, double* const* dA, magma_int_t const* ldda, double* const* dB,
    magma_int_t const* lddb, double* hwork, magma_int_t const* lwork, magma_int_t* info) {
    magma_dgels_gpu(from_letter<magma_trans_t>(trans), *m, *n, *nrhs, *dA, *ldda, *dB, *lddb, hwork,
        *lwork, info);
}

void magmaf_cgels_gpu_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* nrhs, magmaFloatComplex* const* dA, magma_int_t const* ldda,
    magmaFloatComplex* const* dB, magma_int_t const* lddb, magmaFloatComplex* hwork,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_cgels_gpu(from_letter<magma_trans_t>(trans), *m, *n, *nrhs, *dA, *ldda, *dB, *lddb, hwork,
        *lwork, info);
}

void magmaf_zgels_gpu_(const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* nrhs, magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    magmaDoubleComplex* const* dB, magma_int_t const* lddb, magmaDoubleComplex* hwork,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_zgels_gpu(from_letter<magma_trans_t>(trans), *m, *n, *nrhs, *dA, *ldda, *dB, *lddb, hwork,
        *lwork, info);
}

void magmaf_sgelqf_(magma_int_t const* m, magma_int_t const* n, float* A, magma_int_t const* lda,
    float* tau, float* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_sgelqf(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_dgelqf_(magma_int_t const* m, magma_int_t const* n, double* A, magma_int_t const* lda,
    double* tau, double* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_dgelqf(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_cgelqf_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, magmaFloatComplex* tau, magmaFloatComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_cgelqf(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_zgelqf_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, magmaDoubleComplex* tau, magmaDoubleComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_zgelqf(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_sgelqf_gpu_(magma_int_t const* m, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, float* tau, float* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_sgelqf_gpu(*m, *n, *dA, *ldda, tau, work, *lwork, info);
}

void magmaf_dgelqf_gpu_(magma_int_t const* m, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, double* tau, double* work, magma_int_t const* lwork,
    magma_int_t* info) {
    magma_dgelqf_gpu(*m, *n, *dA, *ldda, tau, work, *lwork, info);
}

void magmaf_cgelqf_gpu_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magmaFloatComplex* tau, magmaFloatComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_cgelqf_gpu(*m, *n, *dA, *ldda, tau, work, *lwork, info);
}

void magmaf_zgelqf_gpu_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magmaDoubleComplex* tau, magmaDoubleComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_zgelqf_gpu(*m, *n, *dA, *ldda, tau, work, *lwork, info);
}

void magmaf_sgeqp3_(magma_int_t const* m, magma_int_t const* n, float* A, magma_int_t const* lda,
    magma_int_t* jpvt, float* tau, float* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_sgeqp3(*m, *n, A, *lda, jpvt, tau, work, *lwork, info);
}

void magmaf_dgeqp3_(magma_int_t const* m, magma_int_t const* n, double* A, magma_int_t const* lda,
    magma_int_t* jpvt, double* tau, double* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_dgeqp3(*m, *n, A, *lda, jpvt, tau, work, *lwork, info);
}

void magmaf_cgeqp3_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, magma_int_t* jpvt, magmaFloatComplex* tau, magmaFloatComplex* work,
    magma_int_t const* lwork, float* rwork, magma_int_t* info) {
    magma_cgeqp3(*m, *n, A, *lda, jpvt, tau, work, *lwork, rwork, info);
}

void magmaf_zgeqp3_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, magma_int_t* jpvt, magmaDoubleComplex* tau, magmaDoubleComplex* work,
    magma_int_t const* lwork, double* rwork, magma_int_t* info) {
    magma_zgeqp3(*m, *n, A, *lda, jpvt, tau, work, *lwork, rwork, info);
}

void magmaf_sgeqp3_gpu_(magma_int_t const* m, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, magma_int_t* jpvt, float* const* tau, float* const* dwork,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_sgeqp3_gpu(*m, *n, *dA, *ldda, jpvt, *tau, *dwork, *lwork, info);
}

void magmaf_sgeqp3_gpu_as_magma_(magma_int_t const* m, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, magma_int_t* jpvt, float* tau, float* const* dwork,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_sgeqp3_gpu(*m, *n, *dA, *ldda, jpvt, tau, *dwork, *lwork, info);
}

void magmaf_dgeqp3_gpu_(magma_int_t const* m, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, magma_int_t* jpvt, double* const* tau, double* const* dwork,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_dgeqp3_gpu(*m, *n, *dA, *ldda, jpvt, *tau, *dwork, *lwork, info);
}

void magmaf_dgeqp3_gpu_as_magma_(magma_int_t const* m, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, magma_int_t* jpvt, double* tau, double* const* dwork,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_dgeqp3_gpu(*m, *n, *dA, *ldda, jpvt, tau, *dwork, *lwork, info);
}

void magmaf_cgeqp3_gpu_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* jpvt, magmaFloatComplex* const* tau,
    magmaFloatComplex* const* dwork, magma_int_t const* lwork, float* rwork, magma_int_t* info) {
    magma_cgeqp3_gpu(*m, *n, *dA, *ldda, jpvt, *tau, *dwork, *lwork, rwork, info);
}

void magmaf_cgeqp3_gpu_as_magma_(magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magma_int_t* jpvt,
    magmaFloatComplex* tau, magmaFloatComplex* const* dwork, magma_int_t const* lwork, float* rwork,
    magma_int_t* info) {
    magma_cgeqp3_gpu(*m, *n, *dA, *ldda, jpvt, tau, *dwork, *lwork, rwork, info);
}

void magmaf_zgeqp3_gpu_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magma_int_t* jpvt, magmaDoubleComplex* const* tau,
    magmaDoubleComplex* const* dwork, magma_int_t const* lwork, double* rwork, magma_int_t* info) {
    magma_zgeqp3_gpu(*m, *n, *dA, *ldda, jpvt, *tau, *dwork, *lwork, rwork, info);
}

void magmaf_zgeqp3_gpu_as_magma_(magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magma_int_t* jpvt,
    magmaDoubleComplex* tau, magmaDoubleComplex* const* dwork, magma_int_t const* lwork,
    double* rwork, magma_int_t* info) {
    magma_zgeqp3_gpu(*m, *n, *dA, *ldda, jpvt, tau, *dwork, *lwork, rwork, info);
}

void magmaf_sgeqp3_expert_gpu_work_(magma_int_t const* m, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, magma_int_t* jpvt, float* const* tau, void* host_work,
    magma_int_t* lwork_host, void* const* device_work, magma_int_t* lwork_device, magma_int_t* info,
    magma_queue_t const* queue) {
    magma_sgeqp3_expert_gpu_work(*m, *n, *dA, *ldda, jpvt, *tau, host_work, lwork_host,
        *device_work, lwork_device, info, *queue);
}

void magmaf_dgeqp3_expert_gpu_work_(magma_int_t const* m, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, magma_int_t* jpvt, double* const* tau, void* host_work,
    magma_int_t* lwork_host, void* const* device_work, magma_int_t* lwork_device, magma_int_t* info,
    magma_queue_t const* queue) {
    magma_dgeqp3_expert_gpu_work(*m, *n, *dA, *ldda, jpvt, *tau, host_work, lwork_host,
        *device_work, lwork_device, info, *queue);
}

void magmaf_cgeqp3_expert_gpu_work_(magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magma_int_t* jpvt,
    magmaFloatComplex* const* tau, void* host_work, magma_int_t* lwork_host,
    void* const* device_work, magma_int_t* lwork_device, magma_int_t* info,
    magma_queue_t const* queue) {
    magma_cgeqp3_expert_gpu_work(*m, *n, *dA, *ldda, jpvt, *tau, host_work, lwork_host,
        *device_work, lwork_device, info, *queue);
}

void magmaf_zgeqp3_expert_gpu_work_(magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magma_int_t* jpvt,
    magmaDoubleComplex* const* tau, void* host_work, magma_int_t* lwork_host,
    void* const* device_work, magma_int_t* lwork_device, magma_int_t* info,
    magma_queue_t const* queue) {
    magma_zgeqp3_expert_gpu_work(*m, *n, *dA, *ldda, jpvt, *tau, host_work, lwork_host,
        *device_work, lwork_device, info, *queue);
}

void magmaf_sorgqr2_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* k, float* A,
    magma_int_t const* lda, float* tau, magma_int_t* info) {
    magma_sorgqr2(*m, *n, *k, A, *lda, tau, info);
}

void magmaf_dorgqr2_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* k, double* A,
    magma_int_t const* lda, double* tau, magma_int_t* info) {
    magma_dorgqr2(*m, *n, *k, A, *lda, tau, info);
}

void magmaf_cungqr2_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* k,
    magmaFloatComplex* A, magma_int_t const* lda, magmaFloatComplex* tau, magma_int_t* info) {
    magma_cungqr2(*m, *n, *k, A, *lda, tau, info);
}

void magmaf_zungqr2_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* k,
    magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* tau, magma_int_t* info) {
    magma_zungqr2(*m, *n, *k, A, *lda, tau, info);
}

void magmaf_sorgqr_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* k, float* A,
    magma_int_t const* lda, float* tau, float* const* dT, magma_int_t const* nb,
    magma_int_t* info) {
    magma_sorgqr(*m, *n, *k, A, *lda, tau, *dT, *nb, info);
}

void magmaf_dorgqr_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* k, double* A,
    magma_int_t const* lda, double* tau, double* const* dT, magma_int_t const* nb,
    magma_int_t* info) {
    magma_dorgqr(*m, *n, *k, A, *lda, tau, *dT, *nb, info);
}

void magmaf_cungqr_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* k,
    magmaFloatComplex* A, magma_int_t const* lda, magmaFloatComplex* tau,
    magmaFloatComplex* const* dT, magma_int_t const* nb, magma_int_t* info) {
    magma_cungqr(*m, *n, *k, A, *lda, tau, *dT, *nb, info);
}

void magmaf_zungqr_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* k,
    magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* const* dT, magma_int_t const* nb, magma_int_t* info) {
    magma_zungqr(*m, *n, *k, A, *lda, tau, *dT, *nb, info);
}

void magmaf_sorgqr_gpu_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* k,
    float* const* dA, magma_int_t const* ldda, float* tau, float* const* dT, magma_int_t const* nb,
    magma_int_t* info) {
    magma_sorgqr_gpu(*m, *n, *k, *dA, *ldda, tau, *dT, *nb, info);
}

void magmaf_dorgqr_gpu_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* k,
    double* const* dA, magma_int_t const* ldda, double* tau, double* const* dT,
    magma_int_t const* nb, magma_int_t* info) {
    magma_dorgqr_gpu(*m, *n, *k, *dA, *ldda, tau, *dT, *nb, info);
}

void magmaf_cungqr_gpu_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* k,
    magmaFloatComplex* const* dA, magma_int_t const* ldda, magmaFloatComplex* tau,
    magmaFloatComplex* const* dT, magma_int_t const* nb, magma_int_t* info) {
    magma_cungqr_gpu(*m, *n, *k, *dA, *ldda, tau, *dT, *nb, info);
}

void magmaf_zungqr_gpu_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* k,
    magmaDoubleComplex* const* dA, magma_int_t const* ldda, magmaDoubleComplex* tau,
    magmaDoubleComplex* const* dT, magma_int_t const* nb, magma_int_t* info) {
    magma_zungqr_gpu(*m, *n, *k, *dA, *ldda, tau, *dT, *nb, info);
}

void magmaf_sormqr_(const char* side, const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* k, float* A, magma_int_t const* lda, float* tau, float* C,
    magma_int_t const* ldc, float* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_sormqr(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n, *k, A,
        *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_dormqr_(const char* side, const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* k, double* A, magma_int_t const* lda, double* tau, double* C,
    magma_int_t const* ldc, double* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_dormqr(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n, *k, A,
        *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_cunmqr_(const char* side, const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* k, magmaFloatComplex* A, magma_int_t const* lda, magmaFloatComplex* tau,
    magmaFloatComplex* C, magma_int_t const* ldc, magmaFloatComplex* work, magma_int_t const* lwork,
    magma_int_t* info) {
    magma_cunmqr(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n, *k, A,
        *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_zunmqr_(const char* side, const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* k, magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* C, magma_int_t const* ldc, magmaDoubleComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_zunmqr(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n, *k, A,
        *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_sormlq_(const char* side, const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* k, float* A, magma_int_t const* lda, float* tau, float* C,
    magma_int_t const* ldc, float* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_sormlq(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n, *k, A,
        *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_dormlq_(const char* side, const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* k, double* A, magma_int_t const* lda, double* tau, double* C,
    magma_int_t const* ldc, double* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_dormlq(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n, *k, A,
        *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_cunmlq_(const char* side, const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* k, magmaFloatComplex* A, magma_int_t const* lda, magmaFloatComplex* tau,
    magmaFloatComplex* C, magma_int_t const* ldc, magmaFloatComplex* work, magma_int_t const* lwork,
    magma_int_t* info) {
    magma_cunmlq(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n, *k, A,
        *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_zunmlq_(const char* side, const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* k, magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* C, magma_int_t const* ldc, magmaDoubleComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_zunmlq(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n, *k, A,
        *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_sormqr_gpu_(const char* side, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, const float* const* dA, magma_int_t const* ldda,
    const float* tau, float* const* dC, magma_int_t const* lddc, float* hwork,
    magma_int_t const* lwork, float* const* dT, magma_int_t const* nb, magma_int_t* info) {
    magma_sormqr_gpu(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n, *k,
        *dA, *ldda, tau, *dC, *lddc, hwork, *lwork, *dT, *nb, info);
}

void magmaf_dormqr_gpu_(const char* side, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, const double* const* dA, magma_int_t const* ldda,
    const double* tau, double* const* dC, magma_int_t const* lddc, double* hwork,
    magma_int_t const* lwork, double* const* dT, magma_int_t const* nb, magma_int_t* info) {
    magma_dormqr_gpu(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n, *k,
        *dA, *ldda, tau, *dC, *lddc, hwork, *lwork, *dT, *nb, info);
}

void magmaf_cunmqr_gpu_(const char* side, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, const magmaFloatComplex* const* dA,
    magma_int_t const* ldda, const magmaFloatComplex* tau, magmaFloatComplex* const* dC,
    magma_int_t const* lddc, magmaFloatComplex* hwork, magma_int_t const* lwork,
    magmaFloatComplex* const* dT, magma_int_t const* nb, magma_int_t* info) {
    magma_cunmqr_gpu(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n, *k,
        *dA, *ldda, tau, *dC, *lddc, hwork, *lwork, *dT, *nb, info);
}

void magmaf_zunmqr_gpu_(const char* side, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, const magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, const magmaDoubleComplex* tau, magmaDoubleComplex* const* dC,
    magma_int_t const* lddc, magmaDoubleComplex* hwork, magma_int_t const* lwork,
    magmaDoubleComplex* const* dT, magma_int_t const* nb, magma_int_t* info) {
    magma_zunmqr_gpu(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n, *k,
        *dA, *ldda, tau, *dC, *lddc, hwork, *lwork, *dT, *nb, info);
}

void magmaf_sormqr2_gpu_(const char* side, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, float* const* dA, magma_int_t const* ldda,
    float* tau, float* const* dC, magma_int_t const* lddc, const float* wA, magma_int_t const* ldwa,
    magma_int_t* info) {
    magma_sormqr2_gpu(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n,
        *k, *dA, *ldda, tau, *dC, *lddc, wA, *ldwa, info);
}

void magmaf_dormqr2_gpu_(const char* side, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, double* const* dA, magma_int_t const* ldda,
    double* tau, double* const* dC, magma_int_t const* lddc, const double* wA,
    magma_int_t const* ldwa, magma_int_t* info) {
    magma_dormqr2_gpu(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n,
        *k, *dA, *ldda, tau, *dC, *lddc, wA, *ldwa, info);
}

void magmaf_cunmqr2_gpu_(const char* side, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, magmaFloatComplex* tau, magmaFloatComplex* const* dC,
    magma_int_t const* lddc, const magmaFloatComplex* wA, magma_int_t const* ldwa,
    magma_int_t* info) {
    magma_cunmqr2_gpu(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n,
        *k, *dA, *ldda, tau, *dC, *lddc, wA, *ldwa, info);
}

void magmaf_zunmqr2_gpu_(const char* side, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, magmaDoubleComplex* tau, magmaDoubleComplex* const* dC,
    magma_int_t const* lddc, const magmaDoubleComplex* wA, magma_int_t const* ldwa,
    magma_int_t* info) {
    magma_zunmqr2_gpu(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n,
        *k, *dA, *ldda, tau, *dC, *lddc, wA, *ldwa, info);
}

magma_int_t magmaf_slarfb_gpu_(const char* side, const char* trans, const char* direct,
    const char* storev, magma_int_t const* m, magma_int_t const* n, magma_int_t const* k,
    const float* const* dV, magma_int_t const* lddv, const float* const* dT,
    magma_int_t const* lddt, float* const* dC, magma_int_t const* lddc, float* const* dwork,
    magma_int_t const* ldwork, magma_queue_t const* queue) {
    return magma_slarfb_gpu(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans),
        from_letter<magma_direct_t>(direct), from_letter<magma_storev_t>(storev), *m, *n, *k, *dV,
        *lddv, *dT, *lddt, *dC, *lddc, *dwork, *ldwork, *queue);
}

magma_int_t magmaf_dlarfb_gpu_(const char* side, const char* trans, const char* direct,
    const char* storev, magma_int_t const* m, magma_int_t const* n, magma_int_t const* k,
    const double* const* dV, magma_int_t const* lddv, const double* const* dT,
    magma_int_t const* lddt, double* const* dC, magma_int_t const* lddc, double* const* dwork,
    magma_int_t const* ldwork, magma_queue_t const* queue) {
    return magma_dlarfb_gpu(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans),
        from_letter<magma_direct_t>(direct), from_letter<magma_storev_t>(storev), *m, *n, *k, *dV,
        *lddv, *dT, *lddt, *dC, *lddc, *dwork, *ldwork, *queue);
}

magma_int_t magmaf_clarfb_gpu_(const char* side, const char* trans, const char* direct,
    const char* storev, magma_int_t const* m, magma_int_t const* n, magma_int_t const* k,
    const magmaFloatComplex* const* dV, magma_int_t const* lddv, const magmaFloatComplex* const* dT,
    magma_int_t const* lddt, magmaFloatComplex* const* dC, magma_int_t const* lddc,
    magmaFloatComplex* const* dwork, magma_int_t const* ldwork, magma_queue_t const* queue) {
    return magma_clarfb_gpu(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans),
        from_letter<magma_direct_t>(direct), from_letter<magma_storev_t>(storev), *m, *n, *k, *dV,
        *lddv, *dT, *lddt, *dC, *lddc, *dwork, *ldwork, *queue);
}

magma_int_t magmaf_zlarfb_gpu_(const char* side, const char* trans, const char* direct,
    const char* storev, magma_int_t const* m, magma_int_t const* n, magma_int_t const* k,
    const magmaDoubleComplex* const* dV, magma_int_t const* lddv,
    const magmaDoubleComplex* const* dT, magma_int_t const* lddt, magmaDoubleComplex* const* dC,
    magma_int_t const* lddc, magmaDoubleComplex* const* dwork, magma_int_t const* ldwork,
    magma_queue_t const* queue) {
    return magma_zlarfb_gpu(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans),
        from_letter<magma_direct_t>(direct), from_letter<magma_storev_t>(storev), *m, *n, *k, *dV,
        *lddv, *dT, *lddt, *dC, *lddc, *dwork, *ldwork, *queue);
}

magma_int_t magmaf_get_sgeqrf_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_sgeqrf_nb(*m, *n);
}

magma_int_t magmaf_get_dgeqrf_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_dgeqrf_nb(*m, *n);
}

magma_int_t magmaf_get_cgeqrf_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_cgeqrf_nb(*m, *n);
}

magma_int_t magmaf_get_zgeqrf_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_zgeqrf_nb(*m, *n);
}

magma_int_t magmaf_get_sgelqf_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_sgelqf_nb(*m, *n);
}

magma_int_t magmaf_get_dgelqf_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_dgelqf_nb(*m, *n);
}

magma_int_t magmaf_get_cgelqf_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_cgelqf_nb(*m, *n);
}

magma_int_t magmaf_get_zgelqf_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_zgelqf_nb(*m, *n);
}

magma_int_t magmaf_get_sgeqp3_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_sgeqp3_nb(*m, *n);
}

magma_int_t magmaf_get_dgeqp3_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_dgeqp3_nb(*m, *n);
}

magma_int_t magmaf_get_cgeqp3_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_cgeqp3_nb(*m, *n);
}

magma_int_t magmaf_get_zgeqp3_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_zgeqp3_nb(*m, *n);
}

void magmaf_queue_create_(magma_device_t const* device, magma_queue_t* queue) {
    magma_queue_create(*device, queue);
}

void magmaf_queue_destroy_(magma_queue_t const* queue) {
    magma_queue_destroy(*queue);
}

void magmaf_queue_sync_(magma_queue_t const* queue) {
    magma_queue_sync(*queue);
}

magma_int_t magmaf_queue_get_device_(magma_queue_t const* queue) {
    return magma_queue_get_device(*queue);
}

void magmaf_queue_wait_event_(magma_queue_t const* queue, magma_event_t const* event) {
    magma_queue_wait_event(*queue, *event);
}

void magmaf_event_create_(magma_event_t* event) {
    magma_event_create(event);
}

void magmaf_event_create_untimed_(magma_event_t* event) {
    magma_event_create_untimed(event);
}

void magmaf_event_record_(magma_event_t const* event, magma_queue_t const* queue) {
    magma_event_record(*event, *queue);
}

void magmaf_event_sync_(magma_event_t const* event) {
    magma_event_sync(*event);
}

void magmaf_event_query_(magma_event_t const* event) {
    magma_event_query(*event);
}

void magmaf_event_destroy_(magma_event_t const* event) {
    magma_event_destroy(*event);
}

void magmaf_ssytrd_(const char* uplo, magma_int_t const* n, float* A, magma_int_t const* lda,
    float* d, float* e, float* tau, float* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_ssytrd(from_letter<magma_uplo_t>(uplo), *n, A, *lda, d, e, tau, work, *lwork, info);
}

void magmaf_dsytrd_(const char* uplo, magma_int_t const* n, double* A, magma_int_t const* lda,
    double* d, double* e, double* tau, double* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_dsytrd(from_letter<magma_uplo_t>(uplo), *n, A, *lda, d, e, tau, work, *lwork, info);
}

void magmaf_chetrd_(const char* uplo, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, float* d, float* e, magmaFloatComplex* tau, magmaFloatComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_chetrd(from_letter<magma_uplo_t>(uplo), *n, A, *lda, d, e, tau, work, *lwork, info);
}

void magmaf_zhetrd_(const char* uplo, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, double* d, double* e, magmaDoubleComplex* tau, magmaDoubleComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_zhetrd(from_letter<magma_uplo_t>(uplo), *n, A, *lda, d, e, tau, work, *lwork, info);
}

void magmaf_ssytrd_gpu_(const char* uplo, magma_int_t const* n, float* const* dA,
    magma_int_t const* ldda, float* d, float* e, float* tau, float* wA, magma_int_t const* ldwa,
    float* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_ssytrd_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, d, e, tau, wA, *ldwa, work,
        *lwork, info);
}

void magmaf_dsytrd_gpu_(const char* uplo, magma_int_t const* n, double* const* dA,
    magma_int_t const* ldda, double* d, double* e, double* tau, double* wA, magma_int_t const* ldwa,
    double* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_dsytrd_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, d, e, tau, wA, *ldwa, work,
        *lwork, info);
}

void magmaf_chetrd_gpu_(const char* uplo, magma_int_t const* n, magmaFloatComplex* const* dA,
    magma_int_t const* ldda, float* d, float* e, magmaFloatComplex* tau, magmaFloatComplex* wA,
    magma_int_t const* ldwa, magmaFloatComplex* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_chetrd_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, d, e, tau, wA, *ldwa, work,
        *lwork, info);
}

void magmaf_zhetrd_gpu_(const char* uplo, magma_int_t const* n, magmaDoubleComplex* const* dA,
    magma_int_t const* ldda, double* d, double* e, magmaDoubleComplex* tau, magmaDoubleComplex* wA,
    magma_int_t const* ldwa, magmaDoubleComplex* work, magma_int_t const* lwork,
    magma_int_t* info) {
    magma_zhetrd_gpu(from_letter<magma_uplo_t>(uplo), *n, *dA, *ldda, d, e, tau, wA, *ldwa, work,
        *lwork, info);
}

void magmaf_sormtr_(const char* side, const char* uplo, const char* trans, magma_int_t const* m,
    magma_int_t const* n, float* A, magma_int_t const* lda, float* tau, float* C,
    magma_int_t const* ldc, float* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_sormtr(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), *m, *n, A, *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_dormtr_(const char* side, const char* uplo, const char* trans, magma_int_t const* m,
    magma_int_t const* n, double* A, magma_int_t const* lda, double* tau, double* C,
    magma_int_t const* ldc, double* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_dormtr(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), *m, *n, A, *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_cunmtr_(const char* side, const char* uplo, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magmaFloatComplex* A, magma_int_t const* lda, magmaFloatComplex* tau,
    magmaFloatComplex* C, magma_int_t const* ldc, magmaFloatComplex* work, magma_int_t const* lwork,
    magma_int_t* info) {
    magma_cunmtr(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), *m, *n, A, *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_zunmtr_(const char* side, const char* uplo, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* C, magma_int_t const* ldc, magmaDoubleComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_zunmtr(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), *m, *n, A, *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_sormtr_gpu_(const char* side, const char* uplo, const char* trans, magma_int_t const* m,
    magma_int_t const* n, float* const* dA, magma_int_t const* ldda, float* tau, float* const* dC,
    magma_int_t const* lddc, const float* wA, magma_int_t const* ldwa, magma_int_t* info) {
    magma_sormtr_gpu(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), *m, *n, *dA, *ldda, tau, *dC, *lddc, wA, *ldwa, info);
}

void magmaf_dormtr_gpu_(const char* side, const char* uplo, const char* trans, magma_int_t const* m,
    magma_int_t const* n, double* const* dA, magma_int_t const* ldda, double* tau,
    double* const* dC, magma_int_t const* lddc, const double* wA, magma_int_t const* ldwa,
    magma_int_t* info) {
    magma_dormtr_gpu(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), *m, *n, *dA, *ldda, tau, *dC, *lddc, wA, *ldwa, info);
}

void magmaf_cunmtr_gpu_(const char* side, const char* uplo, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magmaFloatComplex* const* dA, magma_int_t const* ldda,
    magmaFloatComplex* tau, magmaFloatComplex* const* dC, magma_int_t const* lddc,
    const magmaFloatComplex* wA, magma_int_t const* ldwa, magma_int_t* info) {
    magma_cunmtr_gpu(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), *m, *n, *dA, *ldda, tau, *dC, *lddc, wA, *ldwa, info);
}

void magmaf_zunmtr_gpu_(const char* side, const char* uplo, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magmaDoubleComplex* const* dA, magma_int_t const* ldda,
    magmaDoubleComplex* tau, magmaDoubleComplex* const* dC, magma_int_t const* lddc,
    const magmaDoubleComplex* wA, magma_int_t const* ldwa, magma_int_t* info) {
    magma_zunmtr_gpu(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), *m, *n, *dA, *ldda, tau, *dC, *lddc, wA, *ldwa, info);
}

void magmaf_sgebrd_(magma_int_t const* m, magma_int_t const* n, float* A, magma_int_t const* lda,
    float* d, float* e, float* tauq, float* taup, float* work, magma_int_t const* lwork,
    magma_int_t* info) {
    magma_sgebrd(*m, *n, A, *lda, d, e, tauq, taup, work, *lwork, info);
}

void magmaf_dgebrd_(magma_int_t const* m, magma_int_t const* n, double* A, magma_int_t const* lda,
    double* d, double* e, double* tauq, double* taup, double* work, magma_int_t const* lwork,
    magma_int_t* info) {
    magma_dgebrd(*m, *n, A, *lda, d, e, tauq, taup, work, *lwork, info);
}

void magmaf_cgebrd_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, float* d, float* e, magmaFloatComplex* tauq, magmaFloatComplex* taup,
    magmaFloatComplex* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_cgebrd(*m, *n, A, *lda, d, e, tauq, taup, work, *lwork, info);
}

void magmaf_zgebrd_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, double* d, double* e, magmaDoubleComplex* tauq,
    magmaDoubleComplex* taup, magmaDoubleComplex* work, magma_int_t const* lwork,
    magma_int_t* info) {
    magma_zgebrd(*m, *n, A, *lda, d, e, tauq, taup, work, *lwork, info);
}

void magmaf_sorgbr_(const char* vect, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* k, float* A, magma_int_t const* lda, float* tau, float* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_sorgbr(from_letter<magma_vect_t>(vect), *m, *n, *k, A, *lda, tau, work, *lwork, info);
}

void magmaf_dorgbr_(const char* vect, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* k, double* A, magma_int_t const* lda, double* tau, double* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_dorgbr(from_letter<magma_vect_t>(vect), *m, *n, *k, A, *lda, tau, work, *lwork, info);
}

void magmaf_cungbr_(const char* vect, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* k, magmaFloatComplex* A, magma_int_t const* lda, magmaFloatComplex* tau,
    magmaFloatComplex* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_cungbr(from_letter<magma_vect_t>(vect), *m, *n, *k, A, *lda, tau, work, *lwork, info);
}

void magmaf_zungbr_(const char* vect, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* k, magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_zungbr(from_letter<magma_vect_t>(vect), *m, *n, *k, A, *lda, tau, work, *lwork, info);
}

void magmaf_sormbr_(const char* vect, const char* side, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, float* A, magma_int_t const* lda, float* tau,
    float* C, magma_int_t const* ldc, float* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_sormbr(from_letter<magma_vect_t>(vect), from_letter<magma_side_t>(side),
        from_letter<magma_trans_t>(trans), *m, *n, *k, A, *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_dormbr_(const char* vect, const char* side, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, double* A, magma_int_t const* lda, double* tau,
    double* C, magma_int_t const* ldc, double* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_dormbr(from_letter<magma_vect_t>(vect), from_letter<magma_side_t>(side),
        from_letter<magma_trans_t>(trans), *m, *n, *k, A, *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_cunmbr_(const char* vect, const char* side, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaFloatComplex* A, magma_int_t const* lda,
    magmaFloatComplex* tau, magmaFloatComplex* C, magma_int_t const* ldc, magmaFloatComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_cunmbr(from_letter<magma_vect_t>(vect), from_letter<magma_side_t>(side),
        from_letter<magma_trans_t>(trans), *m, *n, *k, A, *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_zunmbr_(const char* vect, const char* side, const char* trans, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaDoubleComplex* A, magma_int_t const* lda,
    magmaDoubleComplex* tau, magmaDoubleComplex* C, magma_int_t const* ldc,
    magmaDoubleComplex* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_zunmbr(from_letter<magma_vect_t>(vect), from_letter<magma_side_t>(side),
        from_letter<magma_trans_t>(trans), *m, *n, *k, A, *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_sorghr_(magma_int_t const* n, magma_int_t const* ilo, magma_int_t const* ihi, float* A,
    magma_int_t const* lda, float* tau, float* const* dT, magma_int_t const* nb,
    magma_int_t* info) {
    magma_sorghr(*n, *ilo, *ihi, A, *lda, tau, *dT, *nb, info);
}

void magmaf_dorghr_(magma_int_t const* n, magma_int_t const* ilo, magma_int_t const* ihi, double* A,
    magma_int_t const* lda, double* tau, double* const* dT, magma_int_t const* nb,
    magma_int_t* info) {
    magma_dorghr(*n, *ilo, *ihi, A, *lda, tau, *dT, *nb, info);
}

void magmaf_cunghr_(magma_int_t const* n, magma_int_t const* ilo, magma_int_t const* ihi,
    magmaFloatComplex* A, magma_int_t const* lda, magmaFloatComplex* tau,
    magmaFloatComplex* const* dT, magma_int_t const* nb, magma_int_t* info) {
    magma_cunghr(*n, *ilo, *ihi, A, *lda, tau, *dT, *nb, info);
}

void magmaf_zunghr_(magma_int_t const* n, magma_int_t const* ilo, magma_int_t const* ihi,
    magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* const* dT, magma_int_t const* nb, magma_int_t* info) {
    magma_zunghr(*n, *ilo, *ihi, A, *lda, tau, *dT, *nb, info);
}

void magmaf_sorglq_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* k, float* A,
    magma_int_t const* lda, float* tau, float* const* dT, magma_int_t const* nb,
    magma_int_t* info) {
    magma_sorglq(*m, *n, *k, A, *lda, tau, *dT, *nb, info);
}

void magmaf_dorglq_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* k, double* A,
    magma_int_t const* lda, double* tau, double* const* dT, magma_int_t const* nb,
    magma_int_t* info) {
    magma_dorglq(*m, *n, *k, A, *lda, tau, *dT, *nb, info);
}

void magmaf_cunglq_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* k,
    magmaFloatComplex* A, magma_int_t const* lda, magmaFloatComplex* tau,
    magmaFloatComplex* const* dT, magma_int_t const* nb, magma_int_t* info) {
    magma_cunglq(*m, *n, *k, A, *lda, tau, *dT, *nb, info);
}

void magmaf_zunglq_(magma_int_t const* m, magma_int_t const* n, magma_int_t const* k,
    magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* const* dT, magma_int_t const* nb, magma_int_t* info) {
    magma_zunglq(*m, *n, *k, A, *lda, tau, *dT, *nb, info);
}

void magmaf_sgeqlf_(magma_int_t const* m, magma_int_t const* n, float* A, magma_int_t const* lda,
    float* tau, float* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_sgeqlf(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_dgeqlf_(magma_int_t const* m, magma_int_t const* n, double* A, magma_int_t const* lda,
    double* tau, double* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_dgeqlf(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_cgeqlf_(magma_int_t const* m, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, magmaFloatComplex* tau, magmaFloatComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_cgeqlf(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_zgeqlf_(magma_int_t const* m, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, magmaDoubleComplex* tau, magmaDoubleComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_zgeqlf(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_sormql_(const char* side, const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* k, float* A, magma_int_t const* lda, float* tau, float* C,
    magma_int_t const* ldc, float* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_sormql(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n, *k, A,
        *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_dormql_(const char* side, const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* k, double* A, magma_int_t const* lda, double* tau, double* C,
    magma_int_t const* ldc, double* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_dormql(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n, *k, A,
        *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_cunmql_(const char* side, const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* k, magmaFloatComplex* A, magma_int_t const* lda, magmaFloatComplex* tau,
    magmaFloatComplex* C, magma_int_t const* ldc, magmaFloatComplex* work, magma_int_t const* lwork,
    magma_int_t* info) {
    magma_cunmql(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n, *k, A,
        *lda, tau, C, *ldc, work, *lwork, info);
}

void magmaf_zunmql_(const char* side, const char* trans, magma_int_t const* m, magma_int_t const* n,
    magma_int_t const* k, magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* C, magma_int_t const* ldc, magmaDoubleComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_zunmql(from_letter<magma_side_t>(side), from_letter<magma_trans_t>(trans), *m, *n, *k, A,
        *lda, tau, C, *ldc, work, *lwork, info);
}

magma_int_t magmaf_get_sgeqlf_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_sgeqlf_nb(*m, *n);
}

magma_int_t magmaf_get_dgeqlf_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_dgeqlf_nb(*m, *n);
}

magma_int_t magmaf_get_cgeqlf_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_cgeqlf_nb(*m, *n);
}

magma_int_t magmaf_get_zgeqlf_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_zgeqlf_nb(*m, *n);
}

void magmaf_init_() {
    magma_init();
}

void magmaf_finalize_() {
    magma_finalize();
}

void magmaf_version_(magma_int_t* major, magma_int_t* minor, magma_int_t* micro) {
    magma_version(major, minor, micro);
}

void magmaf_print_environment_() {
    magma_print_environment();
}

magma_int_t magmaf_num_gpus_() {
    return magma_num_gpus();
}

void magmaf_getdevices_(magma_device_t* devices, magma_int_t const* size, magma_int_t* num_dev) {
    magma_getdevices(devices, *size, num_dev);
}

void magmaf_getdevice_(magma_device_t* device) {
    magma_getdevice(device);
}

void magmaf_setdevice_(magma_device_t const* device) {
    magma_setdevice(*device);
}

magma_int_t magmaf_getdevice_arch_() {
    return magma_getdevice_arch();
}

magma_int_t magmaf_getdevice_multiprocessor_count_() {
    return magma_getdevice_multiprocessor_count();
}

void magmaf_wtime_(double* found) {
    *found = magma_wtime();
}

double magmaf_sync_wtime_(magma_queue_t const* queue) {
    return magma_sync_wtime(*queue);
}

void magmaf_sprint_(magma_int_t const* m, magma_int_t const* n, const float* A,
    magma_int_t const* lda) {
    magma_sprint(*m, *n, A, *lda);
}

void magmaf_dprint_(magma_int_t const* m, magma_int_t const* n, const double* A,
    magma_int_t const* lda) {
    magma_dprint(*m, *n, A, *lda);
}

void magmaf_cprint_(magma_int_t const* m, magma_int_t const* n, const magmaFloatComplex* A,
    magma_int_t const* lda) {
    magma_cprint(*m, *n, A, *lda);
}

void magmaf_zprint_(magma_int_t const* m, magma_int_t const* n, const magmaDoubleComplex* A,
    magma_int_t const* lda) {
    magma_zprint(*m, *n, A, *lda);
}

void magmaf_sprint_gpu_(magma_int_t const* m, magma_int_t const* n, const float* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magma_sprint_gpu(*m, *n, *dA, *ldda, *queue);
}

void magmaf_dprint_gpu_(magma_int_t const* m, magma_int_t const* n, const double* const* dA,
    magma_int_t const* ldda, magma_queue_t const* queue) {
    magma_dprint_gpu(*m, *n, *dA, *ldda, *queue);
}

void magmaf_cprint_gpu_(magma_int_t const* m, magma_int_t const* n,
    const magmaFloatComplex* const* dA, magma_int_t const* ldda, magma_queue_t const* queue) {
    magma_cprint_gpu(*m, *n, *dA, *ldda, *queue);
}

void magmaf_zprint_gpu_(magma_int_t const* m, magma_int_t const* n,
    const magmaDoubleComplex* const* dA, magma_int_t const* ldda, magma_queue_t const* queue) {
    magma_zprint_gpu(*m, *n, *dA, *ldda, *queue);
}

void magmaf_sgetrf_m_(magma_int_t const* ngpu, magma_int_t const* m, magma_int_t const* n, float* A,
    magma_int_t const* lda, magma_int_t* ipiv, magma_int_t* info) {
    magma_sgetrf_m(*ngpu, *m, *n, A, *lda, ipiv, info);
}

void magmaf_dgetrf_m_(magma_int_t const* ngpu, magma_int_t const* m, magma_int_t const* n,
    double* A, magma_int_t const* lda, magma_int_t* ipiv, magma_int_t* info) {
    magma_dgetrf_m(*ngpu, *m, *n, A, *lda, ipiv, info);
}

void magmaf_cgetrf_m_(magma_int_t const* ngpu, magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex* A, magma_int_t const* lda, magma_int_t* ipiv, magma_int_t* info) {
    magma_cgetrf_m(*ngpu, *m, *n, A, *lda, ipiv, info);
}

void magmaf_zgetrf_m_(magma_int_t const* ngpu, magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex* A, magma_int_t const* lda, magma_int_t* ipiv, magma_int_t* info) {
    magma_zgetrf_m(*ngpu, *m, *n, A, *lda, ipiv, info);
}

void magmaf_spotrf_m_(magma_int_t const* ngpu, const char* uplo, magma_int_t const* n, float* A,
    magma_int_t const* lda, magma_int_t* info) {
    magma_spotrf_m(*ngpu, from_letter<magma_uplo_t>(uplo), *n, A, *lda, info);
}

void magmaf_dpotrf_m_(magma_int_t const* ngpu, const char* uplo, magma_int_t const* n, double* A,
    magma_int_t const* lda, magma_int_t* info) {
    magma_dpotrf_m(*ngpu, from_letter<magma_uplo_t>(uplo), *n, A, *lda, info);
}

void magmaf_cpotrf_m_(magma_int_t const* ngpu, const char* uplo, magma_int_t const* n,
    magmaFloatComplex* A, magma_int_t const* lda, magma_int_t* info) {
    magma_cpotrf_m(*ngpu, from_letter<magma_uplo_t>(uplo), *n, A, *lda, info);
}

void magmaf_zpotrf_m_(magma_int_t const* ngpu, const char* uplo, magma_int_t const* n,
    magmaDoubleComplex* A, magma_int_t const* lda, magma_int_t* info) {
    magma_zpotrf_m(*ngpu, from_letter<magma_uplo_t>(uplo), *n, A, *lda, info);
}

void magmaf_sgeqrf_m_(magma_int_t const* ngpu, magma_int_t const* m, magma_int_t const* n, float* A,
    magma_int_t const* lda, float* tau, float* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_sgeqrf_m(*ngpu, *m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_dgeqrf_m_(magma_int_t const* ngpu, magma_int_t const* m, magma_int_t const* n,
    double* A, magma_int_t const* lda, double* tau, double* work, magma_int_t const* lwork,
    magma_int_t* info) {
    magma_dgeqrf_m(*ngpu, *m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_cgeqrf_m_(magma_int_t const* ngpu, magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex* A, magma_int_t const* lda, magmaFloatComplex* tau, magmaFloatComplex* work,
    magma_int_t const* lwork, magma_int_t* info) {
    magma_cgeqrf_m(*ngpu, *m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_zgeqrf_m_(magma_int_t const* ngpu, magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex* A, magma_int_t const* lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_zgeqrf_m(*ngpu, *m, *n, A, *lda, tau, work, *lwork, info);
}

magma_int_t magmaf_strsm_m_(magma_int_t const* ngpu, const char* side, const char* uplo,
    const char* trans, const char* diag, magma_int_t const* m, magma_int_t const* n,
    float const* alpha, const float* A, magma_int_t const* lda, float* B, magma_int_t const* ldb) {
    return magma_strsm_m(*ngpu, from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, A, *lda,
        B, *ldb);
}

magma_int_t magmaf_dtrsm_m_(magma_int_t const* ngpu, const char* side, const char* uplo,
    const char* trans, const char* diag, magma_int_t const* m, magma_int_t const* n,
    double const* alpha, const double* A, magma_int_t const* lda, double* B,
    magma_int_t const* ldb) {
    return magma_dtrsm_m(*ngpu, from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, A, *lda,
        B, *ldb);
}

magma_int_t magmaf_ctrsm_m_(magma_int_t const* ngpu, const char* side, const char* uplo,
    const char* trans, const char* diag, magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex const* alpha, const magmaFloatComplex* A, magma_int_t const* lda,
    magmaFloatComplex* B, magma_int_t const* ldb) {
    return magma_ctrsm_m(*ngpu, from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, A, *lda,
        B, *ldb);
}

magma_int_t magmaf_ztrsm_m_(magma_int_t const* ngpu, const char* side, const char* uplo,
    const char* trans, const char* diag, magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex const* alpha, const magmaDoubleComplex* A, magma_int_t const* lda,
    magmaDoubleComplex* B, magma_int_t const* ldb) {
    return magma_ztrsm_m(*ngpu, from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha, A, *lda,
        B, *ldb);
}

void magmaf_ssyevd_m_(magma_int_t const* ngpu, const char* jobz, const char* uplo,
    magma_int_t const* n, float* A, magma_int_t const* lda, float* w, float* work,
    magma_int_t const* lwork, magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_ssyevd_m(*ngpu, from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo), *n, A,
        *lda, w, work, *lwork, iwork, *liwork, info);
}

void magmaf_dsyevd_m_(magma_int_t const* ngpu, const char* jobz, const char* uplo,
    magma_int_t const* n, double* A, magma_int_t const* lda, double* w, double* work,
    magma_int_t const* lwork, magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_dsyevd_m(*ngpu, from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo), *n, A,
        *lda, w, work, *lwork, iwork, *liwork, info);
}

void magmaf_cheevd_m_(magma_int_t const* ngpu, const char* jobz, const char* uplo,
    magma_int_t const* n, magmaFloatComplex* A, magma_int_t const* lda, float* w,
    magmaFloatComplex* work, magma_int_t const* lwork, float* rwork, magma_int_t const* lrwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_cheevd_m(*ngpu, from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo), *n, A,
        *lda, w, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevd_m_(magma_int_t const* ngpu, const char* jobz, const char* uplo,
    magma_int_t const* n, magmaDoubleComplex* A, magma_int_t const* lda, double* w,
    magmaDoubleComplex* work, magma_int_t const* lwork, double* rwork, magma_int_t const* lrwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_zheevd_m(*ngpu, from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo), *n, A,
        *lda, w, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevdx_m_(magma_int_t const* ngpu, const char* jobz, const char* range,
    const char* uplo, magma_int_t const* n, float* A, magma_int_t const* lda, float const* vl,
    float const* vu, magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, float* w,
    float* work, magma_int_t const* lwork, magma_int_t* iwork, magma_int_t const* liwork,
    magma_int_t* info) {
    magma_ssyevdx_m(*ngpu, from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
        iwork, *liwork, info);
}

void magmaf_dsyevdx_m_(magma_int_t const* ngpu, const char* jobz, const char* range,
    const char* uplo, magma_int_t const* n, double* A, magma_int_t const* lda, double const* vl,
    double const* vu, magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, double* w,
    double* work, magma_int_t const* lwork, magma_int_t* iwork, magma_int_t const* liwork,
    magma_int_t* info) {
    magma_dsyevdx_m(*ngpu, from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
        iwork, *liwork, info);
}

void magmaf_cheevdx_m_(magma_int_t const* ngpu, const char* jobz, const char* range,
    const char* uplo, magma_int_t const* n, magmaFloatComplex* A, magma_int_t const* lda,
    float const* vl, float const* vu, magma_int_t const* il, magma_int_t const* iu,
    magma_int_t* mout, float* w, magmaFloatComplex* work, magma_int_t const* lwork, float* rwork,
    magma_int_t const* lrwork, magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_cheevdx_m(*ngpu, from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
        rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevdx_m_(magma_int_t const* ngpu, const char* jobz, const char* range,
    const char* uplo, magma_int_t const* n, magmaDoubleComplex* A, magma_int_t const* lda,
    double const* vl, double const* vu, magma_int_t const* il, magma_int_t const* iu,
    magma_int_t* mout, double* w, magmaDoubleComplex* work, magma_int_t const* lwork, double* rwork,
    magma_int_t const* lrwork, magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_zheevdx_m(*ngpu, from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
        rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevdx_2stage_m_(magma_int_t const* ngpu, const char* jobz, const char* range,
    const char* uplo, magma_int_t const* n, float* A, magma_int_t const* lda, float const* vl,
    float const* vu, magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, float* w,
    float* work, magma_int_t const* lwork, magma_int_t* iwork, magma_int_t const* liwork,
    magma_int_t* info) {
    magma_ssyevdx_2stage_m(*ngpu, from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
        iwork, *liwork, info);
}

void magmaf_dsyevdx_2stage_m_(magma_int_t const* ngpu, const char* jobz, const char* range,
    const char* uplo, magma_int_t const* n, double* A, magma_int_t const* lda, double const* vl,
    double const* vu, magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, double* w,
    double* work, magma_int_t const* lwork, magma_int_t* iwork, magma_int_t const* liwork,
    magma_int_t* info) {
    magma_dsyevdx_2stage_m(*ngpu, from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
        iwork, *liwork, info);
}

void magmaf_cheevdx_2stage_m_(magma_int_t const* ngpu, const char* jobz, const char* range,
    const char* uplo, magma_int_t const* n, magmaFloatComplex* A, magma_int_t const* lda,
    float const* vl, float const* vu, magma_int_t const* il, magma_int_t const* iu,
    magma_int_t* mout, float* w, magmaFloatComplex* work, magma_int_t const* lwork, float* rwork,
    magma_int_t const* lrwork, magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_cheevdx_2stage_m(*ngpu, from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
        rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevdx_2stage_m_(magma_int_t const* ngpu, const char* jobz, const char* range,
    const char* uplo, magma_int_t const* n, magmaDoubleComplex* A, magma_int_t const* lda,
    double const* vl, double const* vu, magma_int_t const* il, magma_int_t const* iu,
    magma_int_t* mout, double* w, magmaDoubleComplex* work, magma_int_t const* lwork, double* rwork,
    magma_int_t const* lrwork, magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_zheevdx_2stage_m(*ngpu, from_letter<magma_vec_t>(jobz), from_letter<magma_range_t>(range),
        from_letter<magma_uplo_t>(uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
        rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssygvd_m_(magma_int_t const* ngpu, magma_int_t const* itype, const char* jobz,
    const char* uplo, magma_int_t const* n, float* A, magma_int_t const* lda, float* B,
    magma_int_t const* ldb, float* w, float* work, magma_int_t const* lwork, magma_int_t* iwork,
    magma_int_t const* liwork, magma_int_t* info) {
    magma_ssygvd_m(*ngpu, *itype, from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo),
        *n, A, *lda, B, *ldb, w, work, *lwork, iwork, *liwork, info);
}

void magmaf_dsygvd_m_(magma_int_t const* ngpu, magma_int_t const* itype, const char* jobz,
    const char* uplo, magma_int_t const* n, double* A, magma_int_t const* lda, double* B,
    magma_int_t const* ldb, double* w, double* work, magma_int_t const* lwork, magma_int_t* iwork,
    magma_int_t const* liwork, magma_int_t* info) {
    magma_dsygvd_m(*ngpu, *itype, from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo),
        *n, A, *lda, B, *ldb, w, work, *lwork, iwork, *liwork, info);
}

void magmaf_chegvd_m_(magma_int_t const* ngpu, magma_int_t const* itype, const char* jobz,
    const char* uplo, magma_int_t const* n, magmaFloatComplex* A, magma_int_t const* lda,
    magmaFloatComplex* B, magma_int_t const* ldb, float* w, magmaFloatComplex* work,
    magma_int_t const* lwork, float* rwork, magma_int_t const* lrwork, magma_int_t* iwork,
    magma_int_t const* liwork, magma_int_t* info) {
    magma_chegvd_m(*ngpu, *itype, from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo),
        *n, A, *lda, B, *ldb, w, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zhegvd_m_(magma_int_t const* ngpu, magma_int_t const* itype, const char* jobz,
    const char* uplo, magma_int_t const* n, magmaDoubleComplex* A, magma_int_t const* lda,
    magmaDoubleComplex* B, magma_int_t const* ldb, double* w, magmaDoubleComplex* work,
    magma_int_t const* lwork, double* rwork, magma_int_t const* lrwork, magma_int_t* iwork,
    magma_int_t const* liwork, magma_int_t* info) {
    magma_zhegvd_m(*ngpu, *itype, from_letter<magma_vec_t>(jobz), from_letter<magma_uplo_t>(uplo),
        *n, A, *lda, B, *ldb, w, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssygvdx_m_(magma_int_t const* ngpu, magma_int_t const* itype, const char* jobz,
    const char* range, const char* uplo, magma_int_t const* n, float* A, magma_int_t const* lda,
    float* B, magma_int_t const* ldb, float const* vl, float const* vu, magma_int_t const* il,
    magma_int_t const* iu, magma_int_t* mout, float* w, float* work, magma_int_t const* lwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_ssygvdx_m(*ngpu, *itype, from_letter<magma_vec_t>(jobz),
        from_letter<magma_range_t>(range), from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb,
        *vl, *vu, *il, *iu, mout, w, work, *lwork, iwork, *liwork, info);
}

void magmaf_dsygvdx_m_(magma_int_t const* ngpu, magma_int_t const* itype, const char* jobz,
    const char* range, const char* uplo, magma_int_t const* n, double* A, magma_int_t const* lda,
    double* B, magma_int_t const* ldb, double const* vl, double const* vu, magma_int_t const* il,
    magma_int_t const* iu, magma_int_t* mout, double* w, double* work, magma_int_t const* lwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_dsygvdx_m(*ngpu, *itype, from_letter<magma_vec_t>(jobz),
        from_letter<magma_range_t>(range), from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb,
        *vl, *vu, *il, *iu, mout, w, work, *lwork, iwork, *liwork, info);
}

void magmaf_chegvdx_m_(magma_int_t const* ngpu, magma_int_t const* itype, const char* jobz,
    const char* range, const char* uplo, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, magmaFloatComplex* B, magma_int_t const* ldb, float const* vl,
    float const* vu, magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, float* w,
    magmaFloatComplex* work, magma_int_t const* lwork, float* rwork, magma_int_t const* lrwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_chegvdx_m(*ngpu, *itype, from_letter<magma_vec_t>(jobz),
        from_letter<magma_range_t>(range), from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb,
        *vl, *vu, *il, *iu, mout, w, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zhegvdx_m_(magma_int_t const* ngpu, magma_int_t const* itype, const char* jobz,
    const char* range, const char* uplo, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, magmaDoubleComplex* B, magma_int_t const* ldb, double const* vl,
    double const* vu, magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, double* w,
    magmaDoubleComplex* work, magma_int_t const* lwork, double* rwork, magma_int_t const* lrwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_zhegvdx_m(*ngpu, *itype, from_letter<magma_vec_t>(jobz),
        from_letter<magma_range_t>(range), from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb,
        *vl, *vu, *il, *iu, mout, w, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssygvdx_2stage_m_(magma_int_t const* ngpu, magma_int_t const* itype, const char* jobz,
    const char* range, const char* uplo, magma_int_t const* n, float* A, magma_int_t const* lda,
    float* B, magma_int_t const* ldb, float const* vl, float const* vu, magma_int_t const* il,
    magma_int_t const* iu, magma_int_t* mout, float* w, float* work, magma_int_t const* lwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_ssygvdx_2stage_m(*ngpu, *itype, from_letter<magma_vec_t>(jobz),
        from_letter<magma_range_t>(range), from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb,
        *vl, *vu, *il, *iu, mout, w, work, *lwork, iwork, *liwork, info);
}

void magmaf_dsygvdx_2stage_m_(magma_int_t const* ngpu, magma_int_t const* itype, const char* jobz,
    const char* range, const char* uplo, magma_int_t const* n, double* A, magma_int_t const* lda,
    double* B, magma_int_t const* ldb, double const* vl, double const* vu, magma_int_t const* il,
    magma_int_t const* iu, magma_int_t* mout, double* w, double* work, magma_int_t const* lwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_dsygvdx_2stage_m(*ngpu, *itype, from_letter<magma_vec_t>(jobz),
        from_letter<magma_range_t>(range), from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb,
        *vl, *vu, *il, *iu, mout, w, work, *lwork, iwork, *liwork, info);
}

void magmaf_chegvdx_2stage_m_(magma_int_t const* ngpu, magma_int_t const* itype, const char* jobz,
    const char* range, const char* uplo, magma_int_t const* n, magmaFloatComplex* A,
    magma_int_t const* lda, magmaFloatComplex* B, magma_int_t const* ldb, float const* vl,
    float const* vu, magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, float* w,
    magmaFloatComplex* work, magma_int_t const* lwork, float* rwork, magma_int_t const* lrwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_chegvdx_2stage_m(*ngpu, *itype, from_letter<magma_vec_t>(jobz),
        from_letter<magma_range_t>(range), from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb,
        *vl, *vu, *il, *iu, mout, w, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zhegvdx_2stage_m_(magma_int_t const* ngpu, magma_int_t const* itype, const char* jobz,
    const char* range, const char* uplo, magma_int_t const* n, magmaDoubleComplex* A,
    magma_int_t const* lda, magmaDoubleComplex* B, magma_int_t const* ldb, double const* vl,
    double const* vu, magma_int_t const* il, magma_int_t const* iu, magma_int_t* mout, double* w,
    magmaDoubleComplex* work, magma_int_t const* lwork, double* rwork, magma_int_t const* lrwork,
    magma_int_t* iwork, magma_int_t const* liwork, magma_int_t* info) {
    magma_zhegvdx_2stage_m(*ngpu, *itype, from_letter<magma_vec_t>(jobz),
        from_letter<magma_range_t>(range), from_letter<magma_uplo_t>(uplo), *n, A, *lda, B, *ldb,
        *vl, *vu, *il, *iu, mout, w, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_sgesvd_(const char* jobu, const char* jobvt, magma_int_t const* m, magma_int_t const* n,
    float* A, magma_int_t const* lda, float* s, float* U, magma_int_t const* ldu, float* VT,
    magma_int_t const* ldvt, float* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_sgesvd(from_letter<magma_vec_t>(jobu), from_letter<magma_vec_t>(jobvt), *m, *n, A, *lda,
        s, U, *ldu, VT, *ldvt, work, *lwork, info);
}

void magmaf_dgesvd_(const char* jobu, const char* jobvt, magma_int_t const* m, magma_int_t const* n,
    double* A, magma_int_t const* lda, double* s, double* U, magma_int_t const* ldu, double* VT,
    magma_int_t const* ldvt, double* work, magma_int_t const* lwork, magma_int_t* info) {
    magma_dgesvd(from_letter<magma_vec_t>(jobu), from_letter<magma_vec_t>(jobvt), *m, *n, A, *lda,
        s, U, *ldu, VT, *ldvt, work, *lwork, info);
}

void magmaf_cgesvd_(const char* jobu, const char* jobvt, magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex* A, magma_int_t const* lda, float* s, magmaFloatComplex* U,
    magma_int_t const* ldu, magmaFloatComplex* VT, magma_int_t const* ldvt, magmaFloatComplex* work,
    magma_int_t const* lwork, float* rwork, magma_int_t* info) {
    magma_cgesvd(from_letter<magma_vec_t>(jobu), from_letter<magma_vec_t>(jobvt), *m, *n, A, *lda,
        s, U, *ldu, VT, *ldvt, work, *lwork, rwork, info);
}

void magmaf_zgesvd_(const char* jobu, const char* jobvt, magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex* A, magma_int_t const* lda, double* s, magmaDoubleComplex* U,
    magma_int_t const* ldu, magmaDoubleComplex* VT, magma_int_t const* ldvt,
    magmaDoubleComplex* work, magma_int_t const* lwork, double* rwork, magma_int_t* info) {
    magma_zgesvd(from_letter<magma_vec_t>(jobu), from_letter<magma_vec_t>(jobvt), *m, *n, A, *lda,
        s, U, *ldu, VT, *ldvt, work, *lwork, rwork, info);
}

void magmaf_sgesdd_(const char* jobz, magma_int_t const* m, magma_int_t const* n, float* A,
    magma_int_t const* lda, float* s, float* U, magma_int_t const* ldu, float* VT,
    magma_int_t const* ldvt, float* work, magma_int_t const* lwork, magma_int_t* iwork,
    magma_int_t* info) {
    magma_sgesdd(from_letter<magma_vec_t>(jobz), *m, *n, A, *lda, s, U, *ldu, VT, *ldvt, work,
        *lwork, iwork, info);
}

void magmaf_dgesdd_(const char* jobz, magma_int_t const* m, magma_int_t const* n, double* A,
    magma_int_t const* lda, double* s, double* U, magma_int_t const* ldu, double* VT,
    magma_int_t const* ldvt, double* work, magma_int_t const* lwork, magma_int_t* iwork,
    magma_int_t* info) {
    magma_dgesdd(from_letter<magma_vec_t>(jobz), *m, *n, A, *lda, s, U, *ldu, VT, *ldvt, work,
        *lwork, iwork, info);
}

void magmaf_cgesdd_(const char* jobz, magma_int_t const* m, magma_int_t const* n,
    magmaFloatComplex* A, magma_int_t const* lda, float* s, magmaFloatComplex* U,
    magma_int_t const* ldu, magmaFloatComplex* VT, magma_int_t const* ldvt, magmaFloatComplex* work,
    magma_int_t const* lwork, float* rwork, magma_int_t* iwork, magma_int_t* info) {
    magma_cgesdd(from_letter<magma_vec_t>(jobz), *m, *n, A, *lda, s, U, *ldu, VT, *ldvt, work,
        *lwork, rwork, iwork, info);
}

void magmaf_zgesdd_(const char* jobz, magma_int_t const* m, magma_int_t const* n,
    magmaDoubleComplex* A, magma_int_t const* lda, double* s, magmaDoubleComplex* U,
    magma_int_t const* ldu, magmaDoubleComplex* VT, magma_int_t const* ldvt,
    magmaDoubleComplex* work, magma_int_t const* lwork, double* rwork, magma_int_t* iwork,
    magma_int_t* info) {
    magma_zgesdd(from_letter<magma_vec_t>(jobz), *m, *n, A, *lda, s, U, *ldu, VT, *ldvt, work,
        *lwork, rwork, iwork, info);
}

magma_int_t magmaf_get_sgesvd_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_sgesvd_nb(*m, *n);
}

magma_int_t magmaf_get_dgesvd_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_dgesvd_nb(*m, *n);
}

magma_int_t magmaf_get_cgesvd_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_cgesvd_nb(*m, *n);
}

magma_int_t magmaf_get_zgesvd_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_zgesvd_nb(*m, *n);
}

magma_int_t magmaf_get_sgebrd_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_sgebrd_nb(*m, *n);
}

magma_int_t magmaf_get_dgebrd_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_dgebrd_nb(*m, *n);
}

magma_int_t magmaf_get_cgebrd_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_cgebrd_nb(*m, *n);
}

magma_int_t magmaf_get_zgebrd_nb_(magma_int_t const* m, magma_int_t const* n) {
    return magma_get_zgebrd_nb(*m, *n);
}

void magmaf_hgemm_(const char* transA, const char* transB, magma_int_t const* m,
    magma_int_t const* n, magma_int_t const* k, magmaHalf const* alpha, const magmaHalf* const* dA,
    magma_int_t const* ldda, const magmaHalf* const* dB, magma_int_t const* lddb,
    magmaHalf const* beta, magmaHalf* const* dC, magma_int_t const* lddc,
    magma_queue_t const* queue) {
    magma_hgemm(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB), *m, *n, *k,
        *alpha, *dA, *ldda, *dB, *lddb, *beta, *dC, *lddc, *queue);
}

void magmablasf_sgemm_vbatched_(const char* transA, const char* transB, magma_int_t* const* m,
    magma_int_t* const* n, magma_int_t* const* k, float const* alpha,
    const float* const* const* dA_array, magma_int_t* const* ldda,
    const float* const* const* dB_array, magma_int_t* const* lddb, float const* beta,
    float** const* dC_array, magma_int_t* const* lddc, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_sgemm_vbatched(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB),
        *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
        *batchCount, *queue);
}

void magmablasf_dgemm_vbatched_(const char* transA, const char* transB, magma_int_t* const* m,
    magma_int_t* const* n, magma_int_t* const* k, double const* alpha,
    const double* const* const* dA_array, magma_int_t* const* ldda,
    const double* const* const* dB_array, magma_int_t* const* lddb, double const* beta,
    double** const* dC_array, magma_int_t* const* lddc, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_dgemm_vbatched(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB),
        *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
        *batchCount, *queue);
}

void magmablasf_cgemm_vbatched_(const char* transA, const char* transB, magma_int_t* const* m,
    magma_int_t* const* n, magma_int_t* const* k, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* const* dA_array, magma_int_t* const* ldda,
    const magmaFloatComplex* const* const* dB_array, magma_int_t* const* lddb,
    magmaFloatComplex const* beta, magmaFloatComplex** const* dC_array, magma_int_t* const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_cgemm_vbatched(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB),
        *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
        *batchCount, *queue);
}

void magmablasf_zgemm_vbatched_(const char* transA, const char* transB, magma_int_t* const* m,
    magma_int_t* const* n, magma_int_t* const* k, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* const* dA_array, magma_int_t* const* ldda,
    const magmaDoubleComplex* const* const* dB_array, magma_int_t* const* lddb,
    magmaDoubleComplex const* beta, magmaDoubleComplex** const* dC_array, magma_int_t* const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_zgemm_vbatched(from_letter<magma_trans_t>(transA), from_letter<magma_trans_t>(transB),
        *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc,
        *batchCount, *queue);
}

void magmablasf_sgemm_vbatched_nocheck_(const char* transA, const char* transB,
    magma_int_t* const* m, magma_int_t* const* n, magma_int_t* const* k, float const* alpha,
    const float* const* const* dA_array, magma_int_t* const* ldda,
    const float* const* const* dB_array, magma_int_t* const* lddb, float const* beta,
    float** const* dC_array, magma_int_t* const* lddc, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_sgemm_vbatched_nocheck(from_letter<magma_trans_t>(transA),
        from_letter<magma_trans_t>(transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb,
        *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dgemm_vbatched_nocheck_(const char* transA, const char* transB,
    magma_int_t* const* m, magma_int_t* const* n, magma_int_t* const* k, double const* alpha,
    const double* const* const* dA_array, magma_int_t* const* ldda,
    const double* const* const* dB_array, magma_int_t* const* lddb, double const* beta,
    double** const* dC_array, magma_int_t* const* lddc, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_dgemm_vbatched_nocheck(from_letter<magma_trans_t>(transA),
        from_letter<magma_trans_t>(transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb,
        *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_cgemm_vbatched_nocheck_(const char* transA, const char* transB,
    magma_int_t* const* m, magma_int_t* const* n, magma_int_t* const* k,
    magmaFloatComplex const* alpha, const magmaFloatComplex* const* const* dA_array,
    magma_int_t* const* ldda, const magmaFloatComplex* const* const* dB_array,
    magma_int_t* const* lddb, magmaFloatComplex const* beta, magmaFloatComplex** const* dC_array,
    magma_int_t* const* lddc, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_cgemm_vbatched_nocheck(from_letter<magma_trans_t>(transA),
        from_letter<magma_trans_t>(transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb,
        *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zgemm_vbatched_nocheck_(const char* transA, const char* transB,
    magma_int_t* const* m, magma_int_t* const* n, magma_int_t* const* k,
    magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* const* dA_array,
    magma_int_t* const* ldda, const magmaDoubleComplex* const* const* dB_array,
    magma_int_t* const* lddb, magmaDoubleComplex const* beta, magmaDoubleComplex** const* dC_array,
    magma_int_t* const* lddc, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_zgemm_vbatched_nocheck(from_letter<magma_trans_t>(transA),
        from_letter<magma_trans_t>(transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb,
        *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_sgemm_vbatched_max_(const char* transA, const char* transB, magma_int_t* const* m,
    magma_int_t* const* n, magma_int_t* const* k, float const* alpha,
    const float* const* const* dA_array, magma_int_t* const* ldda,
    const float* const* const* dB_array, magma_int_t* const* lddb, float const* beta,
    float** const* dC_array, magma_int_t* const* lddc, magma_int_t const* batchCount,
    magma_int_t const* max_m, magma_int_t const* max_n, magma_int_t const* max_k,
    magma_queue_t const* queue) {
    magmablas_sgemm_vbatched_max(from_letter<magma_trans_t>(transA),
        from_letter<magma_trans_t>(transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb,
        *beta, *dC_array, *lddc, *batchCount, *max_m, *max_n, *max_k, *queue);
}

void magmablasf_dgemm_vbatched_max_(const char* transA, const char* transB, magma_int_t* const* m,
    magma_int_t* const* n, magma_int_t* const* k, double const* alpha,
    const double* const* const* dA_array, magma_int_t* const* ldda,
    const double* const* const* dB_array, magma_int_t* const* lddb, double const* beta,
    double** const* dC_array, magma_int_t* const* lddc, magma_int_t const* batchCount,
    magma_int_t const* max_m, magma_int_t const* max_n, magma_int_t const* max_k,
    magma_queue_t const* queue) {
    magmablas_dgemm_vbatched_max(from_letter<magma_trans_t>(transA),
        from_letter<magma_trans_t>(transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb,
        *beta, *dC_array, *lddc, *batchCount, *max_m, *max_n, *max_k, *queue);
}

void magmablasf_cgemm_vbatched_max_(const char* transA, const char* transB, magma_int_t* const* m,
    magma_int_t* const* n, magma_int_t* const* k, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* const* dA_array, magma_int_t* const* ldda,
    const magmaFloatComplex* const* const* dB_array, magma_int_t* const* lddb,
    magmaFloatComplex const* beta, magmaFloatComplex** const* dC_array, magma_int_t* const* lddc,
    magma_int_t const* batchCount, magma_int_t const* max_m, magma_int_t const* max_n,
    magma_int_t const* max_k, magma_queue_t const* queue) {
    magmablas_cgemm_vbatched_max(from_letter<magma_trans_t>(transA),
        from_letter<magma_trans_t>(transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb,
        *beta, *dC_array, *lddc, *batchCount, *max_m, *max_n, *max_k, *queue);
}

void magmablasf_zgemm_vbatched_max_(const char* transA, const char* transB, magma_int_t* const* m,
    magma_int_t* const* n, magma_int_t* const* k, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* const* dA_array, magma_int_t* const* ldda,
    const magmaDoubleComplex* const* const* dB_array, magma_int_t* const* lddb,
    magmaDoubleComplex const* beta, magmaDoubleComplex** const* dC_array, magma_int_t* const* lddc,
    magma_int_t const* batchCount, magma_int_t const* max_m, magma_int_t const* max_n,
    magma_int_t const* max_k, magma_queue_t const* queue) {
    magmablas_zgemm_vbatched_max(from_letter<magma_trans_t>(transA),
        from_letter<magma_trans_t>(transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb,
        *beta, *dC_array, *lddc, *batchCount, *max_m, *max_n, *max_k, *queue);
}

void magmablasf_sgemm_vbatched_max_nocheck_(const char* transA, const char* transB,
    magma_int_t* const* m, magma_int_t* const* n, magma_int_t* const* k, float const* alpha,
    const float* const* const* dA_array, magma_int_t* const* ldda,
    const float* const* const* dB_array, magma_int_t* const* lddb, float const* beta,
    float** const* dC_array, magma_int_t* const* lddc, magma_int_t const* batchCount,
    magma_int_t const* max_m, magma_int_t const* max_n, magma_int_t const* max_k,
    magma_queue_t const* queue) {
    magmablas_sgemm_vbatched_max_nocheck(from_letter<magma_trans_t>(transA),
        from_letter<magma_trans_t>(transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb,
        *beta, *dC_array, *lddc, *batchCount, *max_m, *max_n, *max_k, *queue);
}

void magmablasf_dgemm_vbatched_max_nocheck_(const char* transA, const char* transB,
    magma_int_t* const* m, magma_int_t* const* n, magma_int_t* const* k, double const* alpha,
    const double* const* const* dA_array, magma_int_t* const* ldda,
    const double* const* const* dB_array, magma_int_t* const* lddb, double const* beta,
    double** const* dC_array, magma_int_t* const* lddc, magma_int_t const* batchCount,
    magma_int_t const* max_m, magma_int_t const* max_n, magma_int_t const* max_k,
    magma_queue_t const* queue) {
    magmablas_dgemm_vbatched_max_nocheck(from_letter<magma_trans_t>(transA),
        from_letter<magma_trans_t>(transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb,
        *beta, *dC_array, *lddc, *batchCount, *max_m, *max_n, *max_k, *queue);
}

void magmablasf_cgemm_vbatched_max_nocheck_(const char* transA, const char* transB,
    magma_int_t* const* m, magma_int_t* const* n, magma_int_t* const* k,
    magmaFloatComplex const* alpha, const magmaFloatComplex* const* const* dA_array,
    magma_int_t* const* ldda, const magmaFloatComplex* const* const* dB_array,
    magma_int_t* const* lddb, magmaFloatComplex const* beta, magmaFloatComplex** const* dC_array,
    magma_int_t* const* lddc, magma_int_t const* batchCount, magma_int_t const* max_m,
    magma_int_t const* max_n, magma_int_t const* max_k, magma_queue_t const* queue) {
    magmablas_cgemm_vbatched_max_nocheck(from_letter<magma_trans_t>(transA),
        from_letter<magma_trans_t>(transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb,
        *beta, *dC_array, *lddc, *batchCount, *max_m, *max_n, *max_k, *queue);
}

void magmablasf_zgemm_vbatched_max_nocheck_(const char* transA, const char* transB,
    magma_int_t* const* m, magma_int_t* const* n, magma_int_t* const* k,
    magmaDoubleComplex const* alpha, const magmaDoubleComplex* const* const* dA_array,
    magma_int_t* const* ldda, const magmaDoubleComplex* const* const* dB_array,
    magma_int_t* const* lddb, magmaDoubleComplex const* beta, magmaDoubleComplex** const* dC_array,
    magma_int_t* const* lddc, magma_int_t const* batchCount, magma_int_t const* max_m,
    magma_int_t const* max_n, magma_int_t const* max_k, magma_queue_t const* queue) {
    magmablas_zgemm_vbatched_max_nocheck(from_letter<magma_trans_t>(transA),
        from_letter<magma_trans_t>(transB), *m, *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb,
        *beta, *dC_array, *lddc, *batchCount, *max_m, *max_n, *max_k, *queue);
}

void magmablasf_sgemv_vbatched_(const char* trans, magma_int_t* const* m, magma_int_t* const* n,
    float const* alpha, float** const* dA_array, magma_int_t* const* ldda, float** const* dx_array,
    magma_int_t* const* incx, float const* beta, float** const* dy_array, magma_int_t* const* incy,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_sgemv_vbatched(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA_array, *ldda,
        *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_dgemv_vbatched_(const char* trans, magma_int_t* const* m, magma_int_t* const* n,
    double const* alpha, double** const* dA_array, magma_int_t* const* ldda,
    double** const* dx_array, magma_int_t* const* incx, double const* beta,
    double** const* dy_array, magma_int_t* const* incy, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_dgemv_vbatched(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA_array, *ldda,
        *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_cgemv_vbatched_(const char* trans, magma_int_t* const* m, magma_int_t* const* n,
    magmaFloatComplex const* alpha, magmaFloatComplex** const* dA_array, magma_int_t* const* ldda,
    magmaFloatComplex** const* dx_array, magma_int_t* const* incx, magmaFloatComplex const* beta,
    magmaFloatComplex** const* dy_array, magma_int_t* const* incy, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_cgemv_vbatched(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA_array, *ldda,
        *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_zgemv_vbatched_(const char* trans, magma_int_t* const* m, magma_int_t* const* n,
    magmaDoubleComplex const* alpha, magmaDoubleComplex** const* dA_array, magma_int_t* const* ldda,
    magmaDoubleComplex** const* dx_array, magma_int_t* const* incx, magmaDoubleComplex const* beta,
    magmaDoubleComplex** const* dy_array, magma_int_t* const* incy, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_zgemv_vbatched(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA_array, *ldda,
        *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_sgemv_vbatched_nocheck_(const char* trans, magma_int_t* const* m,
    magma_int_t* const* n, float const* alpha, float** const* dA_array, magma_int_t* const* ldda,
    float** const* dx_array, magma_int_t* const* incx, float const* beta, float** const* dy_array,
    magma_int_t* const* incy, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_sgemv_vbatched_nocheck(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA_array,
        *ldda, *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_dgemv_vbatched_nocheck_(const char* trans, magma_int_t* const* m,
    magma_int_t* const* n, double const* alpha, double** const* dA_array, magma_int_t* const* ldda,
    double** const* dx_array, magma_int_t* const* incx, double const* beta,
    double** const* dy_array, magma_int_t* const* incy, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_dgemv_vbatched_nocheck(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA_array,
        *ldda, *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_cgemv_vbatched_nocheck_(const char* trans, magma_int_t* const* m,
    magma_int_t* const* n, magmaFloatComplex const* alpha, magmaFloatComplex** const* dA_array,
    magma_int_t* const* ldda, magmaFloatComplex** const* dx_array, magma_int_t* const* incx,
    magmaFloatComplex const* beta, magmaFloatComplex** const* dy_array, magma_int_t* const* incy,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_cgemv_vbatched_nocheck(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA_array,
        *ldda, *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_zgemv_vbatched_nocheck_(const char* trans, magma_int_t* const* m,
    magma_int_t* const* n, magmaDoubleComplex const* alpha, magmaDoubleComplex** const* dA_array,
    magma_int_t* const* ldda, magmaDoubleComplex** const* dx_array, magma_int_t* const* incx,
    magmaDoubleComplex const* beta, magmaDoubleComplex** const* dy_array, magma_int_t* const* incy,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_zgemv_vbatched_nocheck(from_letter<magma_trans_t>(trans), *m, *n, *alpha, *dA_array,
        *ldda, *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *queue);
}

void magmablasf_sgemv_vbatched_max_nocheck_(const char* trans, magma_int_t* const* m,
    magma_int_t* const* n, float const* alpha, float** const* dA_array, magma_int_t* const* ldda,
    float** const* dx_array, magma_int_t* const* incx, float const* beta, float** const* dy_array,
    magma_int_t* const* incy, magma_int_t const* batchCount, magma_int_t const* max_m,
    magma_int_t const* max_n, magma_queue_t const* queue) {
    magmablas_sgemv_vbatched_max_nocheck(from_letter<magma_trans_t>(trans), *m, *n, *alpha,
        *dA_array, *ldda, *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *max_m, *max_n,
        *queue);
}

void magmablasf_dgemv_vbatched_max_nocheck_(const char* trans, magma_int_t* const* m,
    magma_int_t* const* n, double const* alpha, double** const* dA_array, magma_int_t* const* ldda,
    double** const* dx_array, magma_int_t* const* incx, double const* beta,
    double** const* dy_array, magma_int_t* const* incy, magma_int_t const* batchCount,
    magma_int_t const* max_m, magma_int_t const* max_n, magma_queue_t const* queue) {
    magmablas_dgemv_vbatched_max_nocheck(from_letter<magma_trans_t>(trans), *m, *n, *alpha,
        *dA_array, *ldda, *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *max_m, *max_n,
        *queue);
}

void magmablasf_cgemv_vbatched_max_nocheck_(const char* trans, magma_int_t* const* m,
    magma_int_t* const* n, magmaFloatComplex const* alpha, magmaFloatComplex** const* dA_array,
    magma_int_t* const* ldda, magmaFloatComplex** const* dx_array, magma_int_t* const* incx,
    magmaFloatComplex const* beta, magmaFloatComplex** const* dy_array, magma_int_t* const* incy,
    magma_int_t const* batchCount, magma_int_t const* max_m, magma_int_t const* max_n,
    magma_queue_t const* queue) {
    magmablas_cgemv_vbatched_max_nocheck(from_letter<magma_trans_t>(trans), *m, *n, *alpha,
        *dA_array, *ldda, *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *max_m, *max_n,
        *queue);
}

void magmablasf_zgemv_vbatched_max_nocheck_(const char* trans, magma_int_t* const* m,
    magma_int_t* const* n, magmaDoubleComplex const* alpha, magmaDoubleComplex** const* dA_array,
    magma_int_t* const* ldda, magmaDoubleComplex** const* dx_array, magma_int_t* const* incx,
    magmaDoubleComplex const* beta, magmaDoubleComplex** const* dy_array, magma_int_t* const* incy,
    magma_int_t const* batchCount, magma_int_t const* max_m, magma_int_t const* max_n,
    magma_queue_t const* queue) {
    magmablas_zgemv_vbatched_max_nocheck(from_letter<magma_trans_t>(trans), *m, *n, *alpha,
        *dA_array, *ldda, *dx_array, *incx, *beta, *dy_array, *incy, *batchCount, *max_m, *max_n,
        *queue);
}

void magmablasf_strsm_vbatched_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t* const* m, magma_int_t* const* n, float const* alpha,
    float** const* dA_array, magma_int_t* const* ldda, float** const* dB_array,
    magma_int_t* const* lddb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_strsm_vbatched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha,
        *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrsm_vbatched_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t* const* m, magma_int_t* const* n, double const* alpha,
    double** const* dA_array, magma_int_t* const* ldda, double** const* dB_array,
    magma_int_t* const* lddb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_dtrsm_vbatched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha,
        *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrsm_vbatched_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t* const* m, magma_int_t* const* n, magmaFloatComplex const* alpha,
    magmaFloatComplex** const* dA_array, magma_int_t* const* ldda,
    magmaFloatComplex** const* dB_array, magma_int_t* const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_ctrsm_vbatched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha,
        *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrsm_vbatched_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t* const* m, magma_int_t* const* n, magmaDoubleComplex const* alpha,
    magmaDoubleComplex** const* dA_array, magma_int_t* const* ldda,
    magmaDoubleComplex** const* dB_array, magma_int_t* const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_ztrsm_vbatched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha,
        *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strsm_vbatched_nocheck_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t* const* m, magma_int_t* const* n, float const* alpha,
    float** const* dA_array, magma_int_t* const* ldda, float** const* dB_array,
    magma_int_t* const* lddb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_strsm_vbatched_nocheck(from_letter<magma_side_t>(side),
        from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb,
        *batchCount, *queue);
}

void magmablasf_dtrsm_vbatched_nocheck_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t* const* m, magma_int_t* const* n, double const* alpha,
    double** const* dA_array, magma_int_t* const* ldda, double** const* dB_array,
    magma_int_t* const* lddb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_dtrsm_vbatched_nocheck(from_letter<magma_side_t>(side),
        from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb,
        *batchCount, *queue);
}

void magmablasf_ctrsm_vbatched_nocheck_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t* const* m, magma_int_t* const* n, magmaFloatComplex const* alpha,
    magmaFloatComplex** const* dA_array, magma_int_t* const* ldda,
    magmaFloatComplex** const* dB_array, magma_int_t* const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_ctrsm_vbatched_nocheck(from_letter<magma_side_t>(side),
        from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb,
        *batchCount, *queue);
}

void magmablasf_ztrsm_vbatched_nocheck_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t* const* m, magma_int_t* const* n, magmaDoubleComplex const* alpha,
    magmaDoubleComplex** const* dA_array, magma_int_t* const* ldda,
    magmaDoubleComplex** const* dB_array, magma_int_t* const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_ztrsm_vbatched_nocheck(from_letter<magma_side_t>(side),
        from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *m, *n, *alpha, *dA_array, *ldda, *dB_array, *lddb,
        *batchCount, *queue);
}

void magmablasf_strsm_vbatched_max_nocheck_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t const* max_m, magma_int_t const* max_n, magma_int_t* const* m,
    magma_int_t* const* n, float const* alpha, float** const* dA_array, magma_int_t* const* ldda,
    float** const* dB_array, magma_int_t* const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_strsm_vbatched_max_nocheck(from_letter<magma_side_t>(side),
        from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *max_m, *max_n, *m, *n, *alpha, *dA_array, *ldda,
        *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrsm_vbatched_max_nocheck_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t const* max_m, magma_int_t const* max_n, magma_int_t* const* m,
    magma_int_t* const* n, double const* alpha, double** const* dA_array, magma_int_t* const* ldda,
    double** const* dB_array, magma_int_t* const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_dtrsm_vbatched_max_nocheck(from_letter<magma_side_t>(side),
        from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *max_m, *max_n, *m, *n, *alpha, *dA_array, *ldda,
        *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrsm_vbatched_max_nocheck_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t const* max_m, magma_int_t const* max_n, magma_int_t* const* m,
    magma_int_t* const* n, magmaFloatComplex const* alpha, magmaFloatComplex** const* dA_array,
    magma_int_t* const* ldda, magmaFloatComplex** const* dB_array, magma_int_t* const* lddb,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_ctrsm_vbatched_max_nocheck(from_letter<magma_side_t>(side),
        from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *max_m, *max_n, *m, *n, *alpha, *dA_array, *ldda,
        *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrsm_vbatched_max_nocheck_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t const* max_m, magma_int_t const* max_n, magma_int_t* const* m,
    magma_int_t* const* n, magmaDoubleComplex const* alpha, magmaDoubleComplex** const* dA_array,
    magma_int_t* const* ldda, magmaDoubleComplex** const* dB_array, magma_int_t* const* lddb,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_ztrsm_vbatched_max_nocheck(from_letter<magma_side_t>(side),
        from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        from_letter<magma_diag_t>(diag), *max_m, *max_n, *m, *n, *alpha, *dA_array, *ldda,
        *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_strmm_vbatched_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t* const* m, magma_int_t* const* n, float const* alpha,
    float** const* dA_array, magma_int_t* const* ldda, float** const* dB_array,
    magma_int_t* const* lddb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_strmm_vbatched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha,
        *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_dtrmm_vbatched_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t* const* m, magma_int_t* const* n, double const* alpha,
    double** const* dA_array, magma_int_t* const* ldda, double** const* dB_array,
    magma_int_t* const* lddb, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_dtrmm_vbatched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha,
        *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ctrmm_vbatched_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t* const* m, magma_int_t* const* n, magmaFloatComplex const* alpha,
    magmaFloatComplex** const* dA_array, magma_int_t* const* ldda,
    magmaFloatComplex** const* dB_array, magma_int_t* const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_ctrmm_vbatched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha,
        *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ztrmm_vbatched_(const char* side, const char* uplo, const char* trans,
    const char* diag, magma_int_t* const* m, magma_int_t* const* n, magmaDoubleComplex const* alpha,
    magmaDoubleComplex** const* dA_array, magma_int_t* const* ldda,
    magmaDoubleComplex** const* dB_array, magma_int_t* const* lddb, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_ztrmm_vbatched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo),
        from_letter<magma_trans_t>(trans), from_letter<magma_diag_t>(diag), *m, *n, *alpha,
        *dA_array, *ldda, *dB_array, *lddb, *batchCount, *queue);
}

void magmablasf_ssymm_vbatched_(const char* side, const char* uplo, magma_int_t* const* m,
    magma_int_t* const* n, float const* alpha, float** const* dA_array, magma_int_t* const* ldda,
    float** const* dB_array, magma_int_t* const* lddb, float const* beta, float** const* dC_array,
    magma_int_t* const* lddc, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_ssymm_vbatched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m,
        *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmablasf_dsymm_vbatched_(const char* side, const char* uplo, magma_int_t* const* m,
    magma_int_t* const* n, double const* alpha, double** const* dA_array, magma_int_t* const* ldda,
    double** const* dB_array, magma_int_t* const* lddb, double const* beta,
    double** const* dC_array, magma_int_t* const* lddc, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_dsymm_vbatched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m,
        *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmablasf_chemm_vbatched_(const char* side, const char* uplo, magma_int_t* const* m,
    magma_int_t* const* n, magmaFloatComplex const* alpha, magmaFloatComplex** const* dA_array,
    magma_int_t* const* ldda, magmaFloatComplex** const* dB_array, magma_int_t* const* lddb,
    magmaFloatComplex const* beta, magmaFloatComplex** const* dC_array, magma_int_t* const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_chemm_vbatched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m,
        *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmablasf_zhemm_vbatched_(const char* side, const char* uplo, magma_int_t* const* m,
    magma_int_t* const* n, magmaDoubleComplex const* alpha, magmaDoubleComplex** const* dA_array,
    magma_int_t* const* ldda, magmaDoubleComplex** const* dB_array, magma_int_t* const* lddb,
    magmaDoubleComplex const* beta, magmaDoubleComplex** const* dC_array, magma_int_t* const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_zhemm_vbatched(from_letter<magma_side_t>(side), from_letter<magma_uplo_t>(uplo), *m,
        *n, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmablasf_ssyrk_vbatched_(const char* uplo, const char* trans, magma_int_t* const* n,
    magma_int_t* const* k, float const* alpha, const float* const* const* dA_array,
    magma_int_t* const* ldda, float const* beta, float** const* dC_array, magma_int_t* const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_ssyrk_vbatched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n,
        *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_dsyrk_vbatched_(const char* uplo, const char* trans, magma_int_t* const* n,
    magma_int_t* const* k, double const* alpha, const double* const* const* dA_array,
    magma_int_t* const* ldda, double const* beta, double** const* dC_array,
    magma_int_t* const* lddc, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_dsyrk_vbatched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n,
        *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_cherk_vbatched_(const char* uplo, const char* trans, magma_int_t* const* n,
    magma_int_t* const* k, float const* alpha, const magmaFloatComplex* const* const* dA_array,
    magma_int_t* const* ldda, float const* beta, magmaFloatComplex** const* dC_array,
    magma_int_t* const* lddc, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_cherk_vbatched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n,
        *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_zherk_vbatched_(const char* uplo, const char* trans, magma_int_t* const* n,
    magma_int_t* const* k, double const* alpha, const magmaDoubleComplex* const* const* dA_array,
    magma_int_t* const* ldda, double const* beta, magmaDoubleComplex** const* dC_array,
    magma_int_t* const* lddc, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_zherk_vbatched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans), *n,
        *k, *alpha, *dA_array, *ldda, *beta, *dC_array, *lddc, *batchCount, *queue);
}

void magmablasf_ssyr2k_vbatched_(const char* uplo, const char* trans, magma_int_t* const* n,
    magma_int_t* const* k, float const* alpha, const float* const* const* dA_array,
    magma_int_t* const* ldda, const float* const* const* dB_array, magma_int_t* const* lddb,
    float const* beta, float** const* dC_array, magma_int_t* const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_ssyr2k_vbatched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmablasf_dsyr2k_vbatched_(const char* uplo, const char* trans, magma_int_t* const* n,
    magma_int_t* const* k, double const* alpha, const double* const* const* dA_array,
    magma_int_t* const* ldda, const double* const* const* dB_array, magma_int_t* const* lddb,
    double const* beta, double** const* dC_array, magma_int_t* const* lddc,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magmablas_dsyr2k_vbatched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmablasf_cher2k_vbatched_(const char* uplo, const char* trans, magma_int_t* const* n,
    magma_int_t* const* k, magmaFloatComplex const* alpha,
    const magmaFloatComplex* const* const* dA_array, magma_int_t* const* ldda,
    const magmaFloatComplex* const* const* dB_array, magma_int_t* const* lddb, float const* beta,
    magmaFloatComplex** const* dC_array, magma_int_t* const* lddc, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_cher2k_vbatched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmablasf_zher2k_vbatched_(const char* uplo, const char* trans, magma_int_t* const* n,
    magma_int_t* const* k, magmaDoubleComplex const* alpha,
    const magmaDoubleComplex* const* const* dA_array, magma_int_t* const* ldda,
    const magmaDoubleComplex* const* const* dB_array, magma_int_t* const* lddb, double const* beta,
    magmaDoubleComplex** const* dC_array, magma_int_t* const* lddc, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magmablas_zher2k_vbatched(from_letter<magma_uplo_t>(uplo), from_letter<magma_trans_t>(trans),
        *n, *k, *alpha, *dA_array, *ldda, *dB_array, *lddb, *beta, *dC_array, *lddc, *batchCount,
        *queue);
}

void magmaf_sgetrf_vbatched_(magma_int_t* const* m, magma_int_t* const* n, float** const* dA_array,
    magma_int_t* const* ldda, magma_int_t** const* dipiv_array, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_sgetrf_vbatched(*m, *n, *dA_array, *ldda, *dipiv_array, *info_array, *batchCount, *queue);
}

void magmaf_dgetrf_vbatched_(magma_int_t* const* m, magma_int_t* const* n, double** const* dA_array,
    magma_int_t* const* ldda, magma_int_t** const* dipiv_array, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_dgetrf_vbatched(*m, *n, *dA_array, *ldda, *dipiv_array, *info_array, *batchCount, *queue);
}

void magmaf_cgetrf_vbatched_(magma_int_t* const* m, magma_int_t* const* n,
    magmaFloatComplex** const* dA_array, magma_int_t* const* ldda, magma_int_t** const* dipiv_array,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cgetrf_vbatched(*m, *n, *dA_array, *ldda, *dipiv_array, *info_array, *batchCount, *queue);
}

void magmaf_zgetrf_vbatched_(magma_int_t* const* m, magma_int_t* const* n,
    magmaDoubleComplex** const* dA_array, magma_int_t* const* ldda,
    magma_int_t** const* dipiv_array, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_zgetrf_vbatched(*m, *n, *dA_array, *ldda, *dipiv_array, *info_array, *batchCount, *queue);
}

void magmaf_sgetrf_vbatched_max_nocheck_work_(magma_int_t* const* m, magma_int_t* const* n,
    magma_int_t const* max_m, magma_int_t const* max_n, magma_int_t const* max_minmn,
    magma_int_t const* max_mxn, float** const* dA_array, magma_int_t* const* ldda,
    magma_int_t** const* dipiv_array, magma_int_t* const* info_array, void* const* work,
    magma_int_t* lwork, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_sgetrf_vbatched_max_nocheck_work(*m, *n, *max_m, *max_n, *max_minmn, *max_mxn, *dA_array,
        *ldda, *dipiv_array, *info_array, *work, lwork, *batchCount, *queue);
}

void magmaf_dgetrf_vbatched_max_nocheck_work_(magma_int_t* const* m, magma_int_t* const* n,
    magma_int_t const* max_m, magma_int_t const* max_n, magma_int_t const* max_minmn,
    magma_int_t const* max_mxn, double** const* dA_array, magma_int_t* const* ldda,
    magma_int_t** const* dipiv_array, magma_int_t* const* info_array, void* const* work,
    magma_int_t* lwork, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_dgetrf_vbatched_max_nocheck_work(*m, *n, *max_m, *max_n, *max_minmn, *max_mxn, *dA_array,
        *ldda, *dipiv_array, *info_array, *work, lwork, *batchCount, *queue);
}

void magmaf_cgetrf_vbatched_max_nocheck_work_(magma_int_t* const* m, magma_int_t* const* n,
    magma_int_t const* max_m, magma_int_t const* max_n, magma_int_t const* max_minmn,
    magma_int_t const* max_mxn, magmaFloatComplex** const* dA_array, magma_int_t* const* ldda,
    magma_int_t** const* dipiv_array, magma_int_t* const* info_array, void* const* work,
    magma_int_t* lwork, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cgetrf_vbatched_max_nocheck_work(*m, *n, *max_m, *max_n, *max_minmn, *max_mxn, *dA_array,
        *ldda, *dipiv_array, *info_array, *work, lwork, *batchCount, *queue);
}

void magmaf_zgetrf_vbatched_max_nocheck_work_(magma_int_t* const* m, magma_int_t* const* n,
    magma_int_t const* max_m, magma_int_t const* max_n, magma_int_t const* max_minmn,
    magma_int_t const* max_mxn, magmaDoubleComplex** const* dA_array, magma_int_t* const* ldda,
    magma_int_t** const* dipiv_array, magma_int_t* const* info_array, void* const* work,
    magma_int_t* lwork, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zgetrf_vbatched_max_nocheck_work(*m, *n, *max_m, *max_n, *max_minmn, *max_mxn, *dA_array,
        *ldda, *dipiv_array, *info_array, *work, lwork, *batchCount, *queue);
}

void magmaf_spotrf_vbatched_(const char* uplo, magma_int_t* const* n, float** const* dA_array,
    magma_int_t* const* ldda, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_spotrf_vbatched(from_letter<magma_uplo_t>(uplo), *n, *dA_array, *ldda, *info_array,
        *batchCount, *queue);
}

void magmaf_dpotrf_vbatched_(const char* uplo, magma_int_t* const* n, double** const* dA_array,
    magma_int_t* const* ldda, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_dpotrf_vbatched(from_letter<magma_uplo_t>(uplo), *n, *dA_array, *ldda, *info_array,
        *batchCount, *queue);
}

void magmaf_cpotrf_vbatched_(const char* uplo, magma_int_t* const* n,
    magmaFloatComplex** const* dA_array, magma_int_t* const* ldda, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cpotrf_vbatched(from_letter<magma_uplo_t>(uplo), *n, *dA_array, *ldda, *info_array,
        *batchCount, *queue);
}

void magmaf_zpotrf_vbatched_(const char* uplo, magma_int_t* const* n,
    magmaDoubleComplex** const* dA_array, magma_int_t* const* ldda, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zpotrf_vbatched(from_letter<magma_uplo_t>(uplo), *n, *dA_array, *ldda, *info_array,
        *batchCount, *queue);
}

void magmaf_sgetrf_nopiv_vbatched_(magma_int_t* const* m, magma_int_t* const* n,
    float** const* dA_array, magma_int_t* const* ldda, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_sgetrf_nopiv_vbatched(*m, *n, *dA_array, *ldda, *info_array, *batchCount, *queue);
}

void magmaf_dgetrf_nopiv_vbatched_(magma_int_t* const* m, magma_int_t* const* n,
    double** const* dA_array, magma_int_t* const* ldda, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_dgetrf_nopiv_vbatched(*m, *n, *dA_array, *ldda, *info_array, *batchCount, *queue);
}

void magmaf_cgetrf_nopiv_vbatched_(magma_int_t* const* m, magma_int_t* const* n,
    magmaFloatComplex** const* dA_array, magma_int_t* const* ldda, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_cgetrf_nopiv_vbatched(*m, *n, *dA_array, *ldda, *info_array, *batchCount, *queue);
}

void magmaf_zgetrf_nopiv_vbatched_(magma_int_t* const* m, magma_int_t* const* n,
    magmaDoubleComplex** const* dA_array, magma_int_t* const* ldda, magma_int_t* const* info_array,
    magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_zgetrf_nopiv_vbatched(*m, *n, *dA_array, *ldda, *info_array, *batchCount, *queue);
}

void magmaf_sgetrf_nopiv_expert_vbatched_(magma_int_t* const* m, magma_int_t* const* n,
    float** const* dA_array, magma_int_t* const* ldda, float* const* dtol_array, float const* eps,
    magma_int_t* const* info_array, magma_int_t const* batchCount, magma_queue_t const* queue) {
    magma_sgetrf_nopiv_expert_vbatched(*m, *n, *dA_array, *ldda, *dtol_array, *eps, *info_array,
        *batchCount, *queue);
}

void magmaf_dgetrf_nopiv_expert_vbatched_(magma_int_t* const* m, magma_int_t* const* n,
    double** const* dA_array, magma_int_t* const* ldda, double* const* dtol_array,
    double const* eps, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_dgetrf_nopiv_expert_vbatched(*m, *n, *dA_array, *ldda, *dtol_array, *eps, *info_array,
        *batchCount, *queue);
}

void magmaf_cgetrf_nopiv_expert_vbatched_(magma_int_t* const* m, magma_int_t* const* n,
    magmaFloatComplex** const* dA_array, magma_int_t* const* ldda, float* const* dtol_array,
    float const* eps, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_cgetrf_nopiv_expert_vbatched(*m, *n, *dA_array, *ldda, *dtol_array, *eps, *info_array,
        *batchCount, *queue);
}

void magmaf_zgetrf_nopiv_expert_vbatched_(magma_int_t* const* m, magma_int_t* const* n,
    magmaDoubleComplex** const* dA_array, magma_int_t* const* ldda, double* const* dtol_array,
    double const* eps, magma_int_t* const* info_array, magma_int_t const* batchCount,
    magma_queue_t const* queue) {
    magma_zgetrf_nopiv_expert_vbatched(*m, *n, *dA_array, *ldda, *dtol_array, *eps, *info_array,
        *batchCount, *queue);
}

}
