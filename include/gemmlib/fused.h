/* Fused vector operations. Each reads and writes every vector once, and returns a status code. Sums
 * are doubles, complex for c and z. They go to the host, which waits, or to the device, which does
 * not. docs/vectors.md explains the storages and coefficients.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_FUSED_H
#define GEMMLIB_FUSED_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Returns the bytes that a vector needs.
 *   n        in     entries in each vector
 *   storage  in     how it is stored */
size_t gemmlib_svector_bytes(size_t n, gemmlib_storage_t storage);
size_t gemmlib_dvector_bytes(size_t n, gemmlib_storage_t storage);
size_t gemmlib_cvector_bytes(size_t n, gemmlib_storage_t storage);
size_t gemmlib_zvector_bytes(size_t n, gemmlib_storage_t storage);

/* y = x, between any storages.
 *   n      in     entries in each vector
 *   x      in     read
 *   y      in     written
 *   queue  in     where it runs */
magma_int_t gemmlib_scopy(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_dcopy(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_ccopy(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_zcopy(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, magma_queue_t queue);

/* x = a x.
 *   n      in     entries in each vector
 *   a      in     a coefficient
 *   x      in     written
 *   queue  in     where it runs */
magma_int_t gemmlib_sax(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x, magma_queue_t queue);
magma_int_t gemmlib_dax(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x, magma_queue_t queue);
magma_int_t gemmlib_cax(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x, magma_queue_t queue);
magma_int_t gemmlib_zax(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x, magma_queue_t queue);

/* y = a x + b y.
 *   n      in     entries in each vector
 *   a      in     a coefficient
 *   x      in     read
 *   b      in     a coefficient
 *   y      in     written
 *   queue  in     where it runs */
magma_int_t gemmlib_saxpby(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_daxpby(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_caxpby(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_zaxpby(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue);

/* z = a x + b y + c z.
 *   n      in     entries in each vector
 *   a      in     a coefficient
 *   x      in     read
 *   b      in     a coefficient
 *   y      in     read
 *   c      in     a coefficient
 *   z      in     written
 *   queue  in     where it runs */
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

/* w += a x + b y + c z.
 *   n      in     entries in each vector
 *   a      in     a coefficient
 *   x      in     read
 *   b      in     a coefficient
 *   y      in     read
 *   c      in     a coefficient
 *   z      in     read
 *   w      in     written
 *   queue  in     where it runs */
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

/* y += a x, then x = b z + c x.
 *   n      in     entries in each vector
 *   a      in     a coefficient
 *   x      in     written
 *   y      in     written
 *   b      in     a coefficient
 *   z      in     read
 *   c      in     a coefficient
 *   queue  in     where it runs */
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

/* z += a x + b y, then y -= b w.
 *   n      in     entries in each vector
 *   a      in     a coefficient
 *   x      in     read
 *   b      in     a coefficient
 *   y      in     written
 *   z      in     written
 *   w      in     read
 *   queue  in     where it runs */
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

/* x = a x, then y += b x.
 *   n      in     entries in each vector
 *   a      in     a coefficient
 *   x      in     written
 *   b      in     a coefficient
 *   y      in     written
 *   queue  in     where it runs */
magma_int_t gemmlib_sax_bxpy(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_dax_bxpy(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_cax_bxpy(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue);
magma_int_t gemmlib_zax_bxpy(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue);

/* The squared norm.
 *   n      in     entries in each vector
 *   x      in     read
 *   sums   in     gets x^H x
 *   queue  in     where it runs */
magma_int_t gemmlib_snorm2(size_t n, gemmlib_vector_t x, void* sums, magma_queue_t queue);
magma_int_t gemmlib_dnorm2(size_t n, gemmlib_vector_t x, void* sums, magma_queue_t queue);
magma_int_t gemmlib_cnorm2(size_t n, gemmlib_vector_t x, void* sums, magma_queue_t queue);
magma_int_t gemmlib_znorm2(size_t n, gemmlib_vector_t x, void* sums, magma_queue_t queue);

/* The dot product.
 *   n      in     entries in each vector
 *   x      in     read
 *   y      in     read
 *   sums   in     gets x^H y
 *   queue  in     where it runs */
magma_int_t gemmlib_sdot(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue);
magma_int_t gemmlib_ddot(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue);
magma_int_t gemmlib_cdot(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue);
magma_int_t gemmlib_zdot(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue);

/* The dot product and both squared norms.
 *   n      in     entries in each vector
 *   x      in     read
 *   y      in     read
 *   sums   in     gets x^H y, x^H x and y^H y
 *   queue  in     where it runs */
magma_int_t gemmlib_sdot_norms(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue);
magma_int_t gemmlib_ddot_norms(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue);
magma_int_t gemmlib_cdot_norms(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue);
magma_int_t gemmlib_zdot_norms(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue);

/* y = a x + b y, and its squared norm.
 *   n      in     entries in each vector
 *   a      in     a coefficient
 *   x      in     read
 *   b      in     a coefficient
 *   y      in     written
 *   sums   in     gets y^H y
 *   queue  in     where it runs */
magma_int_t gemmlib_saxpby_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue);
magma_int_t gemmlib_daxpby_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue);
magma_int_t gemmlib_caxpby_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue);
magma_int_t gemmlib_zaxpby_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue);

/* y = a x + b y, and its dot product with u.
 *   n      in     entries in each vector
 *   a      in     a coefficient
 *   x      in     read
 *   b      in     a coefficient
 *   y      in     written
 *   u      in     read
 *   sums   in     gets u^H y
 *   queue  in     where it runs */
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

/* y += a x, then x = b z + c x, and its squared norm.
 *   n      in     entries in each vector
 *   a      in     a coefficient
 *   x      in     written
 *   y      in     written
 *   b      in     a coefficient
 *   z      in     read
 *   c      in     a coefficient
 *   sums   in     gets x^H x
 *   queue  in     where it runs */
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

/* x = a x, then y += b x, and its squared norm.
 *   n      in     entries in each vector
 *   a      in     a coefficient
 *   x      in     written
 *   b      in     a coefficient
 *   y      in     written
 *   sums   in     gets y^H y
 *   queue  in     where it runs */
magma_int_t gemmlib_sax_bxpy_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue);
magma_int_t gemmlib_dax_bxpy_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue);
magma_int_t gemmlib_cax_bxpy_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue);
magma_int_t gemmlib_zax_bxpy_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue);

