// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/cholesky.h"

#include "src/api/handlers/cholesky.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t magma_spotrf(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
    magma_int_t* info) {
    return call<void>(api::potrf<Memory::host, float>, {__func__, "uplo n A lda info"}, uplo, n, A,
        lda, Info{info});
}

magma_int_t magma_dpotrf(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* info) {
    return call<void>(api::potrf<Memory::host, double>, {__func__, "uplo n A lda info"}, uplo, n, A,
        lda, Info{info});
}

magma_int_t magma_cpotrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* info) {
    return call<void>(api::potrf<Memory::host, ComplexFloat>, {__func__, "uplo n A lda info"}, uplo,
        n, A, lda, Info{info});
}

magma_int_t magma_zpotrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* info) {
    return call<void>(api::potrf<Memory::host, ComplexDouble>, {__func__, "uplo n A lda info"},
        uplo, n, A, lda, Info{info});
}

magma_int_t magma_spotrf_gpu(magma_uplo_t uplo, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* info) {
    return call<void>(api::potrf<Memory::device, float>, {__func__, "uplo n dA ldda info"}, uplo, n,
        dA, ldda, Info{info});
}

magma_int_t magma_dpotrf_gpu(magma_uplo_t uplo, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* info) {
    return call<void>(api::potrf<Memory::device, double>, {__func__, "uplo n dA ldda info"}, uplo,
        n, dA, ldda, Info{info});
}

magma_int_t magma_cpotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::potrf<Memory::device, ComplexFloat>, {__func__, "uplo n dA ldda info"},
        uplo, n, dA, ldda, Info{info});
}

magma_int_t magma_zpotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::potrf<Memory::device, ComplexDouble>, {__func__, "uplo n dA ldda info"},
        uplo, n, dA, ldda, Info{info});
}

magma_int_t magma_spotrf_native(magma_uplo_t uplo, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* info) {
    return call<void>(api::potrf<Memory::device, float, PanelSite::native>,
        {__func__, "uplo n dA ldda info"}, uplo, n, dA, ldda, Info{info});
}

magma_int_t magma_dpotrf_native(magma_uplo_t uplo, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* info) {
    return call<void>(api::potrf<Memory::device, double, PanelSite::native>,
        {__func__, "uplo n dA ldda info"}, uplo, n, dA, ldda, Info{info});
}

magma_int_t magma_cpotrf_native(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::potrf<Memory::device, ComplexFloat, PanelSite::native>,
        {__func__, "uplo n dA ldda info"}, uplo, n, dA, ldda, Info{info});
}

magma_int_t magma_zpotrf_native(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::potrf<Memory::device, ComplexDouble, PanelSite::native>,
        {__func__, "uplo n dA ldda info"}, uplo, n, dA, ldda, Info{info});
}

magma_int_t magma_spotrf_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t* info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb,
    void* host_work, magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device,
    magma_event_t* events, magma_queue_t* queues) {
    return call<void>(api::potrf_expert<float>,
        {__func__, "uplo n dA ldda info mode nb recnb host_work lwork_host device_work lwork_device events queues"},
        uplo, n, dA, ldda, Info{info}, mode, nb, recnb, host_work, lwork_host, device_work,
        lwork_device, events, queues);
}

magma_int_t magma_dpotrf_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t* info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb,
    void* host_work, magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device,
    magma_event_t* events, magma_queue_t* queues) {
    return call<void>(api::potrf_expert<double>,
        {__func__, "uplo n dA ldda info mode nb recnb host_work lwork_host device_work lwork_device events queues"},
        uplo, n, dA, ldda, Info{info}, mode, nb, recnb, host_work, lwork_host, device_work,
        lwork_device, events, queues);
}

