// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/qr.h"

#include "src/api/handlers/qr.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t magma_sgeqrf(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, float* tau,
    float* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf<Memory::host, Packing::columns, float>,
        {__func__, "m n A lda tau work lwork info"}, m, n, A, lda, tau, work, lwork, Info{info});
}

magma_int_t magma_dgeqrf(magma_int_t m, magma_int_t n, double* A, magma_int_t lda, double* tau,
    double* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf<Memory::host, Packing::columns, double>,
        {__func__, "m n A lda tau work lwork info"}, m, n, A, lda, tau, work, lwork, Info{info});
}

magma_int_t magma_cgeqrf(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf<Memory::host, Packing::columns, ComplexFloat>,
        {__func__, "m n A lda tau work lwork info"}, m, n, A, lda, tau, work, lwork, Info{info});
}

magma_int_t magma_zgeqrf(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf<Memory::host, Packing::columns, ComplexDouble>,
        {__func__, "m n A lda tau work lwork info"}, m, n, A, lda, tau, work, lwork, Info{info});
}

magma_int_t magma_sgeqrf_ooc(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, float* tau,
    float* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf<Memory::host, Packing::columns, float>,
        {__func__, "m n A lda tau work lwork info"}, m, n, A, lda, tau, work, lwork, Info{info});
}

magma_int_t magma_dgeqrf_ooc(magma_int_t m, magma_int_t n, double* A, magma_int_t lda, double* tau,
    double* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf<Memory::host, Packing::columns, double>,
        {__func__, "m n A lda tau work lwork info"}, m, n, A, lda, tau, work, lwork, Info{info});
}

magma_int_t magma_cgeqrf_ooc(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf<Memory::host, Packing::columns, ComplexFloat>,
        {__func__, "m n A lda tau work lwork info"}, m, n, A, lda, tau, work, lwork, Info{info});
}

magma_int_t magma_zgeqrf_ooc(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf<Memory::host, Packing::columns, ComplexDouble>,
        {__func__, "m n A lda tau work lwork info"}, m, n, A, lda, tau, work, lwork, Info{info});
}

magma_int_t magma_sgeqrf2_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda, float* tau,
    magma_int_t* info) {
    return call<void>(api::geqrf2<float>, {__func__, "m n dA ldda tau info"}, m, n, dA, ldda, tau,
        Info{info});
}

magma_int_t magma_dgeqrf2_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    double* tau, magma_int_t* info) {
    return call<void>(api::geqrf2<double>, {__func__, "m n dA ldda tau info"}, m, n, dA, ldda, tau,
        Info{info});
}

magma_int_t magma_cgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magmaFloatComplex* tau, magma_int_t* info) {
    return call<void>(api::geqrf2<ComplexFloat>, {__func__, "m n dA ldda tau info"}, m, n, dA, ldda,
        tau, Info{info});
}

magma_int_t magma_zgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* tau, magma_int_t* info) {
    return call<void>(api::geqrf2<ComplexDouble>, {__func__, "m n dA ldda tau info"}, m, n, dA,
        ldda, tau, Info{info});
}

magma_int_t magma_sgeqrf_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda, float* tau,
    float* dT, magma_int_t* info) {
    return call<void>(api::geqrf_with_t<SecondPart::inverse_of_r, float>,
        {__func__, "m n dA ldda tau dT info"}, m, n, dA, ldda, tau, dT, Info{info});
}

magma_int_t magma_dgeqrf_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    double* tau, double* dT, magma_int_t* info) {
    return call<void>(api::geqrf_with_t<SecondPart::inverse_of_r, double>,
        {__func__, "m n dA ldda tau dT info"}, m, n, dA, ldda, tau, dT, Info{info});
}

magma_int_t magma_cgeqrf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magmaFloatComplex* tau, magmaFloatComplex* dT, magma_int_t* info) {
    return call<void>(api::geqrf_with_t<SecondPart::inverse_of_r, ComplexFloat>,
        {__func__, "m n dA ldda tau dT info"}, m, n, dA, ldda, tau, dT, Info{info});
}