/* z += a x + b y, then y -= b w, its dot product with u and its squared norm.
 *   n      in     entries in each vector
 *   a      in     a coefficient
 *   x      in     read
 *   b      in     a coefficient
 *   y      in     written
 *   z      in     written
 *   w      in     read
 *   u      in     read
 *   sums   in     gets u^H y and y^H y
 *   queue  in     where it runs */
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

/* The heavy-quark residual. A site where x is zero counts as 1.
 *   n      in     entries in each vector
 *   x      in     read
 *   r      in     read
 *   site   in     entries in a site; it must divide n and 768
 *   sums   in     gets x^H x, r^H r, and the sites' mean of r^H r / x^H x
 *   queue  in     where it runs */
magma_int_t gemmlib_cheavy_quark_norm2(size_t n, gemmlib_vector_t x, gemmlib_vector_t r,
    magma_int_t site, void* sums, magma_queue_t queue);
magma_int_t gemmlib_zheavy_quark_norm2(size_t n, gemmlib_vector_t x, gemmlib_vector_t r,
    magma_int_t site, void* sums, magma_queue_t queue);

/* The same for groups of sites whose entries alternate, as in a spinor field.
 *   n      in     entries in each vector
 *   x      in     read
 *   r      in     read
 *   site   in     entries in a site
 *   group  in     sites in a group, whose entries must divide n and 768
 *   sums   in     gets x^H x, r^H r, and the sites' mean of r^H r / x^H x
 *   queue  in     where it runs */
magma_int_t gemmlib_cheavy_quark_norm2_interleaved(size_t n, gemmlib_vector_t x, gemmlib_vector_t r,
    magma_int_t site, magma_int_t group, void* sums, magma_queue_t queue);
magma_int_t gemmlib_zheavy_quark_norm2_interleaved(size_t n, gemmlib_vector_t x, gemmlib_vector_t r,
    magma_int_t site, magma_int_t group, void* sums, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
