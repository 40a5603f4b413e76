// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/blas2.h"

#include "src/api/handlers/blas2.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

void magma_sgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha, const float* dA,
    magma_int_t ldda, const float* dx, magma_int_t incx, float beta, float* dy, magma_int_t incy,
    magma_queue_t queue) {
    call<void>(api::gemv<float>, {__func__, "trans m n alpha dA ldda dx incx beta dy incy queue"},
        trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue);
}

void magma_dgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha, const double* dA,
    magma_int_t ldda, const double* dx, magma_int_t incx, double beta, double* dy, magma_int_t incy,
    magma_queue_t queue) {
    call<void>(api::gemv<double>, {__func__, "trans m n alpha dA ldda dx incx beta dy incy queue"},
        trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue);
}

void magma_cgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* dx, magma_int_t incx,
    magmaFloatComplex beta, magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
    call<void>(api::gemv<ComplexFloat>,
        {__func__, "trans m n alpha dA ldda dx incx beta dy incy queue"}, trans, m, n, alpha, dA,
        ldda, dx, incx, beta, dy, incy, queue);
}

void magma_zgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex beta, magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
    call<void>(api::gemv<ComplexDouble>,
        {__func__, "trans m n alpha dA ldda dx incx beta dy incy queue"}, trans, m, n, alpha, dA,
        ldda, dx, incx, beta, dy, incy, queue);
}

void magmablas_sgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha,
    const float* dA, magma_int_t ldda, const float* dx, magma_int_t incx, float beta, float* dy,
    magma_int_t incy, magma_queue_t queue) {
    call<void>(api::gemv<float>, {__func__, "trans m n alpha dA ldda dx incx beta dy incy queue"},
        trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue);
}

void magmablas_dgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha,
    const double* dA, magma_int_t ldda, const double* dx, magma_int_t incx, double beta, double* dy,
    magma_int_t incy, magma_queue_t queue) {
    call<void>(api::gemv<double>, {__func__, "trans m n alpha dA ldda dx incx beta dy incy queue"},
        trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue);
}

void magmablas_cgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* dx, magma_int_t incx,
    magmaFloatComplex beta, magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
    call<void>(api::gemv<ComplexFloat>,
        {__func__, "trans m n alpha dA ldda dx incx beta dy incy queue"}, trans, m, n, alpha, dA,
        ldda, dx, incx, beta, dy, incy, queue);
}

void magmablas_zgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex beta, magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
    call<void>(api::gemv<ComplexDouble>,
        {__func__, "trans m n alpha dA ldda dx incx beta dy incy queue"}, trans, m, n, alpha, dA,
        ldda, dx, incx, beta, dy, incy, queue);
}

void magma_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha, const float* dA, magma_int_t ldda,
    const float* dx, magma_int_t incx, float beta, float* dy, magma_int_t incy,
    magma_queue_t queue) {
    call<void>(api::symv<Op::transpose, float>,
        {__func__, "uplo n alpha dA ldda dx incx beta dy incy queue"}, uplo, n, alpha, dA, ldda, dx,
        incx, beta, dy, incy, queue);
}

void magma_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha, const double* dA, magma_int_t ldda,
    const double* dx, magma_int_t incx, double beta, double* dy, magma_int_t incy,
    magma_queue_t queue) {
    call<void>(api::symv<Op::transpose, double>,
        {__func__, "uplo n alpha dA ldda dx incx beta dy incy queue"}, uplo, n, alpha, dA, ldda, dx,
        incx, beta, dy, incy, queue);
}

void magma_csymv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* dx, magma_int_t incx,
    magmaFloatComplex beta, magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
    call<void>(api::symv<Op::transpose, ComplexFloat>,
        {__func__, "uplo n alpha dA ldda dx incx beta dy incy queue"}, uplo, n, alpha, dA, ldda, dx,
        incx, beta, dy, incy, queue);
}

void magma_zsymv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex beta, magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
    call<void>(api::symv<Op::transpose, ComplexDouble>,
        {__func__, "uplo n alpha dA ldda dx incx beta dy incy queue"}, uplo, n, alpha, dA, ldda, dx,
        incx, beta, dy, incy, queue);
}

magma_int_t magmablas_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha, const float* dA,
    magma_int_t ldda, const float* dx, magma_int_t incx, float beta, float* dy, magma_int_t incy,
    magma_queue_t queue) {
    return call<void>(api::symv<Op::transpose, float>,
        {__func__, "uplo n alpha dA ldda dx incx beta dy incy queue"}, uplo, n, alpha, dA, ldda, dx,
        incx, beta, dy, incy, queue);
}

