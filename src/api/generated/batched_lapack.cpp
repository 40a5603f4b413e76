// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/batched_lapack.h"

#include "src/api/handlers/batched_lapack.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t magma_sgetrf_batched(magma_int_t m, magma_int_t n, float** dA_array, magma_int_t ldda,
    magma_int_t** dipiv_array, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::getrf_batched<float>,
        {__func__, "m n dA_array ldda dipiv_array info_array batchCount queue"}, m, n, dA_array,
        ldda, dipiv_array, info_array, batchCount, queue);
}

magma_int_t magma_dgetrf_batched(magma_int_t m, magma_int_t n, double** dA_array, magma_int_t ldda,
    magma_int_t** dipiv_array, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::getrf_batched<double>,
        {__func__, "m n dA_array ldda dipiv_array info_array batchCount queue"}, m, n, dA_array,
        ldda, dipiv_array, info_array, batchCount, queue);
}

magma_int_t magma_cgetrf_batched(magma_int_t m, magma_int_t n, magmaFloatComplex** dA_array,
    magma_int_t ldda, magma_int_t** dipiv_array, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::getrf_batched<ComplexFloat>,
        {__func__, "m n dA_array ldda dipiv_array info_array batchCount queue"}, m, n, dA_array,
        ldda, dipiv_array, info_array, batchCount, queue);
}

magma_int_t magma_zgetrf_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magma_int_t** dipiv_array, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::getrf_batched<ComplexDouble>,
        {__func__, "m n dA_array ldda dipiv_array info_array batchCount queue"}, m, n, dA_array,
        ldda, dipiv_array, info_array, batchCount, queue);
}

magma_int_t gemmlib_sgetrf_batched_strided(magma_int_t m, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv, magma_int_t strideipiv,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_strided<float>,
        {__func__, "m n dA ldda strideA dipiv strideipiv info_array batchCount queue"}, m, n, dA,
        ldda, strideA, dipiv, strideipiv, info_array, batchCount, queue);
}

magma_int_t gemmlib_dgetrf_batched_strided(magma_int_t m, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv, magma_int_t strideipiv,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_strided<double>,
        {__func__, "m n dA ldda strideA dipiv strideipiv info_array batchCount queue"}, m, n, dA,
        ldda, strideA, dipiv, strideipiv, info_array, batchCount, queue);
}

magma_int_t gemmlib_cgetrf_batched_strided(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv, magma_int_t strideipiv,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_strided<ComplexFloat>,
        {__func__, "m n dA ldda strideA dipiv strideipiv info_array batchCount queue"}, m, n, dA,
        ldda, strideA, dipiv, strideipiv, info_array, batchCount, queue);
}

magma_int_t gemmlib_zgetrf_batched_strided(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv, magma_int_t strideipiv,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_strided<ComplexDouble>,
        {__func__, "m n dA ldda strideA dipiv strideipiv info_array batchCount queue"}, m, n, dA,
        ldda, strideA, dipiv, strideipiv, info_array, batchCount, queue);
}

magma_int_t magma_sgetrf_nopiv_batched(magma_int_t m, magma_int_t n, float** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_nopiv_batched<float>,
        {__func__, "m n dA_array ldda info_array batchCount queue"}, m, n, dA_array, ldda,
        info_array, batchCount, queue);
}

magma_int_t magma_dgetrf_nopiv_batched(magma_int_t m, magma_int_t n, double** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_nopiv_batched<double>,
        {__func__, "m n dA_array ldda info_array batchCount queue"}, m, n, dA_array, ldda,
        info_array, batchCount, queue);
}

magma_int_t magma_cgetrf_nopiv_batched(magma_int_t m, magma_int_t n, magmaFloatComplex** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_nopiv_batched<ComplexFloat>,
        {__func__, "m n dA_array ldda info_array batchCount queue"}, m, n, dA_array, ldda,
        info_array, batchCount, queue);
}

magma_int_t magma_zgetrf_nopiv_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrf_nopiv_batched<ComplexDouble>,
        {__func__, "m n dA_array ldda info_array batchCount queue"}, m, n, dA_array, ldda,
        info_array, batchCount, queue);
}

magma_int_t magma_sgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    float** dA_array, magma_int_t ldda, magma_int_t** dipiv_array, float** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrs_batched<float>,
        {__func__, "trans n nrhs dA_array ldda dipiv_array dB_array lddb batchCount queue"}, trans,
        n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, batchCount, queue);
}

magma_int_t magma_dgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    double** dA_array, magma_int_t ldda, magma_int_t** dipiv_array, double** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrs_batched<double>,
        {__func__, "trans n nrhs dA_array ldda dipiv_array dB_array lddb batchCount queue"}, trans,
        n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, batchCount, queue);
}

magma_int_t magma_cgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex** dA_array, magma_int_t ldda, magma_int_t** dipiv_array,
    magmaFloatComplex** dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrs_batched<ComplexFloat>,
        {__func__, "trans n nrhs dA_array ldda dipiv_array dB_array lddb batchCount queue"}, trans,
        n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, batchCount, queue);
}

