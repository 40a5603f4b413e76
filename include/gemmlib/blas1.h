/* Level-1 BLAS. As in the reference BLAS, n < 1 does nothing, and a negative increment starts at
 * the far end. Routines that return a value wait for the queue, and sum in FP64 in a fixed order.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_BLAS1_H
#define GEMMLIB_BLAS1_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The place, from 1, of the first entry with the largest or least |re| + |im|; 0 if n or incx is
 * under 1.
 *   n      in     entries
 *   dx     in     x, on the device
 *   incx   in     its increment
 *   queue  in     where it runs */
magma_int_t magma_isamax(magma_int_t n, const float* dx, magma_int_t incx, magma_queue_t queue);
magma_int_t magma_idamax(magma_int_t n, const double* dx, magma_int_t incx, magma_queue_t queue);
magma_int_t magma_icamax(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue);
magma_int_t magma_izamax(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue);
magma_int_t magma_isamin(magma_int_t n, const float* dx, magma_int_t incx, magma_queue_t queue);
magma_int_t magma_idamin(magma_int_t n, const double* dx, magma_int_t incx, magma_queue_t queue);
magma_int_t magma_icamin(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue);
magma_int_t magma_izamin(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue);

/* The sum of |re| + |im|; 0 if incx is under 1.
 *   n      in     entries
 *   dx     in     x, on the device
 *   incx   in     its increment
 *   queue  in     where it runs */
float magma_sasum(magma_int_t n, const float* dx, magma_int_t incx, magma_queue_t queue);
double magma_dasum(magma_int_t n, const double* dx, magma_int_t incx, magma_queue_t queue);
float magma_scasum(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue);
double magma_dzasum(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue);

/* The 2-norm. It overflows or underflows only if the result does.
 *   n      in     entries
 *   dx     in     x, on the device
 *   incx   in     its increment
 *   queue  in     where it runs */
float magma_snrm2(magma_int_t n, const float* dx, magma_int_t incx, magma_queue_t queue);
double magma_dnrm2(magma_int_t n, const double* dx, magma_int_t incx, magma_queue_t queue);
float magma_scnrm2(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue);
double magma_dznrm2(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue);

/* x^T y, or for dotc x^H y.
 *   n      in     entries
 *   dx     in     x, on the device
 *   incx   in     its increment
 *   dy     in     y, on the device
 *   incy   in     its increment
 *   queue  in     where it runs */
float magma_sdot(magma_int_t n, const float* dx, magma_int_t incx, const float* dy,
    magma_int_t incy, magma_queue_t queue);
double magma_ddot(magma_int_t n, const double* dx, magma_int_t incx, const double* dy,
    magma_int_t incy, magma_queue_t queue);
magmaFloatComplex magma_cdotu(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    const magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue);
magmaDoubleComplex magma_zdotu(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    const magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue);
magmaFloatComplex magma_cdotc(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    const magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue);
magmaDoubleComplex magma_zdotc(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    const magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue);

/* y += alpha x.
 *   n      in     entries
 *   alpha  in     a factor
 *   dx     in     x, on the device
 *   incx   in     its increment
 *   dy     inout  y, on the device
 *   incy   in     its increment
 *   queue  in     where it runs */
void magma_saxpy(magma_int_t n, float alpha, const float* dx, magma_int_t incx, float* dy,
    magma_int_t incy, magma_queue_t queue);
void magma_daxpy(magma_int_t n, double alpha, const double* dx, magma_int_t incx, double* dy,
    magma_int_t incy, magma_queue_t queue);
void magma_caxpy(magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex* dx,
    magma_int_t incx, magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue);
void magma_zaxpy(magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex* dx,
    magma_int_t incx, magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue);

/* y = x.
 *   n      in     entries
 *   dx     in     x, on the device
 *   incx   in     its increment
 *   dy     out    y, on the device
 *   incy   in     its increment
 *   queue  in     where it runs */
void magma_scopy(magma_int_t n, const float* dx, magma_int_t incx, float* dy, magma_int_t incy,
    magma_queue_t queue);
void magma_dcopy(magma_int_t n, const double* dx, magma_int_t incx, double* dy, magma_int_t incy,
    magma_queue_t queue);
void magma_ccopy(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue);
void magma_zcopy(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue);

/* x = alpha x; nothing if incx is under 1.
 *   n      in     entries
 *   alpha  in     a factor
 *   dx     inout  x, on the device
 *   incx   in     its increment
 *   queue  in     where it runs */
void magma_sscal(magma_int_t n, float alpha, float* dx, magma_int_t incx, magma_queue_t queue);
void magma_dscal(magma_int_t n, double alpha, double* dx, magma_int_t incx, magma_queue_t queue);
void magma_cscal(magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue);
void magma_zscal(magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue);

