// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/batched_schur.h"

#include "src/api/handlers/batched_schur.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t gemmlib_sgeev_batched_strided(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n,
    const float* dA, magma_int_t ldda, magma_int_t strideA, float* dWR, float* dWI,
    magma_int_t strideW, float* dVL, magma_int_t lddvl, magma_int_t strideVL, float* dVR,
    magma_int_t lddvr, magma_int_t strideVR, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::real_geev_strided<float>,
        {__func__, "jobvl jobvr n dA ldda strideA dWR dWI strideW dVL lddvl strideVL dVR lddvr strideVR info_array batchCount queue"},
        jobvl, jobvr, n, dA, ldda, strideA, dWR, dWI, strideW, dVL, lddvl, strideVL, dVR, lddvr,
        strideVR, info_array, batchCount, queue);
}

magma_int_t gemmlib_dgeev_batched_strided(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n,
    const double* dA, magma_int_t ldda, magma_int_t strideA, double* dWR, double* dWI,
    magma_int_t strideW, double* dVL, magma_int_t lddvl, magma_int_t strideVL, double* dVR,
    magma_int_t lddvr, magma_int_t strideVR, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::real_geev_strided<double>,
        {__func__, "jobvl jobvr n dA ldda strideA dWR dWI strideW dVL lddvl strideVL dVR lddvr strideVR info_array batchCount queue"},
        jobvl, jobvr, n, dA, ldda, strideA, dWR, dWI, strideW, dVL, lddvl, strideVL, dVR, lddvr,
        strideVR, info_array, batchCount, queue);
}

magma_int_t gemmlib_cgeev_batched_strided(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n,
    const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dW,
    magma_int_t strideW, magmaFloatComplex* dVL, magma_int_t lddvl, magma_int_t strideVL,
    magmaFloatComplex* dVR, magma_int_t lddvr, magma_int_t strideVR, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::complex_geev_strided<ComplexFloat>,
        {__func__, "jobvl jobvr n dA ldda strideA dW strideW dVL lddvl strideVL dVR lddvr strideVR info_array batchCount queue"},
        jobvl, jobvr, n, dA, ldda, strideA, dW, strideW, dVL, lddvl, strideVL, dVR, lddvr, strideVR,
        info_array, batchCount, queue);
}

magma_int_t gemmlib_zgeev_batched_strided(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dW,
    magma_int_t strideW, magmaDoubleComplex* dVL, magma_int_t lddvl, magma_int_t strideVL,
    magmaDoubleComplex* dVR, magma_int_t lddvr, magma_int_t strideVR, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::complex_geev_strided<ComplexDouble>,
        {__func__, "jobvl jobvr n dA ldda strideA dW strideW dVL lddvl strideVL dVR lddvr strideVR info_array batchCount queue"},
        jobvl, jobvr, n, dA, ldda, strideA, dW, strideW, dVL, lddvl, strideVL, dVR, lddvr, strideVR,
        info_array, batchCount, queue);
}

magma_int_t gemmlib_cunpack_geev_batched_strided(magma_int_t n, const float* dWR, const float* dWI,
    magma_int_t strideWR, const float* dV, magma_int_t lddv, magma_int_t strideV,
    magmaFloatComplex* dW, magma_int_t strideW, magmaFloatComplex* dZ, magma_int_t lddz,
    magma_int_t strideZ, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::unpack_geev_strided<ComplexFloat>,
        {__func__, "n dWR dWI strideWR dV lddv strideV dW strideW dZ lddz strideZ batchCount queue"},
        n, dWR, dWI, strideWR, dV, lddv, strideV, dW, strideW, dZ, lddz, strideZ, batchCount,
        queue);
}

magma_int_t gemmlib_zunpack_geev_batched_strided(magma_int_t n, const double* dWR,
    const double* dWI, magma_int_t strideWR, const double* dV, magma_int_t lddv,
    magma_int_t strideV, magmaDoubleComplex* dW, magma_int_t strideW, magmaDoubleComplex* dZ,
    magma_int_t lddz, magma_int_t strideZ, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::unpack_geev_strided<ComplexDouble>,
        {__func__, "n dWR dWI strideWR dV lddv strideV dW strideW dZ lddz strideZ batchCount queue"},
        n, dWR, dWI, strideWR, dV, lddv, strideV, dW, strideW, dZ, lddz, strideZ, batchCount,
        queue);
}

