// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/rank.h"

#include "src/api/handlers/rank.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t gemmlib_sgeqp3_batched_strided(magma_int_t m, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* djpvt, magma_int_t stridejpvt, float* dtau,
    magma_int_t stridetau, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::pivoted_qr_strided<Pivoting::classical, float>,
        {__func__, "m n dA ldda strideA djpvt stridejpvt dtau stridetau info_array batchCount queue"},
        m, n, dA, ldda, strideA, djpvt, stridejpvt, dtau, stridetau, info_array, batchCount, queue);
}

magma_int_t gemmlib_dgeqp3_batched_strided(magma_int_t m, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* djpvt, magma_int_t stridejpvt, double* dtau,
    magma_int_t stridetau, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::pivoted_qr_strided<Pivoting::classical, double>,
        {__func__, "m n dA ldda strideA djpvt stridejpvt dtau stridetau info_array batchCount queue"},
        m, n, dA, ldda, strideA, djpvt, stridejpvt, dtau, stridetau, info_array, batchCount, queue);
}

magma_int_t gemmlib_cgeqp3_batched_strided(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* djpvt, magma_int_t stridejpvt,
    magmaFloatComplex* dtau, magma_int_t stridetau, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::pivoted_qr_strided<Pivoting::classical, ComplexFloat>,
        {__func__, "m n dA ldda strideA djpvt stridejpvt dtau stridetau info_array batchCount queue"},
        m, n, dA, ldda, strideA, djpvt, stridejpvt, dtau, stridetau, info_array, batchCount, queue);
}

magma_int_t gemmlib_zgeqp3_batched_strided(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* djpvt, magma_int_t stridejpvt,
    magmaDoubleComplex* dtau, magma_int_t stridetau, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::pivoted_qr_strided<Pivoting::classical, ComplexDouble>,
        {__func__, "m n dA ldda strideA djpvt stridejpvt dtau stridetau info_array batchCount queue"},
        m, n, dA, ldda, strideA, djpvt, stridejpvt, dtau, stridetau, info_array, batchCount, queue);
}

magma_int_t gemmlib_sgeqrr_batched_strided(magma_int_t m, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* djpvt, magma_int_t stridejpvt, float* dtau,
    magma_int_t stridetau, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::pivoted_qr_strided<Pivoting::sketched, float>,
        {__func__, "m n dA ldda strideA djpvt stridejpvt dtau stridetau info_array batchCount queue"},
        m, n, dA, ldda, strideA, djpvt, stridejpvt, dtau, stridetau, info_array, batchCount, queue);
}

magma_int_t gemmlib_dgeqrr_batched_strided(magma_int_t m, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* djpvt, magma_int_t stridejpvt, double* dtau,
    magma_int_t stridetau, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::pivoted_qr_strided<Pivoting::sketched, double>,
        {__func__, "m n dA ldda strideA djpvt stridejpvt dtau stridetau info_array batchCount queue"},
        m, n, dA, ldda, strideA, djpvt, stridejpvt, dtau, stridetau, info_array, batchCount, queue);
}

magma_int_t gemmlib_cgeqrr_batched_strided(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* djpvt, magma_int_t stridejpvt,
    magmaFloatComplex* dtau, magma_int_t stridetau, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::pivoted_qr_strided<Pivoting::sketched, ComplexFloat>,
        {__func__, "m n dA ldda strideA djpvt stridejpvt dtau stridetau info_array batchCount queue"},
        m, n, dA, ldda, strideA, djpvt, stridejpvt, dtau, stridetau, info_array, batchCount, queue);
}

magma_int_t gemmlib_zgeqrr_batched_strided(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* djpvt, magma_int_t stridejpvt,
    magmaDoubleComplex* dtau, magma_int_t stridetau, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::pivoted_qr_strided<Pivoting::sketched, ComplexDouble>,
        {__func__, "m n dA ldda strideA djpvt stridejpvt dtau stridetau info_array batchCount queue"},
        m, n, dA, ldda, strideA, djpvt, stridejpvt, dtau, stridetau, info_array, batchCount, queue);
}