magma_int_t magma_zgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magma_int_t** dipiv_array,
    magmaDoubleComplex** dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrs_batched<ComplexDouble>,
        {__func__, "trans n nrhs dA_array ldda dipiv_array dB_array lddb batchCount queue"}, trans,
        n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, batchCount, queue);
}

magma_int_t gemmlib_sgetrs_batched_strided(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    const float* dA, magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv,
    magma_int_t strideipiv, float* dB, magma_int_t lddb, magma_int_t strideB,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrs_strided<float>,
        {__func__, "trans n nrhs dA ldda strideA dipiv strideipiv dB lddb strideB batchCount queue"},
        trans, n, nrhs, dA, ldda, strideA, dipiv, strideipiv, dB, lddb, strideB, batchCount, queue);
}

magma_int_t gemmlib_dgetrs_batched_strided(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    const double* dA, magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv,
    magma_int_t strideipiv, double* dB, magma_int_t lddb, magma_int_t strideB,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrs_strided<double>,
        {__func__, "trans n nrhs dA ldda strideA dipiv strideipiv dB lddb strideB batchCount queue"},
        trans, n, nrhs, dA, ldda, strideA, dipiv, strideipiv, dB, lddb, strideB, batchCount, queue);
}

magma_int_t gemmlib_cgetrs_batched_strided(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv,
    magma_int_t strideipiv, magmaFloatComplex* dB, magma_int_t lddb, magma_int_t strideB,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrs_strided<ComplexFloat>,
        {__func__, "trans n nrhs dA ldda strideA dipiv strideipiv dB lddb strideB batchCount queue"},
        trans, n, nrhs, dA, ldda, strideA, dipiv, strideipiv, dB, lddb, strideB, batchCount, queue);
}

magma_int_t gemmlib_zgetrs_batched_strided(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv,
    magma_int_t strideipiv, magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t strideB,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrs_strided<ComplexDouble>,
        {__func__, "trans n nrhs dA ldda strideA dipiv strideipiv dB lddb strideB batchCount queue"},
        trans, n, nrhs, dA, ldda, strideA, dipiv, strideipiv, dB, lddb, strideB, batchCount, queue);
}

magma_int_t magma_sgetrs_nopiv_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    float** dA_array, magma_int_t ldda, float** dB_array, magma_int_t lddb, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrs_nopiv_batched<float>,
        {__func__, "trans n nrhs dA_array ldda dB_array lddb info_array batchCount queue"}, trans,
        n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue);
}

magma_int_t magma_dgetrs_nopiv_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    double** dA_array, magma_int_t ldda, double** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrs_nopiv_batched<double>,
        {__func__, "trans n nrhs dA_array ldda dB_array lddb info_array batchCount queue"}, trans,
        n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue);
}

magma_int_t magma_cgetrs_nopiv_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrs_nopiv_batched<ComplexFloat>,
        {__func__, "trans n nrhs dA_array ldda dB_array lddb info_array batchCount queue"}, trans,
        n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue);
}

magma_int_t magma_zgetrs_nopiv_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getrs_nopiv_batched<ComplexDouble>,
        {__func__, "trans n nrhs dA_array ldda dB_array lddb info_array batchCount queue"}, trans,
        n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue);
}

magma_int_t magma_sgesv_batched(magma_int_t n, magma_int_t nrhs, float** dA_array, magma_int_t ldda,
    magma_int_t** dipiv_array, float** dB_array, magma_int_t lddb, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesv_batched<float>,
        {__func__, "n nrhs dA_array ldda dipiv_array dB_array lddb info_array batchCount queue"}, n,
        nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, batchCount, queue);
}

magma_int_t magma_dgesv_batched(magma_int_t n, magma_int_t nrhs, double** dA_array,
    magma_int_t ldda, magma_int_t** dipiv_array, double** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesv_batched<double>,
        {__func__, "n nrhs dA_array ldda dipiv_array dB_array lddb info_array batchCount queue"}, n,
        nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, batchCount, queue);
}

magma_int_t magma_cgesv_batched(magma_int_t n, magma_int_t nrhs, magmaFloatComplex** dA_array,
    magma_int_t ldda, magma_int_t** dipiv_array, magmaFloatComplex** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesv_batched<ComplexFloat>,
        {__func__, "n nrhs dA_array ldda dipiv_array dB_array lddb info_array batchCount queue"}, n,
        nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, batchCount, queue);
}

magma_int_t magma_zgesv_batched(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magma_int_t** dipiv_array, magmaDoubleComplex** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesv_batched<ComplexDouble>,
        {__func__, "n nrhs dA_array ldda dipiv_array dB_array lddb info_array batchCount queue"}, n,
        nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, batchCount, queue);
}