magma_int_t magmablas_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha, const double* dA,
    magma_int_t ldda, const double* dx, magma_int_t incx, double beta, double* dy, magma_int_t incy,
    magma_queue_t queue) {
    return call<void>(api::symv<Op::transpose, double>,
        {__func__, "uplo n alpha dA ldda dx incx beta dy incy queue"}, uplo, n, alpha, dA, ldda, dx,
        incx, beta, dy, incy, queue);
}

magma_int_t magmablas_csymv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* dx, magma_int_t incx,
    magmaFloatComplex beta, magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
    return call<void>(api::symv<Op::transpose, ComplexFloat>,
        {__func__, "uplo n alpha dA ldda dx incx beta dy incy queue"}, uplo, n, alpha, dA, ldda, dx,
        incx, beta, dy, incy, queue);
}

magma_int_t magmablas_zsymv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex beta, magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
    return call<void>(api::symv<Op::transpose, ComplexDouble>,
        {__func__, "uplo n alpha dA ldda dx incx beta dy incy queue"}, uplo, n, alpha, dA, ldda, dx,
        incx, beta, dy, incy, queue);
}

void magma_chemv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* dx, magma_int_t incx,
    magmaFloatComplex beta, magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
    call<void>(api::symv<Op::adjoint, ComplexFloat>,
        {__func__, "uplo n alpha dA ldda dx incx beta dy incy queue"}, uplo, n, alpha, dA, ldda, dx,
        incx, beta, dy, incy, queue);
}

void magma_zhemv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex beta, magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
    call<void>(api::symv<Op::adjoint, ComplexDouble>,
        {__func__, "uplo n alpha dA ldda dx incx beta dy incy queue"}, uplo, n, alpha, dA, ldda, dx,
        incx, beta, dy, incy, queue);
}

magma_int_t magmablas_chemv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, const magmaFloatComplex* dx, magma_int_t incx,
    magmaFloatComplex beta, magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
    return call<void>(api::symv<Op::adjoint, ComplexFloat>,
        {__func__, "uplo n alpha dA ldda dx incx beta dy incy queue"}, uplo, n, alpha, dA, ldda, dx,
        incx, beta, dy, incy, queue);
}

magma_int_t magmablas_zhemv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dA, magma_int_t ldda, const magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex beta, magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
    return call<void>(api::symv<Op::adjoint, ComplexDouble>,
        {__func__, "uplo n alpha dA ldda dx incx beta dy incy queue"}, uplo, n, alpha, dA, ldda, dx,
        incx, beta, dy, incy, queue);
}

void magma_strmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const float* dA, magma_int_t ldda, float* dx, magma_int_t incx, magma_queue_t queue) {
    call<void>(api::trmv<float>, {__func__, "uplo trans diag n dA ldda dx incx queue"}, uplo, trans,
        diag, n, dA, ldda, dx, incx, queue);
}

void magma_dtrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const double* dA, magma_int_t ldda, double* dx, magma_int_t incx, magma_queue_t queue) {
    call<void>(api::trmv<double>, {__func__, "uplo trans diag n dA ldda dx incx queue"}, uplo,
        trans, diag, n, dA, ldda, dx, incx, queue);
}

void magma_ctrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    call<void>(api::trmv<ComplexFloat>, {__func__, "uplo trans diag n dA ldda dx incx queue"}, uplo,
        trans, diag, n, dA, ldda, dx, incx, queue);
}

void magma_ztrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    call<void>(api::trmv<ComplexDouble>, {__func__, "uplo trans diag n dA ldda dx incx queue"},
        uplo, trans, diag, n, dA, ldda, dx, incx, queue);
}

void magmablas_strmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    float* dA, magma_int_t ldda, float* dx, magma_int_t incx, magma_queue_t queue) {
    call<void>(api::trmv<float>, {__func__, "uplo trans diag n dA ldda dx incx queue"}, uplo, trans,
        diag, n, dA, ldda, dx, incx, queue);
}

void magmablas_dtrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    double* dA, magma_int_t ldda, double* dx, magma_int_t incx, magma_queue_t queue) {
    call<void>(api::trmv<double>, {__func__, "uplo trans diag n dA ldda dx incx queue"}, uplo,
        trans, diag, n, dA, ldda, dx, incx, queue);
}

void magmablas_ctrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    call<void>(api::trmv<ComplexFloat>, {__func__, "uplo trans diag n dA ldda dx incx queue"}, uplo,
        trans, diag, n, dA, ldda, dx, incx, queue);
}