magma_int_t magma_zgeqrf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magmaDoubleComplex* tau, magmaDoubleComplex* dT, magma_int_t* info) {
    return call<void>(api::geqrf_with_t<SecondPart::inverse_of_r, ComplexDouble>,
        {__func__, "m n dA ldda tau dT info"}, m, n, dA, ldda, tau, dT, Info{info});
}

magma_int_t magma_sgeqrf3_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda, float* tau,
    float* dT, magma_int_t* info) {
    return call<void>(api::geqrf_with_t<SecondPart::r, float>,
        {__func__, "m n dA ldda tau dT info"}, m, n, dA, ldda, tau, dT, Info{info});
}

magma_int_t magma_dgeqrf3_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    double* tau, double* dT, magma_int_t* info) {
    return call<void>(api::geqrf_with_t<SecondPart::r, double>,
        {__func__, "m n dA ldda tau dT info"}, m, n, dA, ldda, tau, dT, Info{info});
}

magma_int_t magma_cgeqrf3_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magmaFloatComplex* tau, magmaFloatComplex* dT, magma_int_t* info) {
    return call<void>(api::geqrf_with_t<SecondPart::r, ComplexFloat>,
        {__func__, "m n dA ldda tau dT info"}, m, n, dA, ldda, tau, dT, Info{info});
}

magma_int_t magma_zgeqrf3_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* tau, magmaDoubleComplex* dT, magma_int_t* info) {
    return call<void>(api::geqrf_with_t<SecondPart::r, ComplexDouble>,
        {__func__, "m n dA ldda tau dT info"}, m, n, dA, ldda, tau, dT, Info{info});
}

magma_int_t magma_sgeqrs_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, const float* dA,
    magma_int_t ldda, const float* tau, float* dT, float* dB, magma_int_t lddb, float* hwork,
    magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrs<float>,
        {__func__, "m n nrhs dA ldda tau dT dB lddb hwork lwork info"}, m, n, nrhs, dA, ldda, tau,
        dT, dB, lddb, hwork, lwork, Info{info});
}

magma_int_t magma_dgeqrs_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, const double* dA,
    magma_int_t ldda, const double* tau, double* dT, double* dB, magma_int_t lddb, double* hwork,
    magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrs<double>,
        {__func__, "m n nrhs dA ldda tau dT dB lddb hwork lwork info"}, m, n, nrhs, dA, ldda, tau,
        dT, dB, lddb, hwork, lwork, Info{info});
}

magma_int_t magma_cgeqrs_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* tau,
    magmaFloatComplex* dT, magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex* hwork,
    magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrs<ComplexFloat>,
        {__func__, "m n nrhs dA ldda tau dT dB lddb hwork lwork info"}, m, n, nrhs, dA, ldda, tau,
        dT, dB, lddb, hwork, lwork, Info{info});
}

magma_int_t magma_zgeqrs_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs,
    const magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* tau,
    magmaDoubleComplex* dT, magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex* hwork,
    magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrs<ComplexDouble>,
        {__func__, "m n nrhs dA ldda tau dT dB lddb hwork lwork info"}, m, n, nrhs, dA, ldda, tau,
        dT, dB, lddb, hwork, lwork, Info{info});
}

magma_int_t magma_sgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    float* A, magma_int_t lda, float* B, magma_int_t ldb, float* hwork, magma_int_t lwork,
    magma_int_t* info) {
    return call<void>(api::gels<Memory::host, float>,
        {__func__, "trans m n nrhs A lda B ldb hwork lwork info"}, trans, m, n, nrhs, A, lda, B,
        ldb, hwork, lwork, Info{info});
}

magma_int_t magma_dgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    double* A, magma_int_t lda, double* B, magma_int_t ldb, double* hwork, magma_int_t lwork,
    magma_int_t* info) {
    return call<void>(api::gels<Memory::host, double>,
        {__func__, "trans m n nrhs A lda B ldb hwork lwork info"}, trans, m, n, nrhs, A, lda, B,
        ldb, hwork, lwork, Info{info});
}

