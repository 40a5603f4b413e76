// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/batched_spectral.h"

#include "src/api/handlers/batched_spectral.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t gemmlib_ssyev_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    float** dA_array, magma_int_t ldda, float** dW_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::heev_batched<float>,
        {__func__, "jobz uplo n dA_array ldda dW_array info_array batchCount queue"}, jobz, uplo, n,
        dA_array, ldda, dW_array, info_array, batchCount, queue);
}

magma_int_t gemmlib_dsyev_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    double** dA_array, magma_int_t ldda, double** dW_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::heev_batched<double>,
        {__func__, "jobz uplo n dA_array ldda dW_array info_array batchCount queue"}, jobz, uplo, n,
        dA_array, ldda, dW_array, info_array, batchCount, queue);
}

magma_int_t gemmlib_cheev_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaFloatComplex** dA_array, magma_int_t ldda, float** dW_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::heev_batched<ComplexFloat>,
        {__func__, "jobz uplo n dA_array ldda dW_array info_array batchCount queue"}, jobz, uplo, n,
        dA_array, ldda, dW_array, info_array, batchCount, queue);
}

magma_int_t gemmlib_zheev_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex** dA_array, magma_int_t ldda, double** dW_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::heev_batched<ComplexDouble>,
        {__func__, "jobz uplo n dA_array ldda dW_array info_array batchCount queue"}, jobz, uplo, n,
        dA_array, ldda, dW_array, info_array, batchCount, queue);
}

magma_int_t gemmlib_ssyev_batched_strided(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    float* dA, magma_int_t ldda, magma_int_t strideA, float* dW, magma_int_t strideW,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::heev_strided<float>,
        {__func__, "jobz uplo n dA ldda strideA dW strideW info_array batchCount queue"}, jobz,
        uplo, n, dA, ldda, strideA, dW, strideW, info_array, batchCount, queue);
}

magma_int_t gemmlib_dsyev_batched_strided(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    double* dA, magma_int_t ldda, magma_int_t strideA, double* dW, magma_int_t strideW,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::heev_strided<double>,
        {__func__, "jobz uplo n dA ldda strideA dW strideW info_array batchCount queue"}, jobz,
        uplo, n, dA, ldda, strideA, dW, strideW, info_array, batchCount, queue);
}

magma_int_t gemmlib_cheev_batched_strided(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, float* dW, magma_int_t strideW,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::heev_strided<ComplexFloat>,
        {__func__, "jobz uplo n dA ldda strideA dW strideW info_array batchCount queue"}, jobz,
        uplo, n, dA, ldda, strideA, dW, strideW, info_array, batchCount, queue);
}

magma_int_t gemmlib_zheev_batched_strided(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, double* dW, magma_int_t strideW,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::heev_strided<ComplexDouble>,
        {__func__, "jobz uplo n dA ldda strideA dW strideW info_array batchCount queue"}, jobz,
        uplo, n, dA, ldda, strideA, dW, strideW, info_array, batchCount, queue);
}