magma_int_t magma_cpotrf_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb,
    void* host_work, magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device,
    magma_event_t* events, magma_queue_t* queues) {
    return call<void>(api::potrf_expert<ComplexFloat>,
        {__func__, "uplo n dA ldda info mode nb recnb host_work lwork_host device_work lwork_device events queues"},
        uplo, n, dA, ldda, Info{info}, mode, nb, recnb, host_work, lwork_host, device_work,
        lwork_device, events, queues);
}

magma_int_t magma_zpotrf_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb,
    void* host_work, magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device,
    magma_event_t* events, magma_queue_t* queues) {
    return call<void>(api::potrf_expert<ComplexDouble>,
        {__func__, "uplo n dA ldda info mode nb recnb host_work lwork_host device_work lwork_device events queues"},
        uplo, n, dA, ldda, Info{info}, mode, nb, recnb, host_work, lwork_host, device_work,
        lwork_device, events, queues);
}

magma_int_t magma_spotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* dA,
    magma_int_t ldda, float* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::potrs<float>, {__func__, "uplo n nrhs dA ldda dB lddb info"}, uplo, n,
        nrhs, dA, ldda, dB, lddb, Info{info});
}

magma_int_t magma_dpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, double* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::potrs<double>, {__func__, "uplo n nrhs dA ldda dB lddb info"}, uplo, n,
        nrhs, dA, ldda, dB, lddb, Info{info});
}

magma_int_t magma_cpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call<void>(api::potrs<ComplexFloat>, {__func__, "uplo n nrhs dA ldda dB lddb info"},
        uplo, n, nrhs, dA, ldda, dB, lddb, Info{info});
}

magma_int_t magma_zpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call<void>(api::potrs<ComplexDouble>, {__func__, "uplo n nrhs dA ldda dB lddb info"},
        uplo, n, nrhs, dA, ldda, dB, lddb, Info{info});
}

magma_int_t magma_spotrs_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    float* dA, magma_int_t ldda, float* dB, magma_int_t lddb, magma_int_t* info, void* host_work,
    magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device, magma_queue_t queue) {
    return call<void>(api::potrs_expert<float>,
        {__func__, "uplo n nrhs dA ldda dB lddb info host_work lwork_host device_work lwork_device queue"},
        uplo, n, nrhs, dA, ldda, dB, lddb, Info{info}, host_work, lwork_host, device_work,
        lwork_device, queue);
}

magma_int_t magma_dpotrs_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    double* dA, magma_int_t ldda, double* dB, magma_int_t lddb, magma_int_t* info, void* host_work,
    magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device, magma_queue_t queue) {
    return call<void>(api::potrs_expert<double>,
        {__func__, "uplo n nrhs dA ldda dB lddb info host_work lwork_host device_work lwork_device queue"},
        uplo, n, nrhs, dA, ldda, dB, lddb, Info{info}, host_work, lwork_host, device_work,
        lwork_device, queue);
}

magma_int_t magma_cpotrs_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info, void* host_work, magma_int_t* lwork_host, void* device_work,
    magma_int_t* lwork_device, magma_queue_t queue) {
    return call<void>(api::potrs_expert<ComplexFloat>,
        {__func__, "uplo n nrhs dA ldda dB lddb info host_work lwork_host device_work lwork_device queue"},
        uplo, n, nrhs, dA, ldda, dB, lddb, Info{info}, host_work, lwork_host, device_work,
        lwork_device, queue);
}

magma_int_t magma_zpotrs_expert_gpu_work(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info, void* host_work, magma_int_t* lwork_host, void* device_work,
    magma_int_t* lwork_device, magma_queue_t queue) {
    return call<void>(api::potrs_expert<ComplexDouble>,
        {__func__, "uplo n nrhs dA ldda dB lddb info host_work lwork_host device_work lwork_device queue"},
        uplo, n, nrhs, dA, ldda, dB, lddb, Info{info}, host_work, lwork_host, device_work,
        lwork_device, queue);
}

