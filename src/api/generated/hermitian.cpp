// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/hermitian.h"

#include "src/api/handlers/hermitian.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t magma_ssyevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float* A,
    magma_int_t lda, float* w, float* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<float>::heevd,
        {__func__, "jobz uplo n A lda w work lwork iwork liwork info"}, jobz, uplo, n, A, lda, w,
        work, lwork, iwork, liwork, Info{info});
}

magma_int_t magma_dsyevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double* A,
    magma_int_t lda, double* w, double* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<double>::heevd,
        {__func__, "jobz uplo n A lda w work lwork iwork liwork info"}, jobz, uplo, n, A, lda, w,
        work, lwork, iwork, liwork, Info{info});
}

magma_int_t magma_cheevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork,
    magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexFloat>::heevd,
        {__func__, "jobz uplo n A lda w work lwork rwork lrwork iwork liwork info"}, jobz, uplo, n,
        A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, Info{info});
}

magma_int_t magma_zheevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, double* w, magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
    magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexDouble>::heevd,
        {__func__, "jobz uplo n A lda w work lwork rwork lrwork iwork liwork info"}, jobz, uplo, n,
        A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, Info{info});
}

magma_int_t magma_ssyevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float* dA,
    magma_int_t ldda, float* w, float* wA, magma_int_t ldwa, float* work, magma_int_t lwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<float>::heevd_gpu,
        {__func__, "jobz uplo n dA ldda w wA ldwa work lwork iwork liwork info"}, jobz, uplo, n, dA,
        ldda, w, wA, ldwa, work, lwork, iwork, liwork, Info{info});
}

magma_int_t magma_dsyevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double* dA,
    magma_int_t ldda, double* w, double* wA, magma_int_t ldwa, double* work, magma_int_t lwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<double>::heevd_gpu,
        {__func__, "jobz uplo n dA ldda w wA ldwa work lwork iwork liwork info"}, jobz, uplo, n, dA,
        ldda, w, wA, ldwa, work, lwork, iwork, liwork, Info{info});
}

magma_int_t magma_cheevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaFloatComplex* dA, magma_int_t ldda, float* w, magmaFloatComplex* wA, magma_int_t ldwa,
    magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexFloat>::heevd_gpu,
        {__func__, "jobz uplo n dA ldda w wA ldwa work lwork rwork lrwork iwork liwork info"}, jobz,
        uplo, n, dA, ldda, w, wA, ldwa, work, lwork, rwork, lrwork, iwork, liwork, Info{info});
}

magma_int_t magma_zheevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex* dA, magma_int_t ldda, double* w, magmaDoubleComplex* wA, magma_int_t ldwa,
    magmaDoubleComplex* work, magma_int_t lwork, double* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexDouble>::heevd_gpu,
        {__func__, "jobz uplo n dA ldda w wA ldwa work lwork rwork lrwork iwork liwork info"}, jobz,
        uplo, n, dA, ldda, w, wA, ldwa, work, lwork, rwork, lrwork, iwork, liwork, Info{info});
}

magma_int_t magma_ssyevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
    float* A, magma_int_t lda, float vl, float vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, float* w, float* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<float>::heevdx,
        {__func__, "jobz range uplo n A lda vl vu il iu mout w work lwork iwork liwork info"}, jobz,
        range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, Info{info});
}

magma_int_t magma_dsyevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
    double* A, magma_int_t lda, double vl, double vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, double* w, double* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<double>::heevdx,
        {__func__, "jobz range uplo n A lda vl vu il iu mout w work lwork iwork liwork info"}, jobz,
        range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, Info{info});
}

magma_int_t magma_cheevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
    magmaFloatComplex* A, magma_int_t lda, float vl, float vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork,
    magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexFloat>::heevdx,
        {__func__, "jobz range uplo n A lda vl vu il iu mout w work lwork rwork lrwork iwork liwork info"},
        jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, iwork,
        liwork, Info{info});
}

magma_int_t magma_zheevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex* A, magma_int_t lda, double vl, double vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, double* w, magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
    magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexDouble>::heevdx,
        {__func__, "jobz range uplo n A lda vl vu il iu mout w work lwork rwork lrwork iwork liwork info"},
        jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, iwork,
        liwork, Info{info});
}

magma_int_t magma_ssyevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
    magma_int_t n, float* A, magma_int_t lda, float vl, float vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, float* w, float* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<float>::heevdx,
        {__func__, "jobz range uplo n A lda vl vu il iu mout w work lwork iwork liwork info"}, jobz,
        range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, Info{info});
}

magma_int_t magma_dsyevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
    magma_int_t n, double* A, magma_int_t lda, double vl, double vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, double* w, double* work, magma_int_t lwork, magma_int_t* iwork,
    magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<double>::heevdx,
        {__func__, "jobz range uplo n A lda vl vu il iu mout w work lwork iwork liwork info"}, jobz,
        range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork, liwork, Info{info});
}