/* The same with a real factor.
 *   n      in     entries
 *   alpha  in     a factor
 *   dx     inout  x, on the device
 *   incx   in     its increment
 *   queue  in     where it runs */
void magma_csscal(magma_int_t n, float alpha, magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue);
void magma_zdscal(magma_int_t n, double alpha, magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue);

/* Exchanges x and y.
 *   n      in     entries
 *   dx     inout  x, on the device
 *   incx   in     its increment
 *   dy     inout  y, on the device
 *   incy   in     its increment
 *   queue  in     where it runs */
void magma_sswap(magma_int_t n, float* dx, magma_int_t incx, float* dy, magma_int_t incy,
    magma_queue_t queue);
void magma_dswap(magma_int_t n, double* dx, magma_int_t incx, double* dy, magma_int_t incy,
    magma_queue_t queue);
void magma_cswap(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex* dy,
    magma_int_t incy, magma_queue_t queue);
void magma_zswap(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx, magmaDoubleComplex* dy,
    magma_int_t incy, magma_queue_t queue);
void magmablas_sswap(magma_int_t n, float* dx, magma_int_t incx, float* dy, magma_int_t incy,
    magma_queue_t queue);
void magmablas_dswap(magma_int_t n, double* dx, magma_int_t incx, double* dy, magma_int_t incy,
    magma_queue_t queue);
void magmablas_cswap(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex* dy,
    magma_int_t incy, magma_queue_t queue);
void magmablas_zswap(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue);

/* (x, y) = (c x + s y, c y - conj(s) x).
 *   n      in     entries
 *   dx     inout  x, on the device
 *   incx   in     its increment
 *   dy     inout  y, on the device
 *   incy   in     its increment
 *   c      in     the cosine
 *   s      in     the sine
 *   queue  in     where it runs */
void magma_srot(magma_int_t n, float* dx, magma_int_t incx, float* dy, magma_int_t incy, float c,
    float s, magma_queue_t queue);
void magma_drot(magma_int_t n, double* dx, magma_int_t incx, double* dy, magma_int_t incy, double c,
    double s, magma_queue_t queue);
void magma_crot(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex* dy,
    magma_int_t incy, float c, magmaFloatComplex s, magma_queue_t queue);
void magma_zrot(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx, magmaDoubleComplex* dy,
    magma_int_t incy, double c, magmaDoubleComplex s, magma_queue_t queue);

/* The same with a real sine.
 *   n      in     entries
 *   dx     inout  x, on the device
 *   incx   in     its increment
 *   dy     inout  y, on the device
 *   incy   in     its increment
 *   c      in     the cosine
 *   s      in     the sine
 *   queue  in     where it runs */
void magma_csrot(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex* dy,
    magma_int_t incy, float c, float s, magma_queue_t queue);
void magma_zdrot(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx, magmaDoubleComplex* dy,
    magma_int_t incy, double c, double s, magma_queue_t queue);

/* Finds the rotation that takes (a, b) to (r, 0). All are on the host.
 *   a      inout  becomes r
 *   b      inout  for s and d, becomes the packed rotation
 *   c      out    the cosine
 *   s      out    the sine
 *   queue  in     not used */
void magma_srotg(float* a, float* b, float* c, float* s, magma_queue_t queue);
void magma_drotg(double* a, double* b, double* c, double* s, magma_queue_t queue);
void magma_crotg(magmaFloatComplex* a, magmaFloatComplex* b, float* c, magmaFloatComplex* s,
    magma_queue_t queue);
void magma_zrotg(magmaDoubleComplex* a, magmaDoubleComplex* b, double* c, magmaDoubleComplex* s,
    magma_queue_t queue);

/* Applies a modified Givens rotation.
 *   n      in     entries
 *   dx     inout  x, on the device
 *   incx   in     its increment
 *   dy     inout  y, on the device
 *   incy   in     its increment
 *   param  in     rotmg's five numbers
 *   queue  in     where it runs */
void magma_srotm(magma_int_t n, float* dx, magma_int_t incx, float* dy, magma_int_t incy,
    const float* param, magma_queue_t queue);
void magma_drotm(magma_int_t n, double* dx, magma_int_t incx, double* dy, magma_int_t incy,
    const double* param, magma_queue_t queue);

/* Finds the modified Givens rotation that clears y1. All are on the host.
 *   d1     inout  the first scale
 *   d2     inout  the second scale
 *   x1     inout  the first entry
 *   y1     in     the second entry
 *   param  out    the flag, h11, h21, h12 and h22
 *   queue  in     not used */
void magma_srotmg(float* d1, float* d2, float* x1, const float* y1, float* param,
    magma_queue_t queue);
void magma_drotmg(double* d1, double* d2, double* x1, const double* y1, double* param,
    magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
