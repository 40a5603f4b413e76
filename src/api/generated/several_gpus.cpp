// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/several_gpus.h"

#include "src/api/handlers/several_gpus.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t magma_sgetrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, float* A,
    magma_int_t lda, magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::getrf_m<Memory::host, float>, {__func__, "ngpu m n A lda ipiv info"},
        ngpu, m, n, A, lda, ipiv, Info{info});
}

magma_int_t magma_dgetrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, double* A,
    magma_int_t lda, magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::getrf_m<Memory::host, double>, {__func__, "ngpu m n A lda ipiv info"},
        ngpu, m, n, A, lda, ipiv, Info{info});
}

magma_int_t magma_cgetrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::getrf_m<Memory::host, ComplexFloat>,
        {__func__, "ngpu m n A lda ipiv info"}, ngpu, m, n, A, lda, ipiv, Info{info});
}

magma_int_t magma_zgetrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::getrf_m<Memory::host, ComplexDouble>,
        {__func__, "ngpu m n A lda ipiv info"}, ngpu, m, n, A, lda, ipiv, Info{info});
}

magma_int_t magma_spotrf_m(magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n, float* A,
    magma_int_t lda, magma_int_t* info) {
    return call<void>(api::potrf_m<Memory::host, float>, {__func__, "ngpu uplo n A lda info"}, ngpu,
        uplo, n, A, lda, Info{info});
}

magma_int_t magma_dpotrf_m(magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n, double* A,
    magma_int_t lda, magma_int_t* info) {
    return call<void>(api::potrf_m<Memory::host, double>, {__func__, "ngpu uplo n A lda info"},
        ngpu, uplo, n, A, lda, Info{info});
}

magma_int_t magma_cpotrf_m(magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magma_int_t* info) {
    return call<void>(api::potrf_m<Memory::host, ComplexFloat>,
        {__func__, "ngpu uplo n A lda info"}, ngpu, uplo, n, A, lda, Info{info});
}

magma_int_t magma_zpotrf_m(magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex* A, magma_int_t lda, magma_int_t* info) {
    return call<void>(api::potrf_m<Memory::host, ComplexDouble>,
        {__func__, "ngpu uplo n A lda info"}, ngpu, uplo, n, A, lda, Info{info});
}

magma_int_t magma_sgeqrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, float* A,
    magma_int_t lda, float* tau, float* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf_m<Memory::host, Packing::columns, float>,
        {__func__, "ngpu m n A lda tau work lwork info"}, ngpu, m, n, A, lda, tau, work, lwork,
        Info{info});
}

magma_int_t magma_dgeqrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, double* A,
    magma_int_t lda, double* tau, double* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf_m<Memory::host, Packing::columns, double>,
        {__func__, "ngpu m n A lda tau work lwork info"}, ngpu, m, n, A, lda, tau, work, lwork,
        Info{info});
}

magma_int_t magma_cgeqrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork,
    magma_int_t* info) {
    return call<void>(api::geqrf_m<Memory::host, Packing::columns, ComplexFloat>,
        {__func__, "ngpu m n A lda tau work lwork info"}, ngpu, m, n, A, lda, tau, work, lwork,
        Info{info});
}

magma_int_t magma_zgeqrf_m(magma_int_t ngpu, magma_int_t m, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork,
    magma_int_t* info) {
    return call<void>(api::geqrf_m<Memory::host, Packing::columns, ComplexDouble>,
        {__func__, "ngpu m n A lda tau work lwork info"}, ngpu, m, n, A, lda, tau, work, lwork,
        Info{info});
}

magma_int_t magma_strsm_m(magma_int_t ngpu, magma_side_t side, magma_uplo_t uplo,
    magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha,
    const float* A, magma_int_t lda, float* B, magma_int_t ldb) {
    return call<void>(api::trsm_m<float>,
        {__func__, "ngpu side uplo trans diag m n alpha A lda B ldb"}, ngpu, side, uplo, trans,
        diag, m, n, alpha, A, lda, B, ldb);
}

magma_int_t magma_dtrsm_m(magma_int_t ngpu, magma_side_t side, magma_uplo_t uplo,
    magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha,
    const double* A, magma_int_t lda, double* B, magma_int_t ldb) {
    return call<void>(api::trsm_m<double>,
        {__func__, "ngpu side uplo trans diag m n alpha A lda B ldb"}, ngpu, side, uplo, trans,
        diag, m, n, alpha, A, lda, B, ldb);
}