magma_int_t magma_cgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb,
    magmaFloatComplex* hwork, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::gels<Memory::host, ComplexFloat>,
        {__func__, "trans m n nrhs A lda B ldb hwork lwork info"}, trans, m, n, nrhs, A, lda, B,
        ldb, hwork, lwork, Info{info});
}

magma_int_t magma_zgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb,
    magmaDoubleComplex* hwork, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::gels<Memory::host, ComplexDouble>,
        {__func__, "trans m n nrhs A lda B ldb hwork lwork info"}, trans, m, n, nrhs, A, lda, B,
        ldb, hwork, lwork, Info{info});
}

magma_int_t magma_sgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    float* dA, magma_int_t ldda, float* dB, magma_int_t lddb, float* hwork, magma_int_t lwork,
    magma_int_t* info) {
    return call<void>(api::gels<Memory::device, float>,
        {__func__, "trans m n nrhs dA ldda dB lddb hwork lwork info"}, trans, m, n, nrhs, dA, ldda,
        dB, lddb, hwork, lwork, Info{info});
}

magma_int_t magma_dgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    double* dA, magma_int_t ldda, double* dB, magma_int_t lddb, double* hwork, magma_int_t lwork,
    magma_int_t* info) {
    return call<void>(api::gels<Memory::device, double>,
        {__func__, "trans m n nrhs dA ldda dB lddb hwork lwork info"}, trans, m, n, nrhs, dA, ldda,
        dB, lddb, hwork, lwork, Info{info});
}

magma_int_t magma_cgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
    magmaFloatComplex* hwork, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::gels<Memory::device, ComplexFloat>,
        {__func__, "trans m n nrhs dA ldda dB lddb hwork lwork info"}, trans, m, n, nrhs, dA, ldda,
        dB, lddb, hwork, lwork, Info{info});
}

magma_int_t magma_zgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magmaDoubleComplex* hwork, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::gels<Memory::device, ComplexDouble>,
        {__func__, "trans m n nrhs dA ldda dB lddb hwork lwork info"}, trans, m, n, nrhs, dA, ldda,
        dB, lddb, hwork, lwork, Info{info});
}

magma_int_t magma_sgelqf(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, float* tau,
    float* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf<Memory::host, Packing::rows, float>,
        {__func__, "m n A lda tau work lwork info"}, m, n, A, lda, tau, work, lwork, Info{info});
}

magma_int_t magma_dgelqf(magma_int_t m, magma_int_t n, double* A, magma_int_t lda, double* tau,
    double* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf<Memory::host, Packing::rows, double>,
        {__func__, "m n A lda tau work lwork info"}, m, n, A, lda, tau, work, lwork, Info{info});
}

magma_int_t magma_cgelqf(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf<Memory::host, Packing::rows, ComplexFloat>,
        {__func__, "m n A lda tau work lwork info"}, m, n, A, lda, tau, work, lwork, Info{info});
}

magma_int_t magma_zgelqf(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf<Memory::host, Packing::rows, ComplexDouble>,
        {__func__, "m n A lda tau work lwork info"}, m, n, A, lda, tau, work, lwork, Info{info});
}

magma_int_t magma_sgelqf_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda, float* tau,
    float* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf<Memory::device, Packing::rows, float>,
        {__func__, "m n dA ldda tau work lwork info"}, m, n, dA, ldda, tau, work, lwork,
        Info{info});
}

magma_int_t magma_dgelqf_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    double* tau, double* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf<Memory::device, Packing::rows, double>,
        {__func__, "m n dA ldda tau work lwork info"}, m, n, dA, ldda, tau, work, lwork,
        Info{info});
}

magma_int_t magma_cgelqf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf<Memory::device, Packing::rows, ComplexFloat>,
        {__func__, "m n dA ldda tau work lwork info"}, m, n, dA, ldda, tau, work, lwork,
        Info{info});
}