magma_int_t gemmlib_ssygv_batched_strided(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
    magma_int_t n, float* dA, magma_int_t ldda, magma_int_t strideA, float* dB, magma_int_t lddb,
    magma_int_t strideB, float* dW, magma_int_t strideW, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::hegv_strided<float>,
        {__func__, "itype jobz uplo n dA ldda strideA dB lddb strideB dW strideW info_array batchCount queue"},
        itype, jobz, uplo, n, dA, ldda, strideA, dB, lddb, strideB, dW, strideW, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_dsygv_batched_strided(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
    magma_int_t n, double* dA, magma_int_t ldda, magma_int_t strideA, double* dB, magma_int_t lddb,
    magma_int_t strideB, double* dW, magma_int_t strideW, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::hegv_strided<double>,
        {__func__, "itype jobz uplo n dA ldda strideA dB lddb strideB dW strideW info_array batchCount queue"},
        itype, jobz, uplo, n, dA, ldda, strideA, dB, lddb, strideB, dW, strideW, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_chegv_batched_strided(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
    magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA,
    magmaFloatComplex* dB, magma_int_t lddb, magma_int_t strideB, float* dW, magma_int_t strideW,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::hegv_strided<ComplexFloat>,
        {__func__, "itype jobz uplo n dA ldda strideA dB lddb strideB dW strideW info_array batchCount queue"},
        itype, jobz, uplo, n, dA, ldda, strideA, dB, lddb, strideB, dW, strideW, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_zhegv_batched_strided(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
    magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA,
    magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t strideB, double* dW, magma_int_t strideW,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::hegv_strided<ComplexDouble>,
        {__func__, "itype jobz uplo n dA ldda strideA dB lddb strideB dW strideW info_array batchCount queue"},
        itype, jobz, uplo, n, dA, ldda, strideA, dB, lddb, strideB, dW, strideW, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_sgesvd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const float* const* dA_array, magma_int_t ldda, float** dS_array, float** dU_array,
    magma_int_t lddu, float** dVT_array, magma_int_t lddvt, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesvd_batched<float>,
        {__func__, "jobz m n dA_array ldda dS_array dU_array lddu dVT_array lddvt info_array batchCount queue"},
        jobz, m, n, dA_array, ldda, dS_array, dU_array, lddu, dVT_array, lddvt, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_dgesvd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const double* const* dA_array, magma_int_t ldda, double** dS_array, double** dU_array,
    magma_int_t lddu, double** dVT_array, magma_int_t lddvt, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesvd_batched<double>,
        {__func__, "jobz m n dA_array ldda dS_array dU_array lddu dVT_array lddvt info_array batchCount queue"},
        jobz, m, n, dA_array, ldda, dS_array, dU_array, lddu, dVT_array, lddvt, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_cgesvd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const magmaFloatComplex* const* dA_array, magma_int_t ldda, float** dS_array,
    magmaFloatComplex** dU_array, magma_int_t lddu, magmaFloatComplex** dVT_array,
    magma_int_t lddvt, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesvd_batched<ComplexFloat>,
        {__func__, "jobz m n dA_array ldda dS_array dU_array lddu dVT_array lddvt info_array batchCount queue"},
        jobz, m, n, dA_array, ldda, dS_array, dU_array, lddu, dVT_array, lddvt, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_zgesvd_batched(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const magmaDoubleComplex* const* dA_array, magma_int_t ldda, double** dS_array,
    magmaDoubleComplex** dU_array, magma_int_t lddu, magmaDoubleComplex** dVT_array,
    magma_int_t lddvt, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesvd_batched<ComplexDouble>,
        {__func__, "jobz m n dA_array ldda dS_array dU_array lddu dVT_array lddvt info_array batchCount queue"},
        jobz, m, n, dA_array, ldda, dS_array, dU_array, lddu, dVT_array, lddvt, info_array,
        batchCount, queue);
}

magma_int_t gemmlib_sgesvd_batched_strided(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const float* dA, magma_int_t ldda, magma_int_t strideA, float* dS, magma_int_t strideS,
    float* dU, magma_int_t lddu, magma_int_t strideU, float* dVT, magma_int_t lddvt,
    magma_int_t strideVT, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesvd_strided<float>,
        {__func__, "jobz m n dA ldda strideA dS strideS dU lddu strideU dVT lddvt strideVT info_array batchCount queue"},
        jobz, m, n, dA, ldda, strideA, dS, strideS, dU, lddu, strideU, dVT, lddvt, strideVT,
        info_array, batchCount, queue);
}

magma_int_t gemmlib_dgesvd_batched_strided(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const double* dA, magma_int_t ldda, magma_int_t strideA, double* dS, magma_int_t strideS,
    double* dU, magma_int_t lddu, magma_int_t strideU, double* dVT, magma_int_t lddvt,
    magma_int_t strideVT, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesvd_strided<double>,
        {__func__, "jobz m n dA ldda strideA dS strideS dU lddu strideU dVT lddvt strideVT info_array batchCount queue"},
        jobz, m, n, dA, ldda, strideA, dS, strideS, dU, lddu, strideU, dVT, lddvt, strideVT,
        info_array, batchCount, queue);
}

magma_int_t gemmlib_cgesvd_batched_strided(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, float* dS,
    magma_int_t strideS, magmaFloatComplex* dU, magma_int_t lddu, magma_int_t strideU,
    magmaFloatComplex* dVT, magma_int_t lddvt, magma_int_t strideVT, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesvd_strided<ComplexFloat>,
        {__func__, "jobz m n dA ldda strideA dS strideS dU lddu strideU dVT lddvt strideVT info_array batchCount queue"},
        jobz, m, n, dA, ldda, strideA, dS, strideS, dU, lddu, strideU, dVT, lddvt, strideVT,
        info_array, batchCount, queue);
}

magma_int_t gemmlib_zgesvd_batched_strided(magma_vec_t jobz, magma_int_t m, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, double* dS,
    magma_int_t strideS, magmaDoubleComplex* dU, magma_int_t lddu, magma_int_t strideU,
    magmaDoubleComplex* dVT, magma_int_t lddvt, magma_int_t strideVT, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesvd_strided<ComplexDouble>,
        {__func__, "jobz m n dA ldda strideA dS strideS dU lddu strideU dVT lddvt strideVT info_array batchCount queue"},
        jobz, m, n, dA, ldda, strideA, dS, strideS, dU, lddu, strideU, dVT, lddvt, strideVT,
        info_array, batchCount, queue);
}