magma_int_t gemmlib_sgesv_batched_strided(magma_int_t n, magma_int_t nrhs, float* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv, magma_int_t strideipiv, float* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::gesv_strided<float>,
        {__func__, "n nrhs dA ldda strideA dipiv strideipiv dB lddb strideB info_array batchCount queue"},
        n, nrhs, dA, ldda, strideA, dipiv, strideipiv, dB, lddb, strideB, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_dgesv_batched_strided(magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv, magma_int_t strideipiv, double* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::gesv_strided<double>,
        {__func__, "n nrhs dA ldda strideA dipiv strideipiv dB lddb strideB info_array batchCount queue"},
        n, nrhs, dA, ldda, strideA, dipiv, strideipiv, dB, lddb, strideB, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_cgesv_batched_strided(magma_int_t n, magma_int_t nrhs, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv, magma_int_t strideipiv,
    magmaFloatComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesv_strided<ComplexFloat>,
        {__func__, "n nrhs dA ldda strideA dipiv strideipiv dB lddb strideB info_array batchCount queue"},
        n, nrhs, dA, ldda, strideA, dipiv, strideipiv, dB, lddb, strideB, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_zgesv_batched_strided(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* dipiv, magma_int_t strideipiv,
    magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesv_strided<ComplexDouble>,
        {__func__, "n nrhs dA ldda strideA dipiv strideipiv dB lddb strideB info_array batchCount queue"},
        n, nrhs, dA, ldda, strideA, dipiv, strideipiv, dB, lddb, strideB, info_array, batchCount,
        queue);
}

magma_int_t magma_sgetri_outofplace_batched(magma_int_t n, float** dA_array, magma_int_t ldda,
    magma_int_t** dipiv_array, float** dInvA_array, magma_int_t lddinva, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getri_batched<float>,
        {__func__, "n dA_array ldda dipiv_array dInvA_array lddinva info_array batchCount queue"},
        n, dA_array, ldda, dipiv_array, dInvA_array, lddinva, info_array, batchCount, queue);
}

magma_int_t magma_dgetri_outofplace_batched(magma_int_t n, double** dA_array, magma_int_t ldda,
    magma_int_t** dipiv_array, double** dInvA_array, magma_int_t lddinva, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getri_batched<double>,
        {__func__, "n dA_array ldda dipiv_array dInvA_array lddinva info_array batchCount queue"},
        n, dA_array, ldda, dipiv_array, dInvA_array, lddinva, info_array, batchCount, queue);
}

magma_int_t magma_cgetri_outofplace_batched(magma_int_t n, magmaFloatComplex** dA_array,
    magma_int_t ldda, magma_int_t** dipiv_array, magmaFloatComplex** dInvA_array,
    magma_int_t lddinva, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getri_batched<ComplexFloat>,
        {__func__, "n dA_array ldda dipiv_array dInvA_array lddinva info_array batchCount queue"},
        n, dA_array, ldda, dipiv_array, dInvA_array, lddinva, info_array, batchCount, queue);
}

magma_int_t magma_zgetri_outofplace_batched(magma_int_t n, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magma_int_t** dipiv_array, magmaDoubleComplex** dInvA_array,
    magma_int_t lddinva, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getri_batched<ComplexDouble>,
        {__func__, "n dA_array ldda dipiv_array dInvA_array lddinva info_array batchCount queue"},
        n, dA_array, ldda, dipiv_array, dInvA_array, lddinva, info_array, batchCount, queue);
}