magma_int_t magma_zgelqf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqrf<Memory::device, Packing::rows, ComplexDouble>,
        {__func__, "m n dA ldda tau work lwork info"}, m, n, dA, ldda, tau, work, lwork,
        Info{info});
}

magma_int_t magma_sgeqp3(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, magma_int_t* jpvt,
    float* tau, float* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqp3<Memory::host, float>,
        {__func__, "m n A lda jpvt tau work lwork info"}, m, n, A, lda, jpvt, tau, work, lwork,
        Info{info});
}

magma_int_t magma_dgeqp3(magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* jpvt, double* tau, double* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqp3<Memory::host, double>,
        {__func__, "m n A lda jpvt tau work lwork info"}, m, n, A, lda, jpvt, tau, work, lwork,
        Info{info});
}

magma_int_t magma_cgeqp3(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* jpvt, magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork,
    float* rwork, magma_int_t* info) {
    return call<void>(api::geqp3_complex<Memory::host, ComplexFloat>,
        {__func__, "m n A lda jpvt tau work lwork rwork info"}, m, n, A, lda, jpvt, tau, work,
        lwork, rwork, Info{info});
}

magma_int_t magma_zgeqp3(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* jpvt, magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork,
    double* rwork, magma_int_t* info) {
    return call<void>(api::geqp3_complex<Memory::host, ComplexDouble>,
        {__func__, "m n A lda jpvt tau work lwork rwork info"}, m, n, A, lda, jpvt, tau, work,
        lwork, rwork, Info{info});
}

magma_int_t magma_sgeqp3_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* jpvt, float* tau, float* dwork, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqp3<Memory::device, float>,
        {__func__, "m n dA ldda jpvt tau dwork lwork info"}, m, n, dA, ldda, jpvt, tau, dwork,
        lwork, Info{info});
}

magma_int_t magma_dgeqp3_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* jpvt, double* tau, double* dwork, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::geqp3<Memory::device, double>,
        {__func__, "m n dA ldda jpvt tau dwork lwork info"}, m, n, dA, ldda, jpvt, tau, dwork,
        lwork, Info{info});
}

magma_int_t magma_cgeqp3_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
    magma_int_t* jpvt, magmaFloatComplex* tau, magmaFloatComplex* dwork, magma_int_t lwork,
    float* rwork, magma_int_t* info) {
    return call<void>(api::geqp3_complex<Memory::device, ComplexFloat>,
        {__func__, "m n dA ldda jpvt tau dwork lwork rwork info"}, m, n, dA, ldda, jpvt, tau, dwork,
        lwork, rwork, Info{info});
}

magma_int_t magma_zgeqp3_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_int_t* jpvt, magmaDoubleComplex* tau, magmaDoubleComplex* dwork, magma_int_t lwork,
    double* rwork, magma_int_t* info) {
    return call<void>(api::geqp3_complex<Memory::device, ComplexDouble>,
        {__func__, "m n dA ldda jpvt tau dwork lwork rwork info"}, m, n, dA, ldda, jpvt, tau, dwork,
        lwork, rwork, Info{info});
}

magma_int_t magma_sgeqp3_expert_gpu_work(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* jpvt, float* tau, void* host_work, magma_int_t* lwork_host, void* device_work,
    magma_int_t* lwork_device, magma_int_t* info, magma_queue_t queue) {
    return call<void>(api::geqp3_expert<float>,
        {__func__, "m n dA ldda jpvt tau host_work lwork_host device_work lwork_device info queue"},
        m, n, dA, ldda, jpvt, tau, host_work, lwork_host, device_work, lwork_device, Info{info},
        queue);
}

magma_int_t magma_dgeqp3_expert_gpu_work(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* jpvt, double* tau, void* host_work, magma_int_t* lwork_host, void* device_work,
    magma_int_t* lwork_device, magma_int_t* info, magma_queue_t queue) {
    return call<void>(api::geqp3_expert<double>,
        {__func__, "m n dA ldda jpvt tau host_work lwork_host device_work lwork_device info queue"},
        m, n, dA, ldda, jpvt, tau, host_work, lwork_host, device_work, lwork_device, Info{info},
        queue);
}

