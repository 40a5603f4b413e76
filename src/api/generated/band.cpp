// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/band.h"

#include "src/api/handlers/band.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t magma_sgbtrf_native(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
    float* dAB, magma_int_t lddab, magma_int_t* dipiv, magma_int_t* info) {
    return call<void>(api::gbtrf_native<float>, {__func__, "m n kl ku dAB lddab dipiv info"}, m, n,
        kl, ku, dAB, lddab, dipiv, Info{info});
}

magma_int_t magma_dgbtrf_native(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
    double* dAB, magma_int_t lddab, magma_int_t* dipiv, magma_int_t* info) {
    return call<void>(api::gbtrf_native<double>, {__func__, "m n kl ku dAB lddab dipiv info"}, m, n,
        kl, ku, dAB, lddab, dipiv, Info{info});
}

magma_int_t magma_cgbtrf_native(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
    magmaFloatComplex* dAB, magma_int_t lddab, magma_int_t* dipiv, magma_int_t* info) {
    return call<void>(api::gbtrf_native<ComplexFloat>, {__func__, "m n kl ku dAB lddab dipiv info"},
        m, n, kl, ku, dAB, lddab, dipiv, Info{info});
}

magma_int_t magma_zgbtrf_native(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
    magmaDoubleComplex* dAB, magma_int_t lddab, magma_int_t* dipiv, magma_int_t* info) {
    return call<void>(api::gbtrf_native<ComplexDouble>,
        {__func__, "m n kl ku dAB lddab dipiv info"}, m, n, kl, ku, dAB, lddab, dipiv, Info{info});
}

magma_int_t magma_sgbsv_native(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
    float* dA, magma_int_t ldda, magma_int_t* dipiv, float* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call<void>(api::gbsv_native<float>,
        {__func__, "n kl ku nrhs dA ldda dipiv dB lddb info"}, n, kl, ku, nrhs, dA, ldda, dipiv, dB,
        lddb, Info{info});
}

magma_int_t magma_dgbsv_native(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
    double* dA, magma_int_t ldda, magma_int_t* dipiv, double* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call<void>(api::gbsv_native<double>,
        {__func__, "n kl ku nrhs dA ldda dipiv dB lddb info"}, n, kl, ku, nrhs, dA, ldda, dipiv, dB,
        lddb, Info{info});
}

magma_int_t magma_cgbsv_native(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t* dipiv, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::gbsv_native<ComplexFloat>,
        {__func__, "n kl ku nrhs dA ldda dipiv dB lddb info"}, n, kl, ku, nrhs, dA, ldda, dipiv, dB,
        lddb, Info{info});
}

magma_int_t magma_zgbsv_native(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* dipiv, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::gbsv_native<ComplexDouble>,
        {__func__, "n kl ku nrhs dA ldda dipiv dB lddb info"}, n, kl, ku, nrhs, dA, ldda, dipiv, dB,
        lddb, Info{info});
}

magma_int_t magma_sgbtrf_batched(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
    float** dAB_array, magma_int_t lddab, magma_int_t** dipiv_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gbtrf_batched<float>,
        {__func__, "m n kl ku dAB_array lddab dipiv_array info_array batchCount queue"}, m, n, kl,
        ku, dAB_array, lddab, dipiv_array, info_array, batchCount, queue);
}

magma_int_t magma_dgbtrf_batched(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
    double** dAB_array, magma_int_t lddab, magma_int_t** dipiv_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gbtrf_batched<double>,
        {__func__, "m n kl ku dAB_array lddab dipiv_array info_array batchCount queue"}, m, n, kl,
        ku, dAB_array, lddab, dipiv_array, info_array, batchCount, queue);
}

magma_int_t magma_cgbtrf_batched(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
    magmaFloatComplex** dAB_array, magma_int_t lddab, magma_int_t** dipiv_array,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gbtrf_batched<ComplexFloat>,
        {__func__, "m n kl ku dAB_array lddab dipiv_array info_array batchCount queue"}, m, n, kl,
        ku, dAB_array, lddab, dipiv_array, info_array, batchCount, queue);
}