magma_int_t magma_cheevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
    magma_int_t n, magmaFloatComplex* A, magma_int_t lda, float vl, float vu, magma_int_t il,
    magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* work, magma_int_t lwork,
    float* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexFloat>::heevdx,
        {__func__, "jobz range uplo n A lda vl vu il iu mout w work lwork rwork lrwork iwork liwork info"},
        jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, iwork,
        liwork, Info{info});
}

magma_int_t magma_zheevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
    magma_int_t n, magmaDoubleComplex* A, magma_int_t lda, double vl, double vu, magma_int_t il,
    magma_int_t iu, magma_int_t* mout, double* w, magmaDoubleComplex* work, magma_int_t lwork,
    double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexDouble>::heevdx,
        {__func__, "jobz range uplo n A lda vl vu il iu mout w work lwork rwork lrwork iwork liwork info"},
        jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, iwork,
        liwork, Info{info});
}

magma_int_t magma_ssyevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
    magma_int_t n, float* dA, magma_int_t ldda, float vl, float vu, magma_int_t il, magma_int_t iu,
    magma_int_t* mout, float* w, float* wA, magma_int_t ldwa, float* work, magma_int_t lwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<float>::heevdx_gpu,
        {__func__, "jobz range uplo n dA ldda vl vu il iu mout w wA ldwa work lwork iwork liwork info"},
        jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, work, lwork, iwork,
        liwork, Info{info});
}

magma_int_t magma_dsyevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
    magma_int_t n, double* dA, magma_int_t ldda, double vl, double vu, magma_int_t il,
    magma_int_t iu, magma_int_t* mout, double* w, double* wA, magma_int_t ldwa, double* work,
    magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<double>::heevdx_gpu,
        {__func__, "jobz range uplo n dA ldda vl vu il iu mout w wA ldwa work lwork iwork liwork info"},
        jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, work, lwork, iwork,
        liwork, Info{info});
}

magma_int_t magma_cheevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
    magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda, float vl, float vu, magma_int_t il,
    magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* wA, magma_int_t ldwa,
    magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexFloat>::heevdx_gpu,
        {__func__, "jobz range uplo n dA ldda vl vu il iu mout w wA ldwa work lwork rwork lrwork iwork liwork info"},
        jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, work, lwork, rwork,
        lrwork, iwork, liwork, Info{info});
}

magma_int_t magma_zheevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
    magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda, double vl, double vu, magma_int_t il,
    magma_int_t iu, magma_int_t* mout, double* w, magmaDoubleComplex* wA, magma_int_t ldwa,
    magmaDoubleComplex* work, magma_int_t lwork, double* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexDouble>::heevdx_gpu,
        {__func__, "jobz range uplo n dA ldda vl vu il iu mout w wA ldwa work lwork rwork lrwork iwork liwork info"},
        jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, work, lwork, rwork,
        lrwork, iwork, liwork, Info{info});
}

void magma_ssyevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz,
    magma_int_t* lwmin, magma_int_t* liwmin) {
    call<void>(api::WorkSizes<float>::get, {__func__, "n threads wantz lwmin liwmin"}, n, threads,
        wantz, lwmin, liwmin);
}

void magma_dsyevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz,
    magma_int_t* lwmin, magma_int_t* liwmin) {
    call<void>(api::WorkSizes<double>::get, {__func__, "n threads wantz lwmin liwmin"}, n, threads,
        wantz, lwmin, liwmin);
}

void magma_cheevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz,
    magma_int_t* lwmin, magma_int_t* lrwmin, magma_int_t* liwmin) {
    call<void>(api::WorkSizes<ComplexFloat>::get, {__func__, "n threads wantz lwmin lrwmin liwmin"},
        n, threads, wantz, lwmin, lrwmin, liwmin);
}

void magma_zheevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz,
    magma_int_t* lwmin, magma_int_t* lrwmin, magma_int_t* liwmin) {
    call<void>(api::WorkSizes<ComplexDouble>::get,
        {__func__, "n threads wantz lwmin lrwmin liwmin"}, n, threads, wantz, lwmin, lrwmin,
        liwmin);
}

magma_int_t magma_ssygvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    float* A, magma_int_t lda, float* B, magma_int_t ldb, float* w, float* work, magma_int_t lwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<float>::hegvd,
        {__func__, "itype jobz uplo n A lda B ldb w work lwork iwork liwork info"}, itype, jobz,
        uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, Info{info});
}

magma_int_t magma_dsygvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    double* A, magma_int_t lda, double* B, magma_int_t ldb, double* w, double* work,
    magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<double>::hegvd,
        {__func__, "itype jobz uplo n A lda B ldb w work lwork iwork liwork info"}, itype, jobz,
        uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, Info{info});
}

magma_int_t magma_chegvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb, float* w,
    magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexFloat>::hegvd,
        {__func__, "itype jobz uplo n A lda B ldb w work lwork rwork lrwork iwork liwork info"},
        itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork,
        Info{info});
}

magma_int_t magma_zhegvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb, double* w,
    magmaDoubleComplex* work, magma_int_t lwork, double* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexDouble>::hegvd,
        {__func__, "itype jobz uplo n A lda B ldb w work lwork rwork lrwork iwork liwork info"},
        itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork, liwork,
        Info{info});
}

