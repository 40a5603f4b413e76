// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/mixed.h"

#include "src/api/handlers/mixed.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t magma_dsgesv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, magma_int_t* ipiv, magma_int_t* dipiv, double* dB, magma_int_t lddb,
    double* dX, magma_int_t lddx, double* dworkd, float* dworks, magma_int_t* iter,
    magma_int_t* info) {
    return call<void>(api::mixed_gesv<double>,
        {__func__, "trans n nrhs dA ldda ipiv dipiv dB lddb dX lddx dworkd dworks iter info"},
        trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, dworks, iter,
        Info{info});
}

magma_int_t magma_zcgesv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magma_int_t* dipiv,
    magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex* dX, magma_int_t lddx,
    magmaDoubleComplex* dworkd, magmaFloatComplex* dworks, magma_int_t* iter, magma_int_t* info) {
    return call<void>(api::mixed_gesv<ComplexDouble>,
        {__func__, "trans n nrhs dA ldda ipiv dipiv dB lddb dX lddx dworkd dworks iter info"},
        trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, dworks, iter,
        Info{info});
}

magma_int_t magma_dhgesv_iteref_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    double* dA, magma_int_t ldda, magma_int_t* ipiv, magma_int_t* dipiv, double* dB,
    magma_int_t lddb, double* dX, magma_int_t lddx, double* dworkd, float* dworks,
    magma_int_t* iter, magma_int_t* info) {
    return call<void>(api::mixed_gesv<double>,
        {__func__, "trans n nrhs dA ldda ipiv dipiv dB lddb dX lddx dworkd dworks iter info"},
        trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, dworks, iter,
        Info{info});
}

magma_int_t magma_dsposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, double* dB, magma_int_t lddb, double* dX, magma_int_t lddx, double* dworkd,
    float* dworks, magma_int_t* iter, magma_int_t* info) {
    return call<void>(api::mixed_posv<double>,
        {__func__, "uplo n nrhs dA ldda dB lddb dX lddx dworkd dworks iter info"}, uplo, n, nrhs,
        dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter, Info{info});
}

magma_int_t magma_zcposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magmaDoubleComplex* dX, magma_int_t lddx, magmaDoubleComplex* dworkd, magmaFloatComplex* dworks,
    magma_int_t* iter, magma_int_t* info) {
    return call<void>(api::mixed_posv<ComplexDouble>,
        {__func__, "uplo n nrhs dA ldda dB lddb dX lddx dworkd dworks iter info"}, uplo, n, nrhs,
        dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter, Info{info});
}