magma_int_t gemmlib_sgetri_outofplace_batched_strided(magma_int_t n, const float* dA,
    magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv, magma_int_t strideipiv,
    float* dInvA, magma_int_t lddinva, magma_int_t strideInvA, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getri_strided<float>,
        {__func__, "n dA ldda strideA dipiv strideipiv dInvA lddinva strideInvA info_array batchCount queue"},
        n, dA, ldda, strideA, dipiv, strideipiv, dInvA, lddinva, strideInvA, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_dgetri_outofplace_batched_strided(magma_int_t n, const double* dA,
    magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv, magma_int_t strideipiv,
    double* dInvA, magma_int_t lddinva, magma_int_t strideInvA, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getri_strided<double>,
        {__func__, "n dA ldda strideA dipiv strideipiv dInvA lddinva strideInvA info_array batchCount queue"},
        n, dA, ldda, strideA, dipiv, strideipiv, dInvA, lddinva, strideInvA, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_cgetri_outofplace_batched_strided(magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv, magma_int_t strideipiv,
    magmaFloatComplex* dInvA, magma_int_t lddinva, magma_int_t strideInvA, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getri_strided<ComplexFloat>,
        {__func__, "n dA ldda strideA dipiv strideipiv dInvA lddinva strideInvA info_array batchCount queue"},
        n, dA, ldda, strideA, dipiv, strideipiv, dInvA, lddinva, strideInvA, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_zgetri_outofplace_batched_strided(magma_int_t n, const magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv, magma_int_t strideipiv,
    magmaDoubleComplex* dInvA, magma_int_t lddinva, magma_int_t strideInvA, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::getri_strided<ComplexDouble>,
        {__func__, "n dA ldda strideA dipiv strideipiv dInvA lddinva strideInvA info_array batchCount queue"},
        n, dA, ldda, strideA, dipiv, strideipiv, dInvA, lddinva, strideInvA, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_slogdet_batched_strided(magma_int_t n, const float* dA, magma_int_t ldda,
    magma_int_t strideA, const magma_int_t* dipiv, magma_int_t strideipiv, float* sign_array,
    float* log_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::logdet_strided<float>,
        {__func__, "n dA ldda strideA dipiv strideipiv sign_array log_array batchCount queue"}, n,
        dA, ldda, strideA, dipiv, strideipiv, sign_array, log_array, batchCount, queue);
}

magma_int_t gemmlib_dlogdet_batched_strided(magma_int_t n, const double* dA, magma_int_t ldda,
    magma_int_t strideA, const magma_int_t* dipiv, magma_int_t strideipiv, double* sign_array,
    double* log_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::logdet_strided<double>,
        {__func__, "n dA ldda strideA dipiv strideipiv sign_array log_array batchCount queue"}, n,
        dA, ldda, strideA, dipiv, strideipiv, sign_array, log_array, batchCount, queue);
}

magma_int_t gemmlib_clogdet_batched_strided(magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv, magma_int_t strideipiv,
    magmaFloatComplex* sign_array, float* log_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::logdet_strided<ComplexFloat>,
        {__func__, "n dA ldda strideA dipiv strideipiv sign_array log_array batchCount queue"}, n,
        dA, ldda, strideA, dipiv, strideipiv, sign_array, log_array, batchCount, queue);
}

magma_int_t gemmlib_zlogdet_batched_strided(magma_int_t n, const magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, const magma_int_t* dipiv, magma_int_t strideipiv,
    magmaDoubleComplex* sign_array, double* log_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::logdet_strided<ComplexDouble>,
        {__func__, "n dA ldda strideA dipiv strideipiv sign_array log_array batchCount queue"}, n,
        dA, ldda, strideA, dipiv, strideipiv, sign_array, log_array, batchCount, queue);
}

magma_int_t gemmlib_strtrs_batched_strided(magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t n, magma_int_t nrhs, const float* dA, magma_int_t ldda,
    magma_int_t strideA, float* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::trtrs_strided<float>,
        {__func__, "uplo trans diag n nrhs dA ldda strideA dB lddb strideB info_array batchCount queue"},
        uplo, trans, diag, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_dtrtrs_batched_strided(magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t n, magma_int_t nrhs, const double* dA, magma_int_t ldda,
    magma_int_t strideA, double* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::trtrs_strided<double>,
        {__func__, "uplo trans diag n nrhs dA ldda strideA dB lddb strideB info_array batchCount queue"},
        uplo, trans, diag, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_ctrtrs_batched_strided(magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t n, magma_int_t nrhs, const magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::trtrs_strided<ComplexFloat>,
        {__func__, "uplo trans diag n nrhs dA ldda strideA dB lddb strideB info_array batchCount queue"},
        uplo, trans, diag, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_ztrtrs_batched_strided(magma_uplo_t uplo, magma_trans_t trans,
    magma_diag_t diag, magma_int_t n, magma_int_t nrhs, const magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::trtrs_strided<ComplexDouble>,
        {__func__, "uplo trans diag n nrhs dA ldda strideA dB lddb strideB info_array batchCount queue"},
        uplo, trans, diag, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, info_array, batchCount,
        queue);
}

magma_int_t magma_spotrf_batched(magma_uplo_t uplo, magma_int_t n, float** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::potrf_batched<float>,
        {__func__, "uplo n dA_array ldda info_array batchCount queue"}, uplo, n, dA_array, ldda,
        info_array, batchCount, queue);
}

magma_int_t magma_dpotrf_batched(magma_uplo_t uplo, magma_int_t n, double** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::potrf_batched<double>,
        {__func__, "uplo n dA_array ldda info_array batchCount queue"}, uplo, n, dA_array, ldda,
        info_array, batchCount, queue);
}

magma_int_t magma_cpotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::potrf_batched<ComplexFloat>,
        {__func__, "uplo n dA_array ldda info_array batchCount queue"}, uplo, n, dA_array, ldda,
        info_array, batchCount, queue);
}

magma_int_t magma_zpotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::potrf_batched<ComplexDouble>,
        {__func__, "uplo n dA_array ldda info_array batchCount queue"}, uplo, n, dA_array, ldda,
        info_array, batchCount, queue);
}

magma_int_t gemmlib_spotrf_batched_strided(magma_uplo_t uplo, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::potrf_strided<float>,
        {__func__, "uplo n dA ldda strideA info_array batchCount queue"}, uplo, n, dA, ldda,
        strideA, info_array, batchCount, queue);
}

magma_int_t gemmlib_dpotrf_batched_strided(magma_uplo_t uplo, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::potrf_strided<double>,
        {__func__, "uplo n dA ldda strideA info_array batchCount queue"}, uplo, n, dA, ldda,
        strideA, info_array, batchCount, queue);
}