magma_int_t magma_cgeqp3_expert_gpu_work(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* jpvt, magmaFloatComplex* tau, void* host_work,
    magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device, magma_int_t* info,
    magma_queue_t queue) {
    return call<void>(api::geqp3_expert<ComplexFloat>,
        {__func__, "m n dA ldda jpvt tau host_work lwork_host device_work lwork_device info queue"},
        m, n, dA, ldda, jpvt, tau, host_work, lwork_host, device_work, lwork_device, Info{info},
        queue);
}

magma_int_t magma_zgeqp3_expert_gpu_work(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* jpvt, magmaDoubleComplex* tau, void* host_work,
    magma_int_t* lwork_host, void* device_work, magma_int_t* lwork_device, magma_int_t* info,
    magma_queue_t queue) {
    return call<void>(api::geqp3_expert<ComplexDouble>,
        {__func__, "m n dA ldda jpvt tau host_work lwork_host device_work lwork_device info queue"},
        m, n, dA, ldda, jpvt, tau, host_work, lwork_host, device_work, lwork_device, Info{info},
        queue);
}

magma_int_t magma_sorgqr2(magma_int_t m, magma_int_t n, magma_int_t k, float* A, magma_int_t lda,
    float* tau, magma_int_t* info) {
    return call<void>(api::ungqr2<Memory::host, float>, {__func__, "m n k A lda tau info"}, m, n, k,
        A, lda, tau, Info{info});
}

magma_int_t magma_dorgqr2(magma_int_t m, magma_int_t n, magma_int_t k, double* A, magma_int_t lda,
    double* tau, magma_int_t* info) {
    return call<void>(api::ungqr2<Memory::host, double>, {__func__, "m n k A lda tau info"}, m, n,
        k, A, lda, tau, Info{info});
}

magma_int_t magma_cungqr2(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* tau, magma_int_t* info) {
    return call<void>(api::ungqr2<Memory::host, ComplexFloat>, {__func__, "m n k A lda tau info"},
        m, n, k, A, lda, tau, Info{info});
}

magma_int_t magma_zungqr2(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* tau, magma_int_t* info) {
    return call<void>(api::ungqr2<Memory::host, ComplexDouble>, {__func__, "m n k A lda tau info"},
        m, n, k, A, lda, tau, Info{info});
}

magma_int_t magma_sorgqr(magma_int_t m, magma_int_t n, magma_int_t k, float* A, magma_int_t lda,
    float* tau, float* dT, magma_int_t nb, magma_int_t* info) {
    return call<void>(api::ungqr<Memory::host, float>, {__func__, "m n k A lda tau dT nb info"}, m,
        n, k, A, lda, tau, dT, nb, Info{info});
}

magma_int_t magma_dorgqr(magma_int_t m, magma_int_t n, magma_int_t k, double* A, magma_int_t lda,
    double* tau, double* dT, magma_int_t nb, magma_int_t* info) {
    return call<void>(api::ungqr<Memory::host, double>, {__func__, "m n k A lda tau dT nb info"}, m,
        n, k, A, lda, tau, dT, nb, Info{info});
}

magma_int_t magma_cungqr(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex* A,
    magma_int_t lda, magmaFloatComplex* tau, magmaFloatComplex* dT, magma_int_t nb,
    magma_int_t* info) {
    return call<void>(api::ungqr<Memory::host, ComplexFloat>,
        {__func__, "m n k A lda tau dT nb info"}, m, n, k, A, lda, tau, dT, nb, Info{info});
}

magma_int_t magma_zungqr(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex* A,
    magma_int_t lda, magmaDoubleComplex* tau, magmaDoubleComplex* dT, magma_int_t nb,
    magma_int_t* info) {
    return call<void>(api::ungqr<Memory::host, ComplexDouble>,
        {__func__, "m n k A lda tau dT nb info"}, m, n, k, A, lda, tau, dT, nb, Info{info});
}

