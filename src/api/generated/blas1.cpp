// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/blas1.h"

#include "src/api/handlers/blas1.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t magma_isamax(magma_int_t n, const float* dx, magma_int_t incx, magma_queue_t queue) {
    return call<magma_int_t>(api::find_extreme<1, float>, {__func__, "n dx incx queue"}, n, dx,
        incx, queue);
}

magma_int_t magma_idamax(magma_int_t n, const double* dx, magma_int_t incx, magma_queue_t queue) {
    return call<magma_int_t>(api::find_extreme<1, double>, {__func__, "n dx incx queue"}, n, dx,
        incx, queue);
}

magma_int_t magma_icamax(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    return call<magma_int_t>(api::find_extreme<1, ComplexFloat>, {__func__, "n dx incx queue"}, n,
        dx, incx, queue);
}

magma_int_t magma_izamax(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    return call<magma_int_t>(api::find_extreme<1, ComplexDouble>, {__func__, "n dx incx queue"}, n,
        dx, incx, queue);
}

magma_int_t magma_isamin(magma_int_t n, const float* dx, magma_int_t incx, magma_queue_t queue) {
    return call<magma_int_t>(api::find_extreme<-1, float>, {__func__, "n dx incx queue"}, n, dx,
        incx, queue);
}

magma_int_t magma_idamin(magma_int_t n, const double* dx, magma_int_t incx, magma_queue_t queue) {
    return call<magma_int_t>(api::find_extreme<-1, double>, {__func__, "n dx incx queue"}, n, dx,
        incx, queue);
}

magma_int_t magma_icamin(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    return call<magma_int_t>(api::find_extreme<-1, ComplexFloat>, {__func__, "n dx incx queue"}, n,
        dx, incx, queue);
}

magma_int_t magma_izamin(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    return call<magma_int_t>(api::find_extreme<-1, ComplexDouble>, {__func__, "n dx incx queue"}, n,
        dx, incx, queue);
}

float magma_sasum(magma_int_t n, const float* dx, magma_int_t incx, magma_queue_t queue) {
    return call<float>(api::asum<float>, {__func__, "n dx incx queue"}, n, dx, incx, queue);
}

double magma_dasum(magma_int_t n, const double* dx, magma_int_t incx, magma_queue_t queue) {
    return call<double>(api::asum<double>, {__func__, "n dx incx queue"}, n, dx, incx, queue);
}

float magma_scasum(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    return call<float>(api::asum<ComplexFloat>, {__func__, "n dx incx queue"}, n, dx, incx, queue);
}

double magma_dzasum(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    return call<double>(api::asum<ComplexDouble>, {__func__, "n dx incx queue"}, n, dx, incx,
        queue);
}

float magma_snrm2(magma_int_t n, const float* dx, magma_int_t incx, magma_queue_t queue) {
    return call<float>(api::nrm2<float>, {__func__, "n dx incx queue"}, n, dx, incx, queue);
}

double magma_dnrm2(magma_int_t n, const double* dx, magma_int_t incx, magma_queue_t queue) {
    return call<double>(api::nrm2<double>, {__func__, "n dx incx queue"}, n, dx, incx, queue);
}

float magma_scnrm2(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    return call<float>(api::nrm2<ComplexFloat>, {__func__, "n dx incx queue"}, n, dx, incx, queue);
}

double magma_dznrm2(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    return call<double>(api::nrm2<ComplexDouble>, {__func__, "n dx incx queue"}, n, dx, incx,
        queue);
}

float magma_sdot(magma_int_t n, const float* dx, magma_int_t incx, const float* dy,
    magma_int_t incy, magma_queue_t queue) {
    return call<float>(api::dot<Op::transpose, float>, {__func__, "n dx incx dy incy queue"}, n, dx,
        incx, dy, incy, queue);
}

double magma_ddot(magma_int_t n, const double* dx, magma_int_t incx, const double* dy,
    magma_int_t incy, magma_queue_t queue) {
    return call<double>(api::dot<Op::transpose, double>, {__func__, "n dx incx dy incy queue"}, n,
        dx, incx, dy, incy, queue);
}

magmaFloatComplex magma_cdotu(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    const magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
    return c_cast<magmaFloatComplex>(call<ComplexFloat>(api::dot<Op::transpose, ComplexFloat>,
        {__func__, "n dx incx dy incy queue"}, n, dx, incx, dy, incy, queue));
}

magmaDoubleComplex magma_zdotu(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    const magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
    return c_cast<magmaDoubleComplex>(call<ComplexDouble>(api::dot<Op::transpose, ComplexDouble>,
        {__func__, "n dx incx dy incy queue"}, n, dx, incx, dy, incy, queue));
}

magmaFloatComplex magma_cdotc(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    const magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
    return c_cast<magmaFloatComplex>(call<ComplexFloat>(api::dot<Op::adjoint, ComplexFloat>,
        {__func__, "n dx incx dy incy queue"}, n, dx, incx, dy, incy, queue));
}