magma_int_t gemmlib_sgees_batched_strided(magma_vec_t jobvs, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t strideA, float* dWR, float* dWI, magma_int_t strideW, float* dVS,
    magma_int_t lddvs, magma_int_t strideVS, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::real_gees_strided<float>,
        {__func__, "jobvs n dA ldda strideA dWR dWI strideW dVS lddvs strideVS info_array batchCount queue"},
        jobvs, n, dA, ldda, strideA, dWR, dWI, strideW, dVS, lddvs, strideVS, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_dgees_batched_strided(magma_vec_t jobvs, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t strideA, double* dWR, double* dWI, magma_int_t strideW,
    double* dVS, magma_int_t lddvs, magma_int_t strideVS, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::real_gees_strided<double>,
        {__func__, "jobvs n dA ldda strideA dWR dWI strideW dVS lddvs strideVS info_array batchCount queue"},
        jobvs, n, dA, ldda, strideA, dWR, dWI, strideW, dVS, lddvs, strideVS, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_cgees_batched_strided(magma_vec_t jobvs, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dW, magma_int_t strideW,
    magmaFloatComplex* dVS, magma_int_t lddvs, magma_int_t strideVS, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::complex_gees_strided<ComplexFloat>,
        {__func__, "jobvs n dA ldda strideA dW strideW dVS lddvs strideVS info_array batchCount queue"},
        jobvs, n, dA, ldda, strideA, dW, strideW, dVS, lddvs, strideVS, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_zgees_batched_strided(magma_vec_t jobvs, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dW, magma_int_t strideW,
    magmaDoubleComplex* dVS, magma_int_t lddvs, magma_int_t strideVS, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::complex_gees_strided<ComplexDouble>,
        {__func__, "jobvs n dA ldda strideA dW strideW dVS lddvs strideVS info_array batchCount queue"},
        jobvs, n, dA, ldda, strideA, dW, strideW, dVS, lddvs, strideVS, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_strsen_batched_strided(magma_vec_t jobvs, magma_int_t n,
    const magma_int_t* dSelect, magma_int_t strideS, float* dT, magma_int_t lddt,
    magma_int_t strideT, float* dVS, magma_int_t lddvs, magma_int_t strideVS,
    magma_int_t* sdim_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::trsen_strided<float>,
        {__func__, "jobvs n dSelect strideS dT lddt strideT dVS lddvs strideVS sdim_array info_array batchCount queue"},
        jobvs, n, dSelect, strideS, dT, lddt, strideT, dVS, lddvs, strideVS, sdim_array, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_dtrsen_batched_strided(magma_vec_t jobvs, magma_int_t n,
    const magma_int_t* dSelect, magma_int_t strideS, double* dT, magma_int_t lddt,
    magma_int_t strideT, double* dVS, magma_int_t lddvs, magma_int_t strideVS,
    magma_int_t* sdim_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::trsen_strided<double>,
        {__func__, "jobvs n dSelect strideS dT lddt strideT dVS lddvs strideVS sdim_array info_array batchCount queue"},
        jobvs, n, dSelect, strideS, dT, lddt, strideT, dVS, lddvs, strideVS, sdim_array, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_ctrsen_batched_strided(magma_vec_t jobvs, magma_int_t n,
    const magma_int_t* dSelect, magma_int_t strideS, magmaFloatComplex* dT, magma_int_t lddt,
    magma_int_t strideT, magmaFloatComplex* dVS, magma_int_t lddvs, magma_int_t strideVS,
    magma_int_t* sdim_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::trsen_strided<ComplexFloat>,
        {__func__, "jobvs n dSelect strideS dT lddt strideT dVS lddvs strideVS sdim_array info_array batchCount queue"},
        jobvs, n, dSelect, strideS, dT, lddt, strideT, dVS, lddvs, strideVS, sdim_array, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_ztrsen_batched_strided(magma_vec_t jobvs, magma_int_t n,
    const magma_int_t* dSelect, magma_int_t strideS, magmaDoubleComplex* dT, magma_int_t lddt,
    magma_int_t strideT, magmaDoubleComplex* dVS, magma_int_t lddvs, magma_int_t strideVS,
    magma_int_t* sdim_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::trsen_strided<ComplexDouble>,
        {__func__, "jobvs n dSelect strideS dT lddt strideT dVS lddvs strideVS sdim_array info_array batchCount queue"},
        jobvs, n, dSelect, strideS, dT, lddt, strideT, dVS, lddvs, strideVS, sdim_array, info_array,
        batchCount, queue);
}
