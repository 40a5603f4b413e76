// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/indefinite.h"

#include "src/api/handlers/indefinite.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t magma_ssytrf(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::hetrf<Memory::host, float>, {__func__, "uplo n A lda ipiv info"}, uplo,
        n, A, lda, ipiv, Info{info});
}

magma_int_t magma_dsytrf(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::hetrf<Memory::host, double>, {__func__, "uplo n A lda ipiv info"}, uplo,
        n, A, lda, ipiv, Info{info});
}

magma_int_t magma_chetrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::hetrf<Memory::host, ComplexFloat>, {__func__, "uplo n A lda ipiv info"},
        uplo, n, A, lda, ipiv, Info{info});
}

magma_int_t magma_zhetrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::hetrf<Memory::host, ComplexDouble>, {__func__, "uplo n A lda ipiv info"},
        uplo, n, A, lda, ipiv, Info{info});
}

magma_int_t magma_ssytrf_gpu(magma_uplo_t uplo, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::hetrf<Memory::device, float>, {__func__, "uplo n dA ldda ipiv info"},
        uplo, n, dA, ldda, ipiv, Info{info});
}

magma_int_t magma_dsytrf_gpu(magma_uplo_t uplo, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::hetrf<Memory::device, double>, {__func__, "uplo n dA ldda ipiv info"},
        uplo, n, dA, ldda, ipiv, Info{info});
}

magma_int_t magma_chetrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::hetrf<Memory::device, ComplexFloat>,
        {__func__, "uplo n dA ldda ipiv info"}, uplo, n, dA, ldda, ipiv, Info{info});
}

magma_int_t magma_zhetrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info) {
    return call<void>(api::hetrf<Memory::device, ComplexDouble>,
        {__func__, "uplo n dA ldda ipiv info"}, uplo, n, dA, ldda, ipiv, Info{info});
}

magma_int_t magma_ssytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* dA,
    magma_int_t ldda, magma_int_t* ipiv, float* dB, magma_int_t lddb, magma_int_t* info,
    magma_queue_t queue) {
    return call<void>(api::hetrs<float>, {__func__, "uplo n nrhs dA ldda ipiv dB lddb info queue"},
        uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, Info{info}, queue);
}

magma_int_t magma_dsytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, magma_int_t* ipiv, double* dB, magma_int_t lddb, magma_int_t* info,
    magma_queue_t queue) {
    return call<void>(api::hetrs<double>, {__func__, "uplo n nrhs dA ldda ipiv dB lddb info queue"},
        uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, Info{info}, queue);
}

magma_int_t magma_chetrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magmaFloatComplex* dB,
    magma_int_t lddb, magma_int_t* info, magma_queue_t queue) {
    return call<void>(api::hetrs<ComplexFloat>,
        {__func__, "uplo n nrhs dA ldda ipiv dB lddb info queue"}, uplo, n, nrhs, dA, ldda, ipiv,
        dB, lddb, Info{info}, queue);
}

magma_int_t magma_zhetrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* ipiv, magmaDoubleComplex* dB,
    magma_int_t lddb, magma_int_t* info, magma_queue_t queue) {
    return call<void>(api::hetrs<ComplexDouble>,
        {__func__, "uplo n nrhs dA ldda ipiv dB lddb info queue"}, uplo, n, nrhs, dA, ldda, ipiv,
        dB, lddb, Info{info}, queue);
}

magma_int_t magma_ssysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* A,
    magma_int_t lda, magma_int_t* ipiv, float* B, magma_int_t ldb, magma_int_t* info) {
    return call<void>(api::hesv<float>, {__func__, "uplo n nrhs A lda ipiv B ldb info"}, uplo, n,
        nrhs, A, lda, ipiv, B, ldb, Info{info});
}

magma_int_t magma_dsysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* A,
    magma_int_t lda, magma_int_t* ipiv, double* B, magma_int_t ldb, magma_int_t* info) {
    return call<void>(api::hesv<double>, {__func__, "uplo n nrhs A lda ipiv B ldb info"}, uplo, n,
        nrhs, A, lda, ipiv, B, ldb, Info{info});
}

magma_int_t magma_chesv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex* A,
    magma_int_t lda, magma_int_t* ipiv, magmaFloatComplex* B, magma_int_t ldb, magma_int_t* info) {
    return call<void>(api::hesv<ComplexFloat>, {__func__, "uplo n nrhs A lda ipiv B ldb info"},
        uplo, n, nrhs, A, lda, ipiv, B, ldb, Info{info});
}

magma_int_t magma_zhesv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* A,
    magma_int_t lda, magma_int_t* ipiv, magmaDoubleComplex* B, magma_int_t ldb, magma_int_t* info) {
    return call<void>(api::hesv<ComplexDouble>, {__func__, "uplo n nrhs A lda ipiv B ldb info"},
        uplo, n, nrhs, A, lda, ipiv, B, ldb, Info{info});
}

magma_int_t magma_ssytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, float* dA, magma_int_t ldda,
    magma_int_t* info) {
    return call<void>(api::hetrf_nopiv<Op::transpose, float>, {__func__, "uplo n dA ldda info"},
        uplo, n, dA, ldda, Info{info});
}

magma_int_t magma_dsytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, double* dA, magma_int_t ldda,
    magma_int_t* info) {
    return call<void>(api::hetrf_nopiv<Op::transpose, double>, {__func__, "uplo n dA ldda info"},
        uplo, n, dA, ldda, Info{info});
}

magma_int_t magma_csytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::hetrf_nopiv<Op::transpose, ComplexFloat>,
        {__func__, "uplo n dA ldda info"}, uplo, n, dA, ldda, Info{info});
}

