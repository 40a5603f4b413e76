// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/lu.h"

#include "src/api/handlers/lu.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t magma_sgetrf(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, magma_int_t* ipiv,
    magma_int_t* info) {
    return call<void>(api::getrf<Memory::host, float>, {__func__, "m n A lda ipiv info"}, m, n, A,
        lda, ipiv, Info{info});
}

magma_int_t magma_dgetrf(magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::getrf<Memory::host, double>, {__func__, "m n A lda ipiv info"}, m, n, A,
        lda, ipiv, Info{info});
}

magma_int_t magma_cgetrf(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::getrf<Memory::host, ComplexFloat>, {__func__, "m n A lda ipiv info"}, m,
        n, A, lda, ipiv, Info{info});
}

magma_int_t magma_zgetrf(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::getrf<Memory::host, ComplexDouble>, {__func__, "m n A lda ipiv info"}, m,
        n, A, lda, ipiv, Info{info});
}

magma_int_t magma_sgetrf_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::getrf<Memory::device, float>, {__func__, "m n dA ldda ipiv info"}, m, n,
        dA, ldda, ipiv, Info{info});
}

magma_int_t magma_dgetrf_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::getrf<Memory::device, double>, {__func__, "m n dA ldda ipiv info"}, m, n,
        dA, ldda, ipiv, Info{info});
}

magma_int_t magma_cgetrf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::getrf<Memory::device, ComplexFloat>, {__func__, "m n dA ldda ipiv info"},
        m, n, dA, ldda, ipiv, Info{info});
}

magma_int_t magma_zgetrf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::getrf<Memory::device, ComplexDouble>,
        {__func__, "m n dA ldda ipiv info"}, m, n, dA, ldda, ipiv, Info{info});
}

magma_int_t magma_sgetrf_native(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::getrf<Memory::device, float, PanelSite::native>,
        {__func__, "m n dA ldda ipiv info"}, m, n, dA, ldda, ipiv, Info{info});
}

magma_int_t magma_dgetrf_native(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::getrf<Memory::device, double, PanelSite::native>,
        {__func__, "m n dA ldda ipiv info"}, m, n, dA, ldda, ipiv, Info{info});
}

magma_int_t magma_cgetrf_native(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::getrf<Memory::device, ComplexFloat, PanelSite::native>,
        {__func__, "m n dA ldda ipiv info"}, m, n, dA, ldda, ipiv, Info{info});
}

magma_int_t magma_zgetrf_native(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::getrf<Memory::device, ComplexDouble, PanelSite::native>,
        {__func__, "m n dA ldda ipiv info"}, m, n, dA, ldda, ipiv, Info{info});
}

magma_int_t magma_sgetrf_expert_gpu_work(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb,
    void* host_work, magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device,
    magma_event_t* events, magma_queue_t* queues) {
    return call<void>(api::getrf_expert<float>,
        {__func__, "m n dA ldda ipiv info mode nb recnb host_work lwork_host device_work lwork_device events queues"},
        m, n, dA, ldda, ipiv, Info{info}, mode, nb, recnb, host_work, lwork_host, device_work,
        lwork_device, events, queues);
}

magma_int_t magma_dgetrf_expert_gpu_work(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb,
    void* host_work, magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device,
    magma_event_t* events, magma_queue_t* queues) {
    return call<void>(api::getrf_expert<double>,
        {__func__, "m n dA ldda ipiv info mode nb recnb host_work lwork_host device_work lwork_device events queues"},
        m, n, dA, ldda, ipiv, Info{info}, mode, nb, recnb, host_work, lwork_host, device_work,
        lwork_device, events, queues);
}

magma_int_t magma_cgetrf_expert_gpu_work(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info, magma_mode_t mode, magma_int_t nb,
    magma_int_t recnb, void* host_work, magma_int_t* lwork_host, void* device_work,
    magma_int_t* lwork_device, magma_event_t* events, magma_queue_t* queues) {
    return call<void>(api::getrf_expert<ComplexFloat>,
        {__func__, "m n dA ldda ipiv info mode nb recnb host_work lwork_host device_work lwork_device events queues"},
        m, n, dA, ldda, ipiv, Info{info}, mode, nb, recnb, host_work, lwork_host, device_work,
        lwork_device, events, queues);
}

