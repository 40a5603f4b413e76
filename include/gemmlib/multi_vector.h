/* These routines combine sets of separately allocated device vectors, of any count, as if each set
 * were the columns of a matrix. A written vector must be none of the other vectors. docs/vectors.md
 * explains the storages and the coefficients.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_MULTI_VECTOR_H
#define GEMMLIB_MULTI_VECTOR_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Adds a linear combination of the vectors X to each of the vectors Y: Y = X A + Y. Returns 0 on
 * success, -i if argument i is bad, or an error code.
 *   n      in     entries in each vector, under 2^40
 *   nx     in     vectors in X
 *   X      in     nx vectors, which are read
 *   ny     in     vectors in Y
 *   A      in     the nx x ny matrix A, of doubles (complex for c and z), on the host or the
 *                 device
 *   lda    in     the leading dimension of A: at least nx
 *   Y      in     ny vectors, which are updated
 *   queue  in     the queue; the call does not wait for it */
magma_int_t gemmlib_smulti_axpy(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_queue_t queue);
magma_int_t gemmlib_dmulti_axpy(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_queue_t queue);
magma_int_t gemmlib_cmulti_axpy(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_queue_t queue);
magma_int_t gemmlib_zmulti_axpy(size_t n, magma_int_t nx, const gemmlib_vector_t* X, magma_int_t ny,
    const void* A, magma_int_t lda, const gemmlib_vector_t* Y, magma_queue_t queue);

/* Adds a linear combination of the vectors X to each of the vectors Y, and writes the results to
 * W: W = X A + Y. Returns 0 on success, -i if argument i is bad, or an error code.
 *   n      in     entries in each vector, under 2^40
 *   nx     in     vectors in X
 *   X      in     nx vectors, which are read
 *   ny     in     vectors in Y and W
 *   A      in     the nx x ny matrix A, of doubles (complex for c and z), on the host or the
 *                 device
 *   lda    in     the leading dimension of A: at least nx
 *   Y      in     ny vectors, which are read
 *   W      in     ny vectors, which are written
 *   queue  in     the queue; the call does not wait for it */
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

/* Adds linear combinations of the vectors X to two sets, in one pass over X: Y = X A + Y and W =
 * X B + W. Returns 0 on success, -i if argument i is bad, or an error code.
 *   n      in     entries in each vector, under 2^40
 *   nx     in     vectors in X
 *   X      in     nx vectors, which are read
 *   ny     in     vectors in Y
 *   A      in     the nx x ny matrix A, of doubles (complex for c and z), on the host or the
 *                 device
 *   lda    in     the leading dimension of A: at least nx
 *   Y      in     ny vectors, which are updated
 *   nw     in     vectors in W
 *   B      in     the nx x nw matrix B, of doubles (complex for c and z), on the host or the
 *                 device
 *   ldb    in     the leading dimension of B: at least nx
 *   W      in     nw vectors, which are updated
 *   queue  in     the queue; the call does not wait for it */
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

/* Takes one step of a multi-shift solver. For each i, it computes y_i = a_i x_i + y_i, and then
 * x_i = b_i z + c_i x_i. Returns 0 on success, -i if argument i is bad, or an error code.
 *   n      in     entries in each vector, under 2^40
 *   count  in     vectors in X and Y
 *   a      in     count coefficients
 *   X      in     count vectors x_i, which are updated
 *   Y      in     count vectors y_i, which are updated
 *   b      in     count coefficients
 *   z      in     a vector of n entries, which is read
 *   c      in     count coefficients
 *   queue  in     the queue; the call does not wait for it */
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

/* Computes the dot product of each of the vectors X with each of the vectors Y: the matrix X^H
 * Y. Returns 0 on success, -i if argument i is bad, or an error code.
 *   n      in     entries in each vector, under 2^40
 *   nx     in     vectors in X
 *   X      in     nx vectors, which are read
 *   ny     in     vectors in Y
 *   Y      in     ny vectors, which are read
 *   sums   in     gets the nx x ny matrix X^H Y, of doubles (complex for c and z). The call
 *                 waits if this is host memory, and not if it is device memory
 *   ld     in     the leading dimension of sums: at least nx
 *   queue  in     the queue that runs the work */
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
