/* These are the vector steps of iterative solvers, fused so that each reads and writes every vector
 * once. The vectors are on the device, and each has its own storage. Sums are doubles, complex for
 * c and z. docs/vectors.md explains the storages and the coefficients.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_FUSED_H
#define GEMMLIB_FUSED_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Returns the bytes of device memory that a vector of n entries needs in some storage. On
 * failure the result is 0.
 *   n        in     entries in the vector, under 2^40
 *   storage  in     GemmlibStoreFp64, GemmlibStoreFp32 or GemmlibStoreFixed16 */
size_t gemmlib_svector_bytes(size_t n, gemmlib_storage_t storage);
size_t gemmlib_dvector_bytes(size_t n, gemmlib_storage_t storage);
size_t gemmlib_cvector_bytes(size_t n, gemmlib_storage_t storage);
size_t gemmlib_zvector_bytes(size_t n, gemmlib_storage_t storage);

/* Copies the vector x to y, and converts between their storages. Returns 0 on success, -i if
 * argument i is bad, or an error code.
 *   n      in     entries in each vector, under 2^40
 *   x      in     a vector of n entries, which is read
 *   y      in     a vector of n entries, which is written
 *   queue  in     the queue; the call does not wait for it */
magma_int_t gemmlib_scopy(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_dcopy(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_ccopy(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_zcopy(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, magma_queue_t queue);

/* Scales a vector: x = a x. Returns 0 on success, -i if argument i is bad, or an error code.
 *   n      in     entries in x, under 2^40
 *   a      in     a coefficient
 *   x      in     a vector of n entries, which is updated
 *   queue  in     the queue; the call does not wait for it */
magma_int_t gemmlib_sax(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x, magma_queue_t queue);
magma_int_t gemmlib_dax(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x, magma_queue_t queue);
magma_int_t gemmlib_cax(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x, magma_queue_t queue);
magma_int_t gemmlib_zax(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x, magma_queue_t queue);

/* Combines two vectors: y = a x + b y. Returns 0 on success, -i if argument i is bad, or an
 * error code.
 *   n      in     entries in each vector, under 2^40
 *   a      in     a coefficient
 *   x      in     a vector of n entries, which is read
 *   b      in     a coefficient
 *   y      in     a vector of n entries, which is updated
 *   queue  in     the queue; the call does not wait for it */
magma_int_t gemmlib_saxpby(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_daxpby(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_caxpby(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_zaxpby(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue);

/* Combines three vectors: z = a x + b y + c z. Returns 0 on success, -i if argument i is bad, or
 * an error code.
 *   n      in     entries in each vector, under 2^40
 *   a      in     a coefficient
 *   x      in     a vector of n entries, which is read
 *   b      in     a coefficient
 *   y      in     a vector of n entries, which is read
 *   c      in     a coefficient
 *   z      in     a vector of n entries, which is updated
 *   queue  in     the queue; the call does not wait for it */
magma_int_t gemmlib_saxpbypcz(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_coefficient_t c, gemmlib_vector_t z,
    magma_queue_t queue);
magma_int_t gemmlib_daxpbypcz(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_coefficient_t c, gemmlib_vector_t z,
    magma_queue_t queue);
magma_int_t gemmlib_caxpbypcz(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_coefficient_t c, gemmlib_vector_t z,
    magma_queue_t queue);
magma_int_t gemmlib_zaxpbypcz(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_coefficient_t c, gemmlib_vector_t z,
    magma_queue_t queue);

/* Adds multiples of three vectors to a fourth: w = a x + b y + c z + w. Returns 0 on success, -i
 * if argument i is bad, or an error code.
 *   n      in     entries in each vector, under 2^40
 *   a      in     a coefficient
 *   x      in     a vector of n entries, which is read
 *   b      in     a coefficient
 *   y      in     a vector of n entries, which is read
 *   c      in     a coefficient
 *   z      in     a vector of n entries, which is read
 *   w      in     a vector of n entries, which is updated
 *   queue  in     the queue; the call does not wait for it */
magma_int_t gemmlib_saxpbypczpw(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_coefficient_t c, gemmlib_vector_t z,
    gemmlib_vector_t w, magma_queue_t queue);
magma_int_t gemmlib_daxpbypczpw(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_coefficient_t c, gemmlib_vector_t z,
    gemmlib_vector_t w, magma_queue_t queue);
magma_int_t gemmlib_caxpbypczpw(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_coefficient_t c, gemmlib_vector_t z,
    gemmlib_vector_t w, magma_queue_t queue);
magma_int_t gemmlib_zaxpbypczpw(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_coefficient_t c, gemmlib_vector_t z,
    gemmlib_vector_t w, magma_queue_t queue);

/* Computes y = a x + y, and then x = b z + c x. Returns 0 on success, -i if argument i is bad,
 * or an error code.
 *   n      in     entries in each vector, under 2^40
 *   a      in     a coefficient
 *   x      in     a vector of n entries, which is updated
 *   y      in     a vector of n entries, which is updated
 *   b      in     a coefficient
 *   z      in     a vector of n entries, which is read
 *   c      in     a coefficient
 *   queue  in     the queue; the call does not wait for it */
magma_int_t gemmlib_saxpy_bzpcx(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_vector_t y, gemmlib_coefficient_t b, gemmlib_vector_t z, gemmlib_coefficient_t c,
    magma_queue_t queue);
magma_int_t gemmlib_daxpy_bzpcx(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_vector_t y, gemmlib_coefficient_t b, gemmlib_vector_t z, gemmlib_coefficient_t c,
    magma_queue_t queue);
magma_int_t gemmlib_caxpy_bzpcx(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_vector_t y, gemmlib_coefficient_t b, gemmlib_vector_t z, gemmlib_coefficient_t c,
    magma_queue_t queue);
magma_int_t gemmlib_zaxpy_bzpcx(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_vector_t y, gemmlib_coefficient_t b, gemmlib_vector_t z, gemmlib_coefficient_t c,
    magma_queue_t queue);

/* Computes z = a x + b y + z, and then y = y - b w. Returns 0 on success, -i if argument i is
 * bad, or an error code.
 *   n      in     entries in each vector, under 2^40
 *   a      in     a coefficient
 *   x      in     a vector of n entries, which is read
 *   b      in     a coefficient
 *   y      in     a vector of n entries, which is updated
 *   z      in     a vector of n entries, which is updated
 *   w      in     a vector of n entries, which is read
 *   queue  in     the queue; the call does not wait for it */
magma_int_t gemmlib_saxpbypz_ymbw(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t z, gemmlib_vector_t w,
    magma_queue_t queue);
magma_int_t gemmlib_daxpbypz_ymbw(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t z, gemmlib_vector_t w,
    magma_queue_t queue);
magma_int_t gemmlib_caxpbypz_ymbw(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t z, gemmlib_vector_t w,
    magma_queue_t queue);
magma_int_t gemmlib_zaxpbypz_ymbw(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t z, gemmlib_vector_t w,
    magma_queue_t queue);

/* Computes x = a x, and then y = b x + y with the new x. Returns 0 on success, -i if argument i
 * is bad, or an error code.
 *   n      in     entries in each vector, under 2^40
 *   a      in     a coefficient
 *   x      in     a vector of n entries, which is updated
 *   b      in     a coefficient
 *   y      in     a vector of n entries, which is updated
 *   queue  in     the queue; the call does not wait for it */
magma_int_t gemmlib_sax_bxpy(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_dax_bxpy(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_cax_bxpy(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_zax_bxpy(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue);

/* Computes the squared 2-norm of a vector. Returns 0 on success, -i if argument i is bad, or an
 * error code.
 *   n      in     entries in x, under 2^40
 *   x      in     a vector of n entries, which is read
 *   sums   in     gets one sum: x^H x. The call waits if this is host memory, and not if it is
 *                 device memory
 *   queue  in     the queue that runs the work */
magma_int_t gemmlib_snorm2(size_t n, gemmlib_vector_t x, void* sums, magma_queue_t queue);
magma_int_t gemmlib_dnorm2(size_t n, gemmlib_vector_t x, void* sums, magma_queue_t queue);
magma_int_t gemmlib_cnorm2(size_t n, gemmlib_vector_t x, void* sums, magma_queue_t queue);
magma_int_t gemmlib_znorm2(size_t n, gemmlib_vector_t x, void* sums, magma_queue_t queue);

/* Computes the dot product of two vectors. Returns 0 on success, -i if argument i is bad, or an
 * error code.
 *   n      in     entries in each vector, under 2^40
 *   x      in     a vector of n entries, which is read
 *   y      in     a vector of n entries, which is read
 *   sums   in     gets one sum: x^H y. The call waits if this is host memory, and not if it is
 *                 device memory
 *   queue  in     the queue that runs the work */
magma_int_t gemmlib_sdot(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue);
magma_int_t gemmlib_ddot(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue);
magma_int_t gemmlib_cdot(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue);
magma_int_t gemmlib_zdot(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue);

/* Computes the dot product of two vectors, and the squared 2-norm of each. Returns 0 on success,
 * -i if argument i is bad, or an error code.
 *   n      in     entries in each vector, under 2^40
 *   x      in     a vector of n entries, which is read
 *   y      in     a vector of n entries, which is read
 *   sums   in     gets three sums: x^H y, x^H x and y^H y. The call waits if this is host
 *                 memory, and not if it is device memory
 *   queue  in     the queue that runs the work */
magma_int_t gemmlib_sdot_norms(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue);
magma_int_t gemmlib_ddot_norms(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue);
magma_int_t gemmlib_cdot_norms(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue);
magma_int_t gemmlib_zdot_norms(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue);

/* Computes y = a x + b y, and the squared 2-norm of the new y. Returns 0 on success, -i if
 * argument i is bad, or an error code.
 *   n      in     entries in each vector, under 2^40
 *   a      in     a coefficient
 *   x      in     a vector of n entries, which is read
 *   b      in     a coefficient
 *   y      in     a vector of n entries, which is updated
 *   sums   in     gets one sum: y^H y. The call waits if this is host memory, and not if it is
 *                 device memory
 *   queue  in     the queue that runs the work */
magma_int_t gemmlib_saxpby_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue);
magma_int_t gemmlib_daxpby_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue);
magma_int_t gemmlib_caxpby_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue);
magma_int_t gemmlib_zaxpby_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue);

/* Computes y = a x + b y, and the dot product of u with the new y. Returns 0 on success, -i if
 * argument i is bad, or an error code.
 *   n      in     entries in each vector, under 2^40
 *   a      in     a coefficient
 *   x      in     a vector of n entries, which is read
 *   b      in     a coefficient
 *   y      in     a vector of n entries, which is updated
 *   u      in     a vector of n entries, which is read
 *   sums   in     gets one sum: u^H y. The call waits if this is host memory, and not if it is
 *                 device memory
 *   queue  in     the queue that runs the work */
magma_int_t gemmlib_saxpby_dot(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t u, void* sums,
    magma_queue_t queue);
magma_int_t gemmlib_daxpby_dot(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t u, void* sums,
    magma_queue_t queue);
magma_int_t gemmlib_caxpby_dot(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t u, void* sums,
    magma_queue_t queue);
magma_int_t gemmlib_zaxpby_dot(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t u, void* sums,
    magma_queue_t queue);

/* Computes y = a x + y, and then x = b z + c x. It also gives the squared 2-norm of the new x.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   n      in     entries in each vector, under 2^40
 *   a      in     a coefficient
 *   x      in     a vector of n entries, which is updated
 *   y      in     a vector of n entries, which is updated
 *   b      in     a coefficient
 *   z      in     a vector of n entries, which is read
 *   c      in     a coefficient
 *   sums   in     gets one sum: x^H x. The call waits if this is host memory, and not if it is
 *                 device memory
 *   queue  in     the queue that runs the work */
magma_int_t gemmlib_saxpy_bzpcx_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_vector_t y, gemmlib_coefficient_t b, gemmlib_vector_t z, gemmlib_coefficient_t c,
    void* sums, magma_queue_t queue);
magma_int_t gemmlib_daxpy_bzpcx_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_vector_t y, gemmlib_coefficient_t b, gemmlib_vector_t z, gemmlib_coefficient_t c,
    void* sums, magma_queue_t queue);
magma_int_t gemmlib_caxpy_bzpcx_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_vector_t y, gemmlib_coefficient_t b, gemmlib_vector_t z, gemmlib_coefficient_t c,
    void* sums, magma_queue_t queue);
magma_int_t gemmlib_zaxpy_bzpcx_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_vector_t y, gemmlib_coefficient_t b, gemmlib_vector_t z, gemmlib_coefficient_t c,
    void* sums, magma_queue_t queue);

/* Computes x = a x, and then y = b x + y with the new x. It also gives the squared 2-norm of the
 * new y. Returns 0 on success, -i if argument i is bad, or an error code.
 *   n      in     entries in each vector, under 2^40
 *   a      in     a coefficient
 *   x      in     a vector of n entries, which is updated
 *   b      in     a coefficient
 *   y      in     a vector of n entries, which is updated
 *   sums   in     gets one sum: y^H y. The call waits if this is host memory, and not if it is
 *                 device memory
 *   queue  in     the queue that runs the work */
magma_int_t gemmlib_sax_bxpy_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue);
magma_int_t gemmlib_dax_bxpy_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue);
magma_int_t gemmlib_cax_bxpy_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue);
magma_int_t gemmlib_zax_bxpy_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue);