magma_int_t magma_zgetrf_expert_gpu_work(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info, magma_mode_t mode, magma_int_t nb,
    magma_int_t recnb, void* host_work, magma_int_t* lwork_host, void* device_work,
    magma_int_t* lwork_device, magma_event_t* events, magma_queue_t* queues) {
    return call<void>(api::getrf_expert<ComplexDouble>,
        {__func__, "m n dA ldda ipiv info mode nb recnb host_work lwork_host device_work lwork_device events queues"},
        m, n, dA, ldda, ipiv, Info{info}, mode, nb, recnb, host_work, lwork_host, device_work,
        lwork_device, events, queues);
}

magma_int_t magma_sgetrf_nopiv(magma_int_t m, magma_int_t n, float* A, magma_int_t lda,
    magma_int_t* info) {
    return call<void>(api::getrf_nopiv<Memory::host, float>, {__func__, "m n A lda info"}, m, n, A,
        lda, Info{info});
}

magma_int_t magma_dgetrf_nopiv(magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* info) {
    return call<void>(api::getrf_nopiv<Memory::host, double>, {__func__, "m n A lda info"}, m, n, A,
        lda, Info{info});
}

magma_int_t magma_cgetrf_nopiv(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* info) {
    return call<void>(api::getrf_nopiv<Memory::host, ComplexFloat>, {__func__, "m n A lda info"}, m,
        n, A, lda, Info{info});
}

magma_int_t magma_zgetrf_nopiv(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* info) {
    return call<void>(api::getrf_nopiv<Memory::host, ComplexDouble>, {__func__, "m n A lda info"},
        m, n, A, lda, Info{info});
}

magma_int_t magma_sgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* info) {
    return call<void>(api::getrf_nopiv<Memory::device, float>, {__func__, "m n dA ldda info"}, m, n,
        dA, ldda, Info{info});
}

magma_int_t magma_dgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* info) {
    return call<void>(api::getrf_nopiv<Memory::device, double>, {__func__, "m n dA ldda info"}, m,
        n, dA, ldda, Info{info});
}

magma_int_t magma_cgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::getrf_nopiv<Memory::device, ComplexFloat>,
        {__func__, "m n dA ldda info"}, m, n, dA, ldda, Info{info});
}

magma_int_t magma_zgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::getrf_nopiv<Memory::device, ComplexDouble>,
        {__func__, "m n dA ldda info"}, m, n, dA, ldda, Info{info});
}

magma_int_t magma_sgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, float* dA,
    magma_int_t ldda, magma_int_t* ipiv, float* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::getrs<float>, {__func__, "trans n nrhs dA ldda ipiv dB lddb info"},
        trans, n, nrhs, dA, ldda, ipiv, dB, lddb, Info{info});
}

magma_int_t magma_dgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, magma_int_t* ipiv, double* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::getrs<double>, {__func__, "trans n nrhs dA ldda ipiv dB lddb info"},
        trans, n, nrhs, dA, ldda, ipiv, dB, lddb, Info{info});
}

magma_int_t magma_cgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::getrs<ComplexFloat>,
        {__func__, "trans n nrhs dA ldda ipiv dB lddb info"}, trans, n, nrhs, dA, ldda, ipiv, dB,
        lddb, Info{info});
}

magma_int_t magma_zgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::getrs<ComplexDouble>,
        {__func__, "trans n nrhs dA ldda ipiv dB lddb info"}, trans, n, nrhs, dA, ldda, ipiv, dB,
        lddb, Info{info});
}

magma_int_t magma_sgetrs_expert_gpu_work(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    float* dA, magma_int_t ldda, magma_int_t* ipiv, float* dB, magma_int_t lddb, magma_int_t* info,
    magma_mode_t mode, void* host_work, magma_int_t* lwork_host, void* device_work,
    magma_int_t* lwork_device, magma_queue_t queue) {
    return call<void>(api::getrs_expert<float>,
        {__func__, "trans n nrhs dA ldda ipiv dB lddb info mode host_work lwork_host device_work lwork_device queue"},
        trans, n, nrhs, dA, ldda, ipiv, dB, lddb, Info{info}, mode, host_work, lwork_host,
        device_work, lwork_device, queue);
}