magma_int_t magma_zgbtrf_batched(magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
    magmaDoubleComplex** dAB_array, magma_int_t lddab, magma_int_t** dipiv_array,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gbtrf_batched<ComplexDouble>,
        {__func__, "m n kl ku dAB_array lddab dipiv_array info_array batchCount queue"}, m, n, kl,
        ku, dAB_array, lddab, dipiv_array, info_array, batchCount, queue);
}

magma_int_t magma_sgbsv_batched(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
    float** dA_array, magma_int_t ldda, magma_int_t** dipiv_array, float** dB_array,
    magma_int_t lddb, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gbsv_batched<float>,
        {__func__, "n kl ku nrhs dA_array ldda dipiv_array dB_array lddb info_array batchCount queue"},
        n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, batchCount,
        queue);
}

magma_int_t magma_dgbsv_batched(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
    double** dA_array, magma_int_t ldda, magma_int_t** dipiv_array, double** dB_array,
    magma_int_t lddb, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gbsv_batched<double>,
        {__func__, "n kl ku nrhs dA_array ldda dipiv_array dB_array lddb info_array batchCount queue"},
        n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, batchCount,
        queue);
}

magma_int_t magma_cgbsv_batched(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
    magmaFloatComplex** dA_array, magma_int_t ldda, magma_int_t** dipiv_array,
    magmaFloatComplex** dB_array, magma_int_t lddb, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::gbsv_batched<ComplexFloat>,
        {__func__, "n kl ku nrhs dA_array ldda dipiv_array dB_array lddb info_array batchCount queue"},
        n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, batchCount,
        queue);
}

magma_int_t magma_zgbsv_batched(magma_int_t n, magma_int_t kl, magma_int_t ku, magma_int_t nrhs,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magma_int_t** dipiv_array,
    magmaDoubleComplex** dB_array, magma_int_t lddb, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gbsv_batched<ComplexDouble>,
        {__func__, "n kl ku nrhs dA_array ldda dipiv_array dB_array lddb info_array batchCount queue"},
        n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, batchCount,
        queue);
}

magma_int_t magma_sgbtrf_batched_strided(magma_int_t m, magma_int_t n, magma_int_t kl,
    magma_int_t ku, float* dAB, magma_int_t lddab, magma_int_t strideAB, magma_int_t* dipiv,
    magma_int_t stride_piv, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gbtrf_strided<float>,
        {__func__, "m n kl ku dAB lddab strideAB dipiv stride_piv info_array batchCount queue"}, m,
        n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, info_array, batchCount, queue);
}

magma_int_t magma_dgbtrf_batched_strided(magma_int_t m, magma_int_t n, magma_int_t kl,
    magma_int_t ku, double* dAB, magma_int_t lddab, magma_int_t strideAB, magma_int_t* dipiv,
    magma_int_t stride_piv, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gbtrf_strided<double>,
        {__func__, "m n kl ku dAB lddab strideAB dipiv stride_piv info_array batchCount queue"}, m,
        n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, info_array, batchCount, queue);
}

magma_int_t magma_cgbtrf_batched_strided(magma_int_t m, magma_int_t n, magma_int_t kl,
    magma_int_t ku, magmaFloatComplex* dAB, magma_int_t lddab, magma_int_t strideAB,
    magma_int_t* dipiv, magma_int_t stride_piv, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::gbtrf_strided<ComplexFloat>,
        {__func__, "m n kl ku dAB lddab strideAB dipiv stride_piv info_array batchCount queue"}, m,
        n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, info_array, batchCount, queue);
}

magma_int_t magma_zgbtrf_batched_strided(magma_int_t m, magma_int_t n, magma_int_t kl,
    magma_int_t ku, magmaDoubleComplex* dAB, magma_int_t lddab, magma_int_t strideAB,
    magma_int_t* dipiv, magma_int_t stride_piv, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::gbtrf_strided<ComplexDouble>,
        {__func__, "m n kl ku dAB lddab strideAB dipiv stride_piv info_array batchCount queue"}, m,
        n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, info_array, batchCount, queue);
}