/* Computes z = a x + b y + z, and then y = y - b w. It also gives the dot product of u with the
 * new y, and that y's squared 2-norm. Returns 0 on success, -i if argument i is bad, or an error
 * code.
 *   n      in     entries in each vector, under 2^40
 *   a      in     a coefficient
 *   x      in     a vector of n entries, which is read
 *   b      in     a coefficient
 *   y      in     a vector of n entries, which is updated
 *   z      in     a vector of n entries, which is updated
 *   w      in     a vector of n entries, which is read
 *   u      in     a vector of n entries, which is read
 *   sums   in     gets two sums: u^H y and y^H y. The call waits if this is host memory, and not
 *                 if it is device memory
 *   queue  in     the queue that runs the work */
magma_int_t gemmlib_saxpbypz_ymbw_dot_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t z, gemmlib_vector_t w,
    gemmlib_vector_t u, void* sums, magma_queue_t queue);
magma_int_t gemmlib_daxpbypz_ymbw_dot_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t z, gemmlib_vector_t w,
    gemmlib_vector_t u, void* sums, magma_queue_t queue);
magma_int_t gemmlib_caxpbypz_ymbw_dot_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t z, gemmlib_vector_t w,
    gemmlib_vector_t u, void* sums, magma_queue_t queue);
magma_int_t gemmlib_zaxpbypz_ymbw_dot_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t z, gemmlib_vector_t w,
    gemmlib_vector_t u, void* sums, magma_queue_t queue);