magma_int_t magma_sgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
    float** dA_array, magma_int_t ldda, float** dS_array, float** dU_array, magma_int_t lddu,
    float** dV_array, magma_int_t lddv, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::gesvj_batched<float>,
        {__func__, "jobu jobv m n dA_array ldda dS_array dU_array lddu dV_array lddv info_array batchCount queue"},
        jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, dV_array, lddv, info_array,
        batchCount, queue);
}

magma_int_t magma_dgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
    double** dA_array, magma_int_t ldda, double** dS_array, double** dU_array, magma_int_t lddu,
    double** dV_array, magma_int_t lddv, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::gesvj_batched<double>,
        {__func__, "jobu jobv m n dA_array ldda dS_array dU_array lddu dV_array lddv info_array batchCount queue"},
        jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, dV_array, lddv, info_array,
        batchCount, queue);
}

magma_int_t magma_cgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
    magmaFloatComplex** dA_array, magma_int_t ldda, float** dS_array, magmaFloatComplex** dU_array,
    magma_int_t lddu, magmaFloatComplex** dV_array, magma_int_t lddv, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesvj_batched<ComplexFloat>,
        {__func__, "jobu jobv m n dA_array ldda dS_array dU_array lddu dV_array lddv info_array batchCount queue"},
        jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, dV_array, lddv, info_array,
        batchCount, queue);
}

magma_int_t magma_zgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
    magmaDoubleComplex** dA_array, magma_int_t ldda, double** dS_array,
    magmaDoubleComplex** dU_array, magma_int_t lddu, magmaDoubleComplex** dV_array,
    magma_int_t lddv, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesvj_batched<ComplexDouble>,
        {__func__, "jobu jobv m n dA_array ldda dS_array dU_array lddu dV_array lddv info_array batchCount queue"},
        jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, dV_array, lddv, info_array,
        batchCount, queue);
}

magma_int_t magma_sgesvj_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m,
    magma_int_t n, float* dA, magma_int_t ldda, magma_int_t strideA, float* dS, magma_int_t strideS,
    float* dU, magma_int_t lddu, magma_int_t strideU, float* dV, magma_int_t lddv,
    magma_int_t strideV, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesvj_strided<float>,
        {__func__, "jobu jobv m n dA ldda strideA dS strideS dU lddu strideU dV lddv strideV info_array batchCount queue"},
        jobu, jobv, m, n, dA, ldda, strideA, dS, strideS, dU, lddu, strideU, dV, lddv, strideV,
        info_array, batchCount, queue);
}

magma_int_t magma_dgesvj_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m,
    magma_int_t n, double* dA, magma_int_t ldda, magma_int_t strideA, double* dS,
    magma_int_t strideS, double* dU, magma_int_t lddu, magma_int_t strideU, double* dV,
    magma_int_t lddv, magma_int_t strideV, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::gesvj_strided<double>,
        {__func__, "jobu jobv m n dA ldda strideA dS strideS dU lddu strideU dV lddv strideV info_array batchCount queue"},
        jobu, jobv, m, n, dA, ldda, strideA, dS, strideS, dU, lddu, strideU, dV, lddv, strideV,
        info_array, batchCount, queue);
}

magma_int_t magma_cgesvj_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m,
    magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, float* dS,
    magma_int_t strideS, magmaFloatComplex* dU, magma_int_t lddu, magma_int_t strideU,
    magmaFloatComplex* dV, magma_int_t lddv, magma_int_t strideV, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesvj_strided<ComplexFloat>,
        {__func__, "jobu jobv m n dA ldda strideA dS strideS dU lddu strideU dV lddv strideV info_array batchCount queue"},
        jobu, jobv, m, n, dA, ldda, strideA, dS, strideS, dU, lddu, strideU, dV, lddv, strideV,
        info_array, batchCount, queue);
}

magma_int_t magma_zgesvj_batched_strided(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m,
    magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, double* dS,
    magma_int_t strideS, magmaDoubleComplex* dU, magma_int_t lddu, magma_int_t strideU,
    magmaDoubleComplex* dV, magma_int_t lddv, magma_int_t strideV, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesvj_strided<ComplexDouble>,
        {__func__, "jobu jobv m n dA ldda strideA dS strideS dU lddu strideU dV lddv strideV info_array batchCount queue"},
        jobu, jobv, m, n, dA, ldda, strideA, dS, strideS, dU, lddu, strideU, dV, lddv, strideV,
        info_array, batchCount, queue);
}