magma_int_t gemmlib_sgelsy_batched_strided(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const float* dA, magma_int_t ldda, magma_int_t strideA, float* dB, magma_int_t lddb,
    magma_int_t strideB, float rcond, magma_int_t* rank_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gelsy_strided<float>,
        {__func__, "m n nrhs dA ldda strideA dB lddb strideB rcond rank_array info_array batchCount queue"},
        m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, rcond, rank_array, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_dgelsy_batched_strided(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const double* dA, magma_int_t ldda, magma_int_t strideA, double* dB, magma_int_t lddb,
    magma_int_t strideB, double rcond, magma_int_t* rank_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gelsy_strided<double>,
        {__func__, "m n nrhs dA ldda strideA dB lddb strideB rcond rank_array info_array batchCount queue"},
        m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, rcond, rank_array, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_cgelsy_batched_strided(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t strideB, float rcond, magma_int_t* rank_array,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gelsy_strided<ComplexFloat>,
        {__func__, "m n nrhs dA ldda strideA dB lddb strideB rcond rank_array info_array batchCount queue"},
        m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, rcond, rank_array, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_zgelsy_batched_strided(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t strideB, double rcond, magma_int_t* rank_array,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gelsy_strided<ComplexDouble>,
        {__func__, "m n nrhs dA ldda strideA dB lddb strideB rcond rank_array info_array batchCount queue"},
        m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, rcond, rank_array, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_sgelsd_batched_strided(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const float* dA, magma_int_t ldda, magma_int_t strideA, float* dB, magma_int_t lddb,
    magma_int_t strideB, float* dS, magma_int_t strideS, float rcond, magma_int_t* rank_array,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gelsd_strided<float>,
        {__func__, "m n nrhs dA ldda strideA dB lddb strideB dS strideS rcond rank_array info_array batchCount queue"},
        m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, dS, strideS, rcond, rank_array,
        info_array, batchCount, queue);
}

magma_int_t gemmlib_dgelsd_batched_strided(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const double* dA, magma_int_t ldda, magma_int_t strideA, double* dB, magma_int_t lddb,
    magma_int_t strideB, double* dS, magma_int_t strideS, double rcond, magma_int_t* rank_array,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gelsd_strided<double>,
        {__func__, "m n nrhs dA ldda strideA dB lddb strideB dS strideS rcond rank_array info_array batchCount queue"},
        m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, dS, strideS, rcond, rank_array,
        info_array, batchCount, queue);
}

magma_int_t gemmlib_cgelsd_batched_strided(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t strideB, float* dS, magma_int_t strideS, float rcond,
    magma_int_t* rank_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gelsd_strided<ComplexFloat>,
        {__func__, "m n nrhs dA ldda strideA dB lddb strideB dS strideS rcond rank_array info_array batchCount queue"},
        m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, dS, strideS, rcond, rank_array,
        info_array, batchCount, queue);
}

magma_int_t gemmlib_zgelsd_batched_strided(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t strideB, double* dS, magma_int_t strideS, double rcond,
    magma_int_t* rank_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gelsd_strided<ComplexDouble>,
        {__func__, "m n nrhs dA ldda strideA dB lddb strideB dS strideS rcond rank_array info_array batchCount queue"},
        m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, dS, strideS, rcond, rank_array,
        info_array, batchCount, queue);
}

magma_int_t gemmlib_spinv_batched_strided(magma_int_t m, magma_int_t n, const float* dA,
    magma_int_t ldda, magma_int_t strideA, float* dX, magma_int_t lddx, magma_int_t strideX,
    float rcond, const float* dRcond, magma_int_t strideR, magma_int_t* rank_array,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::pinv_strided<float>,
        {__func__, "m n dA ldda strideA dX lddx strideX rcond dRcond strideR rank_array info_array batchCount queue"},
        m, n, dA, ldda, strideA, dX, lddx, strideX, rcond, dRcond, strideR, rank_array, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_dpinv_batched_strided(magma_int_t m, magma_int_t n, const double* dA,
    magma_int_t ldda, magma_int_t strideA, double* dX, magma_int_t lddx, magma_int_t strideX,
    double rcond, const double* dRcond, magma_int_t strideR, magma_int_t* rank_array,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::pinv_strided<double>,
        {__func__, "m n dA ldda strideA dX lddx strideX rcond dRcond strideR rank_array info_array batchCount queue"},
        m, n, dA, ldda, strideA, dX, lddx, strideX, rcond, dRcond, strideR, rank_array, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_cpinv_batched_strided(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dX, magma_int_t lddx,
    magma_int_t strideX, float rcond, const float* dRcond, magma_int_t strideR,
    magma_int_t* rank_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::pinv_strided<ComplexFloat>,
        {__func__, "m n dA ldda strideA dX lddx strideX rcond dRcond strideR rank_array info_array batchCount queue"},
        m, n, dA, ldda, strideA, dX, lddx, strideX, rcond, dRcond, strideR, rank_array, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_zpinv_batched_strided(magma_int_t m, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dX,
    magma_int_t lddx, magma_int_t strideX, double rcond, const double* dRcond, magma_int_t strideR,
    magma_int_t* rank_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::pinv_strided<ComplexDouble>,
        {__func__, "m n dA ldda strideA dX lddx strideX rcond dRcond strideR rank_array info_array batchCount queue"},
        m, n, dA, ldda, strideA, dX, lddx, strideX, rcond, dRcond, strideR, rank_array, info_array,
        batchCount, queue);
}