magma_int_t gemmlib_cpotrf_batched_strided(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::potrf_strided<ComplexFloat>,
        {__func__, "uplo n dA ldda strideA info_array batchCount queue"}, uplo, n, dA, ldda,
        strideA, info_array, batchCount, queue);
}

magma_int_t gemmlib_zpotrf_batched_strided(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::potrf_strided<ComplexDouble>,
        {__func__, "uplo n dA ldda strideA info_array batchCount queue"}, uplo, n, dA, ldda,
        strideA, info_array, batchCount, queue);
}

magma_int_t magma_spotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    float** dA_array, magma_int_t ldda, float** dB_array, magma_int_t lddb, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::potrs_batched<float>,
        {__func__, "uplo n nrhs dA_array ldda dB_array lddb batchCount queue"}, uplo, n, nrhs,
        dA_array, ldda, dB_array, lddb, batchCount, queue);
}

magma_int_t magma_dpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    double** dA_array, magma_int_t ldda, double** dB_array, magma_int_t lddb,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::potrs_batched<double>,
        {__func__, "uplo n nrhs dA_array ldda dB_array lddb batchCount queue"}, uplo, n, nrhs,
        dA_array, ldda, dB_array, lddb, batchCount, queue);
}

magma_int_t magma_cpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array, magma_int_t lddb,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::potrs_batched<ComplexFloat>,
        {__func__, "uplo n nrhs dA_array ldda dB_array lddb batchCount queue"}, uplo, n, nrhs,
        dA_array, ldda, dB_array, lddb, batchCount, queue);
}

magma_int_t magma_zpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::potrs_batched<ComplexDouble>,
        {__func__, "uplo n nrhs dA_array ldda dB_array lddb batchCount queue"}, uplo, n, nrhs,
        dA_array, ldda, dB_array, lddb, batchCount, queue);
}

magma_int_t gemmlib_spotrs_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    const float* dA, magma_int_t ldda, magma_int_t strideA, float* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::potrs_strided<float>,
        {__func__, "uplo n nrhs dA ldda strideA dB lddb strideB batchCount queue"}, uplo, n, nrhs,
        dA, ldda, strideA, dB, lddb, strideB, batchCount, queue);
}

magma_int_t gemmlib_dpotrs_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    const double* dA, magma_int_t ldda, magma_int_t strideA, double* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::potrs_strided<double>,
        {__func__, "uplo n nrhs dA ldda strideA dB lddb strideB batchCount queue"}, uplo, n, nrhs,
        dA, ldda, strideA, dB, lddb, strideB, batchCount, queue);
}

magma_int_t gemmlib_cpotrs_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::potrs_strided<ComplexFloat>,
        {__func__, "uplo n nrhs dA ldda strideA dB lddb strideB batchCount queue"}, uplo, n, nrhs,
        dA, ldda, strideA, dB, lddb, strideB, batchCount, queue);
}

magma_int_t gemmlib_zpotrs_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::potrs_strided<ComplexDouble>,
        {__func__, "uplo n nrhs dA ldda strideA dB lddb strideB batchCount queue"}, uplo, n, nrhs,
        dA, ldda, strideA, dB, lddb, strideB, batchCount, queue);
}

magma_int_t magma_sposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    float** dA_array, magma_int_t ldda, float** dB_array, magma_int_t lddb, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::posv_batched<float>,
        {__func__, "uplo n nrhs dA_array ldda dB_array lddb info_array batchCount queue"}, uplo, n,
        nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue);
}

magma_int_t magma_dposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    double** dA_array, magma_int_t ldda, double** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::posv_batched<double>,
        {__func__, "uplo n nrhs dA_array ldda dB_array lddb info_array batchCount queue"}, uplo, n,
        nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue);
}

magma_int_t magma_cposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array, magma_int_t lddb,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::posv_batched<ComplexFloat>,
        {__func__, "uplo n nrhs dA_array ldda dB_array lddb info_array batchCount queue"}, uplo, n,
        nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue);
}

magma_int_t magma_zposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::posv_batched<ComplexDouble>,
        {__func__, "uplo n nrhs dA_array ldda dB_array lddb info_array batchCount queue"}, uplo, n,
        nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount, queue);
}

magma_int_t gemmlib_sposv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    float* dA, magma_int_t ldda, magma_int_t strideA, float* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::posv_strided<float>,
        {__func__, "uplo n nrhs dA ldda strideA dB lddb strideB info_array batchCount queue"}, uplo,
        n, nrhs, dA, ldda, strideA, dB, lddb, strideB, info_array, batchCount, queue);
}

magma_int_t gemmlib_dposv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    double* dA, magma_int_t ldda, magma_int_t strideA, double* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::posv_strided<double>,
        {__func__, "uplo n nrhs dA ldda strideA dB lddb strideB info_array batchCount queue"}, uplo,
        n, nrhs, dA, ldda, strideA, dB, lddb, strideB, info_array, batchCount, queue);
}