magma_int_t magma_dgetrs_expert_gpu_work(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    double* dA, magma_int_t ldda, magma_int_t* ipiv, double* dB, magma_int_t lddb,
    magma_int_t* info, magma_mode_t mode, void* host_work, magma_int_t* lwork_host,
    void* device_work, magma_int_t* lwork_device, magma_queue_t queue) {
    return call<void>(api::getrs_expert<double>,
        {__func__, "trans n nrhs dA ldda ipiv dB lddb info mode host_work lwork_host device_work lwork_device queue"},
        trans, n, nrhs, dA, ldda, ipiv, dB, lddb, Info{info}, mode, host_work, lwork_host,
        device_work, lwork_device, queue);
}

magma_int_t magma_cgetrs_expert_gpu_work(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t* info, magma_mode_t mode, void* host_work,
    magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device, magma_queue_t queue) {
    return call<void>(api::getrs_expert<ComplexFloat>,
        {__func__, "trans n nrhs dA ldda ipiv dB lddb info mode host_work lwork_host device_work lwork_device queue"},
        trans, n, nrhs, dA, ldda, ipiv, dB, lddb, Info{info}, mode, host_work, lwork_host,
        device_work, lwork_device, queue);
}

magma_int_t magma_zgetrs_expert_gpu_work(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t* info, magma_mode_t mode, void* host_work,
    magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device, magma_queue_t queue) {
    return call<void>(api::getrs_expert<ComplexDouble>,
        {__func__, "trans n nrhs dA ldda ipiv dB lddb info mode host_work lwork_host device_work lwork_device queue"},
        trans, n, nrhs, dA, ldda, ipiv, dB, lddb, Info{info}, mode, host_work, lwork_host,
        device_work, lwork_device, queue);
}

magma_int_t magma_sgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, float* dA,
    magma_int_t ldda, float* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::getrs_nopiv<float>, {__func__, "trans n nrhs dA ldda dB lddb info"},
        trans, n, nrhs, dA, ldda, dB, lddb, Info{info});
}

magma_int_t magma_dgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, double* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::getrs_nopiv<double>, {__func__, "trans n nrhs dA ldda dB lddb info"},
        trans, n, nrhs, dA, ldda, dB, lddb, Info{info});
}

magma_int_t magma_cgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call<void>(api::getrs_nopiv<ComplexFloat>,
        {__func__, "trans n nrhs dA ldda dB lddb info"}, trans, n, nrhs, dA, ldda, dB, lddb,
        Info{info});
}

magma_int_t magma_zgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call<void>(api::getrs_nopiv<ComplexDouble>,
        {__func__, "trans n nrhs dA ldda dB lddb info"}, trans, n, nrhs, dA, ldda, dB, lddb,
        Info{info});
}

magma_int_t magma_sgesv(magma_int_t n, magma_int_t nrhs, float* A, magma_int_t lda,
    magma_int_t* ipiv, float* B, magma_int_t ldb, magma_int_t* info) {
    return call<void>(api::gesv<Memory::host, float>, {__func__, "n nrhs A lda ipiv B ldb info"}, n,
        nrhs, A, lda, ipiv, B, ldb, Info{info});
}

magma_int_t magma_dgesv(magma_int_t n, magma_int_t nrhs, double* A, magma_int_t lda,
    magma_int_t* ipiv, double* B, magma_int_t ldb, magma_int_t* info) {
    return call<void>(api::gesv<Memory::host, double>, {__func__, "n nrhs A lda ipiv B ldb info"},
        n, nrhs, A, lda, ipiv, B, ldb, Info{info});
}

magma_int_t magma_cgesv(magma_int_t n, magma_int_t nrhs, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magmaFloatComplex* B, magma_int_t ldb, magma_int_t* info) {
    return call<void>(api::gesv<Memory::host, ComplexFloat>,
        {__func__, "n nrhs A lda ipiv B ldb info"}, n, nrhs, A, lda, ipiv, B, ldb, Info{info});
}