magma_int_t magma_ssygvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda, float* B, magma_int_t ldb,
    float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w, float* work,
    magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<float>::hegvdx,
        {__func__, "itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork iwork liwork info"},
        itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, iwork,
        liwork, Info{info});
}

magma_int_t magma_dsygvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda, double* B, magma_int_t ldb,
    double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
    double* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<double>::hegvdx,
        {__func__, "itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork iwork liwork info"},
        itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, iwork,
        liwork, Info{info});
}

magma_int_t magma_chegvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* B,
    magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
    float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexFloat>::hegvdx,
        {__func__, "itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork rwork lrwork iwork liwork info"},
        itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, rwork,
        lrwork, iwork, liwork, Info{info});
}

magma_int_t magma_zhegvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* B,
    magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
    double* w, magmaDoubleComplex* work, magma_int_t lwork, double* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexDouble>::hegvdx,
        {__func__, "itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork rwork lrwork iwork liwork info"},
        itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, rwork,
        lrwork, iwork, liwork, Info{info});
}

magma_int_t magma_ssygvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda, float* B, magma_int_t ldb,
    float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w, float* work,
    magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<float>::hegvdx,
        {__func__, "itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork iwork liwork info"},
        itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, iwork,
        liwork, Info{info});
}

magma_int_t magma_dsygvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda, double* B, magma_int_t ldb,
    double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
    double* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<double>::hegvdx,
        {__func__, "itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork iwork liwork info"},
        itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, iwork,
        liwork, Info{info});
}

magma_int_t magma_chegvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* B,
    magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
    float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexFloat>::hegvdx,
        {__func__, "itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork rwork lrwork iwork liwork info"},
        itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, rwork,
        lrwork, iwork, liwork, Info{info});
}

magma_int_t magma_zhegvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
    magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* B,
    magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
    double* w, magmaDoubleComplex* work, magma_int_t lwork, double* rwork, magma_int_t lrwork,
    magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
    return call<void>(api::Hermitian<ComplexDouble>::hegvdx,
        {__func__, "itype jobz range uplo n A lda B ldb vl vu il iu mout w work lwork rwork lrwork iwork liwork info"},
        itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work, lwork, rwork,
        lrwork, iwork, liwork, Info{info});
}

magma_int_t magma_ssygst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, float* A,
    magma_int_t lda, float* B, magma_int_t ldb, magma_int_t* info) {
    return call<void>(api::hegst<Memory::host, float>, {__func__, "itype uplo n A lda B ldb info"},
        itype, uplo, n, A, lda, B, ldb, Info{info});
}

magma_int_t magma_dsygst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, double* A,
    magma_int_t lda, double* B, magma_int_t ldb, magma_int_t* info) {
    return call<void>(api::hegst<Memory::host, double>, {__func__, "itype uplo n A lda B ldb info"},
        itype, uplo, n, A, lda, B, ldb, Info{info});
}

magma_int_t magma_chegst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb, magma_int_t* info) {
    return call<void>(api::hegst<Memory::host, ComplexFloat>,
        {__func__, "itype uplo n A lda B ldb info"}, itype, uplo, n, A, lda, B, ldb, Info{info});
}

magma_int_t magma_zhegst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb, magma_int_t* info) {
    return call<void>(api::hegst<Memory::host, ComplexDouble>,
        {__func__, "itype uplo n A lda B ldb info"}, itype, uplo, n, A, lda, B, ldb, Info{info});
}

magma_int_t magma_ssygst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, float* dA,
    magma_int_t ldda, const float* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::hegst<Memory::device, float>,
        {__func__, "itype uplo n dA ldda dB lddb info"}, itype, uplo, n, dA, ldda, dB, lddb,
        Info{info});
}

magma_int_t magma_dsygst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, double* dA,
    magma_int_t ldda, const double* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::hegst<Memory::device, double>,
        {__func__, "itype uplo n dA ldda dB lddb info"}, itype, uplo, n, dA, ldda, dB, lddb,
        Info{info});
}

magma_int_t magma_chegst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n,
    magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call<void>(api::hegst<Memory::device, ComplexFloat>,
        {__func__, "itype uplo n dA ldda dB lddb info"}, itype, uplo, n, dA, ldda, dB, lddb,
        Info{info});
}

magma_int_t magma_zhegst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call<void>(api::hegst<Memory::device, ComplexDouble>,
        {__func__, "itype uplo n dA ldda dB lddb info"}, itype, uplo, n, dA, ldda, dB, lddb,
        Info{info});
}

magma_int_t magma_get_ssytrd_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<kTridiagonalBlock>, {__func__, "n"}, n);
}

magma_int_t magma_get_dsytrd_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<kTridiagonalBlock>, {__func__, "n"}, n);
}

magma_int_t magma_get_chetrd_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<kTridiagonalBlock>, {__func__, "n"}, n);
}

magma_int_t magma_get_zhetrd_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<kTridiagonalBlock>, {__func__, "n"}, n);
}