magma_int_t magma_sgbsv_batched_strided(magma_int_t n, magma_int_t kl, magma_int_t ku,
    magma_int_t nrhs, float* dA, magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv,
    magma_int_t stride_piv, float* dB, magma_int_t lddb, magma_int_t strideB,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gbsv_strided<float>,
        {__func__, "n kl ku nrhs dA ldda strideA dipiv stride_piv dB lddb strideB info_array batchCount queue"},
        n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, strideB, info_array,
        batchCount, queue);
}

magma_int_t magma_dgbsv_batched_strided(magma_int_t n, magma_int_t kl, magma_int_t ku,
    magma_int_t nrhs, double* dA, magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv,
    magma_int_t stride_piv, double* dB, magma_int_t lddb, magma_int_t strideB,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gbsv_strided<double>,
        {__func__, "n kl ku nrhs dA ldda strideA dipiv stride_piv dB lddb strideB info_array batchCount queue"},
        n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, strideB, info_array,
        batchCount, queue);
}

magma_int_t magma_cgbsv_batched_strided(magma_int_t n, magma_int_t kl, magma_int_t ku,
    magma_int_t nrhs, magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA,
    magma_int_t* dipiv, magma_int_t stride_piv, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gbsv_strided<ComplexFloat>,
        {__func__, "n kl ku nrhs dA ldda strideA dipiv stride_piv dB lddb strideB info_array batchCount queue"},
        n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, strideB, info_array,
        batchCount, queue);
}

magma_int_t magma_zgbsv_batched_strided(magma_int_t n, magma_int_t kl, magma_int_t ku,
    magma_int_t nrhs, magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA,
    magma_int_t* dipiv, magma_int_t stride_piv, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gbsv_strided<ComplexDouble>,
        {__func__, "n kl ku nrhs dA ldda strideA dipiv stride_piv dB lddb strideB info_array batchCount queue"},
        n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb, strideB, info_array,
        batchCount, queue);
}

magma_int_t magma_sgbtrs_batched(magma_trans_t transA, magma_int_t n, magma_int_t kl,
    magma_int_t ku, magma_int_t nrhs, float** dA_array, magma_int_t ldda, magma_int_t** dipiv_array,
    float** dB_array, magma_int_t lddb, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::gbtrs_batched<float>,
        {__func__, "transA n kl ku nrhs dA_array ldda dipiv_array dB_array lddb info_array batchCount queue"},
        transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array,
        batchCount, queue);
}

magma_int_t magma_dgbtrs_batched(magma_trans_t transA, magma_int_t n, magma_int_t kl,
    magma_int_t ku, magma_int_t nrhs, double** dA_array, magma_int_t ldda,
    magma_int_t** dipiv_array, double** dB_array, magma_int_t lddb, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gbtrs_batched<double>,
        {__func__, "transA n kl ku nrhs dA_array ldda dipiv_array dB_array lddb info_array batchCount queue"},
        transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array,
        batchCount, queue);
}

magma_int_t magma_cgbtrs_batched(magma_trans_t transA, magma_int_t n, magma_int_t kl,
    magma_int_t ku, magma_int_t nrhs, magmaFloatComplex** dA_array, magma_int_t ldda,
    magma_int_t** dipiv_array, magmaFloatComplex** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gbtrs_batched<ComplexFloat>,
        {__func__, "transA n kl ku nrhs dA_array ldda dipiv_array dB_array lddb info_array batchCount queue"},
        transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array,
        batchCount, queue);
}

magma_int_t magma_zgbtrs_batched(magma_trans_t transA, magma_int_t n, magma_int_t kl,
    magma_int_t ku, magma_int_t nrhs, magmaDoubleComplex** dA_array, magma_int_t ldda,
    magma_int_t** dipiv_array, magmaDoubleComplex** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gbtrs_batched<ComplexDouble>,
        {__func__, "transA n kl ku nrhs dA_array ldda dipiv_array dB_array lddb info_array batchCount queue"},
        transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_spbsv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t kd,
    magma_int_t nrhs, float* dAB, magma_int_t lddab, magma_int_t strideAB, float* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::pbsv_strided<float>,
        {__func__, "uplo n kd nrhs dAB lddab strideAB dB lddb strideB info_array batchCount queue"},
        uplo, n, kd, nrhs, dAB, lddab, strideAB, dB, lddb, strideB, info_array, batchCount, queue);
}

