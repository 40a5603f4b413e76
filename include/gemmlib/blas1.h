/* These are the level-1 BLAS, which work on device vectors. A vector of n entries with the
 * increment inc takes 1 + (n - 1) |inc| elements. As in the reference BLAS, n < 1 is an empty
 * vector, and a negative increment starts at the far end. Routines that return a value wait for the
 * queue, and sum in FP64 in a fixed order; the others are asynchronous.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_BLAS1_H
#define GEMMLIB_BLAS1_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Returns the place, counted from 1, of the first entry of x with the largest (amax) or the
 * least (amin) |re| + |im|. An empty x gives 0. On failure the result is 0.
 *   n      in     entries in x
 *   dx     in     the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; if it is under 1, x counts as empty
 *   queue  in     the queue; the call waits for it */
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

/* Returns the sum of |re| + |im| over the entries of x. On failure the result is NaN.
 *   n      in     entries in x
 *   dx     in     the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; if it is under 1, x counts as empty
 *   queue  in     the queue; the call waits for it */
float magma_sasum(magma_int_t n, const float* dx, magma_int_t incx, magma_queue_t queue);
double magma_dasum(magma_int_t n, const double* dx, magma_int_t incx, magma_queue_t queue);
float magma_scasum(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue);
double magma_dzasum(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue);

/* Returns the 2-norm of x. It overflows or underflows only if the result does. On failure the
 * result is NaN.
 *   n      in     entries in x
 *   dx     in     the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; 0 repeats one entry
 *   queue  in     the queue; the call waits for it */
float magma_snrm2(magma_int_t n, const float* dx, magma_int_t incx, magma_queue_t queue);
double magma_dnrm2(magma_int_t n, const double* dx, magma_int_t incx, magma_queue_t queue);
float magma_scnrm2(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue);
double magma_dznrm2(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue);

/* Returns the dot product x^T y, or for dotc x^H y. On failure the result is NaN.
 *   n      in     entries in each vector
 *   dx     in     the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; 0 repeats one entry
 *   dy     in     the vector y, of n entries (on the device)
 *   incy   in     the step between entries of y; 0 repeats one entry
 *   queue  in     the queue; the call waits for it */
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

/* Adds a multiple of one vector to another: y = alpha x + y. Returns nothing; gemmlib_last_error
 * reports a failure.
 *   n      in     entries in each vector
 *   alpha  in     a scalar; if 0, nothing is read or written
 *   dx     in     the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; 0 repeats one entry
 *   dy     inout  the vector y, of n entries (on the device)
 *   incy   in     the step between entries of y; not 0
 *   queue  in     the queue; the call does not wait for it */
void magma_saxpy(magma_int_t n, float alpha, const float* dx, magma_int_t incx, float* dy,
    magma_int_t incy, magma_queue_t queue);
void magma_daxpy(magma_int_t n, double alpha, const double* dx, magma_int_t incx, double* dy,
    magma_int_t incy, magma_queue_t queue);
void magma_caxpy(magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex* dx,
    magma_int_t incx, magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue);
void magma_zaxpy(magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex* dx,
    magma_int_t incx, magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue);

/* Copies the vector x to y. Returns nothing; gemmlib_last_error reports a failure.
 *   n      in     entries in each vector
 *   dx     in     the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; 0 repeats one entry
 *   dy     out    the vector y, of n entries (on the device)
 *   incy   in     the step between entries of y; not 0
 *   queue  in     the queue; the call does not wait for it */
void magma_scopy(magma_int_t n, const float* dx, magma_int_t incx, float* dy, magma_int_t incy,
    magma_queue_t queue);
void magma_dcopy(magma_int_t n, const double* dx, magma_int_t incx, double* dy, magma_int_t incy,
    magma_queue_t queue);
void magma_ccopy(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
    magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue);
void magma_zcopy(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
    magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue);

/* Scales a vector: x = alpha x. NaN stays NaN even if alpha is 0. Returns nothing;
 * gemmlib_last_error reports a failure.
 *   n      in     entries in x
 *   alpha  in     a scalar
 *   dx     inout  the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; if it is under 1, x counts as empty
 *   queue  in     the queue; the call does not wait for it */
void magma_sscal(magma_int_t n, float alpha, float* dx, magma_int_t incx, magma_queue_t queue);
void magma_dscal(magma_int_t n, double alpha, double* dx, magma_int_t incx, magma_queue_t queue);
void magma_cscal(magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue);
void magma_zscal(magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue);

/* Scales a complex vector by a real number: x = alpha x. NaN stays NaN even if alpha is 0.
 * Returns nothing; gemmlib_last_error reports a failure.
 *   n      in     entries in x
 *   alpha  in     a scalar
 *   dx     inout  the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; if it is under 1, x counts as empty
 *   queue  in     the queue; the call does not wait for it */