magma_int_t magma_zgesv(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magmaDoubleComplex* B, magma_int_t ldb, magma_int_t* info) {
    return call<void>(api::gesv<Memory::host, ComplexDouble>,
        {__func__, "n nrhs A lda ipiv B ldb info"}, n, nrhs, A, lda, ipiv, B, ldb, Info{info});
}

magma_int_t magma_sgesv_gpu(magma_int_t n, magma_int_t nrhs, float* dA, magma_int_t ldda,
    magma_int_t* ipiv, float* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::gesv<Memory::device, float>,
        {__func__, "n nrhs dA ldda ipiv dB lddb info"}, n, nrhs, dA, ldda, ipiv, dB, lddb,
        Info{info});
}

magma_int_t magma_dgesv_gpu(magma_int_t n, magma_int_t nrhs, double* dA, magma_int_t ldda,
    magma_int_t* ipiv, double* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::gesv<Memory::device, double>,
        {__func__, "n nrhs dA ldda ipiv dB lddb info"}, n, nrhs, dA, ldda, ipiv, dB, lddb,
        Info{info});
}

magma_int_t magma_cgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call<void>(api::gesv<Memory::device, ComplexFloat>,
        {__func__, "n nrhs dA ldda ipiv dB lddb info"}, n, nrhs, dA, ldda, ipiv, dB, lddb,
        Info{info});
}

magma_int_t magma_zgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call<void>(api::gesv<Memory::device, ComplexDouble>,
        {__func__, "n nrhs dA ldda ipiv dB lddb info"}, n, nrhs, dA, ldda, ipiv, dB, lddb,
        Info{info});
}

magma_int_t magma_sgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, float* dA, magma_int_t ldda,
    float* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::gesv_nopiv<float>, {__func__, "n nrhs dA ldda dB lddb info"}, n, nrhs,
        dA, ldda, dB, lddb, Info{info});
}

magma_int_t magma_dgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, double* dA, magma_int_t ldda,
    double* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::gesv_nopiv<double>, {__func__, "n nrhs dA ldda dB lddb info"}, n, nrhs,
        dA, ldda, dB, lddb, Info{info});
}

magma_int_t magma_cgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::gesv_nopiv<ComplexFloat>, {__func__, "n nrhs dA ldda dB lddb info"}, n,
        nrhs, dA, ldda, dB, lddb, Info{info});
}

magma_int_t magma_zgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::gesv_nopiv<ComplexDouble>, {__func__, "n nrhs dA ldda dB lddb info"}, n,
        nrhs, dA, ldda, dB, lddb, Info{info});
}

magma_int_t magma_sgetri_gpu(magma_int_t n, float* dA, magma_int_t ldda, magma_int_t* ipiv,
    float* dwork, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::getri<float>, {__func__, "n dA ldda ipiv dwork lwork info"}, n, dA, ldda,
        ipiv, dwork, lwork, Info{info});
}

magma_int_t magma_dgetri_gpu(magma_int_t n, double* dA, magma_int_t ldda, magma_int_t* ipiv,
    double* dwork, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::getri<double>, {__func__, "n dA ldda ipiv dwork lwork info"}, n, dA,
        ldda, ipiv, dwork, lwork, Info{info});
}

magma_int_t magma_cgetri_gpu(magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magma_int_t* ipiv, magmaFloatComplex* dwork, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::getri<ComplexFloat>, {__func__, "n dA ldda ipiv dwork lwork info"}, n,
        dA, ldda, ipiv, dwork, lwork, Info{info});
}

magma_int_t magma_zgetri_gpu(magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_int_t* ipiv, magmaDoubleComplex* dwork, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::getri<ComplexDouble>, {__func__, "n dA ldda ipiv dwork lwork info"}, n,
        dA, ldda, ipiv, dwork, lwork, Info{info});
}

magma_int_t magma_get_sgetrf_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<128>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_dgetrf_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<128>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_cgetrf_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<128>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_zgetrf_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<128>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_sgetri_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<128>, {__func__, "n"}, n);
}

magma_int_t magma_get_dgetri_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<128>, {__func__, "n"}, n);
}

magma_int_t magma_get_cgetri_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<128>, {__func__, "n"}, n);
}

magma_int_t magma_get_zgetri_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<128>, {__func__, "n"}, n);
}