magma_int_t magma_ctrsm_m(magma_int_t ngpu, magma_side_t side, magma_uplo_t uplo,
    magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb) {
    return call<void>(api::trsm_m<ComplexFloat>,
        {__func__, "ngpu side uplo trans diag m n alpha A lda B ldb"}, ngpu, side, uplo, trans,
        diag, m, n, alpha, A, lda, B, ldb);
}

magma_int_t magma_ztrsm_m(magma_int_t ngpu, magma_side_t side, magma_uplo_t uplo,
    magma_trans_t trans, magma_diag_t diag, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb) {
    return call<void>(api::trsm_m<ComplexDouble>,
        {__func__, "ngpu side uplo trans diag m n alpha A lda B ldb"}, ngpu, side, uplo, trans,
        diag, m, n, alpha, A, lda, B, ldb);
}

magma_int_t magma_ssyevd_m(magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    float* A, magma_int_t lda, float* w, float* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<float>::heevd_m,
        {__func__, "ngpu jobz uplo n A lda w work lwork iwork liwork info"}, ngpu, jobz, uplo, n, A,
        lda, w, work, lwork, iwork, liwork, Info{info});
}

magma_int_t magma_dsyevd_m(magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    double* A, magma_int_t lda, double* w, double* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<double>::heevd_m,
        {__func__, "ngpu jobz uplo n A lda w work lwork iwork liwork info"}, ngpu, jobz, uplo, n, A,
        lda, w, work, lwork, iwork, liwork, Info{info});
}

magma_int_t magma_cheevd_m(magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaFloatComplex* A, magma_int_t lda, float* w, magmaFloatComplex* work, magma_int_t lwork,
    float* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexFloat>::heevd_m,
        {__func__, "ngpu jobz uplo n A lda w work lwork rwork lrwork iwork liwork info"}, ngpu,
        jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, Info{info});
}

magma_int_t magma_zheevd_m(magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex* A, magma_int_t lda, double* w, magmaDoubleComplex* work, magma_int_t lwork,
    double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexDouble>::heevd_m,
        {__func__, "ngpu jobz uplo n A lda w work lwork rwork lrwork iwork liwork info"}, ngpu,
        jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, Info{info});
}

magma_int_t magma_ssyevdx_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda, float vl, float vu, magma_int_t il,
    magma_int_t iu, magma_int_t* mout, float* w, float* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<float>::heevdx_m,
        {__func__, "ngpu jobz range uplo n A lda vl vu il iu mout w work lwork iwork liwork info"},
        ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork,
        Info{info});
}

magma_int_t magma_dsyevdx_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda, double vl, double vu,
    magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w, double* work, magma_int_t lwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<double>::heevdx_m,
        {__func__, "ngpu jobz range uplo n A lda vl vu il iu mout w work lwork iwork liwork info"},
        ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork,
        Info{info});
}

magma_int_t magma_cheevdx_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda, float vl, float vu,
    magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* work,
    magma_int_t lwork, float* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
    magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexFloat>::heevdx_m,
        {__func__, "ngpu jobz range uplo n A lda vl vu il iu mout w work lwork rwork lrwork iwork liwork info"},
        ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork,
        iwork, liwork, Info{info});
}

magma_int_t magma_zheevdx_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda, double vl, double vu,
    magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w, magmaDoubleComplex* work,
    magma_int_t lwork, double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
    magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexDouble>::heevdx_m,
        {__func__, "ngpu jobz range uplo n A lda vl vu il iu mout w work lwork rwork lrwork iwork liwork info"},
        ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork,
        iwork, liwork, Info{info});
}

magma_int_t magma_ssyevdx_2stage_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda, float vl, float vu, magma_int_t il,
    magma_int_t iu, magma_int_t* mout, float* w, float* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<float>::heevdx_m,
        {__func__, "ngpu jobz range uplo n A lda vl vu il iu mout w work lwork iwork liwork info"},
        ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork,
        Info{info});
}

magma_int_t magma_dsyevdx_2stage_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda, double vl, double vu,
    magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w, double* work, magma_int_t lwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<double>::heevdx_m,
        {__func__, "ngpu jobz range uplo n A lda vl vu il iu mout w work lwork iwork liwork info"},
        ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork,
        Info{info});
}

magma_int_t magma_cheevdx_2stage_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda, float vl, float vu,
    magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* work,
    magma_int_t lwork, float* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
    magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexFloat>::heevdx_m,
        {__func__, "ngpu jobz range uplo n A lda vl vu il iu mout w work lwork rwork lrwork iwork liwork info"},
        ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork,
        iwork, liwork, Info{info});
}

