/* Operations on sets of separately allocated vectors, of any count. A written vector must be none
 * of the other vectors. Each returns a status code.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_MULTI_VECTOR_H
#define GEMMLIB_MULTI_VECTOR_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Y += X A.
 *   n      in     entries in each vector
 *   nx     in     vectors in X
 *   X      in     read
 *   ny     in     vectors in Y
 *   A      in     nx x ny doubles, complex for c and z, on the host or the device
 *   lda    in     its leading dimension
 *   Y      in     written
 *   queue  in     where it runs */
magma_int_t gemmlib_smulti_axpy(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_queue_t queue);
magma_int_t gemmlib_dmulti_axpy(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_queue_t queue);
magma_int_t gemmlib_cmulti_axpy(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_queue_t queue);
magma_int_t gemmlib_zmulti_axpy(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_queue_t queue);

/* W = Y + X A.
 *   n      in     entries in each vector
 *   nx     in     vectors in X
 *   X      in     read
 *   ny     in     vectors in Y and W
 *   A      in     nx x ny doubles, complex for c and z, on the host or the device
 *   lda    in     its leading dimension
 *   Y      in     read
 *   W      in     written
 *   queue  in     where it runs */
magma_int_t gemmlib_smulti_axpyw(size_t n, magma_int_t nx, const gemmlib_vector_t* X,
    magma_int_t ny, const void* A, magma_int_t lda, const gemmlib_vector_t* Y,
    const gemmlib_vector_t* W, magma_queue_t queue);
magma_int_t gemmlib_dmulti_axpyw(size_t n, magma_int_t nx, const gemmlib_vector_t* X,
    magma_int_t ny, const void* A, magma_int_t lda, const gemmlib_vector_t* Y,
    const gemmlib_vector_t* W, magma_queue_t queue);
magma_int_t gemmlib_cmulti_axpyw(size_t n, magma_int_t nx, const gemmlib_vector_t* X,
    magma_int_t ny, const void* A, magma_int_t lda, const gemmlib_vector_t* Y,
    const gemmlib_vector_t* W, magma_queue_t queue);
magma_int_t gemmlib_zmulti_axpyw(size_t n, magma_int_t nx, const gemmlib_vector_t* X,
    magma_int_t ny, const void* A, magma_int_t lda, const gemmlib_vector_t* Y,
    const gemmlib_vector_t* W, magma_queue_t queue);

/* Y += X A and W += X B, in the same pass over X.
 *   n      in     entries in each vector
 *   nx     in     vectors in X
 *   X      in     read
 *   ny     in     vectors in Y
 *   A      in     nx x ny doubles, complex for c and z, on the host or the device
 *   lda    in     its leading dimension
 *   Y      in     written
 *   nw     in     vectors in W
 *   B      in     nx x nw doubles, complex for c and z, on the host or the device
 *   ldb    in     its leading dimension
 *   W      in     written
 *   queue  in     where it runs */
magma_int_t gemmlib_smulti_axpy_bxpw(size_t n, magma_int_t nx, const gemmlib_vector_t* X,
    magma_int_t ny, const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_int_t nw,
    const void* B, magma_int_t ldb, const gemmlib_vector_t* W, magma_queue_t queue);
magma_int_t gemmlib_dmulti_axpy_bxpw(size_t n, magma_int_t nx, const gemmlib_vector_t* X,
    magma_int_t ny, const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_int_t nw,
    const void* B, magma_int_t ldb, const gemmlib_vector_t* W, magma_queue_t queue);
magma_int_t gemmlib_cmulti_axpy_bxpw(size_t n, magma_int_t nx, const gemmlib_vector_t* X,
    magma_int_t ny, const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_int_t nw,
    const void* B, magma_int_t ldb, const gemmlib_vector_t* W, magma_queue_t queue);
magma_int_t gemmlib_zmulti_axpy_bxpw(size_t n, magma_int_t nx, const gemmlib_vector_t* X,
    magma_int_t ny, const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_int_t nw,
    const void* B, magma_int_t ldb, const gemmlib_vector_t* W, magma_queue_t queue);

/* For each i, y_i += a_i x_i, then x_i = b_i z + c_i x_i.
 *   n      in     entries in each vector
 *   count  in     vectors in X and Y
 *   a      in     a coefficient for each
 *   X      in     written
 *   Y      in     written
 *   b      in     a coefficient for each
 *   z      in     read
 *   c      in     a coefficient for each
 *   queue  in     where it runs */
magma_int_t gemmlib_smulti_shift(size_t n, magma_int_t count, const gemmlib_coefficient_t* a,
    const gemmlib_vector_t* X, const gemmlib_vector_t* Y, const gemmlib_coefficient_t* b,
    gemmlib_vector_t z, const gemmlib_coefficient_t* c, magma_queue_t queue);
magma_int_t gemmlib_dmulti_shift(size_t n, magma_int_t count, const gemmlib_coefficient_t* a,
    const gemmlib_vector_t* X, const gemmlib_vector_t* Y, const gemmlib_coefficient_t* b,
    gemmlib_vector_t z, const gemmlib_coefficient_t* c, magma_queue_t queue);
magma_int_t gemmlib_cmulti_shift(size_t n, magma_int_t count, const gemmlib_coefficient_t* a,
    const gemmlib_vector_t* X, const gemmlib_vector_t* Y, const gemmlib_coefficient_t* b,
    gemmlib_vector_t z, const gemmlib_coefficient_t* c, magma_queue_t queue);
magma_int_t gemmlib_zmulti_shift(size_t n, magma_int_t count, const gemmlib_coefficient_t* a,
    const gemmlib_vector_t* X, const gemmlib_vector_t* Y, const gemmlib_coefficient_t* b,
    gemmlib_vector_t z, const gemmlib_coefficient_t* c, magma_queue_t queue);

/* X^H Y. It waits only if the result goes to the host.
 *   n      in     entries in each vector
 *   nx     in     vectors in X
 *   X      in     read
 *   ny     in     vectors in Y
 *   Y      in     read
 *   sums   in     gets nx x ny doubles, complex for c and z, on the host or the device
 *   ld     in     its leading dimension
 *   queue  in     where it runs */
magma_int_t gemmlib_smulti_dot(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const gemmlib_vector_t* Y, void* sums, magma_int_t ld, magma_queue_t queue);
magma_int_t gemmlib_dmulti_dot(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const gemmlib_vector_t* Y, void* sums, magma_int_t ld, magma_queue_t queue);
magma_int_t gemmlib_cmulti_dot(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const gemmlib_vector_t* Y, void* sums, magma_int_t ld, magma_queue_t queue);
magma_int_t gemmlib_zmulti_dot(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const gemmlib_vector_t* Y, void* sums, magma_int_t ld, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