/* Computes the heavy-quark residual of lattice QCD: the mean, over the sites, of the squared
 * norm of the residual r at a site divided by that of the solution x. A site where x is zero
 * counts as 1. Each site's entries are consecutive. Returns 0 on success, -i if argument i is
 * bad, or an error code.
 *   n      in     entries in each vector, under 2^40
 *   x      in     a vector of n entries, which is read
 *   r      in     a vector of n entries, which is read
 *   site   in     entries in a site; it must divide n and 768
 *   sums   in     gets three sums: x^H x, r^H r, and that mean. The call waits if this is host
 *                 memory, and not if it is device memory
 *   queue  in     the queue that runs the work */
magma_int_t gemmlib_cheavy_quark_norm2(size_t n, gemmlib_vector_t x, gemmlib_vector_t r,
    magma_int_t site, void* sums, magma_queue_t queue);
magma_int_t gemmlib_zheavy_quark_norm2(size_t n, gemmlib_vector_t x, gemmlib_vector_t r,
    magma_int_t site, void* sums, magma_queue_t queue);

/* Computes the heavy-quark residual of lattice QCD: the mean, over the sites, of the squared
 * norm of the residual r at a site divided by that of the solution x. A site where x is zero
 * counts as 1. The sites come in groups whose entries alternate, as in a spinor field. Returns 0
 * on success, -i if argument i is bad, or an error code.
 *   n      in     entries in each vector, under 2^40
 *   x      in     a vector of n entries, which is read
 *   r      in     a vector of n entries, which is read
 *   site   in     entries in a site; it must divide n and 768
 *   group  in     sites in a group; site times group must divide n and 768
 *   sums   in     gets three sums: x^H x, r^H r, and that mean. The call waits if this is host
 *                 memory, and not if it is device memory
 *   queue  in     the queue that runs the work */
magma_int_t gemmlib_cheavy_quark_norm2_interleaved(size_t n, gemmlib_vector_t x, gemmlib_vector_t r,
    magma_int_t site, magma_int_t group, void* sums, magma_queue_t queue);
magma_int_t gemmlib_zheavy_quark_norm2_interleaved(size_t n, gemmlib_vector_t x, gemmlib_vector_t r,
    magma_int_t site, magma_int_t group, void* sums, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