magmaDoubleComplex magma_zdotc(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    const magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
    return c_cast<magmaDoubleComplex>(call<ComplexDouble>(api::dot<Op::adjoint, ComplexDouble>,
        {__func__, "n dx incx dy incy queue"}, n, dx, incx, dy, incy, queue));
}

void magma_saxpy(magma_int_t n, float alpha, const float* dx, magma_int_t incx, float* dy,
    magma_int_t incy, magma_queue_t queue) {
    call<void>(api::axpy<float>, {__func__, "n alpha dx incx dy incy queue"}, n, alpha, dx, incx,
        dy, incy, queue);
}

void magma_daxpy(magma_int_t n, double alpha, const double* dx, magma_int_t incx, double* dy,
    magma_int_t incy, magma_queue_t queue) {
    call<void>(api::axpy<double>, {__func__, "n alpha dx incx dy incy queue"}, n, alpha, dx, incx,
        dy, incy, queue);
}

void magma_caxpy(magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex* dx,
    magma_int_t incx, magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
    call<void>(api::axpy<ComplexFloat>, {__func__, "n alpha dx incx dy incy queue"}, n, alpha, dx,
        incx, dy, incy, queue);
}

void magma_zaxpy(magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex* dx,
    magma_int_t incx, magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
    call<void>(api::axpy<ComplexDouble>, {__func__, "n alpha dx incx dy incy queue"}, n, alpha, dx,
        incx, dy, incy, queue);
}

void magma_scopy(magma_int_t n, const float* dx, magma_int_t incx, float* dy, magma_int_t incy,
    magma_queue_t queue) {
    call<void>(api::copy<float>, {__func__, "n dx incx dy incy queue"}, n, dx, incx, dy, incy,
        queue);
}

void magma_dcopy(magma_int_t n, const double* dx, magma_int_t incx, double* dy, magma_int_t incy,
    magma_queue_t queue) {
    call<void>(api::copy<double>, {__func__, "n dx incx dy incy queue"}, n, dx, incx, dy, incy,
        queue);
}

void magma_ccopy(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
    call<void>(api::copy<ComplexFloat>, {__func__, "n dx incx dy incy queue"}, n, dx, incx, dy,
        incy, queue);
}

void magma_zcopy(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
    call<void>(api::copy<ComplexDouble>, {__func__, "n dx incx dy incy queue"}, n, dx, incx, dy,
        incy, queue);
}

void magma_sscal(magma_int_t n, float alpha, float* dx, magma_int_t incx, magma_queue_t queue) {
    call<void>(api::scal<float>, {__func__, "n alpha dx incx queue"}, n, alpha, dx, incx, queue);
}

void magma_dscal(magma_int_t n, double alpha, double* dx, magma_int_t incx, magma_queue_t queue) {
    call<void>(api::scal<double>, {__func__, "n alpha dx incx queue"}, n, alpha, dx, incx, queue);
}

void magma_cscal(magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    call<void>(api::scal<ComplexFloat>, {__func__, "n alpha dx incx queue"}, n, alpha, dx, incx,
        queue);
}

void magma_zscal(magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    call<void>(api::scal<ComplexDouble>, {__func__, "n alpha dx incx queue"}, n, alpha, dx, incx,
        queue);
}

void magma_csscal(magma_int_t n, float alpha, magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    call<void>(api::scal<ComplexFloat, Real<ComplexFloat>>, {__func__, "n alpha dx incx queue"}, n,
        alpha, dx, incx, queue);
}

void magma_zdscal(magma_int_t n, double alpha, magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue) {
    call<void>(api::scal<ComplexDouble, Real<ComplexDouble>>, {__func__, "n alpha dx incx queue"},
        n, alpha, dx, incx, queue);
}

void magma_sswap(magma_int_t n, float* dx, magma_int_t incx, float* dy, magma_int_t incy,
    magma_queue_t queue) {
    call<void>(api::swap<float>, {__func__, "n dx incx dy incy queue"}, n, dx, incx, dy, incy,
        queue);
}

void magma_dswap(magma_int_t n, double* dx, magma_int_t incx, double* dy, magma_int_t incy,
    magma_queue_t queue) {
    call<void>(api::swap<double>, {__func__, "n dx incx dy incy queue"}, n, dx, incx, dy, incy,
        queue);
}

void magma_cswap(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex* dy,
    magma_int_t incy, magma_queue_t queue) {
    call<void>(api::swap<ComplexFloat>, {__func__, "n dx incx dy incy queue"}, n, dx, incx, dy,
        incy, queue);
}

void magma_zswap(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx, magmaDoubleComplex* dy,
    magma_int_t incy, magma_queue_t queue) {
    call<void>(api::swap<ComplexDouble>, {__func__, "n dx incx dy incy queue"}, n, dx, incx, dy,
        incy, queue);
}