magma_int_t magma_sorgqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, float* dA,
    magma_int_t ldda, float* tau, float* dT, magma_int_t nb, magma_int_t* info) {
    return call<void>(api::ungqr<Memory::device, float>, {__func__, "m n k dA ldda tau dT nb info"},
        m, n, k, dA, ldda, tau, dT, nb, Info{info});
}

magma_int_t magma_dorgqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, double* dA,
    magma_int_t ldda, double* tau, double* dT, magma_int_t nb, magma_int_t* info) {
    return call<void>(api::ungqr<Memory::device, double>,
        {__func__, "m n k dA ldda tau dT nb info"}, m, n, k, dA, ldda, tau, dT, nb, Info{info});
}

magma_int_t magma_cungqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex* dA,
    magma_int_t ldda, magmaFloatComplex* tau, magmaFloatComplex* dT, magma_int_t nb,
    magma_int_t* info) {
    return call<void>(api::ungqr<Memory::device, ComplexFloat>,
        {__func__, "m n k dA ldda tau dT nb info"}, m, n, k, dA, ldda, tau, dT, nb, Info{info});
}

magma_int_t magma_zungqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex* dA,
    magma_int_t ldda, magmaDoubleComplex* tau, magmaDoubleComplex* dT, magma_int_t nb,
    magma_int_t* info) {
    return call<void>(api::ungqr<Memory::device, ComplexDouble>,
        {__func__, "m n k dA ldda tau dT nb info"}, m, n, k, dA, ldda, tau, dT, nb, Info{info});
}

magma_int_t magma_sormqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, float* A, magma_int_t lda, float* tau, float* C, magma_int_t ldc, float* work,
    magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::unmqr<Memory::host, Packing::columns, float>,
        {__func__, "side trans m n k A lda tau C ldc work lwork info"}, side, trans, m, n, k, A,
        lda, tau, C, ldc, work, lwork, Info{info});
}

magma_int_t magma_dormqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, double* A, magma_int_t lda, double* tau, double* C, magma_int_t ldc,
    double* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::unmqr<Memory::host, Packing::columns, double>,
        {__func__, "side trans m n k A lda tau C ldc work lwork info"}, side, trans, m, n, k, A,
        lda, tau, C, ldc, work, lwork, Info{info});
}

magma_int_t magma_cunmqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* tau,
    magmaFloatComplex* C, magma_int_t ldc, magmaFloatComplex* work, magma_int_t lwork,
    magma_int_t* info) {
    return call<void>(api::unmqr<Memory::host, Packing::columns, ComplexFloat>,
        {__func__, "side trans m n k A lda tau C ldc work lwork info"}, side, trans, m, n, k, A,
        lda, tau, C, ldc, work, lwork, Info{info});
}

magma_int_t magma_zunmqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* C, magma_int_t ldc, magmaDoubleComplex* work, magma_int_t lwork,
    magma_int_t* info) {
    return call<void>(api::unmqr<Memory::host, Packing::columns, ComplexDouble>,
        {__func__, "side trans m n k A lda tau C ldc work lwork info"}, side, trans, m, n, k, A,
        lda, tau, C, ldc, work, lwork, Info{info});
}

magma_int_t magma_sormlq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, float* A, magma_int_t lda, float* tau, float* C, magma_int_t ldc, float* work,
    magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::unmqr<Memory::host, Packing::rows, float>,
        {__func__, "side trans m n k A lda tau C ldc work lwork info"}, side, trans, m, n, k, A,
        lda, tau, C, ldc, work, lwork, Info{info});
}

magma_int_t magma_dormlq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, double* A, magma_int_t lda, double* tau, double* C, magma_int_t ldc,
    double* work, magma_int_t lwork, magma_int_t* info) {
    return call<void>(api::unmqr<Memory::host, Packing::rows, double>,
        {__func__, "side trans m n k A lda tau C ldc work lwork info"}, side, trans, m, n, k, A,
        lda, tau, C, ldc, work, lwork, Info{info});
}