magma_int_t magma_zheevdx_2stage_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda, double vl, double vu,
    magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w, magmaDoubleComplex* work,
    magma_int_t lwork, double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
    magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexDouble>::heevdx_m,
        {__func__, "ngpu jobz range uplo n A lda vl vu il iu mout w work lwork rwork lrwork iwork liwork info"},
        ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork,
        iwork, liwork, Info{info});
}

magma_int_t magma_ssygvd_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
    magma_int_t n, float* A, magma_int_t lda, float* B, magma_int_t ldb, float* w, float* work,
    magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<float>::hegvd_m,
        {__func__, "ngpu itype jobz uplo n A lda B ldb w work lwork iwork liwork info"}, ngpu,
        itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, Info{info});
}

magma_int_t magma_dsygvd_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
    magma_int_t n, double* A, magma_int_t lda, double* B, magma_int_t ldb, double* w, double* work,
    magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<double>::hegvd_m,
        {__func__, "ngpu itype jobz uplo n A lda B ldb w work lwork iwork liwork info"}, ngpu,
        itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, Info{info});
}

magma_int_t magma_chegvd_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
    magma_int_t n, magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb,
    float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexFloat>::hegvd_m,
        {__func__, "ngpu itype jobz uplo n A lda B ldb w work lwork rwork lrwork iwork liwork info"},
        ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork,
        Info{info});
}

magma_int_t magma_zhegvd_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
    magma_int_t n, magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb,
    double* w, magmaDoubleComplex* work, magma_int_t lwork, double* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexDouble>::hegvd_m,
        {__func__, "ngpu itype jobz uplo n A lda B ldb w work lwork rwork lrwork iwork liwork info"},
        ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork,
        Info{info});
}

magma_int_t magma_ssygvdx_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
    magma_range_t range, magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda, float* B,
    magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
    float* w, float* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
    magma_int_t* info) {
    return call<void>(api::Hermitian<float>::hegvdx_m,
        {__func__, "ngpu itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork iwork liwork info"},
        ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork,
        iwork, liwork, Info{info});
}

magma_int_t magma_dsygvdx_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
    magma_range_t range, magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda, double* B,
    magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
    double* w, double* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
    magma_int_t* info) {
    return call<void>(api::Hermitian<double>::hegvdx_m,
        {__func__, "ngpu itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork iwork liwork info"},
        ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork,
        iwork, liwork, Info{info});
}

magma_int_t magma_chegvdx_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
    magma_range_t range, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magmaFloatComplex* B, magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork,
    magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexFloat>::hegvdx_m,
        {__func__, "ngpu itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork rwork lrwork iwork liwork info"},
        ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork,
        rwork, lrwork, iwork, liwork, Info{info});
}

magma_int_t magma_zhegvdx_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
    magma_range_t range, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magmaDoubleComplex* B, magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, double* w, magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
    magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexDouble>::hegvdx_m,
        {__func__, "ngpu itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork rwork lrwork iwork liwork info"},
        ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork,
        rwork, lrwork, iwork, liwork, Info{info});
}

magma_int_t magma_ssygvdx_2stage_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
    magma_range_t range, magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda, float* B,
    magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
    float* w, float* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
    magma_int_t* info) {
    return call<void>(api::Hermitian<float>::hegvdx_m,
        {__func__, "ngpu itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork iwork liwork info"},
        ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork,
        iwork, liwork, Info{info});
}

magma_int_t magma_dsygvdx_2stage_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
    magma_range_t range, magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda, double* B,
    magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
    double* w, double* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
    magma_int_t* info) {
    return call<void>(api::Hermitian<double>::hegvdx_m,
        {__func__, "ngpu itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork iwork liwork info"},
        ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork,
        iwork, liwork, Info{info});
}

magma_int_t magma_chegvdx_2stage_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
    magma_range_t range, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magmaFloatComplex* B, magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork,
    magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexFloat>::hegvdx_m,
        {__func__, "ngpu itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork rwork lrwork iwork liwork info"},
        ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork,
        rwork, lrwork, iwork, liwork, Info{info});
}

magma_int_t magma_zhegvdx_2stage_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
    magma_range_t range, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magmaDoubleComplex* B, magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, double* w, magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
    magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexDouble>::hegvdx_m,
        {__func__, "ngpu itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork rwork lrwork iwork liwork info"},
        ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork,
        rwork, lrwork, iwork, liwork, Info{info});
}