void magmablas_ztrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    call<void>(api::trmv<ComplexDouble>, {__func__, "uplo trans diag n dA ldda dx incx queue"},
        uplo, trans, diag, n, dA, ldda, dx, incx, queue);
}

void magma_strsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const float* dA, magma_int_t ldda, float* dx, magma_int_t incx, magma_queue_t queue) {
    call<void>(api::trsv<float>, {__func__, "uplo trans diag n dA ldda dx incx queue"}, uplo, trans,
        diag, n, dA, ldda, dx, incx, queue);
}

void magma_dtrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const double* dA, magma_int_t ldda, double* dx, magma_int_t incx, magma_queue_t queue) {
    call<void>(api::trsv<double>, {__func__, "uplo trans diag n dA ldda dx incx queue"}, uplo,
        trans, diag, n, dA, ldda, dx, incx, queue);
}

void magma_ctrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    call<void>(api::trsv<ComplexFloat>, {__func__, "uplo trans diag n dA ldda dx incx queue"}, uplo,
        trans, diag, n, dA, ldda, dx, incx, queue);
}

void magma_ztrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    call<void>(api::trsv<ComplexDouble>, {__func__, "uplo trans diag n dA ldda dx incx queue"},
        uplo, trans, diag, n, dA, ldda, dx, incx, queue);
}

void magmablas_strsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const float* dA, magma_int_t ldda, float* dx, magma_int_t incx, magma_queue_t queue) {
    call<void>(api::trsv<float>, {__func__, "uplo trans diag n dA ldda dx incx queue"}, uplo, trans,
        diag, n, dA, ldda, dx, incx, queue);
}

void magmablas_dtrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const double* dA, magma_int_t ldda, double* dx, magma_int_t incx, magma_queue_t queue) {
    call<void>(api::trsv<double>, {__func__, "uplo trans diag n dA ldda dx incx queue"}, uplo,
        trans, diag, n, dA, ldda, dx, incx, queue);
}

void magmablas_ctrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const magmaFloatComplex* dA, magma_int_t ldda, magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    call<void>(api::trsv<ComplexFloat>, {__func__, "uplo trans diag n dA ldda dx incx queue"}, uplo,
        trans, diag, n, dA, ldda, dx, incx, queue);
}

void magmablas_ztrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
    const magmaDoubleComplex* dA, magma_int_t ldda, magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    call<void>(api::trsv<ComplexDouble>, {__func__, "uplo trans diag n dA ldda dx incx queue"},
        uplo, trans, diag, n, dA, ldda, dx, incx, queue);
}

void magma_sger(magma_int_t m, magma_int_t n, float alpha, const float* dx, magma_int_t incx,
    const float* dy, magma_int_t incy, float* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::ger<Op::transpose, float>,
        {__func__, "m n alpha dx incx dy incy dA ldda queue"}, m, n, alpha, dx, incx, dy, incy, dA,
        ldda, queue);
}

void magma_dger(magma_int_t m, magma_int_t n, double alpha, const double* dx, magma_int_t incx,
    const double* dy, magma_int_t incy, double* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::ger<Op::transpose, double>,
        {__func__, "m n alpha dx incx dy incy dA ldda queue"}, m, n, alpha, dx, incx, dy, incy, dA,
        ldda, queue);
}

void magma_cgeru(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex* dx,
    magma_int_t incx, const magmaFloatComplex* dy, magma_int_t incy, magmaFloatComplex* dA,
    magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::ger<Op::transpose, ComplexFloat>,
        {__func__, "m n alpha dx incx dy incy dA ldda queue"}, m, n, alpha, dx, incx, dy, incy, dA,
        ldda, queue);
}

void magma_zgeru(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dx, magma_int_t incx, const magmaDoubleComplex* dy, magma_int_t incy,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::ger<Op::transpose, ComplexDouble>,
        {__func__, "m n alpha dx incx dy incy dA ldda queue"}, m, n, alpha, dx, incx, dy, incy, dA,
        ldda, queue);
}

void magma_cgerc(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex* dx,
    magma_int_t incx, const magmaFloatComplex* dy, magma_int_t incy, magmaFloatComplex* dA,
    magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::ger<Op::adjoint, ComplexFloat>,
        {__func__, "m n alpha dx incx dy incy dA ldda queue"}, m, n, alpha, dx, incx, dy, incy, dA,
        ldda, queue);
}