magma_int_t gemmlib_cposv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::posv_strided<ComplexFloat>,
        {__func__, "uplo n nrhs dA ldda strideA dB lddb strideB info_array batchCount queue"}, uplo,
        n, nrhs, dA, ldda, strideA, dB, lddb, strideB, info_array, batchCount, queue);
}

magma_int_t gemmlib_zposv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::posv_strided<ComplexDouble>,
        {__func__, "uplo n nrhs dA ldda strideA dB lddb strideB info_array batchCount queue"}, uplo,
        n, nrhs, dA, ldda, strideA, dB, lddb, strideB, info_array, batchCount, queue);
}

magma_int_t magma_sgeqrf_batched(magma_int_t m, magma_int_t n, float** dA_array, magma_int_t ldda,
    float** dtau_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::geqrf_batched<float>,
        {__func__, "m n dA_array ldda dtau_array info_array batchCount queue"}, m, n, dA_array,
        ldda, dtau_array, info_array, batchCount, queue);
}

magma_int_t magma_dgeqrf_batched(magma_int_t m, magma_int_t n, double** dA_array, magma_int_t ldda,
    double** dtau_array, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::geqrf_batched<double>,
        {__func__, "m n dA_array ldda dtau_array info_array batchCount queue"}, m, n, dA_array,
        ldda, dtau_array, info_array, batchCount, queue);
}

magma_int_t magma_cgeqrf_batched(magma_int_t m, magma_int_t n, magmaFloatComplex** dA_array,
    magma_int_t ldda, magmaFloatComplex** dtau_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::geqrf_batched<ComplexFloat>,
        {__func__, "m n dA_array ldda dtau_array info_array batchCount queue"}, m, n, dA_array,
        ldda, dtau_array, info_array, batchCount, queue);
}

magma_int_t magma_zgeqrf_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex** dA_array,
    magma_int_t ldda, magmaDoubleComplex** dtau_array, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::geqrf_batched<ComplexDouble>,
        {__func__, "m n dA_array ldda dtau_array info_array batchCount queue"}, m, n, dA_array,
        ldda, dtau_array, info_array, batchCount, queue);
}

magma_int_t gemmlib_sgeqrf_batched_strided(magma_int_t m, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t strideA, float* dtau, magma_int_t stridetau,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::geqrf_strided<float>,
        {__func__, "m n dA ldda strideA dtau stridetau info_array batchCount queue"}, m, n, dA,
        ldda, strideA, dtau, stridetau, info_array, batchCount, queue);
}

magma_int_t gemmlib_dgeqrf_batched_strided(magma_int_t m, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t strideA, double* dtau, magma_int_t stridetau,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::geqrf_strided<double>,
        {__func__, "m n dA ldda strideA dtau stridetau info_array batchCount queue"}, m, n, dA,
        ldda, strideA, dtau, stridetau, info_array, batchCount, queue);
}

magma_int_t gemmlib_cgeqrf_batched_strided(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magmaFloatComplex* dtau, magma_int_t stridetau,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::geqrf_strided<ComplexFloat>,
        {__func__, "m n dA ldda strideA dtau stridetau info_array batchCount queue"}, m, n, dA,
        ldda, strideA, dtau, stridetau, info_array, batchCount, queue);
}

magma_int_t gemmlib_zgeqrf_batched_strided(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex* dtau, magma_int_t stridetau,
    magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::geqrf_strided<ComplexDouble>,
        {__func__, "m n dA ldda strideA dtau stridetau info_array batchCount queue"}, m, n, dA,
        ldda, strideA, dtau, stridetau, info_array, batchCount, queue);
}

magma_int_t gemmlib_sorgqr_batched_strided(magma_int_t m, magma_int_t n, magma_int_t k, float* dA,
    magma_int_t ldda, magma_int_t strideA, const float* dtau, magma_int_t stridetau,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::ungqr_strided<float>,
        {__func__, "m n k dA ldda strideA dtau stridetau batchCount queue"}, m, n, k, dA, ldda,
        strideA, dtau, stridetau, batchCount, queue);
}

magma_int_t gemmlib_dorgqr_batched_strided(magma_int_t m, magma_int_t n, magma_int_t k, double* dA,
    magma_int_t ldda, magma_int_t strideA, const double* dtau, magma_int_t stridetau,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::ungqr_strided<double>,
        {__func__, "m n k dA ldda strideA dtau stridetau batchCount queue"}, m, n, k, dA, ldda,
        strideA, dtau, stridetau, batchCount, queue);
}

magma_int_t gemmlib_cungqr_batched_strided(magma_int_t m, magma_int_t n, magma_int_t k,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, const magmaFloatComplex* dtau,
    magma_int_t stridetau, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::ungqr_strided<ComplexFloat>,
        {__func__, "m n k dA ldda strideA dtau stridetau batchCount queue"}, m, n, k, dA, ldda,
        strideA, dtau, stridetau, batchCount, queue);
}