magma_int_t magma_cunmlq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* tau,
    magmaFloatComplex* C, magma_int_t ldc, magmaFloatComplex* work, magma_int_t lwork,
    magma_int_t* info) {
    return call<void>(api::unmqr<Memory::host, Packing::rows, ComplexFloat>,
        {__func__, "side trans m n k A lda tau C ldc work lwork info"}, side, trans, m, n, k, A,
        lda, tau, C, ldc, work, lwork, Info{info});
}

magma_int_t magma_zunmlq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* tau,
    magmaDoubleComplex* C, magma_int_t ldc, magmaDoubleComplex* work, magma_int_t lwork,
    magma_int_t* info) {
    return call<void>(api::unmqr<Memory::host, Packing::rows, ComplexDouble>,
        {__func__, "side trans m n k A lda tau C ldc work lwork info"}, side, trans, m, n, k, A,
        lda, tau, C, ldc, work, lwork, Info{info});
}

magma_int_t magma_sormqr_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, const float* dA, magma_int_t ldda, const float* tau, float* dC, magma_int_t lddc,
    float* hwork, magma_int_t lwork, float* dT, magma_int_t nb, magma_int_t* info) {
    return call<void>(api::unmqr_gpu<float>,
        {__func__, "side trans m n k dA ldda tau dC lddc hwork lwork dT nb info"}, side, trans, m,
        n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, Info{info});
}

magma_int_t magma_dormqr_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, const double* dA, magma_int_t ldda, const double* tau, double* dC,
    magma_int_t lddc, double* hwork, magma_int_t lwork, double* dT, magma_int_t nb,
    magma_int_t* info) {
    return call<void>(api::unmqr_gpu<double>,
        {__func__, "side trans m n k dA ldda tau dC lddc hwork lwork dT nb info"}, side, trans, m,
        n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, Info{info});
}

magma_int_t magma_cunmqr_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, const magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* tau,
    magmaFloatComplex* dC, magma_int_t lddc, magmaFloatComplex* hwork, magma_int_t lwork,
    magmaFloatComplex* dT, magma_int_t nb, magma_int_t* info) {
    return call<void>(api::unmqr_gpu<ComplexFloat>,
        {__func__, "side trans m n k dA ldda tau dC lddc hwork lwork dT nb info"}, side, trans, m,
        n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, Info{info});
}

magma_int_t magma_zunmqr_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, const magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* tau,
    magmaDoubleComplex* dC, magma_int_t lddc, magmaDoubleComplex* hwork, magma_int_t lwork,
    magmaDoubleComplex* dT, magma_int_t nb, magma_int_t* info) {
    return call<void>(api::unmqr_gpu<ComplexDouble>,
        {__func__, "side trans m n k dA ldda tau dC lddc hwork lwork dT nb info"}, side, trans, m,
        n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, Info{info});
}

magma_int_t magma_sormqr2_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, float* dA, magma_int_t ldda, float* tau, float* dC, magma_int_t lddc,
    const float* wA, magma_int_t ldwa, magma_int_t* info) {
    return call<void>(api::unmqr2<float>,
        {__func__, "side trans m n k dA ldda tau dC lddc wA ldwa info"}, side, trans, m, n, k, dA,
        ldda, tau, dC, lddc, wA, ldwa, Info{info});
}

magma_int_t magma_dormqr2_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, double* dA, magma_int_t ldda, double* tau, double* dC, magma_int_t lddc,
    const double* wA, magma_int_t ldwa, magma_int_t* info) {
    return call<void>(api::unmqr2<double>,
        {__func__, "side trans m n k dA ldda tau dC lddc wA ldwa info"}, side, trans, m, n, k, dA,
        ldda, tau, dC, lddc, wA, ldwa, Info{info});
}