magma_int_t magma_zsytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::hetrf_nopiv<Op::transpose, ComplexDouble>,
        {__func__, "uplo n dA ldda info"}, uplo, n, dA, ldda, Info{info});
}

magma_int_t magma_chetrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::hetrf_nopiv<Op::adjoint, ComplexFloat>,
        {__func__, "uplo n dA ldda info"}, uplo, n, dA, ldda, Info{info});
}

magma_int_t magma_zhetrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* info) {
    return call<void>(api::hetrf_nopiv<Op::adjoint, ComplexDouble>,
        {__func__, "uplo n dA ldda info"}, uplo, n, dA, ldda, Info{info});
}

magma_int_t magma_ssytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* dA,
    magma_int_t ldda, float* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::hetrs_nopiv<Op::transpose, float>,
        {__func__, "uplo n nrhs dA ldda dB lddb info"}, uplo, n, nrhs, dA, ldda, dB, lddb,
        Info{info});
}

magma_int_t magma_dsytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* dA,
    magma_int_t ldda, double* dB, magma_int_t lddb, magma_int_t* info) {
    return call<void>(api::hetrs_nopiv<Op::transpose, double>,
        {__func__, "uplo n nrhs dA ldda dB lddb info"}, uplo, n, nrhs, dA, ldda, dB, lddb,
        Info{info});
}

magma_int_t magma_csytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call<void>(api::hetrs_nopiv<Op::transpose, ComplexFloat>,
        {__func__, "uplo n nrhs dA ldda dB lddb info"}, uplo, n, nrhs, dA, ldda, dB, lddb,
        Info{info});
}

magma_int_t magma_zsytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call<void>(api::hetrs_nopiv<Op::transpose, ComplexDouble>,
        {__func__, "uplo n nrhs dA ldda dB lddb info"}, uplo, n, nrhs, dA, ldda, dB, lddb,
        Info{info});
}

magma_int_t magma_chetrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call<void>(api::hetrs_nopiv<Op::adjoint, ComplexFloat>,
        {__func__, "uplo n nrhs dA ldda dB lddb info"}, uplo, n, nrhs, dA, ldda, dB, lddb,
        Info{info});
}

magma_int_t magma_zhetrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
    magma_int_t* info) {
    return call<void>(api::hetrs_nopiv<Op::adjoint, ComplexDouble>,
        {__func__, "uplo n nrhs dA ldda dB lddb info"}, uplo, n, nrhs, dA, ldda, dB, lddb,
        Info{info});
}

magma_int_t magmablas_ssiinertia(magma_uplo_t uplo, magma_int_t n, const float* dA,
    magma_int_t ldda, magma_int_t* ipiv, int* dneig, magma_queue_t queue) {
    return call<void>(api::heinertia<float>, {__func__, "uplo n dA ldda ipiv dneig queue"}, uplo, n,
        dA, ldda, ipiv, dneig, queue);
}

magma_int_t magmablas_dsiinertia(magma_uplo_t uplo, magma_int_t n, const double* dA,
    magma_int_t ldda, magma_int_t* ipiv, int* dneig, magma_queue_t queue) {
    return call<void>(api::heinertia<double>, {__func__, "uplo n dA ldda ipiv dneig queue"}, uplo,
        n, dA, ldda, ipiv, dneig, queue);
}

magma_int_t magmablas_cheinertia(magma_uplo_t uplo, magma_int_t n, const magmaFloatComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, int* dneig, magma_queue_t queue) {
    return call<void>(api::heinertia<ComplexFloat>, {__func__, "uplo n dA ldda ipiv dneig queue"},
        uplo, n, dA, ldda, ipiv, dneig, queue);
}

magma_int_t magmablas_zheinertia(magma_uplo_t uplo, magma_int_t n, const magmaDoubleComplex* dA,
    magma_int_t ldda, magma_int_t* ipiv, int* dneig, magma_queue_t queue) {
    return call<void>(api::heinertia<ComplexDouble>, {__func__, "uplo n dA ldda ipiv dneig queue"},
        uplo, n, dA, ldda, ipiv, dneig, queue);
}

magma_int_t magmablas_sdiinertia(magma_int_t n, const float* dA, magma_int_t ldda, int* dneig,
    magma_queue_t queue) {
    return call<void>(api::diinertia<float>, {__func__, "n dA ldda dneig queue"}, n, dA, ldda,
        dneig, queue);
}

magma_int_t magmablas_ddiinertia(magma_int_t n, const double* dA, magma_int_t ldda, int* dneig,
    magma_queue_t queue) {
    return call<void>(api::diinertia<double>, {__func__, "n dA ldda dneig queue"}, n, dA, ldda,
        dneig, queue);
}

magma_int_t magmablas_cdiinertia(magma_int_t n, const magmaFloatComplex* dA, magma_int_t ldda,
    int* dneig, magma_queue_t queue) {
    return call<void>(api::diinertia<ComplexFloat>, {__func__, "n dA ldda dneig queue"}, n, dA,
        ldda, dneig, queue);
}

magma_int_t magmablas_zdiinertia(magma_int_t n, const magmaDoubleComplex* dA, magma_int_t ldda,
    int* dneig, magma_queue_t queue) {
    return call<void>(api::diinertia<ComplexDouble>, {__func__, "n dA ldda dneig queue"}, n, dA,
        ldda, dneig, queue);
}

magma_int_t magma_get_ssytrf_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<64>, {__func__, "n"}, n);
}

magma_int_t magma_get_dsytrf_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<64>, {__func__, "n"}, n);
}

magma_int_t magma_get_chetrf_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<64>, {__func__, "n"}, n);
}

magma_int_t magma_get_zhetrf_nb(magma_int_t n) {
    return call<magma_int_t>(api::block_for_order<64>, {__func__, "n"}, n);
}