magma_int_t gemmlib_zungqr_batched_strided(magma_int_t m, magma_int_t n, magma_int_t k,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA, const magmaDoubleComplex* dtau,
    magma_int_t stridetau, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::ungqr_strided<ComplexDouble>,
        {__func__, "m n k dA ldda strideA dtau stridetau batchCount queue"}, m, n, k, dA, ldda,
        strideA, dtau, stridetau, batchCount, queue);
}

magma_int_t gemmlib_sormqr_batched_strided(magma_side_t side, magma_trans_t trans, magma_int_t m,
    magma_int_t n, magma_int_t k, const float* dA, magma_int_t ldda, magma_int_t strideA,
    const float* dtau, magma_int_t stridetau, float* dC, magma_int_t lddc, magma_int_t strideC,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::unmqr_strided<float>,
        {__func__, "side trans m n k dA ldda strideA dtau stridetau dC lddc strideC batchCount queue"},
        side, trans, m, n, k, dA, ldda, strideA, dtau, stridetau, dC, lddc, strideC, batchCount,
        queue);
}

magma_int_t gemmlib_dormqr_batched_strided(magma_side_t side, magma_trans_t trans, magma_int_t m,
    magma_int_t n, magma_int_t k, const double* dA, magma_int_t ldda, magma_int_t strideA,
    const double* dtau, magma_int_t stridetau, double* dC, magma_int_t lddc, magma_int_t strideC,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::unmqr_strided<double>,
        {__func__, "side trans m n k dA ldda strideA dtau stridetau dC lddc strideC batchCount queue"},
        side, trans, m, n, k, dA, ldda, strideA, dtau, stridetau, dC, lddc, strideC, batchCount,
        queue);
}

magma_int_t gemmlib_cunmqr_batched_strided(magma_side_t side, magma_trans_t trans, magma_int_t m,
    magma_int_t n, magma_int_t k, const magmaFloatComplex* dA, magma_int_t ldda,
    magma_int_t strideA, const magmaFloatComplex* dtau, magma_int_t stridetau,
    magmaFloatComplex* dC, magma_int_t lddc, magma_int_t strideC, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::unmqr_strided<ComplexFloat>,
        {__func__, "side trans m n k dA ldda strideA dtau stridetau dC lddc strideC batchCount queue"},
        side, trans, m, n, k, dA, ldda, strideA, dtau, stridetau, dC, lddc, strideC, batchCount,
        queue);
}

magma_int_t gemmlib_zunmqr_batched_strided(magma_side_t side, magma_trans_t trans, magma_int_t m,
    magma_int_t n, magma_int_t k, const magmaDoubleComplex* dA, magma_int_t ldda,
    magma_int_t strideA, const magmaDoubleComplex* dtau, magma_int_t stridetau,
    magmaDoubleComplex* dC, magma_int_t lddc, magma_int_t strideC, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::unmqr_strided<ComplexDouble>,
        {__func__, "side trans m n k dA ldda strideA dtau stridetau dC lddc strideC batchCount queue"},
        side, trans, m, n, k, dA, ldda, strideA, dtau, stridetau, dC, lddc, strideC, batchCount,
        queue);
}

magma_int_t magma_sgels_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    float** dA_array, magma_int_t ldda, float** dB_array, magma_int_t lddb, float* hwork,
    magma_int_t lwork, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gels_batched<float>,
        {__func__, "trans m n nrhs dA_array ldda dB_array lddb hwork lwork info_array batchCount queue"},
        trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork, info_array, batchCount,
        queue);
}

magma_int_t magma_dgels_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    double** dA_array, magma_int_t ldda, double** dB_array, magma_int_t lddb, double* hwork,
    magma_int_t lwork, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gels_batched<double>,
        {__func__, "trans m n nrhs dA_array ldda dB_array lddb hwork lwork info_array batchCount queue"},
        trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork, info_array, batchCount,
        queue);
}

magma_int_t magma_cgels_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array, magma_int_t lddb,
    magmaFloatComplex* hwork, magma_int_t lwork, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::gels_batched<ComplexFloat>,
        {__func__, "trans m n nrhs dA_array ldda dB_array lddb hwork lwork info_array batchCount queue"},
        trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork, info_array, batchCount,
        queue);
}

magma_int_t magma_zgels_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magmaDoubleComplex* hwork, magma_int_t lwork, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gels_batched<ComplexDouble>,
        {__func__, "trans m n nrhs dA_array ldda dB_array lddb hwork lwork info_array batchCount queue"},
        trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork, info_array, batchCount,
        queue);
}

magma_int_t gemmlib_sgels_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t nrhs, float* dA, magma_int_t ldda, magma_int_t strideA, float* dB, magma_int_t lddb,
    magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gels_strided<float>,
        {__func__, "trans m n nrhs dA ldda strideA dB lddb strideB info_array batchCount queue"},
        trans, m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, info_array, batchCount, queue);
}