void magma_zgerc(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dx, magma_int_t incx, const magmaDoubleComplex* dy, magma_int_t incy,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::ger<Op::adjoint, ComplexDouble>,
        {__func__, "m n alpha dx incx dy incy dA ldda queue"}, m, n, alpha, dx, incx, dy, incy, dA,
        ldda, queue);
}

void magma_ssyr(magma_uplo_t uplo, magma_int_t n, float alpha, const float* dx, magma_int_t incx,
    float* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::syr<Op::transpose, float>, {__func__, "uplo n alpha dx incx dA ldda queue"},
        uplo, n, alpha, dx, incx, dA, ldda, queue);
}

void magma_dsyr(magma_uplo_t uplo, magma_int_t n, double alpha, const double* dx, magma_int_t incx,
    double* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::syr<Op::transpose, double>, {__func__, "uplo n alpha dx incx dA ldda queue"},
        uplo, n, alpha, dx, incx, dA, ldda, queue);
}

void magma_csyr(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex* dA, magma_int_t ldda,
    magma_queue_t queue) {
    call<void>(api::syr<Op::transpose, ComplexFloat>,
        {__func__, "uplo n alpha dx incx dA ldda queue"}, uplo, n, alpha, dx, incx, dA, ldda,
        queue);
}

void magma_zsyr(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dx, magma_int_t incx, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_queue_t queue) {
    call<void>(api::syr<Op::transpose, ComplexDouble>,
        {__func__, "uplo n alpha dx incx dA ldda queue"}, uplo, n, alpha, dx, incx, dA, ldda,
        queue);
}

void magma_cher(magma_uplo_t uplo, magma_int_t n, float alpha, const magmaFloatComplex* dx,
    magma_int_t incx, magmaFloatComplex* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::syr<Op::adjoint, ComplexFloat>,
        {__func__, "uplo n alpha dx incx dA ldda queue"}, uplo, n, alpha, dx, incx, dA, ldda,
        queue);
}

void magma_zher(magma_uplo_t uplo, magma_int_t n, double alpha, const magmaDoubleComplex* dx,
    magma_int_t incx, magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::syr<Op::adjoint, ComplexDouble>,
        {__func__, "uplo n alpha dx incx dA ldda queue"}, uplo, n, alpha, dx, incx, dA, ldda,
        queue);
}

void magma_ssyr2(magma_uplo_t uplo, magma_int_t n, float alpha, const float* dx, magma_int_t incx,
    const float* dy, magma_int_t incy, float* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::syr2<Op::transpose, float>,
        {__func__, "uplo n alpha dx incx dy incy dA ldda queue"}, uplo, n, alpha, dx, incx, dy,
        incy, dA, ldda, queue);
}

void magma_dsyr2(magma_uplo_t uplo, magma_int_t n, double alpha, const double* dx, magma_int_t incx,
    const double* dy, magma_int_t incy, double* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::syr2<Op::transpose, double>,
        {__func__, "uplo n alpha dx incx dy incy dA ldda queue"}, uplo, n, alpha, dx, incx, dy,
        incy, dA, ldda, queue);
}

void magma_csyr2(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dx, magma_int_t incx, const magmaFloatComplex* dy, magma_int_t incy,
    magmaFloatComplex* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::syr2<Op::transpose, ComplexFloat>,
        {__func__, "uplo n alpha dx incx dy incy dA ldda queue"}, uplo, n, alpha, dx, incx, dy,
        incy, dA, ldda, queue);
}

void magma_zsyr2(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dx, magma_int_t incx, const magmaDoubleComplex* dy, magma_int_t incy,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::syr2<Op::transpose, ComplexDouble>,
        {__func__, "uplo n alpha dx incx dy incy dA ldda queue"}, uplo, n, alpha, dx, incx, dy,
        incy, dA, ldda, queue);
}

void magma_cher2(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dx, magma_int_t incx, const magmaFloatComplex* dy, magma_int_t incy,
    magmaFloatComplex* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::syr2<Op::adjoint, ComplexFloat>,
        {__func__, "uplo n alpha dx incx dy incy dA ldda queue"}, uplo, n, alpha, dx, incx, dy,
        incy, dA, ldda, queue);
}

void magma_zher2(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
    const magmaDoubleComplex* dx, magma_int_t incx, const magmaDoubleComplex* dy, magma_int_t incy,
    magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue) {
    call<void>(api::syr2<Op::adjoint, ComplexDouble>,
        {__func__, "uplo n alpha dx incx dy incy dA ldda queue"}, uplo, n, alpha, dx, incx, dy,
        incy, dA, ldda, queue);
}