void magmablas_sswap(magma_int_t n, float* dx, magma_int_t incx, float* dy, magma_int_t incy,
    magma_queue_t queue) {
    call<void>(api::swap<float>, {__func__, "n dx incx dy incy queue"}, n, dx, incx, dy, incy,
        queue);
}

void magmablas_dswap(magma_int_t n, double* dx, magma_int_t incx, double* dy, magma_int_t incy,
    magma_queue_t queue) {
    call<void>(api::swap<double>, {__func__, "n dx incx dy incy queue"}, n, dx, incx, dy, incy,
        queue);
}

void magmablas_cswap(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex* dy,
    magma_int_t incy, magma_queue_t queue) {
    call<void>(api::swap<ComplexFloat>, {__func__, "n dx incx dy incy queue"}, n, dx, incx, dy,
        incy, queue);
}

void magmablas_zswap(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
    call<void>(api::swap<ComplexDouble>, {__func__, "n dx incx dy incy queue"}, n, dx, incx, dy,
        incy, queue);
}

void magma_srot(magma_int_t n, float* dx, magma_int_t incx, float* dy, magma_int_t incy, float c,
    float s, magma_queue_t queue) {
    call<void>(api::rot<float>, {__func__, "n dx incx dy incy c s queue"}, n, dx, incx, dy, incy, c,
        s, queue);
}

void magma_drot(magma_int_t n, double* dx, magma_int_t incx, double* dy, magma_int_t incy, double c,
    double s, magma_queue_t queue) {
    call<void>(api::rot<double>, {__func__, "n dx incx dy incy c s queue"}, n, dx, incx, dy, incy,
        c, s, queue);
}

void magma_crot(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex* dy,
    magma_int_t incy, float c, magmaFloatComplex s, magma_queue_t queue) {
    call<void>(api::rot<ComplexFloat>, {__func__, "n dx incx dy incy c s queue"}, n, dx, incx, dy,
        incy, c, s, queue);
}

void magma_zrot(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx, magmaDoubleComplex* dy,
    magma_int_t incy, double c, magmaDoubleComplex s, magma_queue_t queue) {
    call<void>(api::rot<ComplexDouble>, {__func__, "n dx incx dy incy c s queue"}, n, dx, incx, dy,
        incy, c, s, queue);
}

void magma_csrot(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex* dy,
    magma_int_t incy, float c, float s, magma_queue_t queue) {
    call<void>(api::rot<ComplexFloat, Real<ComplexFloat>>,
        {__func__, "n dx incx dy incy c s queue"}, n, dx, incx, dy, incy, c, s, queue);
}

void magma_zdrot(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx, magmaDoubleComplex* dy,
    magma_int_t incy, double c, double s, magma_queue_t queue) {
    call<void>(api::rot<ComplexDouble, Real<ComplexDouble>>,
        {__func__, "n dx incx dy incy c s queue"}, n, dx, incx, dy, incy, c, s, queue);
}

void magma_srotg(float* a, float* b, float* c, float* s, magma_queue_t queue) {
    call<void>(api::rotg<float>, {__func__, "a b c s queue"}, a, b, c, s, queue);
}

void magma_drotg(double* a, double* b, double* c, double* s, magma_queue_t queue) {
    call<void>(api::rotg<double>, {__func__, "a b c s queue"}, a, b, c, s, queue);
}

void magma_crotg(magmaFloatComplex* a, magmaFloatComplex* b, float* c, magmaFloatComplex* s,
    magma_queue_t queue) {
    call<void>(api::rotg<ComplexFloat>, {__func__, "a b c s queue"}, a, b, c, s, queue);
}

void magma_zrotg(magmaDoubleComplex* a, magmaDoubleComplex* b, double* c, magmaDoubleComplex* s,
    magma_queue_t queue) {
    call<void>(api::rotg<ComplexDouble>, {__func__, "a b c s queue"}, a, b, c, s, queue);
}

void magma_srotm(magma_int_t n, float* dx, magma_int_t incx, float* dy, magma_int_t incy,
    const float* param, magma_queue_t queue) {
    call<void>(api::rotm<float>, {__func__, "n dx incx dy incy param queue"}, n, dx, incx, dy, incy,
        param, queue);
}

void magma_drotm(magma_int_t n, double* dx, magma_int_t incx, double* dy, magma_int_t incy,
    const double* param, magma_queue_t queue) {
    call<void>(api::rotm<double>, {__func__, "n dx incx dy incy param queue"}, n, dx, incx, dy,
        incy, param, queue);
}

void magma_srotmg(float* d1, float* d2, float* x1, const float* y1, float* param,
    magma_queue_t queue) {
    call<void>(api::rotmg<float>, {__func__, "d1 d2 x1 y1 param queue"}, d1, d2, x1, y1, param,
        queue);
}

void magma_drotmg(double* d1, double* d2, double* x1, const double* y1, double* param,
    magma_queue_t queue) {
    call<void>(api::rotmg<double>, {__func__, "d1 d2 x1 y1 param queue"}, d1, d2, x1, y1, param,
        queue);
}