void magma_csscal(magma_int_t n, float alpha, magmaFloatComplex* dx, magma_int_t incx,
    magma_queue_t queue);
void magma_zdscal(magma_int_t n, double alpha, magmaDoubleComplex* dx, magma_int_t incx,
    magma_queue_t queue);

/* Exchanges the vectors x and y. Returns nothing; gemmlib_last_error reports a failure.
 *   n      in     entries in each vector
 *   dx     inout  the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; not 0
 *   dy     inout  the vector y, of n entries (on the device)
 *   incy   in     the step between entries of y; not 0
 *   queue  in     the queue; the call does not wait for it */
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

/* Applies a plane rotation to two vectors: (x, y) = (c x + s y, c y - conj(s) x). Returns
 * nothing; gemmlib_last_error reports a failure.
 *   n      in     entries in each vector
 *   dx     inout  the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; not 0
 *   dy     inout  the vector y, of n entries (on the device)
 *   incy   in     the step between entries of y; not 0
 *   c      in     the cosine
 *   s      in     the sine
 *   queue  in     the queue; the call does not wait for it */
void magma_srot(magma_int_t n, float* dx, magma_int_t incx, float* dy, magma_int_t incy, float c,
    float s, magma_queue_t queue);
void magma_drot(magma_int_t n, double* dx, magma_int_t incx, double* dy, magma_int_t incy, double c,
    double s, magma_queue_t queue);
void magma_crot(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex* dy,
    magma_int_t incy, float c, magmaFloatComplex s, magma_queue_t queue);
void magma_zrot(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx, magmaDoubleComplex* dy,
    magma_int_t incy, double c, magmaDoubleComplex s, magma_queue_t queue);

/* Applies a real plane rotation to two complex vectors: (x, y) = (c x + s y, c y - s x). Returns
 * nothing; gemmlib_last_error reports a failure.
 *   n      in     entries in each vector
 *   dx     inout  the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; not 0
 *   dy     inout  the vector y, of n entries (on the device)
 *   incy   in     the step between entries of y; not 0
 *   c      in     the cosine
 *   s      in     the sine
 *   queue  in     the queue; the call does not wait for it */
void magma_csrot(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex* dy,
    magma_int_t incy, float c, float s, magma_queue_t queue);
void magma_zdrot(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx, magmaDoubleComplex* dy,
    magma_int_t incy, double c, double s, magma_queue_t queue);

/* Finds the plane rotation that takes the pair (a, b) to (r, 0). All its numbers are on the
 * host. Returns nothing; gemmlib_last_error reports a failure.
 *   a      inout  the first entry, which becomes r
 *   b      inout  the second entry; for s and d, it becomes the rotation packed in one number
 *   c      out    the cosine
 *   s      out    the sine
 *   queue  in     not used */
void magma_srotg(float* a, float* b, float* c, float* s, magma_queue_t queue);
void magma_drotg(double* a, double* b, double* c, double* s, magma_queue_t queue);
void magma_crotg(magmaFloatComplex* a, magmaFloatComplex* b, float* c, magmaFloatComplex* s,
    magma_queue_t queue);
void magma_zrotg(magmaDoubleComplex* a, magmaDoubleComplex* b, double* c, magmaDoubleComplex* s,
    magma_queue_t queue);

/* Applies a modified Givens rotation H to two vectors: (x, y) = (h11 x + h12 y, h21 x + h22 y).
 * Returns nothing; gemmlib_last_error reports a failure.
 *   n      in     entries in each vector
 *   dx     inout  the vector x, of n entries (on the device)
 *   incx   in     the step between entries of x; not 0
 *   dy     inout  the vector y, of n entries (on the device)
 *   incy   in     the step between entries of y; not 0
 *   param  in     five numbers, as rotmg gives them: a flag that says which entries of H are
 *                 implied, then h11, h21, h12 and h22
 *   queue  in     the queue; the call does not wait for it */
void magma_srotm(magma_int_t n, float* dx, magma_int_t incx, float* dy, magma_int_t incy,
    const float* param, magma_queue_t queue);
void magma_drotm(magma_int_t n, double* dx, magma_int_t incx, double* dy, magma_int_t incy,
    const double* param, magma_queue_t queue);

/* Finds the modified Givens rotation H that clears the second entry of (sqrt(d1) x1, sqrt(d2)
 * y1). All its numbers are on the host. Returns nothing; gemmlib_last_error reports a failure.
 *   d1     inout  the first scale, which is updated
 *   d2     inout  the second scale, which is updated
 *   x1     inout  the first entry, which is updated
 *   y1     in     one number: the second entry
 *   param  out    five numbers: a flag that says which entries of H are implied, then h11, h21,
 *                 h12 and h22
 *   queue  in     not used */
void magma_srotmg(float* d1, float* d2, float* x1, const float* y1, float* param,
    magma_queue_t queue);
void magma_drotmg(double* d1, double* d2, double* x1, const double* y1, double* param,
    magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