magma_int_t magma_sposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* A,
    magma_int_t lda, float* B, magma_int_t ldb, magma_int_t* info) {
    return call<void>(api::posv<Memory::host, float>, {__func__, "uplo n nrhs A lda B ldb info"},
        uplo, n, nrhs, A, lda, B, ldb, Info{info});
}

magma_int_t magma_dposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* A,
    magma_int_t lda, double* B, magma_int_t ldb, magma_int_t* info) {
    return call<void>(api::posv<Memory::host, double>, {__func__, "uplo n nrhs A lda B ldb info"},
        uplo, n, nrhs, A, lda, B, ldb, Info{info});
}

magma_int_t magma_cposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb, magma_int_t* info) {
    return call<void>(api::posv<Memory::host, ComplexFloat>,
        {__func__, "uplo n nrhs A lda B ldb info"}, uplo, n, nrhs, A, lda, B, ldb, Info{info});
}

magma_int_t magma_zposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb, magma_int_t* info) {
    return call<void>(api::posv<Memory::host, ComplexDouble>,
        {__func__, "uplo n nrhs A lda B ldb info"}, uplo, n, nrhs, A, lda, B, ldb, Info{info});
}

magma_int_t magma_sposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* dA,
    magma_int_t ldda, float* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::posv<Memory::device, float>,
        {__func__, "uplo n nrhs dA ldda dB lddb info"}, uplo, n, nrhs, dA, ldda, dB, lddb,
        Info{info});
}

magma_int_t magma_dposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, double* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::posv<Memory::device, double>,
        {__func__, "uplo n nrhs dA ldda dB lddb info"}, uplo, n, nrhs, dA, ldda, dB, lddb,
        Info{info});
}

magma_int_t magma_cposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call<void>(api::posv<Memory::device, ComplexFloat>,
        {__func__, "uplo n nrhs dA ldda dB lddb info"}, uplo, n, nrhs, dA, ldda, dB, lddb,
        Info{info});
}

magma_int_t magma_zposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call<void>(api::posv<Memory::device, ComplexDouble>,
        {__func__, "uplo n nrhs dA ldda dB lddb info"}, uplo, n, nrhs, dA, ldda, dB, lddb,
        Info{info});
}

magma_int_t magma_spotri(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
    magma_int_t* info) {
    return call<void>(api::potri<Memory::host, float>, {__func__, "uplo n A lda info"}, uplo, n, A,
        lda, Info{info});
}

magma_int_t magma_dpotri(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* info) {
    return call<void>(api::potri<Memory::host, double>, {__func__, "uplo n A lda info"}, uplo, n, A,
        lda, Info{info});
}

magma_int_t magma_cpotri(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* info) {
    return call<void>(api::potri<Memory::host, ComplexFloat>, {__func__, "uplo n A lda info"}, uplo,
        n, A, lda, Info{info});
}

magma_int_t magma_zpotri(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* info) {
    return call<void>(api::potri<Memory::host, ComplexDouble>, {__func__, "uplo n A lda info"},
        uplo, n, A, lda, Info{info});
}

magma_int_t magma_spotri_gpu(magma_uplo_t uplo, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* info) {
    return call<void>(api::potri<Memory::device, float>, {__func__, "uplo n dA ldda info"}, uplo, n,
        dA, ldda, Info{info});
}

magma_int_t magma_dpotri_gpu(magma_uplo_t uplo, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* info) {
    return call<void>(api::potri<Memory::device, double>, {__func__, "uplo n dA ldda info"}, uplo,
        n, dA, ldda, Info{info});
}

magma_int_t magma_cpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::potri<Memory::device, ComplexFloat>, {__func__, "uplo n dA ldda info"},
        uplo, n, dA, ldda, Info{info});
}

magma_int_t magma_zpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::potri<Memory::device, ComplexDouble>, {__func__, "uplo n dA ldda info"},
        uplo, n, dA, ldda, Info{info});
}