magma_int_t gemmlib_dpbsv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t kd,
    magma_int_t nrhs, double* dAB, magma_int_t lddab, magma_int_t strideAB, double* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::pbsv_strided<double>,
        {__func__, "uplo n kd nrhs dAB lddab strideAB dB lddb strideB info_array batchCount queue"},
        uplo, n, kd, nrhs, dAB, lddab, strideAB, dB, lddb, strideB, info_array, batchCount, queue);
}

magma_int_t gemmlib_cpbsv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t kd,
    magma_int_t nrhs, magmaFloatComplex* dAB, magma_int_t lddab, magma_int_t strideAB,
    magmaFloatComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::pbsv_strided<ComplexFloat>,
        {__func__, "uplo n kd nrhs dAB lddab strideAB dB lddb strideB info_array batchCount queue"},
        uplo, n, kd, nrhs, dAB, lddab, strideAB, dB, lddb, strideB, info_array, batchCount, queue);
}

magma_int_t gemmlib_zpbsv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t kd,
    magma_int_t nrhs, magmaDoubleComplex* dAB, magma_int_t lddab, magma_int_t strideAB,
    magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::pbsv_strided<ComplexDouble>,
        {__func__, "uplo n kd nrhs dAB lddab strideAB dB lddb strideB info_array batchCount queue"},
        uplo, n, kd, nrhs, dAB, lddab, strideAB, dB, lddb, strideB, info_array, batchCount, queue);
}

magma_int_t gemmlib_sgtsv_batched_strided(magma_int_t n, magma_int_t nrhs, const float* dDL,
    magma_int_t strideDL, const float* dD, magma_int_t strideD, const float* dDU,
    magma_int_t strideDU, float* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gtsv_strided<float>,
        {__func__, "n nrhs dDL strideDL dD strideD dDU strideDU dB lddb strideB info_array batchCount queue"},
        n, nrhs, dDL, strideDL, dD, strideD, dDU, strideDU, dB, lddb, strideB, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_dgtsv_batched_strided(magma_int_t n, magma_int_t nrhs, const double* dDL,
    magma_int_t strideDL, const double* dD, magma_int_t strideD, const double* dDU,
    magma_int_t strideDU, double* dB, magma_int_t lddb, magma_int_t strideB,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gtsv_strided<double>,
        {__func__, "n nrhs dDL strideDL dD strideD dDU strideDU dB lddb strideB info_array batchCount queue"},
        n, nrhs, dDL, strideDL, dD, strideD, dDU, strideDU, dB, lddb, strideB, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_cgtsv_batched_strided(magma_int_t n, magma_int_t nrhs,
    const magmaFloatComplex* dDL, magma_int_t strideDL, const magmaFloatComplex* dD,
    magma_int_t strideD, const magmaFloatComplex* dDU, magma_int_t strideDU, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::gtsv_strided<ComplexFloat>,
        {__func__, "n nrhs dDL strideDL dD strideD dDU strideDU dB lddb strideB info_array batchCount queue"},
        n, nrhs, dDL, strideDL, dD, strideD, dDU, strideDU, dB, lddb, strideB, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_zgtsv_batched_strided(magma_int_t n, magma_int_t nrhs,
    const magmaDoubleComplex* dDL, magma_int_t strideDL, const magmaDoubleComplex* dD,
    magma_int_t strideD, const magmaDoubleComplex* dDU, magma_int_t strideDU,
    magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gtsv_strided<ComplexDouble>,
        {__func__, "n nrhs dDL strideDL dD strideD dDU strideDU dB lddb strideB info_array batchCount queue"},
        n, nrhs, dDL, strideDL, dD, strideD, dDU, strideDU, dB, lddb, strideB, info_array,
        batchCount, queue);
}