magma_int_t magma_cunmqr2_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* tau,
    magmaFloatComplex* dC, magma_int_t lddc, const magmaFloatComplex* wA, magma_int_t ldwa,
    magma_int_t* info) {
    return call<void>(api::unmqr2<ComplexFloat>,
        {__func__, "side trans m n k dA ldda tau dC lddc wA ldwa info"}, side, trans, m, n, k, dA,
        ldda, tau, dC, lddc, wA, ldwa, Info{info});
}

magma_int_t magma_zunmqr2_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* tau,
    magmaDoubleComplex* dC, magma_int_t lddc, const magmaDoubleComplex* wA, magma_int_t ldwa,
    magma_int_t* info) {
    return call<void>(api::unmqr2<ComplexDouble>,
        {__func__, "side trans m n k dA ldda tau dC lddc wA ldwa info"}, side, trans, m, n, k, dA,
        ldda, tau, dC, lddc, wA, ldwa, Info{info});
}

magma_int_t magma_slarfb_gpu(magma_side_t side, magma_trans_t trans, magma_direct_t direct,
    magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k, const float* dV,
    magma_int_t lddv, const float* dT, magma_int_t lddt, float* dC, magma_int_t lddc, float* dwork,
    magma_int_t ldwork, magma_queue_t queue) {
    return call<void>(api::larfb<float>,
        {__func__, "side trans direct storev m n k dV lddv dT lddt dC lddc dwork ldwork queue"},
        side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, ldwork, queue);
}

magma_int_t magma_dlarfb_gpu(magma_side_t side, magma_trans_t trans, magma_direct_t direct,
    magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k, const double* dV,
    magma_int_t lddv, const double* dT, magma_int_t lddt, double* dC, magma_int_t lddc,
    double* dwork, magma_int_t ldwork, magma_queue_t queue) {
    return call<void>(api::larfb<double>,
        {__func__, "side trans direct storev m n k dV lddv dT lddt dC lddc dwork ldwork queue"},
        side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, ldwork, queue);
}

magma_int_t magma_clarfb_gpu(magma_side_t side, magma_trans_t trans, magma_direct_t direct,
    magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k, const magmaFloatComplex* dV,
    magma_int_t lddv, const magmaFloatComplex* dT, magma_int_t lddt, magmaFloatComplex* dC,
    magma_int_t lddc, magmaFloatComplex* dwork, magma_int_t ldwork, magma_queue_t queue) {
    return call<void>(api::larfb<ComplexFloat>,
        {__func__, "side trans direct storev m n k dV lddv dT lddt dC lddc dwork ldwork queue"},
        side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, ldwork, queue);
}

magma_int_t magma_zlarfb_gpu(magma_side_t side, magma_trans_t trans, magma_direct_t direct,
    magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k,
    const magmaDoubleComplex* dV, magma_int_t lddv, const magmaDoubleComplex* dT, magma_int_t lddt,
    magmaDoubleComplex* dC, magma_int_t lddc, magmaDoubleComplex* dwork, magma_int_t ldwork,
    magma_queue_t queue) {
    return call<void>(api::larfb<ComplexDouble>,
        {__func__, "side trans direct storev m n k dV lddv dT lddt dC lddc dwork ldwork queue"},
        side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork, ldwork, queue);
}

magma_int_t magma_get_sgeqrf_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kMagmaQrBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_dgeqrf_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kMagmaQrBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_cgeqrf_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kMagmaQrBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_zgeqrf_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kMagmaQrBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_sgelqf_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kMagmaQrBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_dgelqf_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kMagmaQrBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_cgelqf_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kMagmaQrBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_zgelqf_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kMagmaQrBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_sgeqp3_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kPivotedQrBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_dgeqp3_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kPivotedQrBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_cgeqp3_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kPivotedQrBlock>, {__func__, "m n"}, m, n);
}

magma_int_t magma_get_zgeqp3_nb(magma_int_t m, magma_int_t n) {
    return call<magma_int_t>(api::block_for_shape<kPivotedQrBlock>, {__func__, "m n"}, m, n);
}
