// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/gemm.h"

#include "src/api/handlers/gemm.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

void magmablas_sgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, float alpha, const float* dA, magma_int_t ldda, const float* dB,
    magma_int_t lddb, float beta, float* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::gemm<Provider::own, float>,
        {__func__, "transA transB m n k alpha dA ldda dB lddb beta dC lddc queue"}, transA, transB,
        m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magmablas_dgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, double alpha, const double* dA, magma_int_t ldda, const double* dB,
    magma_int_t lddb, double beta, double* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::gemm<Provider::own, double>,
        {__func__, "transA transB m n k alpha dA ldda dB lddb beta dC lddc queue"}, transA, transB,
        m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magmablas_cgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::gemm<Provider::own, ComplexFloat>,
        {__func__, "transA transB m n k alpha dA ldda dB lddb beta dC lddc queue"}, transA, transB,
        m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magmablas_zgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::gemm<Provider::own, ComplexDouble>,
        {__func__, "transA transB m n k alpha dA ldda dB lddb beta dC lddc queue"}, transA, transB,
        m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magma_sgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, float alpha, const float* dA, magma_int_t ldda, const float* dB,
    magma_int_t lddb, float beta, float* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::gemm<Provider::fastest, float>,
        {__func__, "transA transB m n k alpha dA ldda dB lddb beta dC lddc queue"}, transA, transB,
        m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magma_dgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, double alpha, const double* dA, magma_int_t ldda, const double* dB,
    magma_int_t lddb, double beta, double* dC, magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::gemm<Provider::fastest, double>,
        {__func__, "transA transB m n k alpha dA ldda dB lddb beta dC lddc queue"}, transA, transB,
        m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magma_cgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
    const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::gemm<Provider::fastest, ComplexFloat>,
        {__func__, "transA transB m n k alpha dA ldda dB lddb beta dC lddc queue"}, transA, transB,
        m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

void magma_zgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
    magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
    const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex* dC,
    magma_int_t lddc, magma_queue_t queue) {
    call<void>(api::gemm<Provider::fastest, ComplexDouble>,
        {__func__, "transA transB m n k alpha dA ldda dB lddb beta dC lddc queue"}, transA, transB,
        m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}