magma_int_t magma_strtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, float* A,
    magma_int_t lda, magma_int_t* info) {
    return call<void>(api::trtri<Memory::host, float>, {__func__, "uplo diag n A lda info"}, uplo,
        diag, n, A, lda, Info{info});
}

magma_int_t magma_dtrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, double* A,
    magma_int_t lda, magma_int_t* info) {
    return call<void>(api::trtri<Memory::host, double>, {__func__, "uplo diag n A lda info"}, uplo,
        diag, n, A, lda, Info{info});
}

magma_int_t magma_ctrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaFloatComplex* A,
    magma_int_t lda, magma_int_t* info) {
    return call<void>(api::trtri<Memory::host, ComplexFloat>, {__func__, "uplo diag n A lda info"},
        uplo, diag, n, A, lda, Info{info});
}

magma_int_t magma_ztrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaDoubleComplex* A,
    magma_int_t lda, magma_int_t* info) {
    return call<void>(api::trtri<Memory::host, ComplexDouble>, {__func__, "uplo diag n A lda info"},
        uplo, diag, n, A, lda, Info{info});
}

magma_int_t magma_strtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, float* dA,
    magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::trtri<Memory::device, float>, {__func__, "uplo diag n dA ldda info"},
        uplo, diag, n, dA, ldda, Info{info});
}

magma_int_t magma_dtrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, double* dA,
    magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::trtri<Memory::device, double>, {__func__, "uplo diag n dA ldda info"},
        uplo, diag, n, dA, ldda, Info{info});
}

magma_int_t magma_ctrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::trtri<Memory::device, ComplexFloat>,
        {__func__, "uplo diag n dA ldda info"}, uplo, diag, n, dA, ldda, Info{info});
}

magma_int_t magma_ztrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::trtri<Memory::device, ComplexDouble>,
        {__func__, "uplo diag n dA ldda info"}, uplo, diag, n, dA, ldda, Info{info});
}

magma_int_t magma_slauum(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
    magma_int_t* info) {
    return call<void>(api::lauum<Memory::host, float>, {__func__, "uplo n A lda info"}, uplo, n, A,
        lda, Info{info});
}

magma_int_t magma_dlauum(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* info) {
    return call<void>(api::lauum<Memory::host, double>, {__func__, "uplo n A lda info"}, uplo, n, A,
        lda, Info{info});
}

magma_int_t magma_clauum(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* info) {
    return call<void>(api::lauum<Memory::host, ComplexFloat>, {__func__, "uplo n A lda info"}, uplo,
        n, A, lda, Info{info});
}

magma_int_t magma_zlauum(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* info) {
    return call<void>(api::lauum<Memory::host, ComplexDouble>, {__func__, "uplo n A lda info"},
        uplo, n, A, lda, Info{info});
}

magma_int_t magma_slauum_gpu(magma_uplo_t uplo, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* info) {
    return call<void>(api::lauum<Memory::device, float>, {__func__, "uplo n dA ldda info"}, uplo, n,
        dA, ldda, Info{info});
}

magma_int_t magma_dlauum_gpu(magma_uplo_t uplo, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* info) {
    return call<void>(api::lauum<Memory::device, double>, {__func__, "uplo n dA ldda info"}, uplo,
        n, dA, ldda, Info{info});
}

magma_int_t magma_clauum_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::lauum<Memory::device, ComplexFloat>, {__func__, "uplo n dA ldda info"},
        uplo, n, dA, ldda, Info{info});
}

magma_int_t magma_zlauum_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::lauum<Memory::device, ComplexDouble>, {__func__, "uplo n dA ldda info"},
        uplo, n, dA, ldda, Info{info});
}

magma_int_t magma_get_spotrf_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<256>, {__func__, "n"}, n);
}

magma_int_t magma_get_dpotrf_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<256>, {__func__, "n"}, n);
}

magma_int_t magma_get_cpotrf_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<256>, {__func__, "n"}, n);
}

magma_int_t magma_get_zpotrf_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<256>, {__func__, "n"}, n);
}