magma_int_t gemmlib_dgels_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t nrhs, double* dA, magma_int_t ldda, magma_int_t strideA, double* dB,
    magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array, magma_int_t batchCount,
    magma_queue_t queue) {
    return call<void>(api::gels_strided<double>,
        {__func__, "trans m n nrhs dA ldda strideA dB lddb strideB info_array batchCount queue"},
        trans, m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, info_array, batchCount, queue);
}

magma_int_t gemmlib_cgels_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t nrhs, magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA,
    magmaFloatComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gels_strided<ComplexFloat>,
        {__func__, "trans m n nrhs dA ldda strideA dB lddb strideB info_array batchCount queue"},
        trans, m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, info_array, batchCount, queue);
}

magma_int_t gemmlib_zgels_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t nrhs, magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA,
    magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t strideB, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gels_strided<ComplexDouble>,
        {__func__, "trans m n nrhs dA ldda strideA dB lddb strideB info_array batchCount queue"},
        trans, m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, info_array, batchCount, queue);
}

magma_int_t magma_sgesv_nopiv_batched(magma_int_t n, magma_int_t nrhs, float** dA_array,
    magma_int_t ldda, float** dB_array, magma_int_t lddb, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesv_nopiv_batched<float>,
        {__func__, "n nrhs dA_array ldda dB_array lddb info_array batchCount queue"}, n, nrhs,
        dA_array, ldda, dB_array, lddb, info_array, batchCount, queue);
}

magma_int_t magma_dgesv_nopiv_batched(magma_int_t n, magma_int_t nrhs, double** dA_array,
    magma_int_t ldda, double** dB_array, magma_int_t lddb, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesv_nopiv_batched<double>,
        {__func__, "n nrhs dA_array ldda dB_array lddb info_array batchCount queue"}, n, nrhs,
        dA_array, ldda, dB_array, lddb, info_array, batchCount, queue);
}

magma_int_t magma_cgesv_nopiv_batched(magma_int_t n, magma_int_t nrhs, magmaFloatComplex** dA_array,
    magma_int_t ldda, magmaFloatComplex** dB_array, magma_int_t lddb, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesv_nopiv_batched<ComplexFloat>,
        {__func__, "n nrhs dA_array ldda dB_array lddb info_array batchCount queue"}, n, nrhs,
        dA_array, ldda, dB_array, lddb, info_array, batchCount, queue);
}

magma_int_t magma_zgesv_nopiv_batched(magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
    magma_int_t lddb, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::gesv_nopiv_batched<ComplexDouble>,
        {__func__, "n nrhs dA_array ldda dB_array lddb info_array batchCount queue"}, n, nrhs,
        dA_array, ldda, dB_array, lddb, info_array, batchCount, queue);
}

magma_int_t magma_sormqr_batched(magma_side_t side, magma_trans_t trans, magma_int_t m,
    magma_int_t n, magma_int_t k, float** dA_array, magma_int_t ldda, float** dtau_array,
    float** dC_array, magma_int_t lddc, void* work, int64_t* lwork, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::unmqr_batched<float>,
        {__func__, "side trans m n k dA_array ldda dtau_array dC_array lddc work lwork info_array batchCount queue"},
        side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc, work, lwork, info_array,
        batchCount, queue);
}

magma_int_t magma_dormqr_batched(magma_side_t side, magma_trans_t trans, magma_int_t m,
    magma_int_t n, magma_int_t k, double** dA_array, magma_int_t ldda, double** dtau_array,
    double** dC_array, magma_int_t lddc, void* work, int64_t* lwork, magma_int_t* info_array,
    magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::unmqr_batched<double>,
        {__func__, "side trans m n k dA_array ldda dtau_array dC_array lddc work lwork info_array batchCount queue"},
        side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc, work, lwork, info_array,
        batchCount, queue);
}

magma_int_t magma_cunmqr_batched(magma_side_t side, magma_trans_t trans, magma_int_t m,
    magma_int_t n, magma_int_t k, magmaFloatComplex** dA_array, magma_int_t ldda,
    magmaFloatComplex** dtau_array, magmaFloatComplex** dC_array, magma_int_t lddc, void* work,
    int64_t* lwork, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::unmqr_batched<ComplexFloat>,
        {__func__, "side trans m n k dA_array ldda dtau_array dC_array lddc work lwork info_array batchCount queue"},
        side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc, work, lwork, info_array,
        batchCount, queue);
}

magma_int_t magma_zunmqr_batched(magma_side_t side, magma_trans_t trans, magma_int_t m,
    magma_int_t n, magma_int_t k, magmaDoubleComplex** dA_array, magma_int_t ldda,
    magmaDoubleComplex** dtau_array, magmaDoubleComplex** dC_array, magma_int_t lddc, void* work,
    int64_t* lwork, magma_int_t* info_array, magma_int_t batchCount, magma_queue_t queue) {
    return call<void>(api::unmqr_batched<ComplexDouble>,
        {__func__, "side trans m n k dA_array ldda dtau_array dC_array lddc work lwork info_array batchCount queue"},
        side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc, work, lwork, info_array,
        batchCount, queue);
}
